// Search in the browser, over the files of `arbitre.search.export`. Mirrors `hits.py`.

import { typedNumber } from "./numbers.js";
import { ranked } from "./ranking.js";
import { Scope, Shelf } from "./shelf.js";
import { snippet } from "./snippets.js";

const FORMAT = 2;

/**
 * @typedef {object} Hit
 * @property {import("./shelf.js").Kind} kind
 * @property {string} number The key of a rule or section, or a glossary head.
 * @property {string} edition
 * @property {string} title The section or keyword that it sits under: in French if that is asked for.
 * @property {string} rule As `number`, but for a glossary entry the first rule it cites, or "".
 * @property {string} language Of the snippet.
 * @property {import("./shelf.js").Origin} origin Whose words the snippet is.
 * @property {import("./snippets.js").Piece[]} snippet
 * @property {string | null} from In a search of all history, the first edition with this wording.
 * @property {string | null} to And the last.
 *
 * @typedef {object} Options
 * @property {string | null} [language] A hint: the query's own words come before it.
 * @property {string | null} [edition] An id, or "latest". An unknown one has no hits.
 * @property {string | null} [section] A chapter, section or rule. Anything else has no hits.
 * @property {boolean} [history]
 * @property {number} [limit]
 *
 * @typedef {object} Manifest
 * @property {number} format
 * @property {string} latest
 * @property {Record<string, Record<string, string[]>>} shelves The files of each table.
 * @property {import("./shelf.js").Settings} settings
 */

/**
 * Starts loading the latest edition. A search rejects only when a file cannot be loaded, and
 * the next one tries again.
 * @param {URL} folderUrl
 * @returns {{ ready: Promise<void>, search(query: string, options?: Options): Promise<Hit[]> }}
 */
export function openSearch(folderUrl) {
  const folder = new URL(folderUrl);
  folder.pathname = folder.pathname.replace(/\/?$/, "/");

  /** @param {string} name */
  async function load(name) {
    const response = await fetch(new URL(name, folder));
    if (!response.ok) throw new Error(`The search file ${name} gave status ${response.status}.`);
    return response.json();
  }

  /** @type {(name: string) => Promise<Manifest>} */
  const manifest = keepingSuccesses(async (name) => {
    const found = await load(name);
    if (found.format !== FORMAT) throw new Error("The search index is of another version.");
    return found;
  });

  const shelf = keepingSuccesses(async (name) => {
    const { shelves, settings } = await manifest("index.json");
    const tables = Object.entries(shelves[name]).map(async ([table, parts]) => [
      table,
      (await Promise.all(parts.map(load))).flat(),
    ]);
    return new Shelf(settings, Object.fromEntries(await Promise.all(tables)));
  });

  const scopeOf = keepingSuccesses(async (edition) => {
    const { latest } = await manifest("index.json");
    if (edition === "latest" || edition === latest) return new Scope(await shelf("latest"), latest);
    return new Scope(await shelf("history"), edition || null);
  });

  const ready = scopeOf("latest").then(() => {});
  // A caller may leave `ready` aside and learn of a failure from `search`.
  ready.catch(() => {});
  return {
    ready,
    async search(query, options = {}) {
      const scope = await scopeOf(options.history ? "" : options.edition || "latest");
      return hits(scope, query, options);
    },
  };
}

/**
 * @template Value
 * @param {(key: string) => Promise<Value>} compute
 * @returns {(key: string) => Promise<Value>}
 */
function keepingSuccesses(compute) {
  /** @type {Map<string, Promise<Value>>} */
  const kept = new Map();
  return (key) => {
    const value = kept.get(key) ?? compute(key);
    kept.set(key, value);
    value.catch(() => kept.delete(key));
    return value;
  };
}

/**
 * @param {Scope} scope
 * @param {string} query
 * @param {Options} options
 */
function hits(scope, query, { language, section, limit = 10 }) {
  const within = typedNumber(scope.analyzer.rules.typed_number, section ?? "");
  if (section?.trim() && !within) return [];
  const longest = scope.weights.longest_query;
  const text = query.slice(0, longest).normalize("NFKC").slice(0, longest);
  /** @type {Map<string, Hit>} */
  const found = new Map();
  const hint = (language ?? "").slice(0, 2).toLowerCase();
  for (const { place, positions } of ranked(scope, text, hint, within)) {
    if (found.size >= limit) break;
    const key = scope.identity(place);
    if (found.has(key)) continue;
    const { editions, wordings } = scope.shelf;
    const [from, to] = scope.history ? wordings[place.wording].map((at) => editions[at]) : [];
    found.set(key, {
      kind: place.kind,
      number: place.number,
      edition: scope.edition ?? editions[place.last],
      title: (hint === "fr" && place.french) || place.title,
      rule: place.rule,
      language: scope.shapes[place.passage].language,
      origin: place.origin,
      snippet: snippet(scope, place.passage, positions),
      from: from ?? null,
      to: to ?? null,
    });
  }
  return [...found.values()];
}

// Search in the browser, over the files of `arbitre.search.export`.

import { NO_LEADS } from "./answers.js";
import { hintOf, hitsOf, queryText, withPolicy } from "./hits.js";
import { typedNumber } from "./numbers.js";
import { Scope, Shelf } from "./shelf.js";

const FORMAT = 3;

/**
 * @typedef {import("./hits.js").Hit} Hit
 *
 * @typedef {object} Options
 * @property {string | null} [language] A hint: the query's own words come before it.
 * @property {string | null} [edition] An id, or "latest". An unknown one has no hits.
 * @property {string | null} [section] A chapter, section or rule. Anything else has no hits.
 * @property {boolean} [history]
 * @property {number} [limit]
 * @property {boolean} [withoutPolicy] So as not to wait for its index.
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
 * @returns {{ ready: Promise<void>, latest(): Promise<Scope>, policy(): Promise<Scope>, search(query: string, options?: Options): Promise<Hit[]> }}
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
    const loaded = Object.fromEntries(await Promise.all(tables));
    return new Shelf(loaded.settings?.[0] ?? settings, loaded);
  });

  const scopeOf = keepingSuccesses(async (edition) => {
    const { latest } = await manifest("index.json");
    if (edition === "latest" || edition === latest) return new Scope(await shelf("latest"), latest);
    return new Scope(await shelf("history"), edition || null);
  });

  const policyScope = keepingSuccesses(async (name) => new Scope(await shelf(name), name));
  const policy = () => policyScope("policy");

  const ready = scopeOf("latest").then(() => {});
  // A caller may leave `ready` aside and learn of a failure from `search`.
  ready.catch(() => {});
  return {
    ready,
    latest: () => scopeOf("latest"),
    policy,
    async search(query, options = {}) {
      const scope = await scopeOf(options.history ? "" : options.edition || "latest");
      const { language, section, limit = 10 } = options;
      const within = typedNumber(scope.analyzer.rules.typed_number, section ?? "");
      if (section?.trim() && !within) return [];
      const [text, hint] = [queryText(scope, query), hintOf(language)];
      const hits = hitsOf(scope, text, hint, within, limit, NO_LEADS);
      const isLatest = scope.edition === (await manifest("index.json")).latest;
      if (within || !isLatest || options.withoutPolicy) return hits;
      return withPolicy(scope, await policy(), text, hint, hits).slice(0, limit);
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

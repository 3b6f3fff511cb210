// The hits of a query. Mirrors `hits.py`.

import { ranked } from "./ranking.js";
import { snippet } from "./snippets.js";

/**
 * @typedef {object} Hit
 * @property {import("./shelf.js").Kind} kind
 * @property {string} number The key of a rule or section, a glossary head, or the id of a ruling.
 * @property {string} edition
 * @property {string} title The section or keyword that it sits under: in French if that is asked for. A ruling's question.
 * @property {string} rule As `number`, but for a glossary entry or a ruling the first rule it cites, or "".
 * @property {string} language Of the snippet.
 * @property {import("./shelf.js").Origin} origin Whose words the snippet is.
 * @property {import("./snippets.js").Piece[]} snippet
 * @property {string | null} from In a search of all history, the first edition with this wording.
 * @property {string | null} to And the last.
 */

/** @param {import("./shelf.js").Scope} scope @param {string} query */
export function queryText(scope, query) {
  const longest = scope.weights.longest_query;
  return query.slice(0, longest).normalize("NFKC").slice(0, longest);
}

/** @param {string | null} [language] */
export const hintOf = (language) => (language ?? "").slice(0, 2).toLowerCase();

/**
 * @param {import("./shelf.js").Scope} scope
 * @param {string} text
 * @param {string} hint
 * @param {string} section
 * @param {number} limit
 * @param {import("./answers.js").Leads} leads
 */
export function hitsOf(scope, text, hint, section, limit, leads) {
  /** @type {Map<string, Hit>} */
  const found = new Map();
  for (const { place, positions } of ranked(scope, text, hint, section, leads)) {
    if (found.size >= limit) break;
    const key = scope.identity(place);
    if (found.has(key)) continue;
    const { editions, wordings } = scope.shelf;
    const [from, to] = scope.history ? wordings[place.wording].map((at) => editions[at]) : [];
    const title = (hint === "fr" && place.french) || place.title;
    found.set(key, {
      kind: place.kind,
      number: place.number,
      edition: scope.edition ?? editions[place.last],
      title: place.kind === "ruling" ? scope.shelf.texts[place.passage].split("\n")[0] : title,
      rule: place.rule,
      language: scope.shapes[place.passage].language,
      origin: place.origin,
      snippet: snippet(scope, place, positions),
      from: from ?? null,
      to: to ?? null,
    });
  }
  return [...found.values()];
}

// The hits of a query. Mirrors `hits.py`.

import { typedNumber } from "./numbers.js";
import { sectionsFor } from "./policy.js";
import { ranked } from "./ranking.js";
import { snippet } from "./snippets.js";

/**
 * @typedef {object} Hit
 * @property {import("./shelf.js").Kind} kind
 * @property {string} number The key of a rule or section, or a glossary head. For a ruling, its main rule.
 * @property {string} edition
 * @property {string} title The section or keyword that it sits under, in English. A ruling's question.
 * @property {string} rule As `number`, but for a glossary entry the first rule it cites, or "".
 * @property {string} language Of the snippet.
 * @property {import("./shelf.js").Origin} origin Whose words the snippet is.
 * @property {import("./snippets.js").Piece[]} snippet
 * @property {string | null} from In a search of all history, the first edition with this wording.
 * @property {string | null} to And the last.
 * @property {string} heading The title to show: in French if that is asked for.
 * @property {string} ruling The id of a common ruling, or "".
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
  for (const each of ranked(scope, text, hint, section, leads)) {
    if (found.size >= limit) break;
    const key = scope.identity(each.place);
    if (!found.has(key)) found.set(key, hitOf(scope, each, hint));
  }
  return [...found.values()];
}

/**
 * Hits of the latest rules, with those of the tournament documents in their place.
 * @param {import("./shelf.js").Scope} rules
 * @param {import("./shelf.js").Scope | undefined} policy Once it has loaded.
 * @param {string} text
 * @param {string} hint
 * @param {Hit[]} hits
 */
export function withPolicy(rules, policy, text, hint, hits) {
  if (!policy || typedNumber(rules.analyzer.rules.typed_number, text)) return hits;
  const { found, after = [], isAll } = sectionsFor(rules, policy, text, hint);
  const sections = found.map((each) => hitOf(policy, each, hint));
  if (isAll) return sections;
  const merged = [...hits];
  for (const [rank, section] of sections.entries()) merged.splice(after[rank] + rank, 0, section);
  return merged;
}

/** @param {import("./shelf.js").Scope} scope @param {import("./showing.js").Ranked} ranked @param {string} hint @returns {Hit} */
function hitOf(scope, { place, positions }, hint) {
  const { editions, wordings, books } = scope.shelf;
  const [from, to] = scope.history ? wordings[place.wording].map((at) => editions[at]) : [];
  const ruling = place.kind === "ruling" ? place.number : "";
  const title = ruling ? scope.shelf.texts[place.passage].split("\n")[0] : place.title;
  return {
    kind: place.kind,
    number: ruling ? place.rule : place.number,
    edition:
      books.get(place.number.slice(0, 3).toLowerCase()) ?? scope.edition ?? editions[place.last],
    title,
    rule: place.rule,
    language: scope.shapes[place.passage].language,
    origin: place.origin,
    snippet: snippet(scope, place, positions),
    from: from ?? null,
    to: to ?? null,
    heading: (hint === "fr" && !ruling && place.french) || title,
    ruling,
  };
}

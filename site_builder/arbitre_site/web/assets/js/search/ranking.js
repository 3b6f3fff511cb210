// The places that answer a query, best first. Mirrors `ranking.py`.

import { bestFirst } from "./answers.js";
import { isWithin, order, typedNumber } from "./numbers.js";
import { parse } from "./query.js";
import { readingsOf } from "./readings.js";
import { matches, rounded } from "./scoring.js";
import { quotedWhole } from "./sentences.js";
import { shown } from "./showing.js";
import { sortedBy } from "./sorting.js";

/**
 * @typedef {import("./shelf.js").Scope} Scope
 * @typedef {import("./shelf.js").Place} Place
 * @typedef {import("./query.js").Query} Query
 * @typedef {import("./answers.js").Leads} Leads
 * @typedef {Map<number, Place[]>} Places
 * @typedef {import("./showing.js").Ranked} Ranked
 */

/**
 * Rules quoted or asked for by number, then those with the words. A rule may come twice.
 * @param {Scope} scope
 * @param {string} text
 * @param {string} hint
 * @param {string} section
 * @param {Leads} leads
 * @returns {Generator<Ranked>}
 */
export function* ranked(scope, text, hint, section, leads) {
  const places = section ? within(scope.places, section) : scope.places;
  const { rules } = scope.analyzer;
  const alone = typedNumber(rules.typed_number, text);
  if (alone) return yield* numbered(scope, places, alone, hint);
  const pattern = new RegExp(rules.number_in_query, "g");
  const query = parse(scope, text.replace(pattern, " "), hint);
  for (const language of query.languages.keys()) yield* quotedWhole(scope, places, text, language);
  for (const found of [...text.matchAll(pattern)].slice(0, scope.weights.most_numbers)) {
    const number = `${found[1]}.${Number(found[2])}${found[3].toLowerCase()}`;
    yield* numbered(scope, places, number, hint).filter(({ place }) => place.number === number);
  }
  yield* worded(scope, places, query, leads);
}

/**
 * @param {Places} places
 * @param {string} section
 * @returns {Places}
 */
function within(places, section) {
  const inside = new Map();
  for (const [passage, held] of places) {
    const kept = held.filter((place) => isWithin(place.rule, section));
    if (kept.length > 0) inside.set(passage, kept);
  }
  return inside;
}

/**
 * @param {Scope} scope
 * @param {Places} places
 * @param {string} number
 * @param {string} hint
 * @returns {Ranked[]}
 */
function numbered(scope, places, number, hint) {
  const [wanted] = number.split("~");
  const found = [...places.values()]
    .flat()
    .filter(
      (place) =>
        ["rule", "primer"].includes(place.kind) && isWithin(place.number.split("~")[0], wanted),
    );
  return sortedBy(found, (place) => {
    const { language } = scope.shapes[place.passage];
    const [outdated, isNote] = [place.origin === "outdated", place.origin === "primer"];
    const newest = scope.history ? -place.last : 0;
    return [...order(place.number), newest, outdated, language !== hint, isNote, language !== "en"];
  }).map((place) => ({ place, positions: [] }));
}

/**
 * @param {Scope} scope
 * @param {Places} places
 * @param {Query} query
 * @param {Leads} leads
 * @returns {Generator<Ranked>}
 */
function* worded(scope, places, query, leads) {
  const readings = readingsOf(scope, query);
  const kept = bestMatches(scope, places, query, readings);
  const isQuoted = query.words.some(({ quoted }) => quoted);
  for (const key of bestFirst(scope, places, kept, isQuoted ? null : leads)) {
    yield shown(scope, key, query.language, kept, readings);
  }
}

/**
 * By passage, best first.
 * @param {Scope} scope
 * @param {Places} places
 * @param {Query} query
 * @param {import("./readings.js").Reading[]} readings
 */
export function bestMatches(scope, places, query, readings) {
  const { weights } = scope;
  const required = [...query.words.keys()].filter((at) => query.words[at].quoted);
  const matched = matches(scope, readings, required, places).sort(
    (a, b) => rounded(b.score) - rounded(a.score) || a.passage - b.passage,
  );
  /** @type {Map<number, import("./scoring.js").Match>} */
  const kept = new Map();
  for (const match of matched) {
    if (kept.size >= weights.most_hits) break;
    if (holdsPhrases(scope, query, match.passage)) kept.set(match.passage, match);
  }
  return kept;
}

/**
 * @param {Scope} scope
 * @param {Query} query
 * @param {number} passage
 */
function holdsPhrases(scope, query, passage) {
  const { language } = scope.shapes[passage];
  if (query.phrases.length === 0 || language !== query.language) return true;
  const rules = scope.analyzer.language(language);
  /** @param {string} text */
  const spelt = (text) =>
    scope.analyzer.words(text).reduce((all, word) => `${all}${rules.stem(word.text)} `, " ");
  const text = spelt(scope.shelf.texts[passage]);
  return query.phrases.every((phrase) => text.includes(spelt(phrase)));
}

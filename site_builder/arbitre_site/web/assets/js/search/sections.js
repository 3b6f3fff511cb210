// How well each section of policy answers a query. Mirrors `sections.py`, which gives the reasons.

import { wordsOf } from "./readings.js";
import { rounded, worthOf } from "./scoring.js";
import { isInACall } from "./subject.js";

/**
 * @typedef {import("./shelf.js").Scope} Scope
 * @typedef {import("./subject.js").Asked} Asked
 */

/** @param {Asked} asked */
export function favouringCalls(asked) {
  const { scope } = asked;
  const readings = asked.readings.map((each) =>
    isInACall(scope, each) ? each : { ...each, weight: each.weight * scope.weights.outside_calls },
  );
  return { ...asked, readings };
}

/** @param {Scope} scope @param {Map<number, import("./scoring.js").Match>} matched */
export function byBestPassages(scope, matched) {
  const { weights } = scope;
  /** @type {Map<string, Record<string, number>>} */
  const texts = new Map();
  for (const [passage, match] of matched) {
    for (const place of scope.places.get(passage) ?? []) {
      const score = match.score * share(scope, place, "call", match.namesSubject);
      const text = `${place.kind} ${place.origin} ${scope.shapes[passage].language}`;
      const own = texts.get(place.number) ?? {};
      own[text] = Math.max(own[text] ?? 0, score);
      texts.set(place.number, own);
    }
  }
  return new Map(
    [...texts].map(([key, own]) => {
      const total = Object.values(own)
        .sort((a, b) => b - a)
        .slice(0, weights.most_texts)
        .reduce((sum, score, rank) => sum + score * weights.further_text ** rank, 0);
      return [key, (total * weightOf(scope, key)) / 100];
    }),
  );
}

/** @param {Asked} asked @param {Map<string, number>} byPassage @param {boolean} isRegular */
export function sectionScores({ scope, readings }, byPassage, isRegular) {
  const [{ weights }, whole] = [scope, asWholes(scope, readings)];
  /** @type {Record<string, number>} */
  const levels = isRegular
    ? { JAR: weights.own_level, IPG: weights.other_level }
    : { JAR: weights.unasked_level };
  const [bestPassage, bestWhole] = [byPassage, whole].map((each) => Math.max(...each.values()));
  return [...whole].map(([key, score]) => {
    const ofPassage = ((1 - weights.as_a_whole) * (byPassage.get(key) ?? 0)) / bestPassage;
    const ofWhole = weights.as_a_whole * (score / bestWhole) ** 2;
    return { key, score: rounded((levels[key.slice(0, 3)] ?? 1) * (ofPassage + ofWhole)) };
  });
}

/** @param {Scope} scope @param {import("./readings.js").Reading[]} readings */
function asWholes(scope, readings) {
  const { section_length_effect: effect, section_saturation, usual_section } = scope.weights;
  /** @type {Map<string, number[]>} Sparse arrays, by the rank of the word. */
  const gains = new Map();
  const lengthOf = (/** @type {string} */ key) =>
    (scope.texts.get(key) ?? []).reduce(
      (sum, { passage }) => sum + scope.shapes[passage].length,
      0,
    );
  for (const reading of readings) {
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const [passage, positions] of reading.found) {
      for (const place of scope.places.get(passage) ?? []) {
        const own = share(scope, place, "call_in_whole", Math.min(...positions) < 0);
        counts.set(
          place.number,
          (counts.get(place.number) ?? 0) + Math.min(positions.length, 2) * own,
        );
      }
    }
    const worth = worthOf(scope, reading, readings);
    for (const [key, held] of counts) {
      const count = held / (1 - effect + (effect * lengthOf(key)) / usual_section);
      const own = gains.get(key) ?? [];
      for (const word of wordsOf(reading)) {
        own[word] = Math.max(own[word] ?? 0, (worth * count) / (count + section_saturation));
      }
      gains.set(key, own);
    }
  }
  return new Map(
    [...gains].map(([key, own]) => [
      key,
      own.reduce((sum, gain) => sum + gain) * weightOf(scope, key),
    ]),
  );
}

/** @param {Scope} scope @param {string} key */
const weightOf = (scope, key) => scope.texts.get(key)?.[0].weight ?? 0;

/** @param {Scope} scope @param {import("./shelf.js").Place} place @param {string} ofACall @param {boolean} isNamed */
const share = ({ weights }, place, ofACall, isNamed) =>
  (place.kind === "call" ? weights[ofACall] : 1) *
  (place.isNiche && !isNamed ? weights.unnamed_niche : 1);

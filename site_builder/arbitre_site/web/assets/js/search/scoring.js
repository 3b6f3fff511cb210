// How well each passage answers a query. Mirrors `scoring.py`, which gives the reasons.

import { SLOT } from "./inverting.js";
import { wordsOf } from "./readings.js";
import { rarity } from "./shelf.js";

/**
 * @typedef {import("./shelf.js").Scope} Scope
 * @typedef {import("./shelf.js").Shape} Shape
 * @typedef {import("./readings.js").Reading} Reading
 * @typedef {Reading & { worth: number }} Valued
 * @typedef {{ importance: number, gain: number, positions: number[] }} Found One word's share.
 * @typedef {{ passage: number, score: number, positions: number[], namesSubject: boolean, likeness: number }} Match
 */

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * For comparing: Python and JavaScript may differ in the last bit of a logarithm.
 * @param {number} score
 */
export const rounded = (score) => Math.floor(score * 1e6 + 0.5) / 1e6;

/**
 * The wanted passages that hold the required words and enough of the others.
 * @param {Scope} scope
 * @param {Reading[]} readings
 * @param {number[]} required
 * @param {Map<number, unknown>} wanted
 * @returns {Match[]}
 */
export function matches(scope, readings, required, wanted) {
  const valued = readings
    .map((reading) => ({ ...reading, worth: worthOf(scope, reading, readings) }))
    .sort((a, b) => rounded(b.worth) - rounded(a.worth));
  /** @type {number[]} */
  const importance = [];
  /** @type {Map<number, Valued[][]>} Sparse arrays, by the rank of the word. */
  const held = new Map();
  for (const reading of valued) {
    for (const word of wordsOf(reading)) {
      importance[word] ??= reading.worth;
      for (const passage of reading.found.keys()) {
        if (!wanted.has(passage)) continue;
        let words = held.get(passage);
        if (!words) {
          words = [];
          held.set(passage, words);
        }
        words[word] ??= [];
        words[word].push(reading);
      }
    }
  }
  const total = sum(importance);
  const candidates = [];
  for (const [passage, words] of held) {
    if (!required.every((word) => words[word])) continue;
    const coverage = rounded(words.reduce((share, found) => share + found[0].worth, 0) / total);
    candidates.push({ passage, words, coverage });
  }
  const { shortlist, least_coverage: share } = scope.weights;
  const best = Float64Array.from(candidates, (each) => each.coverage)
    .sort()
    .slice(-shortlist);
  const least = Math.max(best[best.length - 1] * share, best[0]);
  return candidates
    .filter(({ coverage }) => coverage >= least)
    .map(({ passage, words, coverage }) => match(scope, passage, words, coverage, total));
}

/**
 * What each of its words adds to a passage that holds it.
 * @param {Scope} scope
 * @param {Reading} reading
 * @param {Reading[]} readings
 */
export function worthOf(scope, reading, readings) {
  const alike = readings.filter(({ start, end }) => start === reading.start && end === reading.end);
  const language = alike.some((each) => each.language === "en") ? "en" : reading.language;
  const rivals = alike.filter((each) => each.language === language);
  const surest = Math.max(...rivals.map((each) => each.weight));
  const holders = new Set();
  for (const rival of rivals.filter((each) => each.weight === surest)) {
    for (const passage of rival.found.keys()) holders.add(passage);
  }
  const count = Math.max(holders.size, reading.language === language ? reading.found.size : 0);
  const size = scope.sizes[language];
  const length = reading.end - reading.start;
  let value = reading.weight * rarity(size, count);
  if (size * 4 < scope.sizes.en) value *= scope.weights.thin_language;
  return (value * (1 + scope.weights.longer_phrase * (length - 1))) / length;
}

/**
 * @param {Scope} scope
 * @param {number} passage
 * @param {Valued[][]} words
 * @param {number} coverage
 * @param {number} total
 * @returns {Match}
 */
function match(scope, passage, words, coverage, total) {
  const shape = scope.shapes[passage];
  const found = words.filter(Boolean).map((readings) => shareOf(scope, passage, readings));
  let score = sum(found.map((each) => each.gain));
  for (let at = 1; at < found.length; at++) {
    const [before, after] = [found[at - 1], found[at]];
    let gap = SLOT;
    for (const a of before.positions) {
      for (const b of after.positions) gap = Math.min(gap, Math.abs(b - a) || gap);
    }
    score += scope.weights.nearness * (Math.min(before.importance, after.importance) / gap);
  }
  score *= coverage * (1 + headingBonus(scope, shape, found, total));
  const namesSubject = found.some(
    (each) => each.importance >= scope.weights.telling_word && each.positions.some((at) => at < 0),
  );
  const positions = found.flatMap((each) => each.positions);
  const isRuling = scope.places.get(passage)?.[0].kind === "ruling";
  const likeness = isRuling ? likenessOf(shape, found, total) : 0;
  return { passage, score, positions, namesSubject, likeness };
}

/**
 * The share of the query in a common ruling's question, times the converse share.
 * @param {Shape} shape
 * @param {Found[]} found
 * @param {number} total
 */
function likenessOf({ length }, found, total) {
  const inside = found.map(({ positions }) => positions.filter((at) => 0 <= at && at < length));
  const asked = sum(found.filter((_, n) => inside[n].length > 0).map((each) => each.importance));
  return rounded(((asked / total) * new Set(inside.flat()).size) / length);
}

/**
 * @param {Scope} scope
 * @param {number} passage
 * @param {Valued[]} readings Of one word, the worthiest first.
 * @returns {Found}
 */
function shareOf(scope, passage, readings) {
  const importance = readings[0].worth;
  const positions = [];
  let [best, all] = [0, 0];
  for (const { worth, found, stems } of readings) {
    const starts = found.get(passage) ?? [];
    const gain = worth * strength(scope, scope.shapes[passage], starts);
    [best, all] = [Math.max(best, gain), all + gain];
    if (worth < importance * scope.weights.lesser_reading) continue;
    for (const start of starts) for (const offset of stems.keys()) positions.push(start + offset);
  }
  return { importance, gain: best + scope.weights.further_reading * (all - best), positions };
}

/**
 * BM25's saturating count, over the text, its examples and its headings.
 * @param {Scope} scope
 * @param {Shape} shape
 * @param {number[]} positions
 */
export function strength({ weights }, shape, positions) {
  let [count, heading] = [0, 0];
  for (const at of positions) {
    if (at < -shape.contexts * SLOT) heading = Math.max(heading, weights.in_name);
    else if (at < 0) heading = Math.max(heading, weights.in_context);
    else if (at >= shape.length) count += weights.example;
    else count += 1 + (at < weights.opening_terms ? weights.opening : 0);
  }
  const { length_effect: effect, saturation } = weights;
  count = heading + count / (1 - effect + (effect * shape.length) / weights.usual_length);
  return (count * (saturation + 1)) / (count + saturation);
}

/**
 * Greatest when the query is the whole name of what the passage defines, and no more.
 * @param {Scope} scope
 * @param {Shape} shape
 * @param {Found[]} found
 * @param {number} total
 */
function headingBonus({ weights }, shape, found, total) {
  let [context, name] = [0, 0];
  for (const [rank, length] of shape.headings.entries()) {
    const start = -(rank + 1) * SLOT;
    const filled = new Set();
    let share = 0;
    for (const { positions, importance } of found) {
      const inside = positions.filter((at) => start <= at && at < start + length);
      for (const at of inside) filled.add(at);
      if (inside.length > 0) share += importance / total;
    }
    const whole = filled.size / Math.max(length, 1);
    if (rank < shape.contexts) context = Math.max(context, whole * whole * share);
    else name = Math.max(name, whole * whole * share ** weights.name_share);
  }
  return weights.whole_context * context + weights.whole_name * name;
}

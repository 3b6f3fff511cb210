// The marked text that shows one difference, as `reports/passages.py` gives it, but never cut short.
import { diffWords } from "../word-diff.js";
import { itemOf } from "./ends.js";
import { bestPairs, likeness, ranked } from "./pairing.js";

/** @typedef {import("./content.js").Difference} Difference */
/** @typedef {{isExample: boolean, pieces: import("../word-diff.js").Piece[]}} Passage */

const SAME_EXAMPLE = 0.3;

/** @param {Difference} found @param {import("./ends.js").End} end @param {string[]} keys */
function textsOf(found, end, keys) {
  const items = keys.map((key) => itemOf(found.kind === "term" ? end.terms : end.rules, key));
  return {
    text: items.map(({ text }, i) => (keys.length > 1 ? `${keys[i]} ${text}` : text)).join("\n"),
    examples: items.flatMap(({ examples }) => examples),
  };
}

/** @param {string[]} old @param {string[]} next */
function pairedExamples(old, next) {
  const pairs = next.flatMap((b) => old.map((a) => /** @type {[string, string]} */ ([b, a])));
  const alike = pairs.filter((pair) => likeness(...pair) >= SAME_EXAMPLE);
  const source = bestPairs(ranked(alike, likeness));
  const gone = old.filter((text) => ![...source.values()].includes(text));
  return [...gone.map((text) => [text, ""]), ...next.map((text) => [source.get(text) ?? "", text])];
}

/**
 * The text, then the examples that changed.
 * @param {import("./editions.js").EditionDiff} diff @param {Difference} found @returns {Passage[]}
 */
export function passagesOf(diff, found) {
  const [old, next] = [textsOf(found, diff.old, found.old), textsOf(found, diff.next, found.new)];
  return [[old.text, next.text], ...pairedExamples(old.examples, next.examples)]
    .map(([before, after], i) => ({ isExample: i > 0, pieces: diffWords(before, after) }))
    .filter(
      ({ isExample, pieces }) =>
        !(isExample || found.folded) || pieces.some(({ kind }) => kind !== "same"),
    );
}

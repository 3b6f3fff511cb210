// The passages of which a query is a whole sentence. Mirrors `sentences.py`.

import { order } from "./numbers.js";
import { runs } from "./readings.js";
import { sortedBy } from "./sorting.js";

/** @typedef {import("./shelf.js").Scope} Scope */

/**
 * Rules before notes. Nothing for a few words, or for a sentence that many rules repeat.
 * @param {Scope} scope
 * @param {import("./ranking.js").Places} places
 * @param {string} text
 * @param {string} language
 * @returns {import("./showing.js").Ranked[]}
 */
export function quotedWhole(scope, places, text, language) {
  const { analyzer, weights, history } = scope;
  const [stems, wanted] = [analyzer.stems(text, language), spelt(scope, text)];
  if (stems.length === 0 || analyzer.words(text).length < weights.shortest_sentence) return [];
  const found = [...runs(scope, language, stems)].flatMap(([passage, [start]]) => {
    const held = places.get(passage);
    if (!held || !spelt(scope, scope.shelf.texts[passage]).includes(wanted)) return [];
    return held.map((place) => ({ place, positions: stems.map((_, at) => start + at) }));
  });
  if (found.length > weights.most_sentences) return [];
  return sortedBy(found, ({ place }) => {
    return [place.kind !== "rule", history ? -place.last : 0, ...order(place.rule), place.number];
  });
}

/** Its words without case or accents, with a bar around each sentence. @param {Scope} scope @param {string} text */
function spelt({ analyzer }, text) {
  const sentences = text.split(/[.?!](?![0-9])|\n/).map((each) => analyzer.words(each));
  const joined = sentences.map((words) => words.map((word) => word.text).join(" "));
  return `|${joined.filter(Boolean).join("|")}|`;
}

// Which of a rule's texts a hit shows. Mirrors `showing.py`.

import { rounded } from "./scoring.js";
import { sortedBy } from "./sorting.js";

/** @typedef {{ place: import("./shelf.js").Place, positions: number[] }} Ranked */

/**
 * A current text in the query's language, whichever text earned the hit.
 * @param {import("./shelf.js").Scope} scope
 * @param {string} key
 * @param {string} language
 * @param {Map<number, import("./scoring.js").Match>} matched
 * @param {import("./readings.js").Reading[]} readings
 * @returns {Ranked}
 */
export function shown(scope, key, language, matched, readings) {
  const texts = (scope.texts.get(key) ?? []).filter(({ kind }) => kind !== "call");
  const [place] = sortedBy(texts, ({ passage, origin, last }) => {
    const [isNote, isCurrent] = [origin === "primer", origin !== "outdated"];
    const match = matched.get(passage);
    const score = (match?.score ?? 0) * (isNote ? scope.weights.note_beside_rule : 1);
    const inLanguage = scope.shapes[passage].language === language;
    const isReadable = inLanguage && (isCurrent || !!match);
    return [!isReadable, !isCurrent, !inLanguage && isNote, -rounded(score), isNote, -last];
  });
  const positions =
    matched.get(place.passage)?.positions ??
    readings.flatMap(({ found, stems }) =>
      (found.get(place.passage) ?? []).flatMap((start) => stems.map((_, n) => start + n)),
    );
  return { place, positions };
}

// Where each term stands in the exported texts. Mirrors `_analysed` in `indexing/tables.py`.

import { split } from "./analysis.js";

/** A passage's nth heading takes the positions from -n * SLOT up. Its text starts at 0. */
export const SLOT = 32;

/**
 * For each term such as `en:trampl`: a passage, a position, a passage, a position and so on.
 * @param {import("./analysis.js").Analyzer} analyzer
 * @param {{ language: string }[]} shapes
 * @param {string[]} texts
 * @param {string[][]} headings
 */
export function inverted(analyzer, shapes, texts, headings) {
  /** @type {Map<string, number[]>} */
  const terms = new Map();
  /** @type {Record<string, Map<string, number[][]>>} The lists that a run of letters adds to. */
  const known = {};

  /** @param {string} code @param {string} word */
  function listOf(code, word) {
    const term = `${code}:${analyzer.language(code).stem(word)}`;
    const list = terms.get(term) ?? [];
    terms.set(term, list);
    return list;
  }

  /** @param {string} code @param {string} unspaced */
  function listsOf(code, unspaced) {
    const lists = analyzer.content(unspaced, code).map((word) => listOf(code, word));
    known[code].set(unspaced, lists);
    return lists;
  }

  for (const [passage, { language }] of shapes.entries()) {
    known[language] ??= new Map();
    for (const [rank, heading] of headings[passage].entries()) {
      let at = -(rank + 1) * SLOT;
      for (const word of split(heading)) listOf(language, word).push(passage, at++);
    }
    let at = 0;
    for (const unspaced of texts[passage].split(/\s/)) {
      const lists = known[language].get(unspaced) ?? listsOf(language, unspaced);
      for (const list of lists) list.push(passage, at++);
    }
  }
  return terms;
}

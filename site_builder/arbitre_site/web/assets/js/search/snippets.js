// The part of a passage that shows why it was found. Mirrors `snippets.py`.

/** @typedef {{ text: string, match: boolean }} Piece Plain text, to be highlighted or not. */

/**
 * The window of words that holds the most different matches, the earliest among equals.
 * @param {import("./shelf.js").Scope} scope
 * @param {number} passage
 * @param {number[]} positions
 * @returns {Piece[]}
 */
export function snippet(scope, passage, positions) {
  const text = scope.shelf.texts[passage].replaceAll("\n", " ");
  const { stop } = scope.analyzer.language(scope.shapes[passage].language);
  const words = scope.analyzer.words(text);
  const indexed = [...words.keys()].filter((at) => !stop.has(words[at].text));
  const marked = indexed.filter((_, position) => positions.includes(position));
  const { snippet_words: width, snippet_lead: lead } = scope.weights;
  /** @param {number} start */
  const markedFrom = (start) =>
    marked.filter((at) => start <= at && at < start + width).map((at) => words[at]);
  /** @param {number} start */
  const variety = (start) => new Set(markedFrom(start).map((word) => word.text)).size;
  const first = marked
    .slice(0, width)
    .map((at) => Math.max(0, Math.min(at - lead, words.length - width)))
    .reduce((best, start) => (variety(start) > variety(best) ? start : best), 0);
  let cursor = first ? words[first].start : 0;
  const pieces = [{ text: first ? "… " : "", match: false }];
  for (const word of markedFrom(first)) {
    pieces.push({ text: text.slice(cursor, word.start), match: false });
    pieces.push({ text: text.slice(word.start, word.end), match: true });
    cursor = word.end;
  }
  const cut = first + width < words.length;
  const ending = cut ? `${text.slice(cursor, words[first + width - 1].end)} …` : text.slice(cursor);
  return [...pieces, { text: ending, match: false }].filter((piece) => piece.text);
}

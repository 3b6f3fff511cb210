// The part of a passage that shows why it was found. Mirrors `snippets.py`.

/** @typedef {{ text: string, match: boolean }} Piece Plain text, to be highlighted or not. */

/**
 * The window of words that holds the most different matches, the earliest among equals.
 * A ruling gives its whole answer.
 * @param {import("./shelf.js").Scope} scope
 * @param {import("./shelf.js").Place} place
 * @param {number[]} positions
 * @returns {Piece[]}
 */
export function snippet(scope, { passage, kind }, positions) {
  const text = scope.shelf.texts[passage].replaceAll("\n", " ");
  const rules = scope.analyzer.language(scope.shapes[passage].language);
  const words = scope.analyzer.words(text);
  const indexed = [...words.keys()].filter((at) => !rules.stop.has(words[at].text));
  const found = indexed.filter((_, position) => positions.includes(position));
  const telling = found.filter((at) => !rules.isWeak(words[at].text));
  const marked = telling.length > 0 ? telling : found;
  if (kind === "ruling") {
    const answer = scope.shelf.texts[passage].indexOf("\n") + 1;
    const inAnswer = marked.map((at) => words[at]).filter(({ start }) => start >= answer);
    return piecesOf(text, inAnswer, answer);
  }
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
  const isCut = first + width < words.length;
  const kept = isCut ? `${text.slice(0, words[first + width - 1].end)} …` : text;
  const pieces = piecesOf(kept, markedFrom(first), first ? words[first].start : 0);
  return first ? [{ text: "… ", match: false }, ...pieces] : pieces;
}

/** @param {string} text @param {import("./analysis.js").Word[]} marked @param {number} cursor */
function piecesOf(text, marked, cursor) {
  const pieces = [];
  for (const word of marked) {
    pieces.push({ text: text.slice(cursor, word.start), match: false });
    pieces.push({ text: text.slice(word.start, word.end), match: true });
    cursor = word.end;
  }
  return [...pieces, { text: text.slice(cursor), match: false }].filter((piece) => piece.text);
}

// What a word that the index lacks may have been meant for. Mirrors `spelling.py`.

/**
 * @typedef {import("./shelf.js").Scope} Scope
 * @typedef {Record<string, string[]>} Spellings Words, by language.
 */

/**
 * @param {Scope} scope
 * @param {(word: string) => boolean} fits
 * @returns {Spellings}
 */
function commonest(scope, fits) {
  const most = scope.weights.most_spellings;
  return Object.fromEntries(
    scope.vocabulary.map(({ code, words }) => [code, [...words].filter(fits).slice(0, most)]),
  );
}

/** @param {Spellings} spellings */
export const hasAny = (spellings) => Object.values(spellings).some((words) => words.length > 0);

/**
 * @param {Scope} scope
 * @param {string} start
 */
export function completions(scope, start) {
  return commonest(scope, (word) => word.startsWith(start) && word !== start);
}

/**
 * @param {Scope} scope
 * @param {string} typed
 */
export function corrections(scope, typed) {
  const most = typed.length < 5 || typed[0] < "a" ? 0 : typed.length < 8 ? 1 : 2;
  for (let slips = 1; slips <= most; slips++) {
    const found = commonest(scope, (word) => word[0] === typed[0] && isNear(typed, word, slips));
    if (hasAny(found)) return found;
  }
  return {};
}

/**
 * Whether so many letters added, dropped, changed or swapped make one word the other.
 * @param {string} first
 * @param {string} second
 * @param {number} slips
 * @returns {boolean}
 */
export function isNear(first, second, slips) {
  if (first === second) return true;
  if (!slips || Math.abs(first.length - second.length) > slips) return false;
  let same = 0;
  while (first[same] === second[same]) same++;
  const [a, b] = [first.slice(same), second.slice(same)];
  const swapped = a[1] === b[0] && b[1] === a[0];
  return (
    isNear(a.slice(1), b, slips - 1) ||
    isNear(a, b.slice(1), slips - 1) ||
    isNear(a.slice(1), b.slice(1), slips - 1) ||
    (swapped && isNear(a.slice(2), b.slice(2), slips - 1))
  );
}

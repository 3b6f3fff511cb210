// The runs of a question's words that could be a card's name. Mirrors `candidates.py`.

import { nameWords } from "../cards/name-words.js";
import { isFamiliar } from "../search/query.js";
import { sortedBy } from "../search/sorting.js";
import { SOME } from "./table.js";

const WORD = /[\p{L}\p{N}]+(?:['’‘`ʼ][sS](?![\p{L}\p{N}_]))?/gu;

/**
 * @typedef {import("../search/shelf.js").Scope} Scope
 * @typedef {import("./table.js").Names} Names
 * @typedef {ReturnType<typeof candidate>} Candidate
 * @typedef {{ text: string, start: number, end: number, opens: boolean, isUpper: boolean }} Word
 */

/**
 * Those spelt right, then those with a slip or two. They may overlap.
 * @param {Scope} scope @param {string} text @param {Names} names
 */
export function candidatesIn(scope, text, names) {
  const words = [...wordsIn(text)];
  const exact = [...speltRight(words, names)];
  const whole = exact.filter(({ form }) => form.doubt <= SOME && !form.isPart);
  return [...exact, ...misspelt(scope, words, names, whole)];
}

/** @param {string} text @returns {Generator<Word>} */
function* wordsIn(text) {
  const isShouted = text === text.toUpperCase();
  let end = 0;
  for (const { 0: word, index: start } of text.matchAll(WORD)) {
    const opens = !end || /[.?!\n]/.test(text.slice(end, start));
    const isUpper = !isShouted && word[0] !== word[0].toLowerCase();
    end = start + word.length;
    yield { text: nameWords(word), start, end, opens, isUpper };
  }
}

/** @param {Word[]} words @param {number} first @param {number} end */
const isCut = (words, first, end) => words.slice(first + 1, end).some(({ opens }) => opens);

/** @param {Word[]} words @param {Names} names */
function* speltRight(words, names) {
  const texts = words.map(({ text }) => text);
  for (const first of words.keys()) {
    const last = Math.min(first + names.naming.longest_name, words.length);
    for (let end = first + 1; end <= last; end++) {
      const form = names.form(texts.slice(first, end).join(" "));
      if (!form || (form.doubt && isCut(words, first, end))) continue;
      yield candidate(form, words, first, end, false);
    }
  }
}

/** @param {Scope} scope @param {Word[]} words @param {Names} names @param {Candidate[]} whole */
function* misspelt(scope, words, names, whole) {
  const { naming } = names;
  const free = words.map(({ start }) => !whole.some((s) => s.start <= start && start < s.end));
  const unknown = words.map(({ text }, at) => free[at] && text >= "a" && !isFamiliar(scope, text));
  const odd = words.map(
    ({ text, isUpper, opens }, at) =>
      unknown[at] || (free[at] && isUpper && !opens && text.length > 1),
  );
  const starts = [...words.keys()].filter(
    (at) => words[at].text.length > 1 && odd.slice(at, at + naming.slip_within).includes(true),
  );
  for (const first of sortedBy(starts, (at) => [!odd[at]]).slice(0, naming.most_misspelt)) {
    const typed = words.slice(first, first + naming.longest_name).map(({ text }) => text);
    for (const [count, form] of sortedBy([...names.nearest(typed)], ([count]) => [count])) {
      const end = first + count;
      const isOdd =
        (count > 2 ? odd : unknown).slice(first, end).includes(true) ||
        (count === 2 && words.slice(first, end).every(({ isUpper }) => isUpper));
      if (isOdd && !isCut(words, first, end) && !names.form(typed.slice(0, count).join(" "))) {
        yield candidate(form, words, first, end, true);
      }
    }
  }
}

/**
 * @param {import("./table.js").Form} form @param {Word[]} words
 * @param {number} first @param {number} end @param {boolean} isMisspelt
 */
function candidate(form, words, first, end, isMisspelt) {
  const { start, opens, isUpper: opensWithCapital } = words[first];
  const capitals = words.slice(first, end).filter((word) => word.isUpper && !word.opens).length;
  const before = opens ? "" : words[first - 1].text;
  return { form, start, end: words[end - 1].end, capitals, opensWithCapital, before, isMisspelt };
}

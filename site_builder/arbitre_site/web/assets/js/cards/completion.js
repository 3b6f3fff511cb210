// The cards that some typed letters may be the name of.
import { nameWords } from "./name-words.js";

/** @typedef {import("./names.js").Name} Name */

/** @param {string} words */
const letters = (words) => words.replaceAll(" ", "");

/** Whether one becomes the other by so many slips: a letter wrong, lost, added or swapped. @param {string} a @param {string} b @param {number} slips @returns {boolean} */
function isWithin(a, b, slips) {
  if (Math.abs(a.length - b.length) > slips) return false;
  let i = 0;
  while (i < a.length && a[i] === b[i]) i += 1;
  if (i === a.length || i === b.length) return true;
  if (!slips) return false;
  /** @param {number} inA @param {number} inB */
  const skipping = (inA, inB) => isWithin(a.slice(i + inA), b.slice(i + inB), slips - 1);
  const isSwap = a[i] === b[i + 1] && a[i + 1] === b[i];
  return skipping(1, 1) || skipping(1, 0) || skipping(0, 1) || (isSwap && skipping(2, 2));
}

/** The words before a legend's comma. @param {Name} name */
const shortName = ({ shown }) => (shown.includes(", ") ? nameWords(shown.split(", ")[0]) : "");

/** @type {WeakMap<Name[], string[][]>} */
const spellings = new WeakMap();

/** The nearest names, whole or short. @param {Name[]} names @param {string} typed Its letters. */
function misspelt(names, typed) {
  const forms =
    spellings.get(names) ?? names.map((name) => [name.words, shortName(name)].map(letters));
  spellings.set(names, forms);
  const allowed = [4, 8, 15].filter((length) => typed.length >= length).length;
  for (let slips = 0; slips <= allowed; slips += 1) {
    const near = names.filter((_, i) => forms[i].some((form) => isWithin(typed, form, slips)));
    if (near.length) return near;
  }
  return [];
}

/** @param {Name[]} names The first of each card is kept. */
function oneForEachCard(names) {
  const seen = new Set();
  return names.filter(({ card }) => !seen.has(card) && seen.add(card));
}

/** @param {Name[]} names A joke card is seldom meant while there is another. */
const real = (names) =>
  names.every((name) => name.isNovelty) ? names : names.filter((name) => !name.isNovelty);

/** The names that are these very words, and the legends that go by them. @param {Name[]} holding @param {string} words */
function namedBy(holding, words) {
  const whole = holding.filter((name) => letters(name.words) === letters(words));
  const begun = real(holding).filter((name) => name.words.startsWith(`${words} `));
  const short = begun.filter((name) => shortName(name) === words);
  // A legend's title does not always follow a comma.
  const titled = begun.filter((name) => /^ (the|of) /.test(name.words.slice(words.length)));
  return oneForEachCard([...whole, ...short, ...(short.length ? titled : [])]);
}

/**
 * Whole and short names first, then the most played of the names that hold the words.
 * @param {Name[]} names @param {string} typed
 * @returns {{offers: Name[], isGuess: boolean, sure?: Name}} `sure` is a card that needs no choosing.
 */
export function complete(names, typed) {
  const words = nameWords(typed);
  if (!words) return { offers: [], isGuess: false };
  const parts = words.split(" ");
  const holding = names.filter((name) => parts.every((part) => name.words.includes(part)));
  const named = namedBy(holding, words);
  const bare = words.replace(/^(the|le|la|les|l) /, "");
  const offers = oneForEachCard([
    ...named,
    ...(bare === words ? [] : names.filter((name) => name.words === bare)),
    ...holding.filter((name) => ` ${name.words}`.includes(` ${words}`)),
    ...holding.filter((name) => parts.every((part) => ` ${name.words}`.includes(` ${part}`))),
  ]);
  if (!offers.length)
    return { offers: oneForEachCard(misspelt(names, letters(words))), isGuess: true };
  const [sure, rival] = real(named);
  return { offers, isGuess: false, sure: rival ? undefined : sure };
}

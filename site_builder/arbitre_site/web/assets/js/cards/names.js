// Every name of every card, as `arbitre_corpus/cards/names.py` files them.
import { load } from "../data.js";
import { cardIndex } from "./data.js";
import { nameWords } from "./name-words.js";

/**
 * @typedef {object} Name
 * @property {string} words The `nameWords` of `shown`.
 * @property {string} shown
 * @property {string} language
 * @property {string} card The card's own name.
 * @property {number} rank From 1 for the most played. 0 is unknown.
 * @property {boolean} isNovelty A joke card, a playtest card or a digital rebalancing.
 */
/**
 * @typedef {object} NamesFile
 * @property {(string | string[])[]} names Most played first: an English name, alone or with each face's French.
 * @property {number} ranked How many have a rank.
 * @property {number} real How many come before the novelties.
 */

/** @param {NamesFile} file @returns {Name[]} */
export function namesIn({ names, ranked, real }) {
  return names.flatMap((row, place) => {
    const [card, ...french] = typeof row === "string" ? [row] : row;
    const english = [card, ...card.split(" // ")];
    const whole = french.every(Boolean) ? french.join(" // ") : "";
    return [...new Set([...english, whole, ...french])].filter(Boolean).map((shown) => ({
      words: nameWords(shown),
      shown,
      language: english.includes(shown) ? "en" : "fr",
      card,
      rank: place < ranked ? place + 1 : 0,
      isNovelty: place >= real,
    }));
  });
}

/** @type {Name[] | undefined} */
let loaded;

/** Most played first, and empty on a site without cards. */
export async function loadNames() {
  if (!(await cardIndex()).cards) return [];
  /** @type {NamesFile} */
  const file = await load("cards/names.json");
  loaded ??= namesIn(file);
  return loaded;
}

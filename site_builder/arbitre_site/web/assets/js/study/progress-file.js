// What is kept of a card, and the file that carries it between browsers.

export const FORMAT = 1;
export const MOST_BYTES = 30_000_000;

/**
 * @typedef {object} Kept
 * @property {string} id
 * @property {string[]} aliases The ids that other libraries may give the card.
 * @property {import("./fsrs.js").Review[]} reviews Oldest first.
 * @property {string} wording The card's, when last seen.
 * @property {string} text The English that was learned, so that a diff needs no old edition.
 * @property {string} key Its rule's number then.
 * @property {number} seen When `wording` and `text` were noted.
 */

/** Every review of both, under what was seen last. @param {Kept | undefined} one @param {Kept} other @returns {Kept} */
export function merged(one, other) {
  if (!one) return other;
  const reviews = new Map([...one.reviews, ...other.reviews].map((each) => [`${each}`, each]));
  return {
    ...(one.seen > other.seen ? one : other),
    aliases: [...new Set([...one.aliases, ...other.aliases])],
    reviews: [...reviews.values()].sort((a, b) => a[0] - b[0]),
  };
}

/** @param {Kept[]} cards */
export const writeFile = (cards) => JSON.stringify({ arbitre: "progress", format: FORMAT, cards });

/** @param {string} text @returns {Kept[] | "damaged" | "newer"} */
export function readFile(text) {
  try {
    const file = JSON.parse(text);
    if (file.arbitre !== "progress") return "damaged";
    if (file.format > FORMAT) return "newer";
    return file.format === FORMAT && file.cards.every(isSound) ? file.cards : "damaged";
  } catch {
    return "damaged";
  }
}

/** @param {number} time */
const isTime = (time) => Number.isInteger(time) && time > 0 && time < 1e13;

/** @param {Kept} card */
const isSound = (card) =>
  Array.isArray(card.aliases) &&
  [card.id, card.wording, card.text, card.key, ...card.aliases].every(
    (s) => typeof s === "string",
  ) &&
  isTime(card.seen) &&
  card.reviews.length > 0 &&
  card.reviews.every(
    ([time, grade], i) =>
      isTime(time) && [1, 2, 3, 4].includes(grade) && time >= (card.reviews[i - 1]?.[0] ?? 0),
  );

// The questions that an exam's link sets.
import { cardNamed, cardsOn } from "./deck.js";
import { hashOf, rulesApart, shuffled } from "./shuffle.js";

/** @typedef {{cards: import("./deck.js").Card[], check: string}} Paper `check` differs when another deck sets another paper. */

/** @param {Paper["cards"]} cards @returns {Paper} */
const checked = (cards) => ({
  cards,
  check: hashOf(cards.map((card) => card.id + card.wording).join()).toString(36),
});

/** @param {string} topic @param {string} seed @param {number} count */
export function paperOf(topic, seed, count) {
  const marked = cardsOn(topic).filter((card) => card.marked);
  return checked(rulesApart(shuffled(marked, (card) => seed + card.id)).slice(0, count));
}

/** A paper already handed out, less the cards that this site can no longer mark. @param {string[]} ids */
export const paperWith = (ids) =>
  checked(ids.flatMap((id) => cardNamed(id) ?? []).filter((card) => card.marked));

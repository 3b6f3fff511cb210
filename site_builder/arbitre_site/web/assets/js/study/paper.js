// The questions that an exam's link sets.
import { cardsOn } from "./deck.js";
import { hashOf, rulesApart, shuffled } from "./shuffle.js";

/** `check` differs when another deck sets another paper. @param {string} topic @param {string} seed @param {number} count */
export function paperOf(topic, seed, count) {
  const marked = cardsOn(topic).filter((card) => card.marked);
  const cards = rulesApart(shuffled(marked, (card) => seed + card.id)).slice(0, count);
  return { cards, check: hashOf(cards.map((card) => card.id + card.wording).join()).toString(36) };
}

// The order in which cards are drawn, for a day's round or for a paper.
import { shares, weights } from "./deck.js";
import { hashOf, shuffled } from "./shuffle.js";

/** @import { Card } from "./deck.js" */

/**
 * Cards wait in lanes. Each lane keeps its order, and comes round as often as its weight says.
 * @param {Card[]} cards @param {Card[]} drawn These have had their turns.
 * @param {(card: Card) => string} laneOf
 * @param {(turn: number, card: Card) => number} timeOf When a lane's turn comes, counting from 0.
 */
function inTurns(cards, drawn, laneOf, timeOf) {
  /** @type {Map<string, number>} */
  const taken = new Map();
  return [...drawn, ...cards]
    .map((card) => {
      const turn = taken.get(laneOf(card)) ?? 0;
      taken.set(laneOf(card), turn + 1);
      return { card, time: timeOf(turn, card) };
    })
    .slice(drawn.length)
    .sort((a, b) => a.time - b.time)
    .map(({ card }) => card);
}

/** No family comes twice while another has yet to come. @param {Card[]} cards @param {Card[]} drawn */
export const familiesApart = (cards, drawn) =>
  inTurns(
    cards,
    drawn,
    (card) => card.family,
    (turn) => turn,
  );

/**
 * Each topic comes by its weight at a level, and within it each sort of card by its share.
 * @param {Card[]} cards @param {Card[]} drawn @param {string} level @param {string} seed
 */
export function bySyllabus(cards, drawn, level, seed) {
  /** @param {Card[]} waiting @param {(card: Card) => string} laneOf @param {(card: Card) => number} weightOf */
  const weighted = (waiting, laneOf, weightOf) =>
    inTurns(waiting, drawn, laneOf, (turn, card) => {
      // A lane starts at a random time, so that a light one gets its share of short rounds too.
      const start = hashOf(`${seed} ${laneOf(card)}`) / 2 ** 32;
      return (turn + start) / (weightOf(card) || 1);
    });
  const bySort = weighted(
    cards,
    (card) => `${card.topic} ${card.sort}`,
    (card) => shares[card.sort],
  );
  return weighted(
    bySort,
    (card) => card.topic,
    (card) => weights[card.topic][level],
  );
}

/** @param {Card[]} cards @param {string} seed */
export const atRandom = (cards, seed) => shuffled(cards, (card) => seed + card.id);

// The questions that an exam's link sets.
import { cardNamed, cardsOn, isOfSyllabus } from "./deck.js";
import { atRandom, bySyllabus, familiesApart } from "./mixing.js";
import { hashOf } from "./shuffle.js";

/** @typedef {{cards: import("./deck.js").Card[], check: string}} Paper `check` differs when another deck sets another paper. */

/** @param {Paper["cards"]} cards @returns {Paper} */
const checked = (cards) => ({
  cards,
  check: hashOf(cards.map((card) => card.id + card.wording).join()).toString(36),
});

/**
 * The paper that a link's settings ask for.
 * @param {Record<string, string>} settings @param {string} [check] The link's.
 */
export function paperOf({ topic, level, seed, questions }, check) {
  const marked = atRandom(
    cardsOn(topic, level).filter((card) => card.marked),
    seed,
  );
  const first = checked(asFirstReleased(marked).slice(0, Number(questions)));
  if (first.cards.length && first.check === check) return first;
  const apart = familiesApart(marked, []);
  const drawn = isOfSyllabus(topic) ? familiesApart(bySyllabus(apart, [], level, seed), []) : apart;
  return checked(drawn.slice(0, Number(questions)));
}

/** A link from before the syllabus drew on the cards made from rules, one for each rule first. @param {Paper["cards"]} cards */
function asFirstReleased(cards) {
  const [older, taken] = [cards.filter((card) => card.sort === "recall"), new Set()];
  const firsts = older.filter((card) => !taken.has(card.key) && taken.add(card.key));
  return [...new Set([...firsts, ...older])];
}

/** A paper already handed out, less the cards that this site can no longer mark. @param {string[]} ids */
export const paperWith = (ids) =>
  checked(ids.flatMap((id) => cardNamed(id) ?? []).filter((card) => card.marked));

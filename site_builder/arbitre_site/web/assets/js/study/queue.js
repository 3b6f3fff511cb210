// What a day's round holds, given where each card stands.
import { cardNamed } from "./deck.js";
import { memoryOf } from "./fsrs.js";
import { atRandom, bySyllabus, familiesApart } from "./mixing.js";
import { merged } from "./progress-file.js";

/** @import { Card } from "./deck.js" */
/** @import { Kept } from "./progress-file.js" */
/** @typedef {Map<Card, {kept: Kept, memory: import("./fsrs.js").Memory}>} Standing */

export const NEW_A_DAY = 12;

/** Progress by card, and the progress that no card of this site claims. @param {Iterable<Kept>} stored */
export function standingOf(stored) {
  /** @type {Standing} */
  const standing = new Map();
  const unclaimed = [];
  for (const each of stored) {
    const card = [each.id, ...each.aliases].map(cardNamed).find(Boolean);
    const kept = merged(card && standing.get(card)?.kept, each);
    const memory = memoryOf(kept.reviews);
    if (card && memory) standing.set(card, { kept, memory });
    else unclaimed.push(each);
  }
  return { standing, unclaimed };
}

/**
 * The topic only chooses the new cards.
 * @param {Card[]} topic @param {string} level Whose weights apply, if any. @param {Standing} standing
 */
export function today(topic, level, standing, extra = 0) {
  const [dawn, midnight] = [0, 24].map((hour) => new Date().setHours(hour, 0, 0, 0));
  const dueAt = (/** @type {Card} */ card) => standing.get(card)?.memory.due ?? Infinity;
  const changed = [...standing]
    .filter(([card, { kept }]) => kept.wording !== card.wording)
    .map(([card]) => card);
  const due = [...standing.keys()]
    .filter((card) => dueAt(card) < midnight && !changed.includes(card))
    .sort((a, b) => dueAt(a) - dueAt(b));
  const begun = topic.filter((card) => (standing.get(card)?.kept.reviews[0][0] ?? 0) >= dawn);
  const unseen = familiesApart(
    atRandom(
      topic.filter((card) => !standing.has(card)),
      "",
    ),
    [...standing.keys()],
  );
  const mixed = level ? bySyllabus(unseen, begun, level, new Date().toDateString()) : unseen;
  const room = extra || Math.max(0, NEW_A_DAY - begun.length);
  const fresh = familiesApart(mixed, [...due, ...begun]).slice(0, room);
  return { changed, due, fresh, unseen: unseen.length };
}

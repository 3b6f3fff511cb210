// Orders that look random, and are the same on every device.

/** A number that depends on the text alone. @param {string} text */
export function hashOf(text) {
  let hash = 0;
  for (const letter of `${text}..`) {
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x5bd1e995);
    hash ^= hash >>> 15;
  }
  return hash >>> 0;
}

/** @template T @param {T[]} items @param {(item: T) => string} seedOf */
export const shuffled = (items, seedOf) =>
  items
    .map((item) => ({ item, rank: hashOf(seedOf(item)) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);

/**
 * Two cards on one rule would answer each other, so second ones wait at the back.
 * @param {import("./deck.js").Card[]} cards @param {import("./deck.js").Card[]} [asked] Already in the round.
 */
export function rulesApart(cards, asked = []) {
  const taken = new Set(asked.map((card) => card.key));
  const firsts = cards.filter((card) => !taken.has(card.key) && taken.add(card.key));
  return [...new Set([...firsts, ...cards])];
}

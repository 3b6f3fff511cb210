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

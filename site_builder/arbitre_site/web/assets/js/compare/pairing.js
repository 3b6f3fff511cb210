// Choosing which texts to show side by side, as `diff/pairing.py` does.

/** @typedef {[string, string]} Pair */

/** @type {Map<string, Set<string>>} */
const seen = new Map();

/** @param {string} text */
function words(text) {
  const found = seen.get(text) ?? new Set(text.toLowerCase().match(/[a-z]{3,}/g));
  seen.set(text, found);
  return found;
}

/** The share of their words that two texts have in common. @param {string} old @param {string} next */
export function likeness(old, next) {
  const [before, after] = [words(old), words(next)];
  let shared = 0;
  for (const word of before) if (after.has(word)) shared++;
  return shared && shared / (before.size + after.size - shared);
}

/** Best first, and in their own order on a tie. @param {Pair[]} pairs @param {(old: string, next: string) => number} score */
export const ranked = (pairs, score) =>
  pairs
    .map((pair) => ({ pair, worth: score(...pair) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ pair }) => pair);

/** One to one, from pairs listed best first. @param {Pair[]} pairs */
export function bestPairs(pairs) {
  /** @type {Map<string, string>} */
  const best = new Map();
  const taken = new Set();
  for (const [old, next] of pairs) {
    if (best.has(old) || taken.has(next)) continue;
    best.set(old, next);
    taken.add(next);
  }
  return best;
}

/** Small groups that hold each linked key once. @param {Pair[]} links Best first. */
export function groupsOf(links) {
  const groups = [...bestPairs(links)].map(([old, next]) => [[old], [next]]);
  const [ofOld, ofNew] = [0, 1].map((side) => new Map(groups.map((g) => [g[side][0], g])));
  for (const [old, next] of links) {
    const [left, right] = [ofOld.get(old), ofNew.get(next)];
    if (right && !left) {
      right[0].push(old);
      ofOld.set(old, right);
    } else if (left && !right) {
      left[1].push(next);
      ofNew.set(next, left);
    }
  }
  return groups;
}

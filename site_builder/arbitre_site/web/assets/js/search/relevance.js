// How early a common ruling may stand among the hits. Mirrors `relevance.py`, which gives the reasons.

import { sortedBy } from "./sorting.js";

/**
 * @param {import("./shelf.js").Scope} scope
 * @param {string[]} keys
 * @param {Map<string, number>} likeness Of the rulings among `keys`.
 * @param {boolean} hasCards
 */
export function withRulingsHeldBack({ weights, texts }, keys, likeness, hasCards) {
  const firstRules = keys.filter((key) => !likeness.has(key)).slice(0, weights.first_rules);
  /** @type {[key: string, place: number][]} */
  const places = [];
  let passed = 0;
  for (const key of keys) {
    const like = likeness.get(key);
    const restsOnFirst = () => firstRules.includes(texts.get(key)?.[0].rule ?? "");
    if (like === undefined) places.push([key, ++passed - 0.5]);
    else if (like >= weights.same_question && !hasCards) places.push([key, passed]);
    else if (like >= weights.near_question && restsOnFirst()) places.push([key, passed || 1]);
    else if (!hasCards) places.push([key, Math.max(passed, weights.before_far_ruling)]);
  }
  return sortedBy(places, ([, place]) => [place]).map(([key]) => key);
}

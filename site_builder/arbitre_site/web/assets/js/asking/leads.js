// The rules that a question's cards point to. Mirrors `leads.py`.

import { runs } from "../search/readings.js";
import { strength } from "../search/scoring.js";
import { rarity } from "../search/shelf.js";
import { unnamed } from "./bearing.js";

/**
 * @typedef {import("../search/shelf.js").Scope} Scope
 * @typedef {[key: string, worth: number][]} Findings
 */

/**
 * The rules that govern the cards, and those worded like their rulings.
 * @param {Scope} scope
 * @param {import("../cards/data.js").Ground[]} grounds
 * @param {import("./bearing.js").Bearing[]} rulings
 * @returns {import("../search/answers.js").Leads}
 */
export function leadsOf(scope, grounds, rulings) {
  const worth = best(
    grounds.flatMap(({ reason, rules }) => rules.flatMap((key) => governed(scope, reason, key))),
  );
  const named = new Set(worth.keys());
  const likeRulings = rulings.flatMap(({ text, card, fit }) =>
    alike(scope, unnamed(text, card), (scope.weights.like_ruling * (1 + fit)) / 2),
  );
  for (const [key, value] of best(likeRulings)) worth.set(key, (worth.get(key) ?? 0) + value);
  return { worth, named };
}

/** @param {Findings} findings */
function best(findings) {
  /** @type {Map<string, number>} */
  const found = new Map();
  for (const [key, value] of findings) found.set(key, Math.max(found.get(key) ?? 0, value));
  return found;
}

/** @param {Scope} scope @param {string} reason @param {string} key @returns {Findings} */
function governed(scope, reason, key) {
  const members = scope.members().get(key) ?? [];
  const usual = scope.weights[key.includes(".") ? "card_rule" : "card_section"];
  const worth = scope.weights[`sign_${reason}`] ?? usual / Math.sqrt(Math.sqrt(members.length));
  return members.map((member) => [member, worth]);
}

/** @param {Scope} scope @param {string} text @param {number} worth @returns {Findings} */
function alike(scope, text, worth) {
  const { weights, analyzer } = scope;
  const { weak } = analyzer.language("en");
  const stems = analyzer.stems(text, "en");
  const rare = new Set(stems.filter((s) => !weak.has(s) && scope.rarity(s) >= weights.rare));
  /** @type {Map<number, number>} */
  const scores = new Map();
  /** @param {number} passage @param {number} gain */
  const add = (passage, gain) => scores.set(passage, (scores.get(passage) ?? 0) + gain);
  for (const stem of rare) {
    const value = scope.rarity(stem);
    for (const [passage, positions] of scope.postings("en", stem)) {
      add(passage, value * strength(scope, scope.shapes[passage], positions));
    }
  }
  const pairs = new Set(stems.slice(1).map((stem, at) => `${stems[at]} ${stem}`));
  for (const pair of Array.from(pairs, (each) => each.split(" "))) {
    if (!pair.every((stem) => rare.has(stem))) continue;
    const found = runs(scope, "en", pair);
    for (const passage of found.keys()) add(passage, rarity(scope.sizes.en, found.size));
  }
  /** @type {Findings} */
  const findings = [];
  for (const [passage, score] of scores) {
    for (const place of scope.places.get(passage) ?? []) {
      for (const key of scope.rulesOf(place)) findings.push([key, score]);
    }
  }
  const top = findings.reduce((most, [, score]) => Math.max(most, score), weights.good_likeness);
  return findings
    .filter(([, score]) => score / top >= weights.least_likeness)
    .map(([key, score]) => [key, worth * (score / top) * (score / top)]);
}

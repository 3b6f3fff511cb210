// The rules that a question's cards point to. Mirrors `leads.py`.

import { runs } from "../search/readings.js";
import { strength } from "../search/scoring.js";
import { rarity } from "../search/shelf.js";
import { unnamed } from "./bearing.js";
import { askedFacts, calledFor, cardFacts, factOf } from "./situations.js";

/**
 * @typedef {import("../search/shelf.js").Scope} Scope
 * @typedef {import("./situations.js").Guide} Guide
 * @typedef {[key: string, worth: number][]} Findings
 */

/**
 * From the situation, from each card's own rules, and from the wording of their rulings.
 * @param {Scope} scope
 * @param {Guide} guide
 * @param {string} words
 * @param {import("./bearing.js").Card[]} cards
 * @param {import("./bearing.js").Bearing[]} rulings
 * @returns {import("../search/answers.js").Leads}
 */
export function leadsOf(scope, guide, words, cards, rulings) {
  const { weights } = scope;
  const facts = cards.map((card) => cardFacts(scope, guide, card, rulings));
  const chances = calledFor(scope, guide, askedFacts(scope, guide, words), facts);
  const situation = [...chances].flatMap(([key, chance]) =>
    withSubrules(scope, key, weights.situation * chance),
  );
  const governing = cards
    .flatMap(({ grounds }) => grounds)
    .flatMap((ground) => ground.rules.flatMap((key) => governed(scope, guide, ground, key)));
  const likeRulings = rulings
    .slice(0, weights.most_leading_rulings)
    .flatMap(({ text, card, fit }) =>
      alike(scope, unnamed(text, card), (weights.like_ruling * (1 + fit)) / 2),
    );
  /** @type {Findings} */
  const usual = guide.situations.flatMap(([, , keys]) => keys).map((k) => [k, weights.often_cited]);
  const worth = new Map();
  for (const found of [situation, governing, likeRulings, usual]) {
    for (const [key, value] of best(found)) worth.set(key, (worth.get(key) ?? 0) + value);
  }
  return { worth, named: new Set([...situation, ...governing].map(([key]) => key)) };
}

/** @param {Findings} findings */
function best(findings) {
  /** @type {Map<string, number>} */
  const found = new Map();
  for (const [key, value] of findings) found.set(key, Math.max(found.get(key) ?? 0, value));
  return found;
}

/** @param {Scope} scope @param {string} key @param {number} worth @returns {Findings} */
function withSubrules(scope, key, worth) {
  const members = scope.members().get(key) ?? [];
  return members.map((member) => [member, member === key ? worth : worth * scope.weights.subrule]);
}

/**
 * @param {Scope} scope @param {Guide} guide @param {import("../cards/data.js").Ground} ground @param {string} key
 * @returns {Findings}
 */
function governed(scope, guide, ground, key) {
  const members = scope.members().get(key) ?? [];
  const kind = ground.keyword ? ground.reason : key.includes(".") ? "rule" : "section";
  const isUsual = guide.usual.includes(factOf(ground));
  const worth = scope.weights[`card_${kind}`] * (isUsual ? scope.weights.usual_fact : 1);
  const each = worth / Math.sqrt(Math.sqrt(members.length));
  return members.filter((member) => kind === "rule" || member !== key).map((m) => [m, each]);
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

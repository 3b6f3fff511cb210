// From the scores of passages to the order of hits. Mirrors `answers.py`, which gives the reasons.

import { order } from "./numbers.js";
import { withRulingsHeldBack } from "./relevance.js";
import { rounded } from "./scoring.js";
import { familyOf } from "./shelf.js";
import { sortedBy } from "./sorting.js";

/**
 * @typedef {import("./shelf.js").Scope} Scope
 * @typedef {import("./shelf.js").Place} Place
 * @typedef {{ worth: Map<string, number>, named: Set<string> }} Leads
 * @typedef {Map<string, { place: Place, score: number, isNamed: boolean }>} Answers
 */

/** @type {Leads} */
export const NO_LEADS = { worth: new Map(), named: new Set() };

/**
 * The identities of the hits. Without `leads`, each holds words of the query.
 * @param {Scope} scope
 * @param {Map<number, Place[]>} places
 * @param {Map<number, import("./scoring.js").Match>} matched
 * @param {Leads | null} leads
 */
export function bestFirst(scope, places, matched, leads) {
  /** @type {Answers} */
  const answers = new Map();
  /** @type {Map<string, number>} */
  const likeness = new Map();
  for (const [passage, match] of matched) {
    for (const place of places.get(passage) ?? []) {
      const key = scope.identity(place);
      const answer = answers.get(key) ?? { place, score: 0, isNamed: false };
      answer.score = Math.max(answer.score, match.score * place.weight);
      answer.isNamed ||= match.namesSubject;
      if (place.last > answer.place.last) answer.place = place;
      answers.set(key, answer);
      if (place.kind !== "ruling") continue;
      likeness.set(key, Math.max(likeness.get(key) ?? 0, match.likeness));
    }
  }
  const least = leads?.worth.size ? scope.weights.least_words : 0;
  const top = Math.max(least, ...Array.from(answers.values(), ({ score }) => score));
  for (const answer of answers.values()) answer.score /= top;
  if (leads) {
    follow(scope, places, answers, throughRulings(scope, answers));
    follow(scope, places, answers, leads.worth);
  }
  for (const [key, answer] of answers) {
    const isNamed = answer.isNamed || leads?.named.has(key);
    if (answer.place.isNiche && !isNamed && !scope.history) {
      answer.score *= scope.weights.unnamed_niche;
    }
  }
  return withRulingsHeldBack(scope, varied(scope, answers), likeness, !!leads?.worth.size);
}

/** @param {Scope} scope @param {Answers} answers */
function throughRulings(scope, answers) {
  const { weights } = scope;
  /** @type {Map<string, number>} */
  const worth = new Map();
  for (const [identity, { place, score }] of answers) {
    if (place.kind !== "ruling") continue;
    const lead = weights.ruling_lead * score * score;
    worth.set(identity, lead);
    for (const [rank, key] of scope.rulesOf(place).entries()) {
      const share = rank ? weights.later_rule : 1;
      const weight = Math.max(0, ...(scope.texts.get(key) ?? []).map((each) => each.weight)) / 100;
      worth.set(key, Math.max(worth.get(key) ?? 0, lead * share * weight));
    }
  }
  return worth;
}

/**
 * @param {Scope} scope
 * @param {Map<number, unknown>} places
 * @param {Answers} answers
 * @param {Map<string, number>} worth
 */
function follow(scope, places, answers, worth) {
  for (const [key, lead] of worth) {
    const held = scope.texts.get(key);
    if (!held || !places.has(held[0].passage)) continue;
    const answer = answers.get(key) ?? { place: held[0], score: 0, isNamed: false };
    answer.score += lead;
    answers.set(key, answer);
  }
}

/** @param {Scope} scope @param {Answers} answers */
function varied(scope, answers) {
  const { weights, history } = scope;
  const inOrder = () =>
    sortedBy([...answers], ([, { place, score }]) => {
      return [-rounded(score), history ? -place.last : 0, ...order(place.rule), place.number];
    });
  const most = history ? weights.most_hits : weights.most_in_family;
  const families = new Map();
  for (const [, answer] of inOrder()) {
    const { kind, title, rule, number } = answer.place;
    const family = kind === "ruling" ? kind : history ? title : familyOf(rule) || number;
    const earlier = families.get(family) ?? 0;
    answer.score *=
      kind === "ruling"
        ? weights.ruling * weights.further_ruling ** earlier
        : weights.same_family ** Math.min(earlier, most);
    families.set(family, earlier + 1);
  }
  return inOrder().map(([key]) => key);
}

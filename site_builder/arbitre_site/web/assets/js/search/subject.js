// Whether a question is one of policy or of the rules. Mirrors `subject.py`, which gives the reasons.

import { parse } from "./query.js";
import { bestMatches } from "./ranking.js";
import { readingsOf } from "./readings.js";
import { quotedWhole } from "./sentences.js";

/**
 * @typedef {import("./shelf.js").Scope} Scope
 * @typedef {ReturnType<typeof askedOf>} Asked
 */

/** A query as one index understands it. @param {Scope} scope @param {string} text @param {string} hint */
export function askedOf(scope, text, hint) {
  const query = parse(scope, text, hint);
  return { scope, query, readings: readingsOf(scope, query) };
}

/** @param {Asked} asked */
export const matchesOf = ({ scope, query, readings }) =>
  bestMatches(scope, scope.places, query, readings);

/** @param {Scope} scope @param {import("./readings.js").Reading} reading */
export const isInACall = (scope, { found }) =>
  [...found.keys()].some((passage) => scope.places.get(passage)?.[0].kind === "call");

/** @param {Scope} policy @param {string} text */
export const isAtRegular = (policy, text) =>
  new RegExp(policy.analyzer.rules.regular_level).test(folded(policy, text));

/** @param {Scope} policy @param {string} text */
export function byItsSigns(policy, text) {
  const [words, signs] = [folded(policy, text), policy.analyzer.rules.signs ?? []];
  const shown = signs.filter(([pattern]) => new RegExp(pattern).test(words));
  return shown.reduce((sum, [, weight]) => sum + weight, 0);
}

/** @param {Asked} rules @param {Asked} policy */
export function byItsWords(rules, policy) {
  const [{ weights }, inRules] = [policy.scope, frequencies(rules)];
  const { rarest_word: rarest, surest_word: surest } = weights;
  const leanings = [...frequencies(policy)].map(([word, { share, isCalled }]) => {
    const ratio = (share + rarest) / ((inRules.get(word)?.share ?? 0) + rarest);
    const leaning = Math.max(-surest, Math.min(surest, Math.log(ratio)));
    return leaning * (leaning > 0 && !isCalled ? weights.outside_calls : 1);
  });
  return leanings.reduce((sum, each) => sum + each, 0) / Math.sqrt(leanings.length || 1);
}

/** @param {Asked} rules @param {Asked} policy @param {number} bestSection */
export function byItsMatches(rules, policy, bestSection) {
  const bestRule = Math.max(0, ...Array.from(matchesOf(rules).values(), ({ score }) => score));
  return policy.scope.weights.better_match * Math.log((bestSection + 1) / (bestRule + 1));
}

/** @param {Asked} rules @param {string} text */
export const pointsToARule = ({ scope, query }, text) =>
  new RegExp(scope.analyzer.rules.number_in_query).test(text) ||
  [...query.languages.keys()].some((code) => quotedWhole(scope, scope.places, text, code).length);

/** @param {Scope} scope @param {string} text */
function folded({ analyzer }, text) {
  const words = analyzer.words(text).map((word) => word.text);
  return words.join(" ") + (text.includes("?") ? " ?" : "");
}

/** @param {Asked} asked */
function frequencies({ scope, query, readings }) {
  return new Map(
    query.words.map((word, at) => {
      const own = readings.filter(({ start, end }) => start <= at && at < end);
      const shares = own.map(
        (each) => (each.weight * each.found.size) / scope.sizes[each.language],
      );
      const isGuessed = Object.values(word.guesses).some((words) => words.length > 0);
      const isCalled = own.some((each) => isInACall(scope, each));
      return [word.text, { share: isGuessed ? 0 : Math.max(0, ...shares), isCalled }];
    }),
  );
}

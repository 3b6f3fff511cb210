// The sections of policy that answer a query, if it is on policy. Mirrors `policy.py`.

import { isWithin, order, typedSection } from "./numbers.js";
import { rounded } from "./scoring.js";
import { shown } from "./showing.js";
import { sortedBy } from "./sorting.js";
import { askedOf, byItsMatches, byItsWords, pointsToARule, says } from "./subject.js";

/**
 * @typedef {import("./shelf.js").Scope} Scope
 * @typedef {{ found: import("./showing.js").Ranked[], after?: number, isAll?: boolean }} Sections
 */

/** @param {Scope} rules @param {Scope} policy @param {string} text @param {string} hint @returns {Sections} */
export function sectionsFor(rules, policy, text, hint) {
  const { weights, analyzer } = policy;
  const typed = (/** @type {string} */ words) => typedSection(analyzer.rules.typed_section, words);
  const number = typed(text);
  if (number) {
    const keys = sortedBy(
      [...policy.texts.keys()].filter((key) => isWithin(key, number)),
      order,
    );
    return {
      found: keys.map((key) => shown(policy, key, hint || "en", new Map(), [])),
      isAll: true,
    };
  }
  const [ofRules, asked] = [askedOf(rules, text, hint), askedOf(policy, text, hint)];
  let leaning = byItsWords(ofRules, asked, text);
  const cited = text.toLowerCase().match(new RegExp(analyzer.rules.section_in_query, "g")) ?? [];
  const keys = cited.map(typed).filter((key) => policy.texts.has(key));
  const isCited = keys.length > 0;
  const matched = isCited || rounded(leaning) >= weights.hopeless ? asked.matches() : new Map();
  const scores = scoresOf(policy, matched, says(policy, text, "regular_level"));
  const best = Math.max(0, ...scores.map(({ score }) => score));
  if (!best && !isCited) return { found: [] };
  leaning = isCited ? weights.sure : rounded(leaning + byItsMatches(ofRules, asked, best));
  if (leaning < weights.possible) return { found: [] };
  if (pointsToARule(ofRules, text)) leaning = weights.possible;
  const good = scores.filter(({ score }) => score >= best * weights.least_section);
  keys.push(...sortedBy(good, ({ key, score }) => [-score, key]).map(({ key }) => key));
  const most = leaning >= weights.sure ? weights.most_sections : weights.few_sections;
  const before = leaning >= weights.either ? weights.before_either : weights.before_possible;
  return {
    found: [...new Set(keys)]
      .slice(0, most)
      .map((key) => shown(policy, key, asked.query.language, matched, asked.readings)),
    after: leaning >= weights.likely ? 0 : before,
  };
}

/** @param {Scope} scope @param {Map<number, import("./scoring.js").Match>} matched @param {boolean} isRegular */
function scoresOf(scope, matched, isRegular) {
  const { weights } = scope;
  /** @type {Map<string, Record<string, number>>} */
  const texts = new Map();
  for (const [passage, match] of matched) {
    for (const { number, kind, origin, weight, isNiche } of scope.places.get(passage) ?? []) {
      let score = ((match.score * weight) / 100) * (kind === "call" ? weights.call : 1);
      if (isNiche && !match.namesSubject) score *= weights.unnamed_niche;
      const [own, text] = [
        texts.get(number) ?? {},
        `${kind} ${origin} ${scope.shapes[passage].language}`,
      ];
      own[text] = Math.max(own[text] ?? 0, score);
      texts.set(number, own);
    }
  }
  /** @type {Record<string, number>} */
  const levels = isRegular
    ? { JAR: weights.own_level, IPG: weights.other_level }
    : { JAR: weights.unasked_level };
  return [...texts].map(([key, own]) => {
    const total = Object.values(own)
      .sort((a, b) => b - a)
      .slice(0, weights.most_texts)
      .reduce((sum, score, rank) => sum + score * weights.further_text ** rank, 0);
    return { key, score: rounded(total * (levels[key.slice(0, 3)] ?? 1)) };
  });
}

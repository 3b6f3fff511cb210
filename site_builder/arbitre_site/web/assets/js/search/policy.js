// The sections of policy that answer a query, if it is on policy. Mirrors `policy.py`.

import { isWithin, order, typedSection } from "./numbers.js";
import { rounded } from "./scoring.js";
import { byBestPassages, favouringCalls, sectionScores } from "./sections.js";
import { shown } from "./showing.js";
import { sortedBy } from "./sorting.js";
import {
  askedOf,
  byItsMatches,
  byItsSigns,
  byItsWords,
  isAtRegular,
  matchesOf,
  pointsToARule,
} from "./subject.js";

/**
 * @typedef {import("./shelf.js").Scope} Scope
 * @typedef {{ found: import("./showing.js").Ranked[], after?: number[], isAll?: boolean }} Sections
 * @typedef {{ leaning: number, after: number[] }} Tier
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
  const [ofRules, asTyped] = [askedOf(rules, text, hint), askedOf(policy, text, hint)];
  let leaning = byItsSigns(policy, text) + byItsWords(ofRules, asTyped);
  const cited = text.toLowerCase().match(new RegExp(analyzer.rules.section_in_query, "g")) ?? [];
  const keys = cited.map(typed).filter((key) => policy.texts.has(key));
  const isCited = keys.length > 0;
  const asked = favouringCalls(asTyped);
  const matched = isCited || rounded(leaning) >= weights.hopeless ? matchesOf(asked) : new Map();
  const byPassage = byBestPassages(policy, matched);
  const best = Math.max(0, ...byPassage.values());
  if (!best && !isCited) return { found: [] };
  leaning = rounded(leaning + byItsMatches(ofRules, asked, best));
  const every = /** @type {Tier[]} */ (/** @type {unknown} */ (weights.tiers));
  const tiers = every.filter((tier) => isCited || leaning >= tier.leaning);
  if (tiers.length === 0) return { found: [] };
  const { after } = tiers[pointsToARule(ofRules, text) ? tiers.length - 1 : 0];
  const scores = best ? sectionScores(asked, byPassage, isAtRegular(policy, text)) : [];
  const good = scores.filter(({ score }) => score >= weights.least_section);
  keys.push(...sortedBy(good, ({ key, score }) => [-score, key]).map(({ key }) => key));
  return {
    found: [...new Set(keys)]
      .slice(0, after.length)
      .map((key) => shown(policy, key, asked.query.language, matched, asked.readings)),
    after,
  };
}

// Which rulings of the cards in a question bear on it. Mirrors `bearing.py`.

import { parse } from "../search/query.js";
import { readingsOf } from "../search/readings.js";
import { rounded } from "../search/scoring.js";

/**
 * @typedef {import("../cards/data.js").Card & { rulings: import("../cards/data.js").Ruling[] }} Card
 * @typedef {{ card: Card, date: string, text: string, fit: number }} Bearing
 */

/**
 * The best first: by the question's English, and by the words of the other cards named.
 * @param {import("../search/shelf.js").Scope} scope
 * @param {string} words
 * @param {string} hint
 * @param {Card[]} cards
 */
export function bearingOn(scope, words, hint, cards) {
  const { weights, analyzer } = scope;
  /** @type {Map<string, number>} */
  const asked = new Map();
  for (const { language, stems, weight } of readingsOf(scope, parse(scope, words, hint))) {
    for (const stem of language === "en" ? stems : []) {
      asked.set(stem, Math.max(asked.get(stem) ?? 0, weight / stems.length));
    }
  }
  const { weak } = analyzer.language("en");
  /** @type {Map<string, Bearing>} */
  const found = new Map();
  for (const card of cards) {
    const others = cards.flatMap((other) => (other === card ? [] : other.faces));
    const theirs = analyzer.stems(
      others.map(({ name, text }) => `${name} ${text}`).join(" "),
      "en",
    );
    const shared = new Set(theirs.filter((stem) => !weak.has(stem)));
    for (const { date, text } of card.rulings) {
      const stems = new Set(analyzer.stems(unnamed(text, card), "en"));
      let fit = 0;
      for (const stem of stems) {
        const weight = (asked.get(stem) ?? 0) + (shared.has(stem) ? weights.other_card : 0);
        if (weight) fit += weight * scope.rarity(stem);
      }
      const effect = weights.length_effect;
      fit /= 1 - effect + (effect * stems.size) / weights.usual_length;
      if (!found.has(text)) found.set(text, { card, date, text, fit: rounded(fit) });
    }
  }
  const best = [...found.values()]
    .sort((a, b) => b.fit - a.fit)
    .slice(0, weights.most_card_rulings);
  const top = Math.max(weights.good_fit, ...best.map(({ fit }) => fit));
  return best
    .map((each) => ({ ...each, fit: each.fit / top }))
    .filter(({ fit }) => fit >= weights.least_fit);
}

/** A text without the card's own name. @param {string} text @param {Card} card */
export const unnamed = (text, card) =>
  card.faces.reduce(
    (left, { name }) => left.replaceAll(name, " ").replaceAll(name.split(", ")[0], " "),
    text,
  );

// A question, from its cards to its rules. Mirrors `answering.py`.

import { hintOf, hitsOf, queryText } from "../search/hits.js";
import { bearingOn } from "./bearing.js";
import { leadsOf } from "./leads.js";
import { hasWords } from "./mentions.js";

/**
 * @typedef {import("./bearing.js").Card} Card
 * @typedef {object} Answer
 * @property {{ card: Card, guessedFrom: string }[]} cards
 * @property {import("./bearing.js").Bearing[]} rulings
 * @property {import("../search/hits.js").Hit[]} hits
 * @property {boolean} isOnlyNames
 */

/**
 * Nothing when the question names no card, and a search is all that it needs.
 * @param {import("../search/shelf.js").Scope} scope Of the latest edition.
 * @param {import("./mentions.js").Names} names
 * @param {(name: string) => Promise<Card>} cardNamed
 * @param {string} question
 * @param {{ language?: string | null, limit?: number }} options
 * @returns {Promise<Answer | undefined>}
 */
export async function ask(scope, names, cardNamed, question, { language, limit = 10 }) {
  const [text, hint] = [queryText(scope, question), hintOf(language)];
  const mentions = names.mentionsIn(text);
  if (mentions.length === 0) return undefined;
  /** @type {Map<string, string>} */
  const guesses = new Map();
  for (const { card, start, end, isPart } of mentions) {
    guesses.set(card, isPart && guesses.get(card) !== "" ? text.slice(start, end) : "");
  }
  const named = await Promise.all(
    [...guesses]
      .slice(0, scope.weights.most_cards)
      .map(async ([name, guessedFrom]) => ({ card: await cardNamed(name), guessedFrom })),
  );
  const cards = named.map(({ card }) => card);
  const words = mentions
    .filter(({ isWordToo }) => !isWordToo)
    .reduceRight((left, { start, end }) => `${left.slice(0, start)} ${left.slice(end)}`, text);
  const rulings = bearingOn(scope, words, hint, cards);
  const sure = new Set(mentions.filter(({ isWordToo }) => !isWordToo).map(({ card }) => card));
  const grounds = cards.flatMap((card) => (sure.has(card.name) ? card.grounds : []));
  const theirs = rulings.filter(({ card }) => sure.has(card.name));
  const hits = hitsOf(scope, words, hint, "", limit, leadsOf(scope, grounds, theirs));
  return { cards: named, rulings, hits, isOnlyNames: !hasWords(words) };
}

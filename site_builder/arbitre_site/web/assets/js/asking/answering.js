// A question, from its cards to its rules. Mirrors `answering.py`.

import { NO_LEADS } from "../search/answers.js";
import { hintOf, hitsOf, queryText, withPolicy } from "../search/hits.js";
import { bearingOn } from "./bearing.js";
import { leadsOf } from "./leads.js";
import { hasWords, mentionsIn } from "./mentions.js";

/**
 * @typedef {import("./bearing.js").Card} Card
 * @typedef {{ names: import("./table.js").Names, guide: import("./situations.js").Guide }} Knowledge
 * @typedef {object} Answer
 * @property {{ card: Card, guessedFrom: string }[]} cards
 * @property {import("./bearing.js").Bearing[]} rulings
 * @property {import("../search/hits.js").Hit[]} hits
 * @property {boolean} isOnlyNames
 */

/**
 * Nothing when the question names no card, and a search is all that it needs.
 * @param {import("../search/shelf.js").Scope} scope Of the latest edition.
 * @param {Knowledge} knowledge
 * @param {(name: string) => Promise<Card>} cardNamed
 * @param {string} question
 * @param {{ language?: string | null, limit?: number, policy?: import("../search/shelf.js").Scope }} options
 * @returns {Promise<Answer | undefined>}
 */
export async function ask(scope, knowledge, cardNamed, question, options) {
  const { language, limit = 10, policy } = options;
  const [text, hint] = [queryText(scope, question), hintOf(language)];
  const mentions = mentionsIn(scope, text, knowledge.names);
  if (mentions.length === 0) return undefined;
  /** @type {Map<string, string>} */
  const guesses = new Map();
  for (const { card, start, end, isGuess } of mentions) {
    guesses.set(card, isGuess && guesses.get(card) !== "" ? text.slice(start, end) : "");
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
  const meant = cards.filter((card) => sure.has(card.name));
  const theirs = rulings.filter(({ card }) => sure.has(card.name));
  const leads = meant.length > 0 ? leadsOf(scope, knowledge.guide, words, meant, theirs) : NO_LEADS;
  const ofRules = hitsOf(scope, words, hint, "", limit, leads);
  const hits = withPolicy(scope, policy, words, hint, ofRules).slice(0, limit);
  return { cards: named, rulings, hits, isOnlyNames: !hasWords(words) };
}

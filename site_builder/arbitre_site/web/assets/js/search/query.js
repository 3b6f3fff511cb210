// The words of a query, in the language that they seem to be in. Mirrors `query.py`.

import { completions, corrections, hasAny } from "./spelling.js";

/**
 * @typedef {import("./shelf.js").Scope} Scope
 * @typedef {Scope["vocabulary"][number]} Vocabulary
 * @typedef {{ text: string, guesses: import("./spelling.js").Spellings, quoted: boolean }} QueryWord
 *
 * @typedef {object} Query
 * @property {QueryWord[]} words
 * @property {Map<string, number>} languages The likeliest, each with its weight.
 * @property {string} language The one among them that answers are best given in.
 * @property {string[]} phrases
 */

/**
 * @param {Scope} scope
 * @param {string} text
 * @param {string} hint Settles only what the words leave open.
 * @returns {Query}
 */
export function parse(scope, text, hint) {
  const { weights } = scope;
  const words = scope.analyzer.words(text);
  const accented = /[à-öø-ÿœ]/.test(text.toLowerCase());
  const scores = scope.vocabulary.map((known) =>
    words.reduce(
      (sum, word) => sum + familiarity(scope, known, word.text),
      Number(accented && known.code !== "en"),
    ),
  );
  const likeliest = scope.vocabulary.filter((_, at) => scores[at] === Math.max(...scores));
  const language = likeliest.some(({ code }) => code === hint) ? hint : likeliest[0].code;
  const other = hint === language ? weights.unhinted_language : 1;
  const marks = [...text.matchAll(new RegExp(scope.analyzer.rules.quoted, "g"))];
  const outside = words.filter((word) => !isInside(word, marks));
  const quotes = outside.length >= weights.long_question ? [] : marks;
  /** @type {QueryWord[]} */
  const searched = [];
  for (const word of words) {
    const starred = text[word.end] === "*";
    if (searched.length === weights.most_words) break;
    if (!starred && isStop(scope, likeliest, word.text)) continue;
    const quoted = isInside(word, quotes);
    const guessed = searched.filter((each) => hasAny(each.guesses)).length;
    const mayGuess = !quoted && guessed < weights.most_guessed_words;
    const guesses = mayGuess ? guess(scope, word.text, starred, word.end === text.length) : {};
    searched.push({ text: word.text, guesses, quoted });
  }
  const languages = new Map(likeliest.map(({ code }) => [code, code === language ? 1 : other]));
  return { words: searched, languages, language, phrases: quotes.map((quote) => quote[1]) };
}

/** @param {import("./analysis.js").Word} word @param {RegExpExecArray[]} quotes */
const isInside = ({ start }, quotes) =>
  quotes.some((quote) => quote.index < start && start < quote.index + quote[0].length);

/** Whether the index knows a word, in some language and inflection. @param {Scope} scope @param {string} word */
export const isFamiliar = (scope, word) =>
  scope.vocabulary.some((known) => familiarity(scope, known, word) > 0);

/**
 * 2 for a word of the language, 1 for an inflection of one.
 * @param {Scope} scope
 * @param {Vocabulary} known
 * @param {string} word
 */
function familiarity(scope, { code, words }, word) {
  const rules = scope.analyzer.language(code);
  if (words.has(word) || rules.stop.has(word)) return 2;
  const stem = rules.stem(word);
  return Number(scope.links(code, stem).length > 0 || scope.postings(code, stem).size > 0);
}

/**
 * @param {Scope} scope
 * @param {Vocabulary[]} likeliest
 * @param {string} word
 */
function isStop(scope, likeliest, word) {
  const anywhere = scope.vocabulary.some(({ code }) =>
    scope.analyzer.language(code).stop.has(word),
  );
  return anywhere && !likeliest.some(({ words }) => words.has(word));
}

/**
 * @param {Scope} scope
 * @param {string} word
 * @param {boolean} starred
 * @param {boolean} beingTyped
 */
function guess(scope, word, starred, beingTyped) {
  const familiar = Math.max(...scope.vocabulary.map((known) => familiarity(scope, known, word)));
  if (starred || (beingTyped && familiar < 2 && word[0] >= "a")) {
    const completed = completions(scope, word);
    if (hasAny(completed)) return completed;
  }
  return familiar ? {} : corrections(scope, word);
}

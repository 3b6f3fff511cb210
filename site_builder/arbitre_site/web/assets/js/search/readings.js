// Every way of reading the words of a query as terms of the index. Mirrors `readings.py`.

import { split } from "./analysis.js";

/**
 * @typedef {import("./shelf.js").Scope} Scope
 * @typedef {import("./query.js").QueryWord} QueryWord
 *
 * @typedef {object} Reading Some words of the query, taken as a run of terms in one language.
 * @property {number} start
 * @property {number} end
 * @property {string} source The language that the words are taken to be in.
 * @property {string} language
 * @property {string[]} stems
 * @property {number} weight
 * @property {import("./shelf.js").Postings} found Where the run starts.
 */

/**
 * The ranks of a reading's words in the query.
 * @param {Reading} reading
 */
export const wordsOf = ({ start, end }) => Array.from({ length: end - start }, (_, n) => start + n);

/**
 * Those that some passage holds, each once, weighted by how likely it is to be meant.
 * @param {Scope} scope
 * @param {import("./query.js").Query} query
 */
export function readingsOf(scope, { words, languages }) {
  const all = scope.vocabulary
    .flatMap((known) => words.flatMap((_, start) => [...readingsFrom(scope, words, start, known)]))
    .filter((reading) => reading.found.size > 0);
  const understood = new Set(
    all.filter((each) => languages.has(each.source) && each.language === "en").flatMap(wordsOf),
  );
  const live = all.filter(
    (each) => languages.has(each.source) || !wordsOf(each).every((at) => understood.has(at)),
  );
  /** @type {Map<string, Reading>} */
  const best = new Map();
  for (const reading of live) {
    const { start, end } = reading;
    let weight = reading.weight * (languages.get(reading.source) ?? 1);
    if (live.some((r) => r.start <= start && end <= r.end && r.end - r.start > end - start)) {
      weight *= scope.weights.inside_phrase;
    }
    const key = [start, end, reading.language, ...reading.stems].join(" ");
    if (weight > (best.get(key)?.weight ?? 0)) best.set(key, { ...reading, weight });
  }
  return [...best.values()];
}

/**
 * @param {Scope} scope
 * @param {QueryWord[]} words
 * @param {number} start
 * @param {import("./query.js").Vocabulary} known
 */
function* readingsFrom(scope, words, start, known) {
  const source = known.code;
  const rules = scope.analyzer.language(source);
  const word = words[start];
  /** @type {(length: number, language: string, stems: string[], weight: number) => Reading} */
  const reading = (length, language, stems, sureness) => {
    const weak = length === 1 && rules.isWeak(word.text);
    const weight = weak ? sureness * scope.weights.weak_word : sureness;
    const found = runs(scope, language, stems);
    return { start, end: start + length, source, language, stems, weight, found };
  };
  for (const [stem, sureness] of stemsOf(scope, word, source)) {
    yield reading(1, source, [stem], sureness);
    for (const { length, english, weight } of meanings(scope, words.slice(start), source, stem)) {
      yield reading(length, "en", english, weight * sureness);
    }
  }
  if (source === "fr" && !scope.vocabulary.some((each) => each.words.has(word.text))) {
    const english = scope.analyzer.language("en").stem(rules.stem(word.text));
    yield reading(1, "en", [english], scope.weights.borrowed_word);
  }
  const text = word.text + words[start + 1]?.text;
  if (start + 1 < words.length && known.words.has(text)) {
    const stem = rules.stem(text);
    yield reading(2, source, [stem], 1);
    const joined = [{ text, guesses: {}, quoted: false }];
    for (const { english, weight } of meanings(scope, joined, source, stem)) {
      yield reading(2, "en", english, weight);
    }
  }
}

/**
 * @param {Scope} scope
 * @param {QueryWord} word
 * @param {string} language
 */
function stemsOf(scope, word, language) {
  const rules = scope.analyzer.language(language);
  const guesses = word.guesses[language] ?? [];
  const stems = new Map(guesses.map((guess) => [rules.stem(guess), scope.weights.guessed_word]));
  return stems.set(rules.stem(word.text), 1);
}

/**
 * The thesaurus on the phrases that start these words.
 * @param {Scope} scope
 * @param {QueryWord[]} words
 * @param {string} language
 * @param {string} stem
 */
function meanings(scope, words, language, stem) {
  /** @param {string} word */
  const singular = (word) => word.replace(/s$/, "");
  const typed = [words[0].text, ...(words[0].guesses[language] ?? [])].map(singular);
  const found = scope.links(language, stem).flatMap(([later, phrase, english, weight]) => {
    const stems = split(later);
    const fits =
      stems.length < words.length &&
      stems.every((each, at) => stemsOf(scope, words[at + 1], language).has(each));
    const exact = stems.length > 0 || typed.includes(singular(phrase));
    return fits ? [{ length: stems.length + 1, english: split(english), weight, exact }] : [];
  });
  const settled = found.some(({ exact, length }) => exact && length === 1);
  const doubt = settled || language === "en" ? scope.weights.other_inflection : 1;
  return found.map((each) => (each.exact ? each : { ...each, weight: each.weight * doubt }));
}

/**
 * @param {Scope} scope
 * @param {string} language
 * @param {string[]} stems
 */
export function runs(scope, language, stems) {
  let found = scope.postings(language, stems[0]);
  for (let offset = 1; offset < stems.length && found.size > 0; offset++) {
    const following = scope.postings(language, stems[offset]);
    const narrowed = new Map();
    for (const [passage, starts] of found) {
      const next = following.get(passage);
      const kept = next && starts.filter((at) => next.includes(at + offset));
      if (kept?.length) narrowed.set(passage, kept);
    }
    found = narrowed;
  }
  return found;
}

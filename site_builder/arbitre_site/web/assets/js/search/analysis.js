// From text to terms, by the rules that come with the index. Mirrors `analysis.py`.

/**
 * @typedef {object} LanguageRules
 * @property {string} stop
 * @property {string} weak
 * @property {string} whole
 * @property {[string, string][][]} steps
 * @property {Record<string, string>} irregular
 *
 * @typedef {object} AnalysisRules
 * @property {string} word
 * @property {string} citation
 * @property {string} number_in_query
 * @property {string} typed_number
 * @property {string} typed_section
 * @property {string} section_in_query
 * @property {string} regular_level
 * @property {[string, number][]} [signs]
 * @property {string} quoted
 * @property {Record<string, string>} letters
 * @property {Record<string, string>} respelt
 * @property {Record<string, LanguageRules>} languages
 *
 * @typedef {{ text: string, start: number, end: number }} Word
 */

/** @type {LanguageRules} */
const PLAIN = { stop: "", weak: "", whole: "", steps: [], irregular: {} };

/** @param {string} text */
export const split = (text) => text.split(/\s+/).filter(Boolean);

/** @param {string} pattern */
export const wholly = (pattern) => new RegExp(`^(?:${pattern})$`);

/** One language's stop words and stemmer. */
class Language {
  /** @param {LanguageRules} rules */
  constructor(rules) {
    this.stop = new Set(split(rules.stop));
    this.whole = new Set(split(rules.whole));
    this.irregular = new Map(Object.entries(rules.irregular));
    this.steps = rules.steps.map((step) =>
      step.map(([pattern, ending]) => ({ pattern: wholly(pattern), ending })),
    );
    /** @type {Map<string, string>} */
    this.stems = new Map();
    this.weak = new Set(split(rules.weak).map((word) => this.stem(word)));
  }

  /** @param {string} word */
  isWeak(word) {
    return this.weak.has(this.stem(word)) || /^[0-9]+\/[1-9][0-9]*$/.test(word);
  }

  /** @param {string} word */
  stem(word) {
    let stem = this.stems.get(word);
    if (stem !== undefined) return stem;
    stem = this.irregular.get(word) ?? word;
    if (this.whole.has(stem) || stem.length > 40) return stem;
    for (const step of this.steps) {
      for (const { pattern, ending } of step) {
        const match = pattern.exec(stem);
        if (match) {
          stem = match[1] + ending;
          break;
        }
      }
    }
    this.stems.set(word, stem);
    return stem;
  }
}

/** Splits, folds and stems. */
export class Analyzer {
  /** @param {AnalysisRules} rules */
  constructor(rules) {
    this.rules = rules;
    this.word = new RegExp(rules.word, "g");
    this.citation = wholly(rules.citation);
    this.respelt = new Map(Object.entries(rules.respelt));
    /** @type {Map<string, Language>} */
    this.languages = new Map();
  }

  /** @param {string} code */
  language(code) {
    const language = this.languages.get(code) ?? new Language(this.rules.languages[code] ?? PLAIN);
    this.languages.set(code, language);
    return language;
  }

  /**
   * Every word but the rule numbers, in lower case without accents.
   * @param {string} text
   * @returns {Word[]}
   */
  words(text) {
    return Array.from(text.matchAll(this.word), (match) => ({
      text: this.fold(match[0]),
      start: match.index,
      end: match.index + match[0].length,
    })).filter((word) => word.text);
  }

  /**
   * The words that are indexed. A term's position counts these.
   * @param {string} text
   * @param {string} code
   */
  content(text, code) {
    const { stop } = this.language(code);
    const words = (text.match(this.word) ?? []).map((word) => this.fold(word));
    return words.filter((word) => word && !stop.has(word));
  }

  /** The same, stemmed. @param {string} text @param {string} code */
  stems(text, code) {
    return this.content(text, code).map((word) => this.language(code).stem(word));
  }

  /** @param {string} word */
  fold(word) {
    if (/^[a-z]+$/.test(word)) return word;
    if (this.citation.test(word)) return "";
    const lower = word.toLowerCase().normalize("NFC");
    const bare = (this.respelt.get(lower) ?? lower)
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, "");
    return Array.from(bare, (letter) => this.rules.letters[letter] ?? letter).join("");
  }
}

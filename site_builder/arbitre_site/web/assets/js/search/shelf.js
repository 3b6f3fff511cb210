// The exported index, and one edition of it. Mirrors `index.py`, which explains each field.

import { Analyzer, split } from "./analysis.js";
import { inverted } from "./inverting.js";

/**
 * @typedef {[later: string, phrase: string, english: string, weight: number]} Link
 *
 * @typedef {object} Settings
 * @property {import("./analysis.js").AnalysisRules} analysis
 * @property {Record<string, number>} weights
 * @property {Record<string, Record<string, Link[]>>} thesaurus
 *
 * @typedef {object} Tables
 * @property {string[]} editions
 * @property {[string, number, number, number[]][]} shapes
 * @property {[number, Kind, string, string, string, string | 0, Origin, number, number, number, number, number][]} places
 * @property {[first: number, last: number][]} wordings
 * @property {[language: string, words: string][]} vocabulary
 * @property {[id: string, rules: string[]][]} rulings
 * @property {[book: string, edition: string][]} books
 * @property {string[]} texts
 * @property {string[][]} headings
 *
 * @typedef {"rule" | "glossary" | "primer" | "ruling" | "policy" | "call"} Kind
 * @typedef {"original" | "translation" | "outdated" | "primer"} Origin
 * @typedef {Shelf["shapes"][number]} Shape
 * @typedef {Shelf["places"][number]} Place
 * @typedef {Map<number, number[]>} Postings
 */

const NO_RULES = ["glossary", "ruling"];

/** A subrule's rule, or a rule itself. @param {string} key */
export const familyOf = (key) => key.replace(/[a-z]+$/, "");

/** BM25's worth of a term that so many passages hold. @param {number} size @param {number} count */
export const rarity = (size, count) => Math.log(1 + (size - count + 0.5) / (count + 0.5));

/** The index of the latest edition, of policy, or of all history. */
export class Shelf {
  /**
   * @param {Settings} settings
   * @param {Tables} tables
   */
  constructor(settings, tables) {
    this.settings = settings;
    this.analyzer = new Analyzer(settings.analysis);
    this.editions = tables.editions;
    this.wordings = tables.wordings;
    this.texts = tables.texts;
    this.rulings = new Map(tables.rulings);
    this.books = new Map(tables.books);
    this.shapes = tables.shapes.map(([language, length, contexts, headings]) => {
      return { language, length, contexts, headings };
    });
    let passage = 0;
    this.places = tables.places.map((row) => {
      const [
        step,
        kind,
        number,
        title,
        french,
        cited,
        origin,
        weight,
        first,
        last,
        wording,
        isNiche,
      ] = row;
      const rule = cited === 0 ? number : cited;
      passage += step;
      return {
        passage,
        kind,
        number,
        title,
        french,
        rule,
        origin,
        weight,
        first,
        last,
        wording,
        isNiche,
      };
    });
    this.vocabulary = tables.vocabulary.map(([code, words]) => ({
      code,
      words: new Set(split(words)),
    }));
    this.terms = inverted(this.analyzer, this.shapes, tables.texts, tables.headings);
  }
}

/** One edition of a shelf, or with `null` its whole history. All statistics are taken within it. */
export class Scope {
  /**
   * @param {Shelf} shelf
   * @param {string | null} edition
   */
  constructor(shelf, edition) {
    this.shelf = shelf;
    this.edition = edition;
    this.history = edition === null;
    this.analyzer = shelf.analyzer;
    this.weights = shelf.settings.weights;
    this.shapes = shelf.shapes;
    const at = edition === null ? -1 : shelf.editions.indexOf(edition);
    /** @type {Map<number, Place[]>} */
    this.places = new Map();
    /** @type {Record<string, number>} */
    this.sizes = { en: 0 };
    /** @type {Map<string, Place[]>} The places of each hit, by their identity. */
    this.texts = new Map();
    for (const place of shelf.places) {
      if (this.history ? place.wording < 0 : at < place.first || place.last < at) continue;
      const key = this.identity(place);
      this.texts.set(key, [...(this.texts.get(key) ?? []), place]);
      const held = this.places.get(place.passage) ?? [];
      if (held.push(place) > 1) continue;
      this.places.set(place.passage, held);
      const { language } = this.shapes[place.passage];
      this.sizes[language] = (this.sizes[language] ?? 0) + 1;
    }
    this.vocabulary = shelf.vocabulary.filter(({ code }) => code === "fr" || code in this.sizes);
    /** @type {Map<number[], Postings>} */
    this.unpacked = new Map();
    /** @type {Map<string, string[]>} */
    this.under = new Map();
  }

  /**
   * The same for the places that make one hit: a rule, its translations and its notes.
   * @param {Place} place
   */
  identity(place) {
    if (this.history) return String(place.wording);
    return NO_RULES.includes(place.kind) ? `${place.kind} ${place.number}` : place.number;
  }

  /** The rules that a place stands for. @param {Place} place */
  rulesOf({ kind, number }) {
    if (kind === "ruling") return this.shelf.rulings.get(number) ?? [];
    return kind === "glossary" ? [] : [number];
  }

  /** For a section or a rule, itself and the rules under it. */
  members() {
    if (this.under.size > 0) return this.under;
    for (const [key, [{ kind }]] of this.texts) {
      if (NO_RULES.includes(kind)) continue;
      for (const outer of new Set([key, familyOf(key), key.slice(0, 3)])) {
        const members = this.under.get(outer) ?? [];
        members.push(key);
        this.under.set(outer, members);
      }
    }
    return this.under;
  }

  /** Of an English stem. @param {string} stem */
  rarity(stem) {
    return rarity(this.sizes.en, this.postings("en", stem).size);
  }

  /**
   * @param {string} language
   * @param {string} stem
   * @returns {Postings}
   */
  postings(language, stem) {
    const row = this.shelf.terms.get(`${language}:${stem}`);
    if (row === undefined) return new Map();
    let found = this.unpacked.get(row);
    if (found) return found;
    found = new Map();
    for (let at = 0; at < row.length; at += 2) {
      const positions = found.get(row[at]);
      if (positions) positions.push(row[at + 1]);
      else if (this.places.has(row[at])) found.set(row[at], [row[at + 1]]);
    }
    this.unpacked.set(row, found);
    return found;
  }

  /**
   * The thesaurus on the phrases that start with this stem.
   * @param {string} language
   * @param {string} stem
   */
  links(language, stem) {
    const phrases = this.shelf.settings.thesaurus[language] ?? {};
    return Object.hasOwn(phrases, stem) ? phrases[stem] : [];
  }
}

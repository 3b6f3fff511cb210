// One of the two editions compared, with the fingerprints that `pages/compare.py` publishes.
import { folder, pageBook } from "../addresses.js";
import * as data from "../data.js";

/** @typedef {[bare: string, swapped?: string, uses?: Record<string, number>]} Style A text without its punctuation and, if it uses an old form, once every swap is made. */
/**
 * @typedef {object} Item A heading, a rule or a glossary entry.
 * @property {string} text
 * @property {string[]} examples
 * @property {string} print `wording|examples|cited numbers`.
 * @property {Style} [style]
 * @property {boolean} [heading] A title, or a keyword's name.
 * @property {string} [french]
 * @property {string} [title] Of a section of policy.
 * @property {string[]} names What a glossary head answers to.
 */
/** @typedef {{id: string, rules: Map<string, Item>, terms: Map<string, Item>, wholeGlossary: boolean}} End */
/**
 * @typedef {object} Prints
 * @property {Record<string, Style>} styles
 * @property {Record<string, Style>} termStyles
 * @property {[term: string, print: string, ...names: string[]][]} terms
 * @property {boolean} wholeGlossary
 */

/** @param {string} id @returns {Promise<End>} */
export async function loadEnd(id) {
  const numbers = [...((await data.editionInfo(id, pageBook))?.chapters.en ?? "")];
  const [prints, { glossary }, ...chapters] = await Promise.all([
    /** @type {Promise<Prints>} */ (data.load(`${folder(pageBook)}${id}/compare.json`)),
    data.words(id, "en", pageBook),
    ...numbers.map((number) => data.chapter(id, number, "en", pageBook)),
  ]);
  const [styles, termStyles] = [prints.styles, prints.termStyles].map(
    (byKey) => new Map(Object.entries(byKey)),
  );
  /** @type {End} */
  const end = { id, rules: new Map(), terms: new Map(), wholeGlossary: prints.wholeGlossary };
  for (const { key, text, examples = [], print = "", heading, french, title } of chapters.flat()) {
    const texts = { text: data.plain(text), examples: examples.map(data.plain) };
    end.rules.set(key, {
      ...texts,
      print,
      style: styles.get(key),
      heading,
      french,
      title,
      names: [],
    });
  }
  for (const [term, print, ...names] of prints.terms) {
    const senses = glossary.filter((entry) => entry.term === term);
    const text = senses.map((entry) => data.plain(entry.text)).join("\n");
    end.terms.set(term, { text, examples: [], print, style: termStyles.get(term), names });
  }
  return end;
}

/** An item that is known to be there. @param {Map<string, Item>} items @param {string} key */
export const itemOf = (items, key) => /** @type {Item} */ (items.get(key));

/** @param {string} key */
export const isHeading = (key) => /^\d+$/.test(key);

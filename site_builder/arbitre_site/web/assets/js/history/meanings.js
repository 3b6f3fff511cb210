// The rules that have borne a number, from the files that `pages/numbers.py` writes.
import { language } from "../addresses.js";
import { load } from "../data.js";
import { typedNumber } from "../search/numbers.js";

/** @typedef {{first: string, last: string, text: string, french?: string}} Wording Only the primer has French. */
/**
 * @typedef {object} Meaning One rule's tenure of a number. A file lists them by number, newest first.
 * @property {string} key
 * @property {string} first
 * @property {string} last
 * @property {string} under The titles above it.
 * @property {Wording[]} wordings Newest first.
 */

/** The number that a text is, if it is one, and what it has meant. @param {string} typed */
export async function meaningsOf(typed) {
  /** @type {{pattern: string, files: string[]}} */
  const { pattern, files } = await load("numbers/index.json");
  const [number] = typedNumber(pattern, typed.normalize("NFKC")).split("~");
  const [file] = number.split(".");
  /** @type {Record<string, Meaning[]>} */
  const numbers = files.includes(file) ? await load(`numbers/${file}.json`) : {};
  return { number, meanings: numbers[number] ?? [] };
}

/** A wording in the reader's language where there is one. @param {Wording} wording */
export const inWords = ({ text, french }) =>
  language === "fr" && french ? { text: french, lang: "fr" } : { text, lang: "en" };

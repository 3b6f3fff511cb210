// The files under `data/`, which `pages/data.py` writes. Each is fetched once a page.
// A `book` is a tournament document, which has the same files. Without one, it is the rules.
import { bookOf, chapterOf, folder, root } from "./addresses.js";
import { t } from "./strings.js";

/** @typedef {(string | [kind: string, text: string, target: string])[]} RichText */
/**
 * @typedef {object} Rule A chapter, a section or a rule. What is empty is left out.
 * @property {string} key
 * @property {RichText} [text]
 * @property {RichText[]} [examples]
 * @property {boolean} [heading] Its text is a title or a keyword's name.
 * @property {string} [french] The project's French for that heading.
 * @property {boolean} [uncertain] The cards may use other French.
 * @property {string} [title] Of a passage of prose, or of a section of policy.
 * @property {string} [lastChanged]
 * @property {string[]} [citedBy]
 * @property {string[]} [citedByGlossary]
 * @property {string} [print] `wording|examples|cited numbers`, as in `fingerprints.py`.
 */
/** @typedef {{term: string, text: RichText, french?: string}} GlossaryEntry */
/**
 * @typedef {object} EditionInfo
 * @property {string} id
 * @property {string} set_code
 * @property {string[]} languages
 * @property {boolean} whole
 * @property {Record<string, string>} sources By language, the credit of the file that wins.
 * @property {Record<string, string>} chapters By language, a digit for each file of rules.
 */
/**
 * @typedef {object} Annotations Each is by rule key.
 * @property {Record<string, Record<string, [status: string, edition: string, ...keys: string[]]>>} translations By language first.
 * @property {Record<string, [status: string, era: string, key: string]>} notes
 * @property {Record<string, [status: string, ...addresses: string[]]>} code
 */

/** @type {Map<string, Promise<unknown>>} */
const requests = new Map();

/**
 * Fails with a message for the reader.
 * @template T @param {string} path From `data/`. @returns {Promise<T>}
 */
export function load(path) {
  if (!requests.has(path)) {
    const request = fetch(new URL(`data/${path}`, root))
      .then((response) => (response.ok ? response.json() : Promise.reject(response.status)))
      .catch((cause) => {
        // The network may be back by the next try.
        requests.delete(path);
        throw new Error(t("frame.not-loaded"), { cause });
      });
    requests.set(path, request);
  }
  return /** @type {Promise<T>} */ (requests.get(path));
}

/** Which of several files holds a name, as in `shards.py`. @param {string} name @param {number} shards */
export const shardOf = (name, shards) =>
  [...name].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 65521, 0) % shards;

/** @returns {Promise<{latest: string, primer: boolean, editions: EditionInfo[]}>} Oldest first. */
export const library = (book = "") => load(`${folder(book)}library.json`);

/** @param {string} edition @returns {Promise<Annotations>} */
export const annotations = (edition, book = "") =>
  load(`${folder(book)}${edition}/annotations.json`);

/** @param {string} edition @returns {Promise<{introduction: RichText, glossary: GlossaryEntry[]}>} */
export const words = (edition, language = "en", book = "") =>
  load(`${folder(book)}${edition}/${language}-words.json`);

/** @param {string} edition */
export const editionInfo = async (edition, book = "") =>
  (await library(book)).editions.find((info) => info.id === edition);

/** A chapter in reading order, headings included. @param {string} edition @param {string} number @returns {Promise<Rule[]>} */
export async function chapter(edition, number, language = "en", book = "") {
  const held = (await editionInfo(edition, book))?.chapters[language]?.includes(number);
  return held ? load(`${folder(book)}${edition}/${language}-${number}.json`) : [];
}

/** @param {string} edition @param {string} key */
export const rule = async (edition, key, language = "en") =>
  (await chapter(edition, chapterOf(key), language, bookOf(key))).find(
    (found) => found.key === key,
  );

/** @param {RichText} [text] */
export const plain = (text = []) =>
  text.map((piece) => (typeof piece === "string" ? piece : piece[1])).join("");

/** A rule's text and examples, a paragraph each. @param {Rule} found */
export const withExamples = (found) =>
  [found.text, ...(found.examples ?? [])].map(plain).join("\n");

// Where this page is, and the address of the others, as `urls.py` defines them.

export const root = new URL("../../", import.meta.url);
export const language = document.documentElement.lang;
/** `ipg`, `jar` or `mtr` on a page of a tournament document, whose edition is then that document's. */
export const pageBook = document.documentElement.dataset.book ?? "";
export const BOOKS = ["ipg", "jar", "mtr"];
export const pageEdition = document.documentElement.dataset.edition ?? "";
export const PROSE_PAGE = "text";

/** @param {string} path From the folder of this page's language. */
export const address = (path) => new URL(`${language}/${path}`, root).href;

/** `ipg` for `IPG 2.1`; empty for a key of the rules. @param {string} key */
export const bookOf = (key) => BOOKS.find((book) => key.startsWith(`${book.toUpperCase()} `)) ?? "";

/** Of a document's pages, and of its data. @param {string} book */
export const folder = (book) => book && `${book}/`;

/** A key as a fragment. @param {string} key */
export const anchor = (key) => key.replaceAll(" ", "-");

/** @param {string} key */
export const sectionOf = (key) => /^\d{3}(?!\d)/.exec(key)?.[0] ?? "";

/** The chapter whose file holds a key: 0 for prose. @param {string} key */
export const chapterOf = (key) => /^\d(?=\d\d|$)/.exec(key)?.[0] ?? "0";

/** Whether `key` is a subrule of `parent`. @param {string} key @param {string} parent */
export const isSubruleOf = (key, parent) =>
  key !== parent && key.replace(/[a-z]+(~\d)?$/, "") === parent;

/** In its place in the latest edition. @param {string} key */
export function short(key) {
  if (bookOf(key)) return address(`${anchor(key.replace(" ", "/")).toLowerCase()}.html`);
  if (/^\d$/.test(key)) return address(`index.html#chapter-${key}`);
  const page = `${sectionOf(key) || PROSE_PAGE}.html`;
  return address(key === sectionOf(key) ? page : `${page}#${key}`);
}

/** @param {string} key A rule of the latest edition, or a heading, which has no page of its own. */
export const rulePage = (key) =>
  /^\d+$/.test(key) || bookOf(key) ? short(key) : address(`rule/${key}.html`);

/** @param {string} edition */
export const permanent = (edition, key = "", book = bookOf(key)) =>
  address(`${folder(book)}${edition}/index.html${key ? `#${anchor(key)}` : ""}`);

/** @param {string} words */
export const slug = (words) =>
  (
    words
      .normalize("NFKD")
      .toLowerCase()
      .match(/[a-z0-9∞]+/g) ?? []
  ).join("-");

/** @param {string} term @param {string} [edition] Given for any but the latest. */
export const glossaryEntry = (term, edition) =>
  edition ? permanent(edition, `glossary-${slug(term)}`) : address(`glossary.html#${slug(term)}`);

/** The page that shows these cards. @param {...string} names */
export const cardPage = (...names) =>
  address(`card.html?${new URLSearchParams(names.map((name) => ["name", name]))}`);

/** The board, with these cards on it. @param {...string} names */
export const boardPage = (...names) =>
  address(`board.html?${new URLSearchParams(names.map((name) => ["card", name]))}`);

/** The fragment of this page's address. */
export function fragment() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return "";
  }
}

/** The query that holds the fields which are filled. @param {HTMLFormElement} form */
export function queryOf(form) {
  const entries = /** @type {string[][]} */ ([...new FormData(form)]);
  return `?${new URLSearchParams(entries.filter(([, value]) => value))}`;
}

// The note that explains a rule or a glossary entry, as `templates/parts/note.html` shows it.
import { bookOf, folder, language, sectionOf } from "../addresses.js";
import * as data from "../data.js";
import { h } from "../dom.js";
import { passage } from "../rich-text.js";
import { editionName, t } from "../strings.js";

/**
 * @typedef {object} Note In one language.
 * @property {data.RichText} text
 * @property {data.RichText[]} [examples]
 * @property {string} by Who corrected it. Blank when it is model-written.
 * @property {string} status `outdated` when the rule has been reworded since.
 * @property {string} era The edition that it was written for.
 */

/** @param {string} edition @param {string} key @returns {Promise<Note | undefined>} */
export async function noteOf(edition, key, textLanguage = language) {
  const [status, era, written] = (await data.annotations(edition, bookOf(key))).notes[key] ?? [];
  if (!era) return undefined;
  /** @type {Record<string, Note | "">} */
  const notes = await data.load(
    `${folder(bookOf(key))}notes/${era}/${textLanguage}-${sectionOf(written) || 0}.json`,
  );
  return notes[written] ? { ...notes[written], status, era } : undefined;
}

/** Of an entry of the latest glossary. @param {string} term @returns {Promise<Note | undefined>} */
export async function definitionOf(term) {
  /** @type {Record<string, Note>} */
  const notes = await data.load(`notes/${language}-glossary.json`);
  return Object.hasOwn(notes, term) ? notes[term] : undefined;
}

/** Who stands behind a note. @param {Note} note */
export const standingOf = (note) =>
  note.by ? t("note.by", { by: note.by }) : t("note.model-written");

/** Whose numbers a note cites, where they may not be those of `edition`. @param {Note} note @param {string} edition */
export const numberingOf = (note, edition) =>
  note.era !== edition && /(\d{3}|[A-Z]{3} \d+)\.\d/.test(data.withExamples({ key: "", ...note }))
    ? [t("note.era", { edition: editionName(note.era) })]
    : [];

/** @param {Note} note @param {string} edition Of the rule that it stands beside. */
function body(note, edition) {
  const era = { edition: editionName(note.era) };
  return [
    note.status === "outdated" && h("p", { class: "caution" }, t("note.outdated", era)),
    ...passage(note, note.era, language),
    ...numberingOf(note, edition).map((words) => h("p", { class: "credit" }, words)),
  ];
}

/** Before the English, where there is no current translation. @param {Note} note @param {string} edition */
export const leadingNote = (note, edition) =>
  h(
    "div",
    { class: `note leading ${note.status}`, lang: language },
    h("small", { class: "mark" }, standingOf(note)),
    body(note, edition),
  );

/** @param {Note} note @param {string} edition */
export const foldedNote = (note, edition) =>
  h(
    "details",
    { class: `note ${note.status}` },
    h("summary", {}, t("note.title"), " ", h("small", {}, standingOf(note))),
    body(note, edition),
  );

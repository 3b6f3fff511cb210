// One result of a search, which says whose words it shows.
import { address, bookOf, glossaryEntry, language, permanent, short } from "./addresses.js";
import * as data from "./data.js";
import { h } from "./dom.js";
import { textName } from "./history/words.js";
import { definitionOf, noteOf, standingOf } from "./rule/notes.js";
import { editionName, keyName, t } from "./strings.js";

/** @typedef {import("./search/hits.js").Hit} Hit */

const NOTE_LENGTH = 220;

/** @param {HTMLElement} tag @param {Hit} hit */
async function addCredit(tag, hit) {
  const { translations } = await data.annotations(hit.edition, bookOf(hit.number));
  const edition = translations[hit.language]?.[hit.number]?.[1] ?? hit.edition;
  const source = (await data.editionInfo(edition, bookOf(hit.number)))?.sources[hit.language];
  if (source) tag.append(` (${source})`);
}

/** A French reader who asks in English gets the note above the hit. @param {HTMLElement} element @param {Hit} hit */
async function addNote(element, hit) {
  if (language === "en") return;
  const note = await (hit.kind === "glossary"
    ? definitionOf(hit.number)
    : noteOf(hit.edition, hit.number));
  if (note?.status !== "current") return;
  const text = data.plain(note.text);
  const cut =
    text.length > NOTE_LENGTH ? `${text.slice(0, NOTE_LENGTH).replace(/\s+\S*$/, "")}…` : text;
  const mark = h("small", { class: "mark" }, standingOf(note));
  const citesOtherNumbers = note.era !== hit.edition && /\d{3}\.\d/.test(cut);
  const era = citesOtherNumbers && ` ${t("note.era", { edition: editionName(note.era) })}`;
  element.firstElementChild?.after(h("span", { lang: language }, mark, " ", cut, era));
  element.lastElementChild?.classList.toggle(
    "foreign",
    element.lastElementChild.matches("[lang=en]"),
  );
}

/** @param {Hit} hit @param {number} position @param {import("./dom.js").Child[]} answer */
const commonRuling = (hit, position, answer) =>
  option(
    address(`rulings/${hit.ruling}.html`),
    position,
    h(
      "span",
      { class: "hit-head" },
      h("b", { lang: hit.language }, hit.heading),
      h("span", { class: "tag primer" }, t("search.ruling", { rule: hit.rule })),
    ),
    h("span", { lang: hit.language }, answer),
  );

/** @param {string} href @param {number} position @param {...import("./dom.js").Child} content */
const option = (href, position, ...content) =>
  h("a", { class: "hit", role: "option", id: `hit-${position}`, href, tabindex: "-1" }, content);

/** @param {Hit} hit @param {string} latest @param {boolean} history @param {number} position */
export function hitElement(hit, latest, history, position) {
  const book = bookOf(hit.number);
  const old = hit.edition !== latest && !book ? hit.edition : undefined;
  const ruleAddress = () => (old ? permanent(old, hit.number) : short(hit.number));
  const href = hit.kind === "glossary" ? glossaryEntry(hit.number, old) : ruleAddress();
  const [first, last] = history ? [hit.from, hit.to] : [];
  const span =
    first &&
    last &&
    first !== last &&
    t("search.in-force", { first: textName(first), last: textName(last) });
  const snippet = hit.snippet.map(({ text, match }) => (match ? h("mark", {}, text) : text));
  if (hit.kind === "ruling") return commonRuling(hit, position, snippet);
  const isOnlyTitle = hit.snippet.map(({ text }) => text).join("") === hit.heading;
  const origin = h(
    "span",
    { class: `tag ${hit.origin}` },
    hit.origin !== "original" && t(`search.${hit.origin}`),
  );
  const element = option(
    href,
    position,
    h(
      "span",
      { class: "hit-head" },
      h("b", {}, hit.kind === "glossary" ? hit.heading : keyName(hit.number)),
      hit.kind !== "glossary" && h("span", {}, hit.heading),
      hit.kind === "glossary" &&
        hit.heading !== hit.number &&
        h("span", { lang: "en" }, hit.number),
      hit.kind === "glossary" && h("span", { class: "tag" }, t("search.glossary")),
      book && h("span", { class: `tag ${book}` }, t(`policy.tag-${book}`)),
      hit.origin !== "original" && origin,
      span && h("span", { class: `tag${old ? " outdated" : ""}` }, span),
      !span && old && h("span", { class: "tag outdated" }, textName(old)),
    ),
    !isOnlyTitle && h("span", { lang: hit.language }, snippet),
  );
  // The hit is usable at once. What needs more files joins it if they can be had.
  if (["translation", "outdated"].includes(hit.origin)) addCredit(origin, hit).catch(() => {});
  else if (!old && !book && hit.language !== language) addNote(element, hit).catch(() => {});
  return element;
}

// A reference or a term, shown in place on hover, tap or Enter.
import {
  chapterOf,
  isSubruleOf,
  language,
  pageBook,
  pageEdition,
  sectionOf,
} from "../addresses.js";
import { closeButton } from "../controls.js";
import * as data from "../data.js";
import { h } from "../dom.js";
import { richText } from "../rich-text.js";
import { definitionOf, foldedNote, leadingNote } from "../rule/notes.js";
import { ruleTexts, titleNodes } from "../rule/texts.js";
import { t } from "../strings.js";

/** @type {{link: HTMLAnchorElement, box?: HTMLElement, pinned: boolean} | undefined} */
let open;

/** @param {string} edition @param {string} key */
async function ruleContent(edition, key) {
  const rules = await data.chapter(edition, chapterOf(key));
  const rule = rules.find((found) => found.key === key);
  if (!rule) throw new Error(`${edition} has no ${key}`);
  const isUnder = (/** @type {data.Rule} */ other) =>
    isSubruleOf(other.key, key) || (sectionOf(other.key) === key && other !== rule);
  // A title says little, so the first rule under it is shown too.
  const shown = rule.heading ? rules.find((other) => isUnder(other) && !other.heading) : rule;
  return [
    h("p", { class: "preview-title" }, h("b", {}, key), " ", rule.heading && titleNodes(rule)),
    shown && shown !== rule && h("b", { class: "n" }, shown.key),
    ...(shown ? await ruleTexts(edition, shown, { isBrief: true }) : []),
  ];
}

/** @param {string} edition @param {string} term */
async function termContent(edition, term) {
  const { glossary } = await data.words(edition);
  const entry = glossary.find((found) => found.term === term);
  if (!entry) throw new Error(`${edition} has no ${term}`);
  const { latest, primer } = await data.library();
  const isFrench = language === "fr";
  const title = h("p", { class: "preview-title", lang: "en" }, h("b", {}, term));
  const head =
    isFrench && !!entry.french && h("p", {}, t("words.in-french"), " ", h("b", {}, entry.french));
  if (primer) {
    // The primer's two glossaries are in one order.
    const { text } = (await data.words(edition, language)).glossary[glossary.indexOf(entry)];
    const mark = h("small", { class: "mark" }, t("note.mark"));
    return [
      title,
      head,
      h("div", { class: "original" }, h("p", {}, mark, " ", richText(text, edition))),
    ];
  }
  const note = edition === latest && (await definitionOf(term));
  return [
    title,
    head,
    note && isFrench && leadingNote(note, edition),
    h(
      "div",
      { class: `original${isFrench ? " untranslated" : ""}`, lang: "en" },
      h("p", {}, richText(entry.text, edition)),
    ),
    note && !isFrench && foldedNote(note, edition),
  ];
}

/** @param {HTMLAnchorElement} link @param {boolean} pinned Asked for, so it takes the focus and stays. */
export async function showPreview(link, pinned) {
  if (!pinned && (open?.pinned || open?.link === link)) return;
  const near = (open?.box?.contains(link) && open.link) || link;
  const { rule, term } = link.dataset;
  const previous = open;
  const request = { link: near, pinned, box: previous?.box };
  open = request;
  const edition = link.dataset.edition ?? (pageBook ? (await data.library()).latest : pageEdition);
  const content = await (term ? termContent(edition, term) : ruleContent(edition, rule ?? ""));
  if (open !== request) return;
  previous?.box?.remove();
  const follow = h(
    "a",
    { class: "button primary", href: link.href, onclick: () => hidePreview() },
    t("rule.open"),
  );
  const close = closeButton(() => hidePreview(true));
  const box = h(
    "div",
    { class: "preview", role: "dialog", "aria-label": term ?? rule },
    content,
    follow,
    close,
  );
  request.box = box;
  document.body.append(box);
  place(box, near.getBoundingClientRect());
  if (pinned) follow.focus({ preventScroll: true });
}

/** @param {HTMLElement} box @param {DOMRect} link */
function place(box, link) {
  const below = link.bottom + box.offsetHeight < innerHeight || link.top < box.offsetHeight;
  const left = Math.min(link.left, document.documentElement.clientWidth - box.offsetWidth - 8);
  box.style.setProperty("--left", `${Math.max(8, left) + scrollX}px`);
  box.style.setProperty(
    "--top",
    `${(below ? link.bottom + 4 : link.top - box.offsetHeight - 4) + scrollY}px`,
  );
}

export function hidePreview(refocus = false) {
  if (refocus && open?.pinned) open.link.focus();
  open?.box?.remove();
  open = undefined;
}

/** Close the preview unless the pointer is on it or on its link. @param {Element} element @param {boolean} clicked */
export function leavePreview(element, clicked) {
  const inside = open?.box?.contains(element) || open?.link.contains(element);
  if (!inside && (clicked || !open?.pinned)) hidePreview();
}

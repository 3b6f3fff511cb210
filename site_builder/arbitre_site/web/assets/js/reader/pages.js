// The pages of an edition, drawn from `data/`: a section, the introduction or the glossary.
import { chapterOf, pageEdition as edition, PROSE_PAGE, sectionOf, slug } from "../addresses.js";
import * as data from "../data.js";
import { h } from "../dom.js";
import { richText, ruleLink } from "../rich-text.js";
import { ruleTexts, titleNodes } from "../rule/texts.js";
import { t } from "../strings.js";

export const textLanguage = (await data.editionInfo(edition))?.languages[0] ?? "en";

/** The page that holds a key or an anchor. @param {string} key */
export const pageOf = (key) =>
  /^(glossary|introduction)/.exec(key)?.[0] ?? (sectionOf(key) || PROSE_PAGE);

/** @param {string} page */
export const pageNodes = (page) =>
  page === "glossary" || page === "introduction" ? wordsNodes(page) : sectionNodes(page);

/** The sections on either side, taken from the table of contents. @param {string} page */
function neighbours(page) {
  const links = [...document.querySelectorAll(".chapters a")];
  const at = links.findIndex((link) => link.getAttribute("href") === `#${page}`);
  const sides = Object.entries({ before: links[at - 1], after: links[at + 1] })
    .filter(([, link]) => at >= 0 && link)
    .map(([side, link]) => h("span", { class: side }, link.cloneNode(true)));
  return sides.length > 0 && h("nav", { class: "turn", "aria-label": t("rule.turn") }, sides);
}

/** @param {data.Rule} rule */
async function ruleElement(rule) {
  const kind = rule.heading ? " keyword" : /\d[a-z]/.test(rule.key) ? " sub" : "";
  const number = sectionOf(rule.key) ? rule.key.split("~")[0] : "§";
  return h(
    "div",
    { class: `rule${kind}`, id: rule.key },
    h("a", { class: "number", href: `#${rule.key}` }, number),
    rule.title && h("h2", { lang: textLanguage }, rule.title),
    rule.heading ? h("h2", {}, titleNodes(rule)) : await ruleTexts(edition, rule, { textLanguage }),
  );
}

/** @param {string} page A section's number, or the page of prose. */
async function sectionNodes(page) {
  const chapter = await data.chapter(edition, chapterOf(page), textLanguage);
  const held = chapter.filter(
    ({ key }) => key.length > 1 && (sectionOf(key) || PROSE_PAGE) === page,
  );
  if (!held.length) return [h("h1", {}, sectionOf(page) || t("rule.untitled"))];
  const heading = held.find(({ key }) => key === page);
  const rules = await Promise.all(held.filter((rule) => rule !== heading).map(ruleElement));
  const citing = (heading?.citedBy ?? []).flatMap((key) => [ruleLink(edition, key), " "]);
  return [
    h(
      "h1",
      { id: page },
      h("span", { class: "n" }, sectionOf(page)),
      " ",
      heading ? titleNodes(heading) : t("rule.untitled"),
    ),
    h("div", { id: "views" }),
    h("div", { class: "rules" }, rules),
    citing.length > 0 &&
      h(
        "details",
        { class: "backlinks" },
        h("summary", {}, t("rule.section-cited-by")),
        h("p", {}, citing),
      ),
    neighbours(page),
  ];
}

/** @param {"introduction" | "glossary"} page */
async function wordsNodes(page) {
  const { introduction, glossary } = await data.words(edition, textLanguage);
  if (page === "introduction") {
    const text = h("p", { lang: textLanguage }, richText(introduction, edition));
    return [
      h("h1", { id: page }, t("home.introduction")),
      introduction.length
        ? h("div", { class: "original" }, text)
        : h("p", {}, t("home.no-introduction")),
    ];
  }
  const entries = glossary.map(({ term, text }) =>
    h(
      "div",
      { class: "entry", id: `glossary-${slug(term)}`, lang: textLanguage },
      h("h2", {}, term),
      h("p", {}, richText(text, edition)),
    ),
  );
  return [h("h1", { id: page }, t("words.glossary")), ...entries];
}

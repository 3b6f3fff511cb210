// The permanent page of an edition, which draws the section that its fragment names.
import {
  address,
  chapterOf,
  pageEdition as edition,
  fragment,
  PROSE_PAGE,
  sectionOf,
  slug,
} from "../addresses.js";
import * as data from "../data.js";
import { byId, fill, h } from "../dom.js";
import { richText, ruleLink } from "../rich-text.js";
import { rulePanel } from "../rule-panel.js";
import { ruleTexts, titleNodes } from "../rule-texts.js";
import { t } from "../strings.js";
import { offerViews } from "../views.js";

const [front, reading] = [byId("front"), byId("reading")];
const info = await data.editionInfo(edition);
const textLanguage = info?.languages[0] ?? "en";
let drawn = "";

/** @param {data.Rule} rule */
async function ruleElement(rule) {
  const kind = rule.heading ? " keyword" : /\d[a-z]/.test(rule.key) ? " sub" : "";
  const number = sectionOf(rule.key) ? rule.key.split("~")[0] : "§";
  return h(
    "div",
    { class: `rule${kind}`, id: rule.key },
    h("a", { class: "number", href: `#${rule.key}` }, number),
    rule.title && h("h2", { lang: textLanguage }, rule.title),
    rule.heading ? h("h2", {}, titleNodes(rule)) : await ruleTexts(edition, rule, textLanguage),
  );
}

/** @param {string} page A section's number, or the page of prose. */
async function sectionNodes(page) {
  const chapter = await data.chapter(edition, chapterOf(page), textLanguage);
  const held = chapter.filter(
    ({ key }) => key.length > 1 && (sectionOf(key) || PROSE_PAGE) === page,
  );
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

/** An excerpt cannot say that a rule does not exist. @param {string} number */
const absence = (number) =>
  h(
    "p",
    { class: "notice warning" },
    t(info?.whole ? "rule.no-such" : "rule.not-held", { number }),
    " ",
    h("a", { href: address(`number.html#${number}`) }, t("rule.meanings", { number })),
  );

/** @param {string} key */
async function draw(key) {
  const page = /^(glossary|introduction)/.exec(key)?.[0] ?? (sectionOf(key) || PROSE_PAGE);
  if (page !== drawn) {
    const nodes = await (page === "glossary" || page === "introduction"
      ? wordsNodes(page)
      : sectionNodes(page));
    if (key !== fragment()) return;
    fill(reading, h("p", { class: "crumbs" }, h("a", { href: "#" }, t("frame.contents"))), nodes);
    const views = document.getElementById("views");
    if (views) offerViews(views, reading);
    drawn = page;
  }
  for (const stale of reading.querySelectorAll(".panel, .notice")) stale.remove();
  reading.querySelector(".chosen")?.classList.remove("chosen");
  const target = document.getElementById(key);
  if (!target || !reading.querySelector(".rule, .entry, .original, #introduction")) {
    reading.prepend(absence(key));
  }
  if (!target?.matches(".rule, .entry")) return scrollTo(0, 0);
  target.classList.add("chosen");
  target.scrollIntoView();
  const rule = await data.rule(edition, key, textLanguage);
  const panel = rule && (await rulePanel(edition, rule));
  if (panel && key === fragment() && !document.getElementById("panel")) target.append(panel);
}

async function route() {
  const key = fragment();
  if (key === "main") return;
  const isFront = /^(chapter-)?\d?$/.test(key);
  front.hidden = !isFront;
  reading.hidden = isFront;
  if (isFront) return document.getElementById(`chapter-${key}`)?.scrollIntoView();
  await draw(key).catch(() =>
    reading.prepend(h("p", { class: "notice warning" }, t("frame.not-loaded"))),
  );
}

addEventListener("hashchange", route);
await route();

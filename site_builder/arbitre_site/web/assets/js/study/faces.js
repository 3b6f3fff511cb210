// What is written on the two sides of a card.
import { bookOf, language, pageEdition, short } from "../addresses.js";
import { withSymbols } from "../cards/drawing.js";
import { rule } from "../data.js";
import { h } from "../dom.js";
import { ruleLink } from "../rich-text.js";
import { ruleTexts } from "../rule/texts.js";
import { keyName, t } from "../strings.js";
import { drawTable } from "../table/draw.js";
import { diffNodes } from "../word-diff.js";
import { citedSection } from "./deck.js";
import { boardButton, mistakesOf, shownCards } from "./exam-parts.js";

/** @import { Card, Face } from "./deck.js" */

const BLANK = "_____";
const SHORT = 45;

/** @param {string} text */
const withGaps = (text) =>
  text
    .split(BLANK)
    .flatMap((piece, i) => [i > 0 && h("span", { class: "gap" }, BLANK), ...withSymbols(piece)]);

/** The official English, under the French that stands for it. @param {string} [english] */
export const beneath = (english) =>
  english && h("span", { class: "beneath foreign", lang: "en" }, withGaps(english));

/** @param {import("./deck.js").Worded} worded @param {string} look @param {string} [mark] */
function paragraph([text, lang, english], look, mark) {
  const looks = [look, text.length < SHORT && "short", lang !== language && "foreign"];
  return h(
    "div",
    {},
    mark && h("p", { class: "credit" }, mark),
    h("p", { class: looks.filter(Boolean).join(" "), lang }, withGaps(text)),
    beneath(english),
  );
}

/** Life and cards matter only with objects or teams, and a game not yet begun has none. @param {import("../table/snapshot.js").Snapshot} table */
const needsDetail = ({ turns, objects, seats }) =>
  turns.length > 0 && (objects.length > 0 || !!seats[0].team);

/** @param {Face} face @param {string} label Before its heading. */
export const frontOf = (face, label) => [
  h("h2", {}, label, [face.ask, face.topic].filter(Boolean).join(" · ")),
  face.warning && h("p", { class: "notice warning" }, face.warning),
  face.story && paragraph(face.story, "story"),
  face.shown && shownCards(face.shown, face.shown_mark),
  paragraph(face.prompt, face.story ? "story asked" : "prompt", face.prompt_mark),
  face.table && drawTable(face.table, { turnsOnly: !needsDetail(face.table) }),
];

/** A link to a rule, or to a section of policy, which has editions of its own. @param {string} key */
export const linkTo = (key) =>
  bookOf(key) ? h("a", { href: short(key) }, keyName(key)) : ruleLink(pageEdition, key);

/** A section runs to pages, so it comes folded. @param {string} key */
async function sectionElement(key) {
  const { title, text, mark } = await citedSection(key);
  const summary = h("summary", {}, h("b", {}, keyName(key)), ` ${title}`);
  return h("details", { class: "section" }, summary, paragraph(text, "", mark));
}

/** @param {string} key */
async function ruleElement(key) {
  if (bookOf(key)) return sectionElement(key);
  const found = await rule(pageEdition, key);
  if (!found) return undefined;
  const texts = await ruleTexts(pageEdition, found);
  const element = h("div", { class: "rule" }, h("b", {}, ruleLink(pageEdition, key)), texts);
  // What was written for an earlier wording must not be learned.
  for (const outdated of element.querySelectorAll(".outdated")) outdated.remove();
  return element;
}

/** A primer lacks some of the rules that the engine runs. @param {string} key */
const citation = async (key) => (bookOf(key) || (await rule(pageEdition, key)) ? linkTo(key) : key);

/** @param {NonNullable<Face["trace"]>[number]} event */
async function traceLine([said, keys]) {
  const links = await Promise.all(keys.map(citation));
  return h("li", {}, withSymbols(said), ...links.flatMap((link) => [" ", link]));
}

/**
 * The answer with its rules.
 * @param {Card} card @param {Face} face @param {"right" | "wrong" | "unanswered"} verdict @param {import("../dom.js").Child} first
 * @param {number} [picked] The position of the option picked.
 */
export async function backOf(card, face, verdict, first, picked) {
  const steps = (card.kind === "order" && face.options?.map(([text]) => h("li", {}, text))) || [];
  const trace = await Promise.all((face.trace ?? []).map(traceLine));
  const rules = await Promise.all(card.rules.map(ruleElement));
  const cited = !card.rules.length && card.key && linkTo(card.key);
  return h(
    "div",
    { class: "back", tabindex: "-1" },
    card.marked && h("p", { class: `verdict ${verdict}` }, t(`study.${verdict}`)),
    first,
    face.answer && paragraph(face.answer, "answer", face.answer_mark),
    steps.length > 0 && h("ol", {}, steps),
    face.changes && h("p", { class: "diff", lang: "en" }, diffNodes(face.changes)),
    trace.length > 0 && h("ol", { lang: card.kind === "mentor" && face.prompt[1] }, trace),
    mistakesOf(face, picked),
    face.board && (await boardButton(face.board)),
    face.story && !card.rules.every(bookOf)
      ? h("details", {}, h("summary", {}, t("study.cited")), rules)
      : rules,
    h("p", { class: "credit" }, cited, " ", face.credit),
  );
}

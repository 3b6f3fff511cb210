// A card as elements: its faces, its rulings and the rules that govern it.
import { address, boardPage, language, pageEdition } from "../addresses.js";
import { fill, h } from "../dom.js";
import { ruleLink, symbolElement } from "../rich-text.js";
import { editionName, t } from "../strings.js";
import { loadRulings } from "./data.js";

/** @typedef {import("./data.js").Card} Card */
/** @typedef {import("./data.js").Face} Face */

const SYMBOL = /\{([WUBRGCSXYZTQE]|\d{1,2}|[WUBRGC2]\/[WUBRGP]|[WUBRG]\/[WUBRG]\/P)\}/;

/** @param {string} text */
export const withSymbols = (text) =>
  text.split(SYMBOL).map((piece, i) => (i % 2 ? symbolElement(piece, `{${piece}}`) : piece));

/** Reminder text is in italics, as on the card. @param {string} text */
const paragraphs = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => {
      const pieces = line.split(/(\([^()]*\))/).map(withSymbols);
      return h("p", {}, ...pieces.map((piece, i) => (i % 2 ? h("i", {}, piece) : piece)));
    });

/** @param {Face} face */
function printedFrench({ french }) {
  return h(
    "details",
    { class: "printed", open: language === "fr" },
    h("summary", {}, t("oracle.printed")),
    h("p", { class: "notice warning" }, t("oracle.printed-caution")),
    h(
      "div",
      { lang: "fr" },
      h("p", {}, [french.name, french.type].filter(Boolean).join(" · ")),
      paragraphs(french.text),
    ),
  );
}

/** A face's name, its Oracle text and its printed French. @param {Face} face */
export function faceElements(face) {
  const french = language === "fr" && face.french.name;
  const english = french && h("small", { class: "english", lang: "en" }, face.name);
  const cost = h("span", {}, withSymbols(face.cost));
  return [
    h("h2", { lang: french ? "fr" : "en" }, french || face.name, " ", english),
    h("p", { class: "credit" }, t("oracle.text")),
    h(
      "div",
      { class: "oracle-text", lang: "en" },
      h("p", { class: "type-line" }, face.type, " ", cost),
      paragraphs(face.text),
      face.stats && h("p", { class: "stats" }, face.stats),
    ),
    (face.french.text || (face.french.name && !french)) && printedFrench(face),
  ];
}

/** @param {string[]} names */
export const boardLink = (names) =>
  h("a", { class: "button", href: boardPage(...names) }, t("board.put", { count: names.length }));

/** @param {import("./data.js").Ruling} ruling */
export const rulingElement = ({ date, text }) =>
  h(
    "li",
    {},
    date && h("time", { class: "quiet", datetime: date }, editionName(date), " "),
    h("div", { lang: "en" }, withSymbols(text)),
  );

/** @param {Card} card @param {boolean} open */
function rulings(card, open) {
  if (!card.rulingCount) return h("p", { class: "quiet" }, t("oracle.no-rulings"));
  const body = h("div");
  const keep = h("a", { href: address("offline.html") }, t("oracle.rulings-offline"));
  loadRulings(card).then(
    (found) => fill(body, h("ul", { class: "neighbours" }, found.map(rulingElement))),
    () => fill(body, h("p", { class: "notice warning" }, t("oracle.rulings-away"), " ", keep)),
  );
  const summary = h("summary", {}, t("oracle.rulings", { count: card.rulingCount }));
  return h("details", { class: "rulings", open }, summary, body);
}

/** @param {Card} card @param {boolean} open */
function grounds(card, open) {
  const items = card.grounds.map((ground) => {
    const links = ground.rules.flatMap((key) => [ruleLink(pageEdition, key), " "]);
    return h("li", {}, language === "fr" ? ground.fr : ground.en, " ", h("span", {}, links));
  });
  return h(
    "details",
    { open },
    h("summary", {}, t("oracle.rules")),
    h("ul", { class: "neighbours grounds" }, items),
    h("p", { class: "credit" }, t("oracle.rules-method")),
  );
}

/** @param {Card} card @param {boolean} open Whether its rulings and rules are unfolded. */
export const cardElements = (card, open) => [
  card.faces.flatMap(faceElements),
  card.namesakes > 0 &&
    h("p", { class: "notice warning" }, t("oracle.namesakes", { count: card.namesakes })),
  rulings(card, open),
  grounds(card, open),
];

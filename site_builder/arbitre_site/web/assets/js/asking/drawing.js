// The cards of an answer and their rulings, above its rules.

import { address, cardPage, language } from "../addresses.js";
import { boardLink, faceElements, rulingElement } from "../cards/drawing.js";
import { h } from "../dom.js";
import { t } from "../strings.js";

/** @typedef {import("./answering.js").Answer} Answer */

/** @param {import("./bearing.js").Card} card */
const nameOf = ({ faces }) =>
  faces.map(({ name, french }) => (language === "fr" && french.name) || name).join(" // ");

/** @param {Answer["cards"][number]} named @param {boolean} open */
function cardElement({ card, guessedFrom }, open) {
  const guess = guessedFrom && t("search.guessed", { typed: guessedFrom });
  const others = h("a", { href: cardPage(guessedFrom) }, t("search.other-card"));
  return h(
    "details",
    { class: "asked-card", open },
    h("summary", {}, h("b", {}, nameOf(card)), " ", guess && h("span", { class: "tag" }, guess)),
    guess && h("p", {}, others),
    card.faces.flatMap(faceElements),
  );
}

/** @param {Answer["rulings"]} rulings */
function rulingList(rulings) {
  const items = rulings.map((ruling) => {
    const item = rulingElement(ruling);
    item.prepend(h("b", {}, nameOf(ruling.card)), " ");
    return item;
  });
  return h("ul", { class: "neighbours" }, items);
}

/** @param {Answer} answer */
export const pageOf = ({ cards }) => cardPage(...cards.map(({ card }) => card.name));

/** One ruling shows, so that the rules stay in sight on a phone. @param {Answer} answer */
export function answerElements(answer) {
  const { cards, rulings, isOnlyNames } = answer;
  const isMissing = cards.some(({ card }) => card.rulings.length < card.rulingCount);
  const keep = h("a", { href: address("offline.html") }, t("oracle.rulings-offline"));
  const more = () => h("summary", {}, t("search.more-rulings", { count: rulings.length - 1 }));
  return [
    ...cards.map((named) => cardElement(named, isOnlyNames && cards.length === 1)),
    rulings.length > 0 && h("p", { class: "credit" }, t("search.nearest-ruling")),
    rulings.length > 0 && rulingList(rulings.slice(0, 1)),
    rulings.length > 1 && h("details", {}, more(), rulingList(rulings.slice(1))),
    isMissing && h("p", { class: "notice warning" }, t("oracle.rulings-away"), " ", keep),
    h(
      "p",
      { class: "actions" },
      boardLink(cards.map(({ card }) => card.name)),
      h("a", { href: pageOf(answer) }, t("search.open-cards", { count: cards.length })),
    ),
  ];
}

/** On a site without cards, for a query that may name one. @param {string} query @param {boolean} isFound */
export function withoutCards(query, isFound) {
  const mayNameOne = /\p{L}{3}/u.test(query) && (!isFound || /\s\p{Lu}|(\s+\S+){4}/u.test(query));
  const how = h("a", { href: address("card.html") }, t("search.get-cards"));
  return mayNameOne && h("p", { class: "quiet" }, t("search.no-cards"), " ", how);
}

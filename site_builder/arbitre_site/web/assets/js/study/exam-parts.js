// The parts that a question like an exam's adds to a card.
import { address } from "../addresses.js";
import { writeLink } from "../board/link.js";
import { withSymbols } from "../cards/drawing.js";
import { h } from "../dom.js";
import { t } from "../strings.js";

/** @import { Face } from "./deck.js" */

/** @param {NonNullable<Face["shown"]>[number]} card */
const shownCard = ([name, cost, type, text, stats]) =>
  h(
    "li",
    {},
    h(
      "p",
      {},
      h("b", { lang: name[1] }, name[0]),
      " ",
      name[2] && h("small", { lang: "en" }, `(${name[2]}) `),
      h("span", { class: "cost" }, withSymbols(cost)),
    ),
    h("p", { class: "quiet", lang: type[1] }, [type[0], stats].filter(Boolean).join(" · ")),
    text[0] && h("p", { lang: text[1] }, withSymbols(text[0])),
    text[2] && h("p", { class: "quiet foreign", lang: "en" }, withSymbols(text[2])),
  );

/** @param {NonNullable<Face["shown"]>} cards @param {string} [mark] */
export const shownCards = (cards, mark) =>
  h(
    "div",
    { class: "shown" },
    h("ul", {}, cards.map(shownCard)),
    h("p", { class: "credit" }, mark),
  );

/** Open when one of them was made, with that one first. @param {Face} face */
export function mistakesOf({ mistakes, options = [] }, picked = 0) {
  if (!mistakes) return undefined;
  const items = mistakes.map((said, i) =>
    h("li", {}, h("b", {}, withSymbols(options[i + 1][0])), h("br"), withSymbols(said)),
  );
  if (picked) items.unshift(...items.splice(picked - 1, 1));
  const summary = h("summary", {}, t("study.mistakes"));
  return h("details", { class: "mistakes", open: picked > 0 }, summary, h("ul", {}, items));
}

/** As `arbitre/study/exam/templates.py` seats them. */
const PLAYERS = ["Alex", "Nora", "Omar", "Rosa"];

/** @param {import("../board/board.js").Board} board */
export async function boardButton(board) {
  const href = address(`board.html#${await writeLink(board)}`);
  const seats = PLAYERS.slice(0, board.players).map((name, before) => `${name} ${before + 1}`);
  return h(
    "div",
    { class: "to-board" },
    h("a", { class: "button", href }, t("study.on-board")),
    h("p", { class: "credit" }, t("study.board-seats", { seats: seats.join(", ") })),
  );
}

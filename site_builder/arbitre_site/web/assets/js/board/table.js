// The stack and each player's cards. A card unfolds to its moves, its layers, its text and its fields.
import { faceElements, withSymbols } from "../cards/drawing.js";
import { h } from "../dom.js";
import { t } from "../strings.js";
import { seatsOf, ZONES } from "./board.js";
import { entryFields, placesAround } from "./entry.js";
import { facesOf, seatName } from "./view.js";

/** @import { Item, Layer, Piece, Scene } from "./view.js" */

/** @param {string} label */
export const pieceId = (label) => `piece-${encodeURIComponent(label)}`;

/** @param {Scene} scene @param {Layer} layer */
const layerElement = ({ cite, era }, { heading, rule, source, text, result, applied, why }) =>
  h(
    "li",
    { class: !applied && "unapplied" },
    h("p", { class: "quiet" }, heading, cite([[era, rule]])),
    h("p", {}, source && h("b", {}, source, " "), withSymbols(result)),
    text && h("p", { class: "quiet", lang: "en" }, h("i", {}, withSymbols(text))),
    why.map((reason) => h("p", {}, reason.text, cite([[era, reason.rule]]))),
  );

/** The face of another card whose text it has. @param {Scene} scene @param {Piece} piece */
const copiedFace = ({ board, cards }, { entry, copies }) =>
  board.cards
    .flatMap((each, place) => (copies && place !== entry ? facesOf(each, cards) : []))
    .find(({ name }) => name === copies);

/** @param {Scene} scene @param {Piece} piece */
function sheet(scene, piece) {
  const { board, cards, play } = scene;
  const entry = board.cards[piece.entry];
  const copied = copiedFace(scene, piece);
  const moves = piece.moves.map(({ title, step }) =>
    h("button", { class: "primary", onclick: () => play(step) }, withSymbols(title)),
  );
  const abilities = (piece.abilities ?? []).map((text) => h("li", {}, withSymbols(text)));
  /** @param {string} name @param {boolean} open @param {import("../dom.js").Child[]} content */
  const fold = (name, open, content) =>
    h("details", { id: `fold-${name}`, open }, h("summary", {}, t(`board.fold-${name}`)), content);
  return h(
    "div",
    { class: "unfolded" },
    moves.length > 0 && h("p", { class: "moves" }, moves),
    piece.abilities &&
      (abilities.length ? h("ul", {}, abilities) : h("p", { class: "quiet" }, t("board.none"))),
    piece.layers.length > 0 &&
      fold("layers", true, [
        h(
          "ol",
          { class: "layers" },
          piece.layers.map((layer) => layerElement(scene, layer)),
        ),
      ]),
    entry && fold("start", !board.steps.length && !moves.length, [entryFields(scene, piece.entry)]),
    copied && fold("copied", false, faceElements(copied)),
    entry && fold("text", !piece.abilities, facesOf(entry, cards).flatMap(faceElements)),
  );
}

/** @param {Scene} scene @param {Piece} piece */
function pieceElement(scene, piece) {
  const { board, opened, open, view } = scene;
  const [entry, isOpen] = [board.cards[piece.entry], piece.label === opened];
  const isListedHere = piece.zone === "battlefield" && entry?.zone === piece.zone;
  const rank = isListedHere && String(placesAround(board.cards, entry).indexOf(piece.entry) + 1);
  const unread = view?.unread.some((each) => each.entry === piece.entry);
  const text = piece.copies ? piece.abilities?.join(" · ") : entry?.text;
  const summary = h(
    "button",
    {
      id: pieceId(piece.label),
      "aria-expanded": String(isOpen),
      onclick: () => open(isOpen ? "" : piece.label),
    },
    h("b", {}, rank && h("small", { class: "rank" }, rank), piece.name),
    h("span", { class: "size" }, piece.size),
    h(
      "span",
      { class: "about" },
      piece.typeLine,
      piece.tags.flatMap((tag) => [" ", h("span", { class: "tag differ" }, tag)]),
      unread && [" ", h("span", { class: "tag undetermined" }, t("board.unread-tag"))],
      entry?.name && text && h("i", { lang: "en" }, withSymbols(text)),
    ),
  );
  return h("li", { class: "piece" }, summary, isOpen && sheet(scene, piece));
}

/** @param {Scene} scene @param {number} seat */
function seatElement(scene, seat) {
  const [name, life, poison, inGame, mana] = scene.moment?.seats[seat - 1] ?? [
    seatName(scene, seat),
  ];
  const own = scene.pieces.filter((piece) => piece.seat === seat && piece.zone !== "stack");
  const zones = [...new Set([...ZONES, ...own.map(({ zone }) => zone)])].flatMap((zone) => {
    const pieces = own.filter((piece) => piece.zone === zone);
    const items = pieces.map((piece) => pieceElement(scene, piece));
    return pieces.length ? [h("h3", {}, pieces[0].zoneName), h("ul", {}, items)] : [];
  });
  const standing = [
    mana,
    life !== undefined && t("board.life", { life }),
    poison && t("board.poison", { poison }),
    inGame === false && t("board.out"),
  ];
  return h(
    "section",
    { class: "player" },
    h("h2", {}, name, " ", h("span", {}, withSymbols(standing.filter(Boolean).join(" · ")))),
    zones.length ? zones : h("p", { class: "quiet" }, t("board.no-cards")),
  );
}

/** @param {Scene} scene @param {Item} item */
const itemElement = (scene, { name, seat, text, targets }) =>
  h(
    "li",
    {},
    h("b", {}, name),
    targets && ` → ${targets}`,
    h("span", { class: "quiet" }, ` (${seatName(scene, seat)})`),
    text && h("div", { class: "quiet", lang: "en" }, withSymbols(text)),
  );

/** @param {Scene} scene */
export function drawTable(scene) {
  const stack = (scene.moment?.stack ?? []).map((item) => itemElement(scene, item));
  return [
    scene.moment && h("p", { class: "when" }, scene.moment.when),
    stack.length > 0 &&
      h("section", { class: "stack" }, h("h2", {}, t("board.stack")), h("ol", {}, stack)),
    ...seatsOf(scene.board).map((seat) => seatElement(scene, seat)),
  ];
}

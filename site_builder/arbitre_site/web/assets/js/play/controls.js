// The buttons of a game in progress. Each has an id, by which it keeps the focus when redrawn.
import { h } from "../dom.js";
import { t } from "../strings.js";
import { nameOf, playing } from "../table/snapshot.js";

/** @import { Game, Verb } from "./engine.js" */
/** @typedef {(verb: Verb, value?: unknown) => void} Act */

const DOUBLE_TAP = 400;

/** One for each turn marker, always in the same place. @param {Game} game @param {Act} act */
export function turnButtons({ table }, act) {
  const turns = table.turns.map(({ number, seat }) => ({ number, seat, state: "taking-turn" }));
  const hasMarkers = table.markers.length > 0;
  if (table.over) return [h("p", {}, t("table.over"))];
  return (hasMarkers ? table.markers : turns).map(({ number, seat, state }) => {
    const waits = state === "waiting";
    const player = nameOf(table, seat);
    const place = table.seats[seat - 1].name && t("play.seat", { seat });
    return h(
      "button",
      { id: `turn-${number}`, class: state, onclick: () => act("end_turn", seat) },
      hasMarkers && h("span", { class: `marker ${state}`, "aria-hidden": "true" }, `${number}`),
      h(
        "span",
        {},
        h("b", {}, player),
        " ",
        h("small", {}, [place, waits && t("table.waiting")].filter(Boolean).join(", ")),
      ),
    );
  });
}

/** @param {Game} game @param {number[]} chosen @param {Act} act @param {() => void} deselect */
export function moveButtons({ table, moves }, chosen, act, deselect) {
  /** @param {Verb} verb @param {string} label @param {unknown} [value] */
  const button = (verb, label, value, look = "") =>
    h("button", { id: verb, class: look, onclick: () => act(verb, value) }, label);
  if (!chosen.length) return [moves > 0 && button("undo", t("play.undo"))];
  const [only] = chosen.length === 1 ? chosen : [];
  const takesTurn = playing(table).some(({ seat }) => seat === only);
  return [
    takesTurn && button("end_turn", t("play.end-turn"), only, "primary"),
    !!only && button("extra_turn", t("play.extra-turn"), only),
    button(
      "leave",
      t(only ? "play.leave" : "play.leave-together", { count: chosen.length }),
      chosen,
    ),
    h("button", { id: "deselect", "aria-label": t("play.deselect"), onclick: deselect }, "×"),
  ];
}

/** A second tap would end the next player's turn, whom the button now stands for. @param {HTMLElement} buttons */
export function ignoreDoubleTaps(buttons) {
  let last = { id: "", at: 0 };
  /** @param {MouseEvent} event */
  const screen = (event) => {
    const id = /** @type {Element} */ (event.target).closest("button")?.id ?? "";
    const isRepeat = id === last.id && event.timeStamp - last.at < DOUBLE_TAP;
    if (isRepeat && event.detail > 0) event.stopPropagation();
    last = { id, at: event.timeStamp };
  };
  buttons.addEventListener("click", screen, { capture: true });
}

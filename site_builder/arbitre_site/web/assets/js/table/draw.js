// A snapshot of the engine as a long table seen from above. It needs `table.css`.
import { h } from "../dom.js";
import { t } from "../strings.js";
import { drawSeat } from "./seat.js";
import { nameOf, playing } from "./snapshot.js";
import { drawTurn } from "./turn.js";

/** @import { Snapshot } from "./snapshot.js" */
/**
 * @typedef {object} Options
 * @property {(seat: number) => void} [onSeat] Makes each seat a button.
 * @property {number[]} [chosen] Seats to show as pressed. Their ranges replace those of the turns.
 * @property {boolean} [turnsOnly] Leaves out life, cards and steps.
 */

/**
 * The drawing is a list of seats in real text, so it is its own text alternative.
 * @param {Snapshot} table
 * @param {Options} [options]
 */
export function drawTable(table, options = {}) {
  const active = playing(table);
  const chosen = table.seats.filter(({ seat }) => options.chosen?.includes(seat));
  const centres = (chosen.length ? chosen : active).filter((seat) => seat.in_range);
  const reached = new Set(centres.flatMap((seat) => seat.in_range ?? []));
  const seats = table.seats.map((seat) => {
    const item = drawSeat(table, seat, active.includes(seat), options);
    item.classList.toggle("reached", reached.has(seat.seat));
    return placed(item, seat.seat, table.seats.length);
  });
  // With many turns at once, one that has only just begun needs no line of its own.
  const turns = table.turns.filter(
    (turn) => turn.stack.length || turn.step !== "upkeep" || !table.markers.length,
  );
  const whose = chosen.length ? centres.map(({ seat }) => nameOf(table, seat)).join(", ") : "";
  return h(
    "div",
    { class: "drawn-table" },
    h("ol", { class: "seats", "aria-label": t("table.seats", { count: seats.length }) }, seats),
    h(
      "p",
      { class: "legend" },
      h("span", {}, t("table.direction")),
      table.shared_life && h("span", {}, t("table.shared-life")),
      key("marker", table.markers.length, t("table.taking-turn")),
      key("marker waiting", table.markers.length, t("table.waiting")),
      key("reach", reached.size, t(whose ? "table.range-of" : "table.range-of-turns", { whose })),
    ),
    table.over && h("p", { class: "stack" }, t("table.over")),
    !options.turnsOnly && turns.map((turn) => drawTurn(table, turn)),
  );
}

/** @param {string} look @param {number} uses @param {string} meaning */
const key = (look, uses, meaning) => uses > 0 && h("span", {}, h("i", { class: look }), meaning);

/**
 * The next seat is on a player's left, which is clockwise: down the right side and up the left.
 * An odd table has seat 1 at its head.
 * @param {HTMLElement} item @param {number} seat @param {number} count
 */
function placed(item, seat, count) {
  const head = count % 2;
  const rows = (count + head) / 2;
  const side = seat <= head ? "head" : seat <= rows ? "right" : "left";
  item.classList.add(side);
  item.style.gridRow = String(side === "left" ? count - seat + 1 + head : seat);
  return item;
}

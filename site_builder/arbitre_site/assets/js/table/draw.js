// A snapshot of the engine as a long table seen from above. It needs `table.css`.
import { h } from "../dom.js";
import { t } from "../strings.js";
import { drawObjects, drawTurn } from "./objects.js";
import { nameOf, playing, word } from "./snapshot.js";

/** @import { Marker, Seat, Snapshot } from "./snapshot.js" */
/**
 * @typedef {object} Options
 * @property {(seat: number) => void} [onSeat] Makes each seat a button.
 * @property {number[]} [chosen] Seats to show as pressed. Their ranges replace those of the turns.
 * @property {boolean} [turnsOnly] Leaves out life, cards and steps.
 */

const MOST_SEATS_WITH_HANDS = 8;
const TEAM_COLOURS = 4;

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

/** @param {string} text */
const spoken = (text) => h("span", { class: "spoken" }, ` ${text} `);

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

/** @param {Snapshot} table @param {Seat} seat @param {boolean} isActive @param {Options} options */
function drawSeat(table, seat, isActive, { onSeat, chosen, turnsOnly }) {
  const reach = seat.in_range?.filter((other) => other !== seat.seat).join(", ");
  const notes = notesOn(table, seat, !turnsOnly);
  const face = h(
    onSeat ? "button" : "div",
    { class: "face", "data-seat": String(seat.seat) },
    seat.name && h("span", { class: "seat-number" }, String(seat.seat)),
    h("span", { class: "name" }, " ", nameOf(table, seat.seat), " "),
    seat.in_game &&
      !turnsOnly &&
      h("span", { class: "life" }, String(seat.life), spoken(t("table.life"))),
    isActive && spoken(t("table.taking-turn")),
    notes.length > 0 && h("small", {}, notes.join(" · ")),
    !!reach && spoken(t("table.in-range", { seats: reach })),
  );
  if (onSeat) {
    face.setAttribute("aria-pressed", String(chosen?.includes(seat.seat) ?? false));
    face.addEventListener("click", () => onSeat(seat.seat));
  }
  const markers = table.markers.filter((marker) => marker.seat === seat.seat);
  const item = h(
    "li",
    { class: "seat", "data-team": seat.team ? String(seat.team % TEAM_COLOURS) : undefined },
    h("div", { class: "place" }, face, drawObjects(table, seat)),
    h("div", { class: "felt" }, markers.map(drawMarker)),
  );
  item.classList.toggle("active", isActive);
  item.classList.toggle("out", !seat.in_game && seat.result !== "won");
  return item;
}

/** @param {Snapshot} table @param {Seat} seat @param {boolean} withCards */
function notesOn(table, seat, withCards) {
  const removals = table.markers.reduce(
    (sum, marker) => sum + (marker.seat === seat.seat ? marker.removals : 0),
    0,
  );
  const varied = table.seats.some((other) => other.range !== seat.range);
  const whilePlaying = [
    varied && t("table.range", { range: seat.range ?? word("unlimited") }),
    withCards && table.seats.length <= MOST_SEATS_WITH_HANDS && handOf(table, seat),
    seat.library !== null && t("table.library", { count: seat.library }),
    seat.poison && t("table.poison", { count: seat.poison }),
    seat.extra_turns && t("table.extra-turns", { count: seat.extra_turns }),
    seat.controlled_by && t("table.controlled", { other: nameOf(table, seat.controlled_by) }),
    table.planar_controller === seat.seat && t("table.planar"),
  ];
  return [
    seat.team && t("table.team", { team: seat.team }),
    seat.emperor && t("table.emperor"),
    seat.result && word(seat.result),
    removals && t("table.removals", { count: removals }),
    ...(seat.in_game ? whilePlaying : []),
  ].filter(Boolean);
}

/** A seat's own count leaves out the cards that have a name. @param {Snapshot} table @param {Seat} seat */
function handOf(table, seat) {
  const named = table.objects.filter(({ zone, owner }) => zone === "hand" && owner === seat.seat);
  return t("table.hand", { count: seat.hand + named.length });
}

/** @param {Marker} marker */
function drawMarker({ number, state, removals }) {
  const label = t("table.marker", { number, state: t(`table.${state}`) });
  const look = `marker ${state}${removals ? " doomed" : ""}`;
  return h("span", { class: look, role: "img", "aria-label": label, title: label }, String(number));
}

// One seat of a drawn table.
import { h } from "../dom.js";
import { t } from "../strings.js";
import { drawObjects } from "./objects.js";
import { nameOf, word } from "./snapshot.js";

/** @import { Options } from "./draw.js" */
/** @import { Marker, Seat, Snapshot } from "./snapshot.js" */

const MOST_SEATS_WITH_HANDS = 8;
const TEAM_COLOURS = 4;

/** @param {string} text */
const spoken = (text) => h("span", { class: "spoken" }, ` ${text} `);

/** @param {Snapshot} table @param {Seat} seat @param {boolean} isActive @param {Options} options */
export function drawSeat(table, seat, isActive, { onSeat, chosen, turnsOnly }) {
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
    withCards &&
      table.seats.length <= MOST_SEATS_WITH_HANDS &&
      t("table.hand", { count: seat.hand }),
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

/** @param {Marker} marker */
function drawMarker({ number, state, removals }) {
  const label = t("table.marker", { number, state: t(`table.${state}`) });
  const look = `marker ${state}${removals ? " doomed" : ""}`;
  return h("span", { class: look, role: "img", "aria-label": label, title: label }, String(number));
}

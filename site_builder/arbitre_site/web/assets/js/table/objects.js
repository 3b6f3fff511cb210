// The objects in front of a seat.
import { h } from "../dom.js";
import { t } from "../strings.js";
import { keywordName, nameOf } from "./snapshot.js";

/** @import { Seat, Snapshot, Thing } from "./snapshot.js" */

/** @param {Snapshot} table @param {Seat} seat */
export function drawObjects(table, seat) {
  const held = table.objects.filter(
    (thing) =>
      (thing.controller ?? thing.owner) === seat.seat && !["stack", "gone"].includes(thing.zone),
  );
  held.sort((a, b) => Number(b.zone === "battlefield") - Number(a.zone === "battlefield"));
  const things = held.map((thing) => drawThing(table, thing));
  return held.length > 0 && h("ul", {}, things);
}

/** @param {Snapshot} table @param {Thing} thing */
function drawThing(table, thing) {
  const { name, attached, counters, size } = thing;
  const inPlay = thing.zone === "battlefield";
  const attacked = table.turns.find((turn) => Object.hasOwn(turn.attacks, name))?.attacks[name];
  const blocked = table.turns.find((turn) => Object.hasOwn(turn.blocks, name))?.blocks[name];
  const lent = thing.controller && thing.controller !== thing.owner;
  const notes = [
    !inPlay && t(`table.zone-${thing.zone}`),
    thing.token && t("table.token"),
    ...(inPlay ? thing.keywords.map(keywordName) : []),
    thing.tapped && t("table.tapped"),
    thing.damage && t("table.damage", { count: thing.damage }),
    inPlay && counters && !size && t("table.counters", { count: counters }),
    attached && t("table.attached", { other: nameOf(table, attached) }),
    lent && t("table.owner", { other: nameOf(table, thing.owner) }),
  ].filter(Boolean);
  return h(
    "li",
    { class: inPlay ? "thing" : "thing aside" },
    h("b", {}, nameOf(table, name)),
    size && ` ${size.join("/")}`,
    notes.length > 0 && h("small", {}, ` ${notes.join(", ")}`),
    !!attacked && h("em", {}, ` ${t("table.attacks", { other: nameOf(table, attacked) })}`),
    !!blocked && h("em", {}, ` ${t("table.blocks", { other: nameOf(table, blocked) })}`),
  );
}

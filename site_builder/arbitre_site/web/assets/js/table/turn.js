// A turn being taken at a drawn table.
import { h } from "../dom.js";
import { t } from "../strings.js";
import { nameOf, word } from "./snapshot.js";

/** @import { Snapshot, Turn } from "./snapshot.js" */

/** Where a turn stands, with its stack from the top down. @param {Snapshot} table @param {Turn} turn */
export function drawTurn(table, turn) {
  const plays = turn.stack.toReversed().map(({ name, kind, controller, targets }) => {
    const aims = targets.flatMap((target) => (target ? [nameOf(table, target)] : []));
    const source = nameOf(table, name);
    const isAbility = kind === "ability" && name !== kind;
    return h(
      "li",
      {},
      h("b", {}, isAbility ? t("table.ability", { source }) : source),
      ` · ${nameOf(table, controller)}`,
      aims.length > 0 && ` → ${aims.join(", ")}`,
    );
  });
  const player = nameOf(table, turn.seat);
  return h(
    "div",
    { class: "stack" },
    h(
      "p",
      {},
      table.markers.length > 0 && h("span", { class: "marker" }, String(turn.number)),
      t("table.turn", { player, step: word(turn.step) }),
      !!turn.priority &&
        turn.priority !== turn.seat &&
        ` ${t("table.priority", { player: nameOf(table, turn.priority) })}`,
    ),
    plays.length > 0 && h("p", { class: "quiet" }, t("table.stack")),
    plays.length > 0 && h("ol", {}, plays),
  );
}

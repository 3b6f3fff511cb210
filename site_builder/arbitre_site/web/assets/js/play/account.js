// What has happened at the free-play table.
import { h } from "../dom.js";
import { citations } from "../engine/lines.js";
import { t } from "../strings.js";

/** @import { Facts } from "../engine/python.js" */
/** @import { Game, Line } from "./engine.js" */

/** @param {Line[]} lines @param {string} era @param {Facts["links"]} links */
export function drawLines(lines, era, links) {
  const items = lines.map(({ category, text, rules }) =>
    h(
      "li",
      { class: category },
      category !== "event" && h("b", {}, `${t(`scenario.lead-${category}`)} `),
      text,
      citations(rules, era, links),
      category !== "event" && h("p", {}, t(`play.after-${category}`)),
    ),
  );
  return h("ul", {}, items);
}

/** The last moves, newest first. @param {Game} game @param {Facts["links"]} links */
export const drawLog = ({ accounts, moves, era }, links) =>
  accounts
    .toReversed()
    .flatMap((lines, age) => [
      h("h3", {}, age === moves ? t("scenario.set-up") : t("play.move", { number: moves - age })),
      drawLines(lines, era, links),
    ]);

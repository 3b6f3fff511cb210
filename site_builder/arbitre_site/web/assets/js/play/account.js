// The engine's sentences, with their rules linked.
import { address, pageEdition } from "../addresses.js";
import { h } from "../dom.js";
import { keyName, t } from "../strings.js";

/** @import { Facts, Game, Line } from "./engine.js" */

/** @param {Line[]} lines @param {string} era @param {Facts["links"]} links */
export function drawLines(lines, era, links) {
  /** @param {[string, string]} rule */
  const cite = ([edition, key]) => {
    const [path, number] = [links[edition]?.[key], keyName(key)];
    const previewed = edition === pageEdition && key;
    return [
      " ",
      path ? h("a", { href: address(path), "data-rule": previewed }, number) : number,
      edition !== era && h("small", {}, `(${edition.slice(0, 4)})`),
    ];
  };
  const items = lines.map(({ category, text, rules }) =>
    h(
      "li",
      { class: category },
      category !== "event" && h("b", {}, `${t(`scenario.lead-${category}`)} `),
      text,
      h("span", { class: "cited" }, rules.flatMap(cite)),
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

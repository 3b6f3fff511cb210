// The engine's sentences, with their rules linked.
import { address, pageEdition } from "../addresses.js";
import { h } from "../dom.js";
import { keyName } from "../strings.js";

/** @typedef {[edition: string, key: string][]} Rules */
/** @typedef {{category: string, text: string, rules: Rules}} Line */

/** @param {Rules} rules @param {string} era @param {import("./python.js").Facts["links"]} links */
export function citations(rules, era, links) {
  const cited = rules.flatMap(([edition, key]) => {
    const [path, number] = [links[edition]?.[key], keyName(key)];
    const previewed = edition === pageEdition && key;
    return [
      " ",
      path ? h("a", { href: address(path), "data-rule": previewed }, number) : number,
      edition !== era && h("small", {}, `(${edition.slice(0, 4)})`),
    ];
  });
  return h("span", { class: "cited" }, cited);
}

// Telling a candidate that something they learned has changed.
import { pageEdition } from "../addresses.js";
import { library, plain, rule } from "../data.js";
import { h } from "../dom.js";
import { ruleLink } from "../rich-text.js";
import { t } from "../strings.js";
import { diffNodes, diffWords } from "../word-diff.js";
import { keyNamedBy, textOf } from "./deck.js";

/** @import { Kept } from "./progress-file.js" */

/** @param {string} learned @param {string} now */
export const diffElement = (learned, now) =>
  h("p", { class: "diff", lang: "en" }, diffNodes(diffWords(learned, now)));

/**
 * @param {import("./queue.js").Standing} standing
 * @param {Kept[]} unclaimed A rewording can leave a rule with no card, and it is told all the same.
 * @param {(noted: Kept[]) => void} onNoted
 */
export async function newsElement(standing, unclaimed, onNoted) {
  const items = [];
  for (const [card, { kept }] of standing) {
    if (kept.wording !== card.wording)
      items.push(
        h("div", {}, ruleLink(pageEdition, card.key), diffElement(kept.text, await textOf(card))),
      );
  }
  const { primer } = await library();
  const noted = `noted ${pageEdition}`;
  // Only a rule's own cards can be checked against it.
  for (const kept of primer
    ? []
    : unclaimed.filter(
        ({ id, wording }) =>
          /^(cloze|meaning|keyword|example|change):/.test(id) && wording !== noted,
      )) {
    const key = keyNamedBy(kept.id);
    const found = key ? await rule(pageEdition, key) : undefined;
    const now = plain((found?.heading ? await rule(pageEdition, `${key}a`) : found)?.text);
    if (
      now &&
      diffWords(kept.text.split("\n")[0], now.split("\n")[0]).every(({ kind }) => kind === "same")
    )
      continue;
    const onclick = () =>
      onNoted([{ ...kept, wording: noted, text: now || kept.text, seen: Date.now() }]);
    const title = now ? ruleLink(pageEdition, key) : `${kept.key} · ${t("study.gone")}`;
    items.push(
      h("div", {}, title, diffElement(kept.text, now), h("button", { onclick }, t("study.noted"))),
    );
  }
  return (
    items.length > 0 &&
    h(
      "details",
      { class: "panel" },
      h("summary", {}, t("study.news", { count: items.length })),
      items,
    )
  );
}

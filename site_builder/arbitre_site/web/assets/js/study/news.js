// Telling a candidate that something they learned has changed.
import { pageEdition } from "../addresses.js";
import { library, plain, rule } from "../data.js";
import { h } from "../dom.js";
import { t } from "../strings.js";
import { diffNodes, diffWords } from "../word-diff.js";
import { keyNamedBy, textOf } from "./deck.js";
import { linkTo } from "./faces.js";

/** @import { Kept } from "./progress-file.js" */

/** @param {string} learned @param {string} now */
export const diffElement = (learned, now) =>
  h("p", { class: "diff", lang: "en" }, diffNodes(diffWords(learned, now)));

/** Only a rule's own cards can be checked against it. */
const OF_A_RULE = /^(cloze|meaning|keyword|example|change):/;
const NOTED = `noted ${pageEdition}`;

/** @param {string} learned @param {string} now */
const opensAlike = (learned, now) =>
  diffWords(learned.split("\n")[0], now.split("\n")[0]).every(({ kind }) => kind === "same");

/** A rewording can leave a rule with no card, and it is told all the same. @param {Kept} kept @param {(noted: Kept[]) => void} onNoted */
async function withoutCard(kept, onNoted) {
  if (!OF_A_RULE.test(kept.id) || kept.wording === NOTED) return undefined;
  const key = keyNamedBy(kept.id);
  const found = key ? await rule(pageEdition, key) : undefined;
  const now = plain((found?.heading ? await rule(pageEdition, `${key}a`) : found)?.text);
  if (now && opensAlike(kept.text, now)) return undefined;
  const onclick = () =>
    onNoted([{ ...kept, wording: NOTED, text: now || kept.text, seen: Date.now() }]);
  const title = now ? linkTo(key) : `${kept.key} · ${t("study.gone")}`;
  const noted = h("button", { onclick }, t("study.noted"));
  return h("div", {}, title, diffElement(kept.text, now), noted);
}

/** @param {import("./deck.js").Card} card @param {Kept} kept */
async function withCard(card, kept) {
  if (kept.wording === card.wording) return undefined;
  return h("div", {}, card.key && linkTo(card.key), diffElement(kept.text, await textOf(card)));
}

/** @param {import("./queue.js").Standing} standing @param {Kept[]} unclaimed @param {(noted: Kept[]) => void} onNoted */
export async function newsElement(standing, unclaimed, onNoted) {
  const { primer } = await library();
  const told = await Promise.all([
    ...[...standing].map(([card, { kept }]) => withCard(card, kept)),
    ...(primer ? [] : unclaimed.map((kept) => withoutCard(kept, onNoted))),
  ]);
  const items = told.filter(Boolean);
  const summary = h("summary", {}, t("study.news", { count: items.length }));
  return items.length > 0 && h("details", { class: "panel" }, summary, items);
}

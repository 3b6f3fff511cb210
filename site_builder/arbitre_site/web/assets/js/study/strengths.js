// Which topics a candidate knows, and which rules to read for the others.
import { address } from "../addresses.js";
import { h } from "../dom.js";
import { t } from "../strings.js";
import { titleOver } from "./deck.js";
import { linkTo } from "./faces.js";
import { gauge, grouped, topicName } from "./picture.js";

/** @typedef {{card: import("./deck.js").Card, isRight: boolean}} Try */

const MOST_TOPICS = 5;
const MOST_RULES = 4;

/** The weakest first. @param {Try[]} tries */
const byTopic = (tries) =>
  grouped(tries, ({ card }) => card.topic)
    .map(({ name, items }) => ({
      name,
      title: name ? topicName(name) : t("study.other-topic"),
      missed: items.filter(({ isRight }) => !isRight).map(({ card }) => card),
      total: items.length,
    }))
    .sort((a, b) => b.missed.length / b.total - a.missed.length / a.total || b.total - a.total);

/** A bar for each topic. @param {Try[]} tries */
export const strengths = (tries) =>
  byTopic(tries).map(({ title, missed, total }) => {
    const right = total - missed.length;
    return h(
      "div",
      { class: "tally" },
      h("span", {}, title),
      h("span", { class: "n" }, `${right}/${total}`),
      gauge([right, missed.length], t("study.right-of", { right, total }), ["learned", "missed"]),
    );
  });

/** The rules behind most of these cards first. A card's main rule counts most. @param {Try["card"][]} missed */
function rulesBehind(missed) {
  /** @type {Map<string, number>} */
  const scores = new Map();
  for (const card of missed)
    for (const [i, key] of (card.rules.length ? card.rules : [card.key]).entries())
      if (key) scores.set(key, (scores.get(key) ?? 0) + 1 / (i + 1));
  return [...scores].sort((a, b) => b[1] - a[1]).map(([key]) => key);
}

/** @param {string} key */
const readingLine = async (key) => h("li", {}, linkTo(key), ` ${await titleOver(key)}`);

/** Links to the rules behind the misses, for the topics with most of them. @param {Try[]} tries */
export async function readNext(tries) {
  const weakest = byTopic(tries)
    .filter(({ missed }) => rulesBehind(missed).length)
    .sort((a, b) => b.missed.length - a.missed.length)
    .slice(0, MOST_TOPICS);
  const items = await Promise.all(
    weakest.map(async ({ name, title, missed }) => {
      const lines = await Promise.all(rulesBehind(missed).slice(0, MOST_RULES).map(readingLine));
      const practise = h("a", { href: address(`study.html?topic=${name}`) }, t("study.practise"));
      return h("li", {}, h("b", {}, title), name && [" · ", practise], h("ul", {}, lines));
    }),
  );
  return items.length
    ? [h("h2", {}, t("study.read-next")), h("ul", { class: "to-read" }, items)]
    : [];
}

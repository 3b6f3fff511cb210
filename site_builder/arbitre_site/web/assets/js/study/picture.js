// Progress by topic, as bars.
import { chapterOf, sectionOf } from "../addresses.js";
import { h } from "../dom.js";
import { t } from "../strings.js";
import { cards } from "./deck.js";

const KNOWN_DAYS = 21;

/** The title of a chapter or section, as the page's list of topics gives it. @param {string} number */
export const topicName = (number) =>
  document.querySelector(`option[value="${CSS.escape(number)}"]`)?.textContent ?? number;

/** @template T @param {T[]} items @param {(item: T) => string} nameOf */
export const grouped = (items, nameOf) =>
  [...new Set(items.map(nameOf))]
    .sort()
    .map((name) => ({ name, items: items.filter((item) => nameOf(item) === name) }));

/** @param {number[]} shares Known, begun and neither. @param {string} label */
export function gauge(shares, label) {
  const parts = ["learned", "learning", "unseen"].map((look, i) => {
    const part = h("i", { class: look });
    part.style.flexGrow = String(shares[i]);
    return part;
  });
  return h("span", { class: "gauge", role: "img", "aria-label": label }, parts);
}

/** @param {import("./queue.js").Standing} standing */
export function progressPicture(standing) {
  /** @param {"summary" | "div"} tag @param {{name: string, items: import("./deck.js").Card[]}} group */
  const row = (tag, { name, items }) => {
    const stabilities = items.flatMap((card) => standing.get(card)?.memory.stability ?? []);
    const [seen, total] = [stabilities.length, items.length];
    const learned = stabilities.filter((days) => days >= KNOWN_DAYS).length;
    const bar = gauge(
      [learned, seen - learned, total - seen],
      t("study.tally", { seen, total, learned }),
    );
    return h(
      tag,
      { class: "tally" },
      h("span", {}, topicName(name)),
      h("span", { class: "n" }, `${seen}/${total}`),
      bar,
    );
  };
  return grouped(cards, (card) => chapterOf(card.key)).map((chapter) =>
    h(
      "details",
      {},
      row("summary", chapter),
      grouped(chapter.items, (card) => sectionOf(card.key) || card.key).map((section) =>
        row("div", section),
      ),
    ),
  );
}

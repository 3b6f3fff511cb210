// Progress by topic, as bars.
import { bookOf, chapterOf, sectionOf } from "../addresses.js";
import { h } from "../dom.js";
import { t } from "../strings.js";
import { cards, cardsOn, weights } from "./deck.js";

const KNOWN_DAYS = 21;

/** The title of a level, a topic, a chapter or a section, as the page's lists give it. @param {string} number */
export const topicName = (number) =>
  document.querySelector(`option[value="${CSS.escape(number)}"]`)?.textContent ?? number;

/** What a paper is on. @param {Record<string, string>} settings */
export const subjectOf = ({ level, topic }) =>
  [level, topic !== "syllabus" && topic]
    .flatMap((name) => (name ? topicName(name) : []))
    .join(" · ");

/** @template T @param {T[]} items @param {(item: T) => string} nameOf */
export const grouped = (items, nameOf) =>
  [...new Set(items.map(nameOf))]
    .sort()
    .map((name) => ({ name, items: items.filter((item) => nameOf(item) === name) }));

/** @param {number[]} shares Known, begun and neither. @param {string} label */
export function gauge(shares, label, looks = ["learned", "learning", "unseen"]) {
  const parts = looks.map((look, i) => {
    const part = h("i", { class: look });
    part.style.flexGrow = String(shares[i]);
    return part;
  });
  return h("span", { class: "gauge", role: "img", "aria-label": label }, parts);
}

/** @param {import("./queue.js").Standing} standing @param {string} level */
export function progressPicture(standing, level) {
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
  const studied = cardsOn("syllabus", level);
  const topics = Object.keys(weights)
    .map((name) => ({ name, items: studied.filter((card) => card.topic === name) }))
    .flatMap((topic) => (topic.items.length ? row("div", topic) : []));
  const ofRules = cards.filter((card) => card.key && !bookOf(card.key));
  const chapters = grouped(ofRules, (card) => chapterOf(card.key)).map((chapter) =>
    h(
      "details",
      {},
      row("summary", chapter),
      grouped(chapter.items, (card) => sectionOf(card.key) || card.key).map((section) =>
        row("div", section),
      ),
    ),
  );
  const summary = h("summary", {}, t("study.by-chapter"));
  return [...topics, h("details", { class: "panel" }, summary, chapters)];
}

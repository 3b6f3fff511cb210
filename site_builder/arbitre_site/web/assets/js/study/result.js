// What a candidate sees on handing an exam in.
import { chapterOf } from "../addresses.js";
import { h } from "../dom.js";
import { t } from "../strings.js";
import { gauge, grouped, topicName } from "./picture.js";

/**
 * The score by chapter, and each question beside its rule, misses first.
 * @param {import("./question.js").Question[]} questions @param {{right: number, total: number}} score
 */
export async function resultOf(questions, score) {
  const misses = questions.filter((question) => !question.isRight);
  const hits = questions.filter((question) => question.isRight);
  await Promise.all(questions.map((question) => question.reveal()));
  const rows = grouped(questions, ({ card }) => chapterOf(card.key)).map(({ name, items }) => {
    const [right, total] = [items.filter((question) => question.isRight).length, items.length];
    const bar = gauge([right, 0, total - right], t("exam.score", { right, total }));
    return h(
      "div",
      { class: "tally" },
      h("span", {}, topicName(name)),
      h("span", { class: "n" }, `${right}/${total}`),
      bar,
    );
  });
  const part = (/** @type {string} */ title, /** @type {typeof questions} */ held) =>
    held.length ? [h("h2", {}, title), ...held.map((question) => question.element)] : [];
  return [
    [h("h2", { id: "score", tabindex: "-1" }, t("exam.score", score)), ...rows],
    [...part(t("exam.misses"), misses), ...part(t("exam.hits"), hits)],
  ];
}

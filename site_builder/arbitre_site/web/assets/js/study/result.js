// What a candidate sees on handing an exam in.
import { chapterOf } from "../addresses.js";
import { h } from "../dom.js";
import { t } from "../strings.js";
import { gauge, grouped, topicName } from "./picture.js";

/** The score, by chapter, then each miss beside its rule. @param {import("./question.js").Question[]} questions */
export async function resultOf(questions) {
  const misses = questions.filter((question) => !question.isRight);
  await Promise.all(misses.map((question) => question.reveal()));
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
  const score = { right: questions.length - misses.length, total: questions.length };
  return [
    h("h2", { id: "score", tabindex: "-1" }, t("exam.score", score)),
    ...rows,
    misses.length > 0 && h("h2", {}, t("exam.misses")),
    ...misses.map((question) => question.element),
  ];
}

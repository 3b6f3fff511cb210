// What a candidate sees on handing an exam in.
import { h } from "../dom.js";
import { t } from "../strings.js";
import { readNext, strengths } from "./strengths.js";

/**
 * The score by topic, what to read, and each question beside its rule, misses first.
 * @param {import("./question.js").Question[]} questions @param {{right: number, total: number}} score
 */
export async function resultOf(questions, score) {
  const misses = questions.filter((question) => !question.isRight);
  const hits = questions.filter((question) => question.isRight);
  await Promise.all(questions.map((question) => question.reveal()));
  const part = (/** @type {string} */ title, /** @type {typeof questions} */ held) =>
    held.length ? [h("h2", {}, title), ...held.map((question) => question.element)] : [];
  return [
    [
      h("h2", { id: "score", tabindex: "-1" }, t("exam.score", score)),
      ...strengths(questions),
      ...(await readNext(questions)),
    ],
    [...part(t("exam.misses"), misses), ...part(t("exam.hits"), hits)],
  ];
}

// One card of a round, from its question to its grade, by touch or by keyboard.
import { fill, h } from "../dom.js";
import { t } from "../strings.js";
import { AGAIN, afterReview, DAY, EASY, GOOD, HARD, MINUTE } from "./fsrs.js";

/** @import { Question } from "./question.js" */

/** @param {number} wait */
const inWords = (wait) =>
  wait < DAY
    ? t("study.minutes", { count: Math.round(wait / MINUTE) })
    : t("study.days", { count: Math.round(wait / DAY) });

/** @param {HTMLElement} stage @param {KeyboardEvent} event */
export function onKey(stage, event) {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (isShortcut || event.repeat || document.querySelector("dialog")) return;
  // On an AZERTY keyboard the digits need Shift, so the key's place counts too.
  const digit = Number(/^\d$/.test(event.key) ? event.key : /^Digit(\d)$/.exec(event.code)?.[1]);
  const onControl = event.target instanceof Element && event.target.closest("a, button, summary");
  const goesOn = [" ", "Enter"].includes(event.key) && !onControl;
  const button = goesOn
    ? stage.querySelector(".grades .primary")
    : (stage.querySelector(`[data-grade="${digit}"]`) ??
      stage.querySelectorAll(".options button")[digit - 1]);
  if (!(button instanceof HTMLElement)) return;
  event.preventDefault();
  button.click();
}

/**
 * @param {HTMLElement} stage @param {Question} question @param {number} left
 * @param {import("./fsrs.js").Memory | undefined} memory @param {HTMLElement | ""} change
 * @returns {Promise<number>} The grade, or 0 to stop.
 */
export const ask = (stage, question, left, memory, change) =>
  new Promise((resolve, reject) => {
    const grades = h("div", { class: "grades" });
    const gradeButton = (/** @type {number} */ grade, /** @type {boolean} */ isOnly) =>
      h(
        "button",
        {
          class: isOnly || grade === GOOD ? "primary" : "",
          "data-grade": String(grade),
          onclick: () => resolve(grade),
        },
        t(isOnly ? "study.next" : `study.grade-${grade}`),
        h("small", {}, inWords(afterReview(memory, [Date.now(), grade]).due - Date.now())),
      );
    const reveal = () => {
      fill(grades);
      question.reveal(change).then((back) => {
        const missed = question.card.marked && !question.isRight;
        fill(
          grades,
          (missed ? [AGAIN] : [AGAIN, HARD, GOOD, EASY]).map((grade) => gradeButton(grade, missed)),
        );
        back.focus({ preventScroll: true });
        back.firstElementChild?.scrollIntoView({ block: "center" });
      }, reject);
    };
    question.onPick = () => question.isAnswered && reveal();
    if (!question.card.marked)
      fill(grades, h("button", { class: "primary", onclick: reveal }, t("study.show")));
    fill(
      stage,
      h(
        "div",
        { class: "round-bar" },
        t("study.left", { count: left }),
        h("button", { onclick: () => resolve(0) }, t("study.stop")),
      ),
      change && h("p", { class: "notice warning" }, t("study.reworded")),
      question.element,
      grades,
      h("p", { class: "quiet keys" }, t("study.keys")),
    );
    question.element.focus({ preventScroll: true });
    scrollTo(0, 0);
  });

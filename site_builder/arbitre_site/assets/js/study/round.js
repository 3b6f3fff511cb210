// A round of cards, by touch or by keyboard.
import { fill, h } from "../dom.js";
import { t } from "../strings.js";
import { faceOf, textOf } from "./deck.js";
import { AGAIN, afterReview, DAY, EASY, GOOD, HARD, MINUTE } from "./fsrs.js";
import { diffElement } from "./news.js";
import { Question } from "./question.js";
import { standingOf } from "./queue.js";

/** @param {number} wait */
const inWords = (wait) =>
  wait < DAY
    ? t("study.minutes", { count: Math.round(wait / MINUTE) })
    : t("study.days", { count: Math.round(wait / DAY) });

/** @param {HTMLElement} stage @param {KeyboardEvent} event */
function onKey(stage, event) {
  if (
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    event.repeat ||
    document.querySelector("dialog")
  )
    return;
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
 * Resolves to the number of answers, when the queue is empty or the candidate stops.
 * @param {HTMLElement} stage @param {import("./deck.js").Card[]} queue @param {import("./progress.js").Progress} progress
 */
export async function playRound(stage, queue, progress) {
  const listening = new AbortController();
  document.addEventListener("keydown", (event) => onKey(stage, event), listening);
  let answers = 0;
  try {
    for (let card = queue.shift(); card; card = queue.shift()) {
      const { kept, memory } = standingOf(progress.cards.values()).standing.get(card) ?? {};
      const text = await textOf(card);
      const learned = kept && kept.wording !== card.wording ? kept.text : "";
      const question = new Question(card, await faceOf(card), String(Math.random()));
      const grade = await ask(
        stage,
        question,
        queue.length + 1,
        memory,
        learned && diffElement(learned, text),
      );
      if (!grade) break;
      const { id, ids, wording, key } = card;
      const seen = Date.now();
      await progress.add([
        { id, aliases: ids.slice(1), reviews: [[seen, grade]], wording, text, key, seen },
      ]);
      const wait = afterReview(memory, [seen, grade]).due - seen;
      if (wait < DAY) queue.splice(wait <= MINUTE ? 4 : queue.length, 0, card);
      answers++;
    }
  } finally {
    listening.abort();
  }
  return answers;
}

/**
 * @param {HTMLElement} stage @param {Question} question @param {number} left
 * @param {import("./fsrs.js").Memory | undefined} memory @param {HTMLElement | ""} change
 * @returns {Promise<number>} The grade, or 0 to stop.
 */
const ask = (stage, question, left, memory, change) =>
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

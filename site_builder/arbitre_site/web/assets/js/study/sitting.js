// An exam being sat against the clock. Every tab that shows it works on the one stored sitting.
import { byId, fill, h } from "../dom.js";
import { t } from "../strings.js";
import { resultOf } from "./result.js";
import { keepSitting, sittingOf } from "./sittings.js";

/** @import { Sitting } from "./sittings.js" */
/** @typedef {{query: string, questions: import("./question.js").Question[], title: HTMLElement}} Sheet A paper on the page. */

/** @param {Sheet} sheet @param {Sitting} sitting @param {() => void} onResit */
async function showResult({ query, questions, title }, sitting, onResit) {
  const again = new URLSearchParams(query);
  again.delete("seed");
  const actions = h(
    "p",
    { class: "actions" },
    h("a", { class: "button", href: `?${again}` }, t("exam.again")),
    h("button", { onclick: () => confirm(t("exam.replace")) && onResit() }, t("exam.resit")),
    h("button", { onclick: () => print() }, t("exam.print")),
  );
  const late = sitting.late && h("p", { class: "notice warning" }, t("exam.time-up"));
  const score = { right: sitting.right ?? 0, total: sitting.cards.length };
  const [summary, answers] = await resultOf(questions, score);
  fill(byId("paper"), title, late, summary, actions, answers);
  byId("score").focus();
}

/** @param {Sheet} sheet @param {Sitting} begun @param {() => void} onResit */
export async function sit(sheet, begun, onResit) {
  const { query, questions, title } = sheet;
  const [clock, tally] = [h("b", { role: "timer" }), h("span")];
  const open = () => questions.filter((question) => !question.isAnswered).length;
  let sitting = begun;
  let isShown = false;
  const stored = () => sittingOf(query) ?? sitting;
  const isOn = () => !stored().over && Date.now() < stored().ends;
  /** Only what changes is written, so another tab's answers stay. @param {Partial<Sitting>} changes */
  const change = (changes) => {
    sitting = { ...stored(), ...changes };
    byId("unstored").hidden = keepSitting(query, sitting);
  };
  const draw = () => {
    sitting = stored();
    for (const question of questions) {
      question.picked = [...(sitting.picked[question.card.id] ?? [])];
      question.draw();
    }
    fill(tally, t("exam.answered", { done: questions.length - open(), total: questions.length }));
  };
  const finish = async () => {
    if (isShown) return;
    isShown = true;
    clearInterval(timer);
    removeEventListener("storage", draw);
    draw();
    const handed = Math.min(Date.now(), sitting.ends);
    if (!sitting.over) change({ over: true, late: handed === sitting.ends, handed });
    change({ right: sitting.right ?? questions.filter((question) => question.isRight).length });
    await showResult(sheet, sitting, onResit);
  };
  const tick = () => {
    if (!isOn()) return finish();
    const left = Math.ceil((sitting.ends - Date.now()) / 1000);
    fill(clock, `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
  };
  for (const question of questions) {
    question.onPick = () => {
      if (isOn()) change({ picked: { ...stored().picked, [question.card.id]: question.picked } });
      draw();
    };
  }
  const onclick = () => (!open() || confirm(t("exam.unanswered", { count: open() }))) && finish();
  const timer = setInterval(tick, 500);
  addEventListener("storage", draw);
  byId("desk").hidden = true;
  byId("paper").className = "";
  title.after(
    h(
      "div",
      { class: "round-bar" },
      clock,
      tally,
      h("button", { class: "primary", onclick }, t("exam.hand-in")),
    ),
  );
  change({});
  draw();
  (questions.find((question) => !question.isAnswered) ?? questions[0])?.element.focus();
  await tick();
}

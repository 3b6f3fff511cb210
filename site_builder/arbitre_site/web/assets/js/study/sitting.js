// An exam being sat against the clock. It outlasts a reload.
import { byId, fill, h } from "../dom.js";
import { t } from "../strings.js";
import { resultOf } from "./result.js";

/** @typedef {{format: 1, ends: number, picked: number[][], over: boolean}} Sitting */
/** @typedef {{questions: import("./question.js").Question[], title: HTMLElement}} Paper */

const storageName = () => `arbitre.exam${location.search}`;

/** That of the paper in this page's address. @returns {Sitting | undefined} */
export function storedSitting() {
  try {
    const found = JSON.parse(sessionStorage.getItem(storageName()) ?? "{}");
    return found.format === 1 ? found : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Sitting} sitting */
function store(sitting) {
  try {
    sessionStorage.setItem(storageName(), JSON.stringify(sitting));
  } catch {
    // With storage blocked, the sitting lasts as long as the page.
  }
}

/** @param {Paper} paper @param {boolean} isLate */
async function showResult({ questions, title }, isLate) {
  const again = new URLSearchParams(location.search);
  for (const name of ["seed", "check"]) again.delete(name);
  const actions = h(
    "p",
    { class: "actions" },
    h("a", { class: "button", href: `?${again}` }, t("exam.again")),
    h("button", { onclick: () => print() }, t("exam.print")),
  );
  const late = isLate && h("p", { class: "notice warning" }, t("exam.time-up"));
  fill(byId("paper"), title, late, await resultOf(questions), actions);
  byId("score").focus();
}

/** @param {Paper} paper @param {Sitting} sitting */
export async function sit(paper, sitting) {
  const { questions, title } = paper;
  const [clock, tally] = [h("b", { role: "timer" }), h("span")];
  const open = () => questions.filter((question) => !question.isAnswered).length;
  const finish = () => {
    clearInterval(timer);
    const isLate = !sitting.over && Date.now() >= sitting.ends;
    sitting.over = true;
    store(sitting);
    return showResult(paper, isLate);
  };
  const tick = () => {
    const left = Math.ceil((sitting.ends - Date.now()) / 1000);
    if (left <= 0 || sitting.over) return finish();
    fill(clock, `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
  };
  const note = () => {
    sitting.picked = questions.map((question) => question.picked);
    store(sitting);
    fill(tally, t("exam.answered", { done: questions.length - open(), total: questions.length }));
  };
  questions.forEach((question, i) => {
    question.picked = sitting.picked[i] ?? [];
    question.onPick = note;
    question.draw();
  });
  const onclick = () => (!open() || confirm(t("exam.unanswered", { count: open() }))) && finish();
  const timer = setInterval(tick, 500);
  byId("choice").hidden = true;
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
  note();
  questions[0].element.focus();
  await tick();
}

// A timed exam, set by its link. A sitting outlasts a reload.
import { byId, fill, h } from "../dom.js";
import { t } from "../strings.js";
import { faceOf } from "../study/deck.js";
import { MINUTE } from "../study/fsrs.js";
import { paperOf, resultOf } from "../study/paper.js";
import { Question } from "../study/question.js";

/** @typedef {{format: 1, ends: number, picked: number[][], over: boolean}} Sitting */

const form = /** @type {HTMLFormElement} */ (byId("choice"));
const field = (/** @type {string} */ name) =>
  /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
const FIELDS = ["topic", "questions", "minutes", "seed"];
const asked = new URLSearchParams(location.search);
const newSeed = () => Math.random().toString(36).slice(2, 7);

/** Read this paper's sitting, after storing one if given. @param {Sitting} [sitting] @returns {Sitting | undefined} */
function stored(sitting) {
  try {
    const name = `arbitre.exam${location.search}`;
    if (sitting) sessionStorage.setItem(name, JSON.stringify(sitting));
    const found = JSON.parse(sessionStorage.getItem(name) ?? "{}");
    return found.format === 1 ? found : undefined;
  } catch {
    return undefined;
  }
}

/** Lay out the paper that the form describes, ready to print, and put it in the address. */
async function setPaper(expected = "") {
  const [topic, count, minutes, seed] = FIELDS.map((name) => field(name).value.trim());
  const { cards, check } = paperOf(topic, seed, Number(count));
  history.replaceState(
    null,
    "",
    `?${new URLSearchParams({ topic, questions: count, minutes, seed, check })}`,
  );
  const trouble = !cards.length ? "study.empty" : expected && expected !== check && "exam.differs";
  byId("trouble").hidden = !trouble;
  fill(byId("trouble"), trouble && t(trouble));
  const questions = await Promise.all(
    cards.map(async (card, i) => new Question(card, await faceOf(card), seed, `${i + 1}. `)),
  );
  const title = h("p", { class: "quiet" }, t("exam.paper", { seed, count: cards.length, minutes }));
  byId("paper").className = "unopened";
  fill(
    byId("paper"),
    title,
    questions.map((question) => question.element),
  );
  return { questions, title };
}

/** @param {Awaited<ReturnType<typeof setPaper>>} paper @param {Sitting} sitting */
async function sit({ questions, title }, sitting) {
  const [clock, tally] = [h("b", { role: "timer" }), h("span")];
  const open = () => questions.filter((question) => !question.isAnswered).length;
  const finish = async () => {
    clearInterval(timer);
    const late = !sitting.over && Date.now() >= sitting.ends;
    sitting.over = true;
    stored(sitting);
    const again = new URLSearchParams(location.search);
    for (const name of ["seed", "check"]) again.delete(name);
    const actions = h(
      "p",
      { class: "actions" },
      h("a", { class: "button", href: `?${again}` }, t("exam.again")),
      h("button", { onclick: () => print() }, t("exam.print")),
    );
    fill(
      byId("paper"),
      title,
      late && h("p", { class: "notice warning" }, t("exam.time-up")),
      await resultOf(questions),
      actions,
    );
    byId("score").focus();
  };
  const tick = () => {
    const left = Math.ceil((sitting.ends - Date.now()) / 1000);
    if (left <= 0 || sitting.over) return finish();
    fill(clock, `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
  };
  const note = () => {
    sitting.picked = questions.map((question) => question.picked);
    stored(sitting);
    fill(tally, t("exam.answered", { done: questions.length - open(), total: questions.length }));
  };
  questions.forEach((question, i) => {
    question.picked = sitting.picked[i] ?? [];
    question.onPick = note;
    question.draw();
  });
  const onclick = () => (!open() || confirm(t("exam.unanswered", { count: open() }))) && finish();
  const timer = setInterval(tick, 500);
  form.hidden = true;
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

field("seed").value = newSeed();
for (const name of FIELDS) {
  const [input, usual] = [field(name), field(name).value];
  input.value = asked.get(name) ?? usual;
  if (!input.value || !input.checkValidity()) input.value = usual;
}
let paper = setPaper(asked.get("check") ?? "");
form.addEventListener("change", () => {
  if (form.checkValidity()) paper = setPaper();
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const ends = Date.now() + Number(field("minutes").value) * MINUTE;
  if ((await paper).questions.length)
    sit(await paper, { format: 1, ends, picked: [], over: false });
});
byId("print").addEventListener("click", () => paper.then(() => print()));
byId("copy").addEventListener("click", async () => {
  const copied = await navigator.clipboard?.writeText(location.href).then(
    () => true,
    () => false,
  );
  fill(byId("copied"), t(copied ? "exam.copied" : "exam.copy-yourself"));
});

const [first, begun] = [await paper, stored()];
if (begun) await sit(first, begun);

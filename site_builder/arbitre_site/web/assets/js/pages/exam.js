// The form that sets an exam, whose address always holds the paper.
import { copyText } from "../clipboard.js";
import { byId, fieldOf, fill, h } from "../dom.js";
import { t } from "../strings.js";
import { faceOf } from "../study/deck.js";
import { MINUTE } from "../study/fsrs.js";
import { paperOf } from "../study/paper.js";
import { Question } from "../study/question.js";
import { sit, storedSitting } from "../study/sitting.js";

const form = /** @type {HTMLFormElement} */ (byId("choice"));
const field = (/** @type {string} */ name) => fieldOf(form, name);
const FIELDS = ["topic", "questions", "minutes", "seed"];
const asked = new URLSearchParams(location.search);
const newSeed = () => Math.random().toString(36).slice(2, 7);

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
  const copied = await copyText(location.href);
  fill(byId("copied"), t(copied ? "exam.copied" : "exam.copy-yourself"));
});

const [first, begun] = [await paper, storedSitting()];
if (begun) await sit(first, begun);

// The form that sets an exam, whose address always holds the paper.
import { copyText } from "../clipboard.js";
import { byId, fieldOf, fill, h } from "../dom.js";
import { prefer, preference } from "../preferences.js";
import { t } from "../strings.js";
import { faceOf, isOfSyllabus } from "../study/deck.js";
import { MINUTE } from "../study/fsrs.js";
import { paperOf, paperWith } from "../study/paper.js";
import { pastPapers } from "../study/past-papers.js";
import { subjectOf, topicName } from "../study/picture.js";
import { Question } from "../study/question.js";
import { sit } from "../study/sitting.js";
import { adoptTabSitting, keepSitting, newSitting, sittingOf } from "../study/sittings.js";

const form = /** @type {HTMLFormElement} */ (byId("choice"));
const field = (/** @type {string} */ name) => fieldOf(form, name);
const FIELDS = ["level", "topic", "questions", "minutes", "seed"];
/** What the link asks for, until the form is changed. @type {Record<string, string>} */
let asked = Object.fromEntries(
  [...new URLSearchParams(location.search)].map(([name, value]) => [name, value.trim()]),
);

/** Beyond the syllabus a paper has no level. */
const hasLevel = () => isOfSyllabus(field("topic").value);
const settings = () =>
  Object.fromEntries(
    FIELDS.slice(hasLevel() ? 0 : 1).map((name) => [name, field(name).value.trim()]),
  );
const endsAt = () => Date.now() + Number(settings().minutes) * MINUTE;

/** Each way in which a paper is not what was asked for. @param {import("../study/paper.js").Paper} paper @param {string} [handedOut] Its check when the sitting began. */
function differences({ cards, check }, handedOut = check) {
  const used = settings();
  const shown = {
    ...used,
    topic: topicName(used.topic),
    ...(used.level && { level: topicName(used.level) }),
  };
  const said = Object.entries(shown)
    .filter(([name]) => asked[name] && asked[name] !== used[name])
    .map(([name, value]) => t(`exam.other-${name}`, { asked: asked[name], used: value }));
  if (handedOut !== check) said.push(t("exam.updated"));
  else if (asked.check && asked.check !== check) said.push(t("exam.differs"));
  else if (cards.length && cards.length < Number(used.questions))
    said.push(t("exam.fewer", { count: cards.length, asked: used.questions }));
  return cards.length ? said : [...said, t("exam.empty")];
}

/** Lay out the paper that the form describes, ready to print, and put it in the address. */
async function setPaper() {
  const used = settings();
  const { minutes, seed } = used;
  byId("level").hidden = !hasLevel();
  const query = String(new URLSearchParams(used));
  const drawn = paperOf(used, asked.check);
  adoptTabSitting(query, drawn);
  const begun = sittingOf(query);
  const paper = begun ? paperWith(begun.cards) : drawn;
  // The address keeps what the link asked for, so that a reload tells the differences again.
  const kept = Object.fromEntries(Object.entries(asked).filter(([, value]) => value));
  const address = new URLSearchParams({ ...used, check: paper.check, ...kept });
  history.replaceState(null, "", `?${address}`);
  const said = differences(paper, begun?.check);
  byId("trouble").hidden = !said.length;
  fill(byId("trouble"), said.join(" "));
  const questions = await Promise.all(
    paper.cards.map(async (card, i) => new Question(card, await faceOf(card), seed, `${i + 1}. `)),
  );
  const words = t("exam.paper", { seed, count: questions.length, minutes });
  const title = h("p", { class: "quiet" }, `${words} · ${subjectOf(used)}`);
  return { ...paper, query, questions, title };
}

/** @param {Awaited<ReturnType<typeof setPaper>>} paper */
function layOut({ title, questions }) {
  byId("paper").className = "unopened";
  fill(
    byId("paper"),
    title,
    questions.map((question) => question.element),
  );
}

/** A paper that another tab has begun goes on. @param {Awaited<ReturnType<typeof setPaper>>} paper */
async function start(paper) {
  layOut(paper);
  await sit(paper, sittingOf(paper.query) ?? newSitting(paper, endsAt()), async () => {
    keepSitting(paper.query, newSitting(paperOf(settings(), asked.check), endsAt()));
    await start(await setPaper());
  });
}

field("seed").value = Math.random().toString(36).slice(2, 7);
field("level").value = preference("study-level") ?? "";
field("level").value ||= /** @type {HTMLOptionElement} */ (field("level").firstElementChild).value;
field("level").addEventListener("change", () => prefer("study-level", field("level").value));
for (const name of FIELDS) {
  const [input, usual] = [field(name), field(name).value];
  input.value = asked[name] ?? usual;
  if (!input.value || !input.checkValidity()) input.value = usual;
}
let paper = setPaper();
form.addEventListener("change", () => {
  if (!form.checkValidity()) return;
  asked = {};
  paper = setPaper();
  paper.then((set) => byId("desk").hidden || layOut(set));
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const chosen = await setPaper();
  if (chosen.questions.length) await start(chosen);
});
byId("print").addEventListener("click", () => paper.then(() => print()));
byId("copy").addEventListener("click", async () => {
  const copied = await copyText(location.href);
  fill(byId("copied"), t(copied ? "exam.copied" : "exam.copy-yourself"));
});

fill(byId("past-papers"), pastPapers());
const first = await paper;
if (sittingOf(first.query)) await start(first);
else layOut(first);

// The study desk, which offers today's queue.
import { all, byId, fill, h } from "../dom.js";
import { prefer, preference } from "../preferences.js";
import { t } from "../strings.js";
import { isOfSyllabus } from "../study/deck.js";
import { newsElement } from "../study/news.js";
import { progressPicture } from "../study/picture.js";
import { Progress } from "../study/progress.js";
import { NEW_A_DAY, standingOf, today } from "../study/queue.js";
import { playRound } from "../study/round.js";
import { readNext, strengths } from "../study/strengths.js";
import { chosenCards } from "../study/topics.js";
import { watchTransfer } from "../study/transfer.js";
import { latestTries } from "../study/tries.js";

const [level, topic, since] = byId("choice").querySelectorAll("select");
const progress = new Progress((name) => warn(t(name)));

/** @param {string} message */
function warn(message) {
  byId("trouble").hidden = false;
  fill(byId("trouble"), message);
}

/** @param {import("../study/deck.js").Card[]} queue */
async function study(queue) {
  [byId("desk").hidden, byId("round").hidden] = [true, false];
  const count = await playRound(byId("round"), queue, progress).catch(() =>
    warn(t("frame.not-loaded")),
  );
  fill(byId("round"));
  await show(count ? t("study.done", { count }) : "");
  [byId("desk").hidden, byId("round").hidden] = [false, true];
  (byId("today").querySelector("button") ?? topic).focus();
}

/** @param {import("../study/strengths.js").Try[]} tries */
async function showStrengths(tries) {
  const heading = [
    h("h2", {}, t("study.strengths")),
    h("p", { class: "quiet" }, t("study.strengths-are")),
  ];
  const reading = await readNext(tries).catch((error) => warn(error.message));
  fill(byId("strengths"), tries.length > 0 && heading, strengths(tries), reading ?? []);
}

async function show(said = "") {
  await progress.refresh();
  const { standing, unclaimed } = standingOf(progress.cards.values());
  byId("known").hidden = topic.value !== "since";
  const chosen = await chosenCards(topic.value, level.value, since.value).catch((error) => {
    warn(error.message);
    return [];
  });
  const weighting = isOfSyllabus(topic.value) ? level.value : "";
  const { changed, due, fresh, unseen } = today(chosen, weighting, standing);
  const queue = [...changed, ...due, ...fresh];
  const counts = Object.entries({ changed, due, new: fresh }).map(([name, cards]) =>
    h("span", {}, h("b", { id: `count-${name}` }, String(cards.length)), t(`study.${name}`)),
  );
  const more = () => study(today(chosen, weighting, standing, NEW_A_DAY).fresh);
  fill(
    byId("today"),
    said && h("p", { class: "notice", role: "status" }, said),
    h("div", { class: "queue" }, counts),
    queue.length > 0
      ? h("button", { class: "primary", onclick: () => study(queue) }, t("study.start"))
      : [
          h("p", {}, t(chosen.length ? "study.rest" : "study.empty")),
          unseen > 0 && h("button", { onclick: more }, t("study.more")),
        ],
  );
  fill(byId("picture"), progressPicture(standing, level.value));
  for (const name of all(byId("anki"), ".level")) fill(name, level.value);
  await showStrengths(latestTries(standing));
  fill(
    byId("news"),
    await newsElement(standing, unclaimed, (noted) => progress.add(noted).then(() => show())),
  );
}

for (const list of [level, topic, since]) {
  const wanted =
    new URLSearchParams(location.search).get(list.name) ?? preference(`study-${list.name}`);
  if ([...list.options].some((option) => option.value === wanted)) list.value = wanted ?? "";
  list.addEventListener("change", () => {
    prefer(`study-${list.name}`, list.value);
    history.replaceState(null, "", location.pathname);
    show();
  });
}

watchTransfer(progress, show);
document.addEventListener(
  "visibilitychange",
  () => document.hidden || byId("desk").hidden || show(),
);

await show();

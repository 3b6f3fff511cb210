// The answer to the step on show: first its result or its question, then the reasons.
import { withSymbols } from "../cards/drawing.js";
import { h } from "../dom.js";
import { t } from "../strings.js";
import { menu } from "./fields.js";
import { lastStep } from "./view.js";

/** @import { Line } from "../engine/lines.js" */
/** @import { Halt, Moment, Question, Scene, Unread, View } from "./view.js" */

const MOST_BUTTONS = 16;
/** In characters. Longer reasons would push the table off a phone's screen. */
const MOST_UNFOLDED = 450;
/** The lines that lead up to a question. */
const CONTEXT = 2;

/** @param {Scene} scene @param {Line[]} lines */
function drawLines({ cite }, lines) {
  const items = lines.map(({ category, text, rules }) =>
    h(
      "li",
      { class: category },
      category !== "event" && h("b", {}, `${t(`board.lead-${category}`)} `),
      withSymbols(text),
      cite(rules),
    ),
  );
  return h("div", { class: "step-account" }, h("ul", {}, items));
}

/** @param {Scene} scene @param {Line[]} lines */
const reasons = (scene, lines) =>
  lines.length > 0 &&
  h(
    "details",
    {
      id: `why-${scene.at}`,
      class: "why",
      open: lines.map(({ text }) => text).join().length <= MOST_UNFOLDED,
    },
    h("summary", {}, t("board.why")),
    drawLines(scene, lines),
  );

/** @param {Scene} scene @param {Unread} unread */
function unreadElement({ edit }, { entry, name, sentences, ignored }) {
  const onclick = () => edit((board) => Object.assign(board.cards[entry], { ignore_unread: true }));
  return h(
    "details",
    { class: "notice warning unread", open: !ignored },
    h("summary", {}, t(ignored ? "board.ignored" : "board.unread", { name })),
    sentences.map((sentence) => h("blockquote", { lang: "en" }, withSymbols(sentence))),
    !ignored && h("button", { onclick }, t("board.play-without")),
  );
}

/** @param {Scene} scene @param {Question} question */
function options({ choose }, { options: all }) {
  if (all.length > MOST_BUTTONS) {
    /** @type {[number, string][]} */
    const named = all.map(({ name, detail }, i) => [i, detail ? `${name} (${detail})` : name]);
    let chosen = Math.max(
      0,
      all.findIndex(({ usual }) => usual),
    );
    const field = menu("option", t("board.option"), named, chosen, (i) => {
      chosen = Number(i);
    });
    const onclick = () => choose(all[chosen].choice);
    return [field, h("button", { class: "primary", onclick }, t("board.confirm"))];
  }
  return all.map(({ choice, name, detail, usual }) =>
    h(
      "button",
      { class: usual && "usual", onclick: () => choose(choice) },
      h("b", {}, withSymbols(name)),
      detail && h("small", {}, withSymbols(detail)),
    ),
  );
}

/** @param {Scene} scene @param {Halt} halt */
function halted(scene, { kind, lines, stop, question, mistake }) {
  if (question) {
    const { text, about, rules, options: all } = question;
    return [
      drawLines(scene, lines.slice(-CONTEXT)),
      about &&
        !all.some(({ detail }) => detail && about.text.includes(detail)) &&
        h(
          "blockquote",
          {},
          h("b", {}, about.name),
          " ",
          h("span", { lang: "en" }, withSymbols(about.text)),
        ),
      h("h3", { id: "question" }, text, scene.cite(rules)),
      h(
        "div",
        { class: "options", role: "group", "aria-labelledby": "question" },
        options(scene, question),
      ),
    ];
  }
  if (mistake)
    return [
      h(
        "p",
        { class: "notice warning" },
        t("board.mistake"),
        " ",
        h("span", { lang: "en" }, mistake),
      ),
    ];
  if (kind === "unread" || !stop) return [h("p", { class: "quiet" }, t("board.after-unread"))];
  return [
    drawLines(scene, [stop]),
    h("p", { class: "quiet" }, t(`board.after-${kind}`)),
    reasons(scene, lines),
  ];
}

/** @param {Scene} scene @param {Moment} moment */
function completed(scene, { changes, lines }) {
  const items = changes.map(([, name, news]) =>
    h("li", {}, h("b", {}, name), " ", h("span", {}, withSymbols(news))),
  );
  const refusals = lines.filter(({ category }) => category !== "event");
  if (refusals.length) return [drawLines(scene, refusals)];
  return [
    items.length
      ? h("ul", { class: "changes" }, items)
      : h("p", {}, t(scene.at ? "board.no-change" : "board.as-printed")),
    reasons(scene, lines),
  ];
}

/** @param {Scene} scene @param {View} view */
function stepper({ at, show }, view) {
  const last = lastStep(view);
  /** @param {string} name @param {string} sign @param {number} to */
  const button = (name, sign, to) =>
    h(
      "button",
      {
        id: `step-${name}`,
        "aria-label": t(`scenario.${name}`),
        disabled: to < 0 || to > last,
        onclick: () => show(to),
      },
      sign,
    );
  return (
    last > 0 &&
    h(
      "span",
      { class: "steps" },
      button("before", "‹", at - 1),
      `${at}/${last}`,
      button("after", "›", at + 1),
    )
  );
}

/** @param {Scene} scene @param {View} view */
export function drawResult(scene, view) {
  const moment = view.moments[scene.at];
  const { halt, unread } = view;
  return [
    h("header", {}, h("h2", {}, (moment ?? halt).title), stepper(scene, view)),
    ...unread.map((each) => unreadElement(scene, each)),
    ...(moment ? completed(scene, moment) : halt ? halted(scene, halt) : []),
  ];
}

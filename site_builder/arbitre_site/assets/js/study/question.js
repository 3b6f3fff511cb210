// One card on a page: its front, the picking of an answer, and its back.
import { language, pageEdition } from "../addresses.js";
import { rule } from "../data.js";
import { fill, h } from "../dom.js";
import { ruleLink } from "../rich-text.js";
import { ruleTexts } from "../rule-texts.js";
import { t } from "../strings.js";
import { drawTable } from "../table/draw.js";
import { diffNodes } from "../word-diff.js";
import { shuffled } from "./deck.js";

const BLANK = "_____";
const SHORT = 45;

/** @param {import("./deck.js").Worded} worded @param {string} look */
function paragraph([text, lang], look) {
  const pieces = text
    .split(BLANK)
    .flatMap((piece, i) => (i ? [h("span", { class: "gap" }, BLANK), piece] : [piece]));
  const looks = [look, text.length < SHORT && "short", lang !== language && "foreign"];
  return h("p", { class: looks.filter(Boolean).join(" "), lang }, pieces);
}

/** @param {string} key */
async function ruleElement(key) {
  const found = await rule(pageEdition, key);
  return (
    found &&
    h(
      "div",
      { class: "rule" },
      h("b", {}, ruleLink(pageEdition, key)),
      await ruleTexts(pageEdition, found),
    )
  );
}

/** A primer lacks some of the rules that the engine runs. @param {string} key */
const citation = async (key) => ((await rule(pageEdition, key)) ? ruleLink(pageEdition, key) : key);

/** Life and cards matter only with objects or teams, and a game not yet begun has none. @param {import("../table/snapshot.js").Snapshot} table */
const needsDetail = ({ turns, objects, seats }) =>
  turns.length > 0 && (objects.length > 0 || !!seats[0].team);

export class Question {
  /** Positions in the face's options, in the order picked. @type {number[]} */
  picked = [];
  onPick = () => {};

  /** @param {import("./deck.js").Card} card @param {import("./deck.js").Face} face @param {string} seed */
  constructor(card, face, seed, label = "") {
    this.card = card;
    this.face = face;
    const options = face.options ?? [];
    this.needed = card.kind === "order" ? options.length : 1;
    this.order = shuffled([...options.keys()], (i) => `${i}${seed}${card.id}`);
    if (this.needed > 1 && this.order.every((option, i) => option === i)) this.order.reverse();
    this.buttons = this.order.map((option) =>
      h(
        "button",
        { type: "button", onclick: () => this.pick(option) },
        h("kbd"),
        h("span", { lang: options[option][1] }, options[option][0]),
      ),
    );
    this.element = h(
      "article",
      { class: "card", tabindex: "-1", "data-card": card.id },
      h("h2", {}, label, [face.ask, face.topic].filter(Boolean).join(" · ")),
      paragraph(face.prompt, "prompt"),
      face.table &&
        drawTable(face.table, {
          turnsOnly: !needsDetail(face.table),
        }),
      options.length > 0 && h("div", { class: "options" }, this.buttons),
    );
    this.draw();
  }

  get isAnswered() {
    return this.picked.length === this.needed;
  }

  get isRight() {
    return this.isAnswered && this.picked.every((option, i) => option === i);
  }

  /** Picking a step again takes it back, with those after it. @param {number} option */
  pick(option) {
    const at = this.picked.indexOf(option);
    if (at >= 0) this.picked.length = at;
    else this.picked = this.needed > 1 ? [...this.picked, option] : [option];
    this.draw();
    this.onPick();
  }

  draw() {
    this.buttons.forEach((button, i) => {
      const at = this.picked.indexOf(this.order[i]);
      button.setAttribute("aria-pressed", String(at >= 0));
      fill(button.children[0], at < 0 ? String(i + 1) : this.needed > 1 ? `→${at + 1}` : "●");
    });
  }

  /** Mark the options, and add the answer with its rules. @param {import("../dom.js").Child} [first] */
  async reveal(first) {
    const { card, face } = this;
    const isOrder = this.needed > 1;
    this.buttons.forEach((button, i) => {
      const [option, at] = [this.order[i], this.picked.indexOf(this.order[i])];
      const isRight = isOrder ? at === option : option === 0;
      button.disabled = true;
      if (!isRight && at < 0) return;
      button.className = isRight ? "right" : "wrong";
      if (!isOrder)
        button.append(h("small", {}, t(isRight ? "study.right-option" : "study.your-option")));
    });
    const trace = await Promise.all(
      (face.trace ?? []).map(async ([said, keys]) =>
        h(
          "li",
          {},
          said,
          (await Promise.all(keys.map(citation))).flatMap((link) => [" ", link]),
        ),
      ),
    );
    const back = h(
      "div",
      { class: "back", tabindex: "-1" },
      card.marked &&
        h(
          "p",
          { class: `verdict${this.isRight ? " right" : ""}` },
          t(this.isRight ? "study.right" : "study.wrong"),
        ),
      first,
      face.answer && paragraph(face.answer, "answer"),
      isOrder &&
        h(
          "ol",
          {},
          face.options?.map(([text]) => h("li", {}, text)),
        ),
      face.changes && h("p", { class: "diff", lang: "en" }, diffNodes(face.changes)),
      trace.length > 0 && h("ol", {}, trace),
      await Promise.all(card.rules.map(ruleElement)),
      h(
        "p",
        { class: "credit" },
        !card.rules.length && ruleLink(pageEdition, card.key),
        " ",
        face.credit,
      ),
    );
    this.element.append(back);
    return back;
  }
}

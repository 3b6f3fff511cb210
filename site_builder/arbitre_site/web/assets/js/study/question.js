// The picking of an answer to one card.
import { withSymbols } from "../cards/drawing.js";
import { fill, h } from "../dom.js";
import { t } from "../strings.js";
import { backOf, beneath, frontOf } from "./faces.js";
import { shuffled } from "./shuffle.js";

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
        h("span", { class: "pick" }),
        h(
          "span",
          { lang: options[option][1] },
          withSymbols(options[option][0]),
          beneath(options[option][2]),
        ),
      ),
    );
    this.element = h(
      "article",
      { class: "card", tabindex: "-1", "data-card": card.id },
      frontOf(face, label),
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
      fill(button.children[0], at < 0 ? "" : this.needed > 1 ? `→${at + 1}` : "●");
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
    const miss = this.picked.length ? "wrong" : "unanswered";
    const back = await backOf(card, face, this.isRight ? "right" : miss, first, this.picked[0]);
    this.element.append(back);
    return back;
  }
}

// A part of a report that is drawn only when it is opened.
import { unfold } from "../details.js";
import { fill, h } from "../dom.js";

/** @typedef {import("../dom.js").Child} Child */

/** The ids that each fold will hold. @type {WeakMap<HTMLDetailsElement, string[]>} */
const promised = new WeakMap();

/** @param {Child[]} label @param {() => Child[]} content @param {string[]} ids */
export function fold(label, content, ids = []) {
  const details = h("details", { class: "fold lazy" }, h("summary", {}, label));
  const draw = () => fill(details, details.firstElementChild, content());
  details.addEventListener("toggle", draw, { once: true });
  promised.set(details, ids);
  return details;
}

/** Scroll to an element, even one that a fold has yet to draw. @param {string} id */
export function reveal(id) {
  for (const details of document.querySelectorAll("details")) {
    if (promised.get(details)?.includes(id)) unfold(details);
  }
  document.getElementById(id)?.scrollIntoView();
}

// A part of a report that is drawn only when it is opened.
import { fill, h } from "../dom.js";

/** @typedef {import("../dom.js").Child} Child */

/** @param {Child[]} label @param {() => Child[]} content */
export function fold(label, content) {
  const details = h("details", { class: "fold lazy" }, h("summary", {}, label));
  const draw = () => fill(details, details.firstElementChild, content());
  details.addEventListener("toggle", draw, { once: true });
  return details;
}

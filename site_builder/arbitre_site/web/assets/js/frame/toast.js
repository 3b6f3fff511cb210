// A message at the foot of the screen, which stays until it is closed or replaced.
import { closeButton } from "../controls.js";
import { h } from "../dom.js";

/** @param {...import("../dom.js").Child} content */
export function announce(...content) {
  document.querySelector(".toast")?.remove();
  const close = closeButton(() => toast.remove());
  const toast = h("div", { class: "toast", role: "status" }, ...content, close);
  document.body.append(toast);
}

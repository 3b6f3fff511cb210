// A modal panel, which leaves the page when it closes.
import { closeButton } from "./controls.js";
import { h } from "./dom.js";

/** @param {string} title @param {...import("./dom.js").Child} content */
export function openDialog(title, ...content) {
  const close = closeButton(() => dialog.close());
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h("div", {}, h("h2", {}, title), ...content, close),
  );
  dialog.addEventListener("click", ({ target }) => {
    const followsLink = target instanceof Element && target.closest("a[href]:not([data-stay])");
    if (target === dialog || followsLink) dialog.close();
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

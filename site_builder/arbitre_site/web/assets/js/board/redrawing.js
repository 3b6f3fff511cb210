// Drawing afresh without moving what is under the finger.
import { all } from "../dom.js";

/** The folds that the reader has opened, closed or used, by id. @type {Map<string, boolean>} */
const folds = new Map();

document.addEventListener("click", ({ target }) => {
  const fold = target instanceof Element && target.closest("summary")?.parentElement;
  if (fold instanceof HTMLDetailsElement && fold.id) folds.set(fold.id, !fold.open);
});
document.addEventListener("change", ({ target }) => {
  const fold = target instanceof Element && target.closest("details[id]");
  if (fold) folds.set(fold.id, true);
});

/**
 * The focus and the folds stay, and so does one element, since Safari has no scroll anchoring.
 * @param {string} id @param {() => void} draw
 */
export function redraw(id, draw) {
  const focused = document.activeElement?.id;
  const top = document.getElementById(id)?.getBoundingClientRect().top;
  draw();
  for (const fold of all(document, "#result details[id], #table details[id]"))
    if (folds.has(fold.id)) fold.toggleAttribute("open", folds.get(fold.id));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  const now = document.getElementById(id)?.getBoundingClientRect().top;
  if (now !== undefined && top !== undefined && top < innerHeight) scrollBy(0, now - top);
}

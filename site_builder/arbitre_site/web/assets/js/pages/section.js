// A section of the latest edition, whose contents panel follows the reader.
import { byId } from "../dom.js";
import { currentPlace, keepPlace } from "../place.js";
import { offerViews } from "../rule/views.js";

const panel = /** @type {HTMLElement} */ (document.querySelector(".contents"));
let waiting = false;

function follow() {
  waiting = false;
  if (!panel.offsetParent) return;
  const rule = currentPlace().replace(/(?<=\d)[a-z]+$/, "");
  const link =
    panel.querySelector(`.within [href="#${CSS.escape(rule)}"]`) ??
    panel.querySelector("[aria-current=page]");
  if (!(link instanceof HTMLElement)) return;
  panel.querySelector("[aria-current=location]")?.removeAttribute("aria-current");
  link.ariaCurrent ??= "location";
  const offset = link.offsetTop - panel.scrollTop;
  if (offset < 0 || offset > panel.clientHeight - 60)
    panel.scrollTop = link.offsetTop - panel.clientHeight / 3;
}

offerViews(byId("views"), byId("main"));
follow();
addEventListener(
  "scroll",
  () => {
    if (!waiting) requestAnimationFrame(follow);
    waiting = true;
  },
  { passive: true },
);
await keepPlace();

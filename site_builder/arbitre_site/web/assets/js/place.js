// Where the reader is on the page, so that Back, a reload or a switch of language keeps it.
import { fragment } from "./addresses.js";
import { unfold } from "./details.js";

const BELOW_THE_BAR = 90;
const SETTLING_FRAMES = 5;
const SCROLL_AT_REST = 150;

/** The rule or entry being read: the one last jumped to while it shows, else the topmost. */
export function currentPlace() {
  const target = document.getElementById(fragment());
  const box = target?.getBoundingClientRect();
  if (target && box && box.bottom > BELOW_THE_BAR && box.top < innerHeight) return target.id;
  const places = document.querySelectorAll("main :is(h1, .rule, .entry)[id]:not([hidden])");
  let [low, high] = [0, places.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (places[middle].getBoundingClientRect().bottom > BELOW_THE_BAR) high = middle;
    else low = middle + 1;
  }
  return places[low]?.id ?? fragment();
}

/** The key of the rule or section that the page is about, if any. */
export function currentKey() {
  const own = document.querySelector("h1")?.dataset.key;
  const place = document.getElementById(currentPlace());
  return (
    own ??
    place?.dataset.key ??
    (place?.matches(".rule, h1") && !place.matches("#glossary, #introduction, #text")
      ? place.id
      : "")
  );
}

/** Add to what this entry of the browser's history holds. @param {object} more */
export const remember = (more) => history.replaceState({ ...history.state, ...more }, "");

const folds = () => [...(document.querySelector("main")?.querySelectorAll("details") ?? [])];

function notePlace() {
  const place = document.getElementById(currentPlace()) ?? document.querySelector("main");
  const open = folds().flatMap((details, i) => (details.open ? [i] : []));
  remember({ id: place?.id, top: place?.getBoundingClientRect().top, open });
}

/**
 * The browser's own count of pixels misses where text is drawn or laid out late.
 * @param {{id?: string, top?: number, open?: number[]} | null} noted A former `history.state`.
 */
export async function returnTo(noted) {
  const { id = "", top = 0, open = [] } = noted ?? {};
  for (const [i, details] of folds().entries()) if (open.includes(i)) unfold(details);
  const place = document.getElementById(id);
  // Each move lays out more rules, which can shift this one again.
  for (let frame = 0; place && frame < SETTLING_FRAMES; frame++) {
    scrollBy(0, place.getBoundingClientRect().top - top);
    await new Promise(requestAnimationFrame);
  }
}

/** Come back to the same place after a reload or Back. Call it once the page is drawn. */
export async function keepPlace() {
  await returnTo(history.state);
  let resting = 0;
  // Safari before 26.2 has no `scrollend`.
  const noteAtRest = () => {
    clearTimeout(resting);
    resting = setTimeout(notePlace, SCROLL_AT_REST);
  };
  addEventListener("scroll", noteAtRest, { passive: true });
  addEventListener("toggle", noteAtRest, { capture: true });
  // A link can be followed before the page has come to rest.
  addEventListener("click", notePlace, { capture: true });
}

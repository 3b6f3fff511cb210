// Where the reader is on the page, so that a switch of language or edition keeps it.
import { fragment } from "./addresses.js";

const BELOW_THE_BAR = 90;
const SETTLING_FRAMES = 5;

/** The rule or entry being read: the one last jumped to while it shows, else the topmost. */
export function currentPlace() {
  const target = document.getElementById(fragment());
  const box = target?.getBoundingClientRect();
  if (target && box && box.bottom > BELOW_THE_BAR && box.top < innerHeight) return target.id;
  const places = document.querySelectorAll("main :is(h1, .rule, .entry)[id]");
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
    (place?.matches(".rule, h1") && !place.matches("#glossary, #introduction, #text")
      ? place.id
      : "")
  );
}

/** Come back to the same rule after a reload or Back, where the browser's count of pixels would not. */
export async function keepPlace() {
  const { id, top } = history.state ?? {};
  const place = document.getElementById(id);
  // Each move lays out more rules, which can shift this one again.
  for (let frame = 0; place && frame < SETTLING_FRAMES; frame++) {
    scrollBy(0, place.getBoundingClientRect().top - top);
    await new Promise(requestAnimationFrame);
  }
  addEventListener("scrollend", () => {
    const now = document.getElementById(currentPlace());
    history.replaceState(now && { id: now.id, top: now.getBoundingClientRect().top }, "");
  });
}

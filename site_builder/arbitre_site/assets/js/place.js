// Where the reader is on the page, so that a switch of language or edition keeps it.
import { fragment } from "./addresses.js";

const BELOW_THE_BAR = 90;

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

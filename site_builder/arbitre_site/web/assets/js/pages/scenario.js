// Stepping through a scenario whose runs are already in the page.
import { fragment } from "../addresses.js";
import { all, byId, fill, h } from "../dom.js";
import { drawAccount, tellAccount } from "../scenario/account.js";
import { watchSwipes } from "../scenario/swipe.js";
import { t } from "../strings.js";

const NARROW = matchMedia("(width < 52rem)");

const steps = all(document, ".step");
const eras = /** @type {HTMLSelectElement} */ (byId("era"));
let position = 0;

function show() {
  for (const [number, step] of steps.entries()) {
    step.classList.toggle("current", number === position);
    dots[number].setAttribute("aria-current", number === position ? "step" : "false");
  }
  for (const account of all(document, ".account")) tellAccount(account, eras.value);
  const accounts = all(steps[position], ".account");
  for (const account of accounts) drawAccount(account);
  // The chosen era may have stopped at an earlier step.
  if (!steps[position].querySelector(".chosen")) accounts.at(-1)?.classList.add("chosen");
  // Not `disabled`, which would take the keyboard's focus away.
  before?.setAttribute("aria-disabled", String(position === 0));
  after?.setAttribute("aria-disabled", String(position === steps.length - 1));
}

/** @param {number} wanted */
function goTo(wanted) {
  if (!steps[wanted]) return;
  position = wanted;
  show();
  const query = eras.selectedIndex === eras.length - 1 ? "" : `?era=${eras.value}`;
  history.replaceState(null, "", `${location.pathname}${query}#step-${position}`);
}

/** @param {number} wanted */
function turnTo(wanted) {
  goTo(wanted);
  if (NARROW.matches || steps[position].getBoundingClientRect().top < 0)
    steps[position].scrollIntoView();
}

function followAddress() {
  const named = steps.findIndex((step) => step.id === fragment());
  if (named >= 0) position = named;
  show();
}

const dots = steps.map((step, number) => {
  const differs = step.classList.contains("differs");
  const label = t(differs ? "scenario.step-differs" : "scenario.step", { number });
  const look = differs ? "differs" : undefined;
  return h(
    "button",
    { class: look, "aria-label": label, onclick: () => turnTo(number) },
    `${number}`,
  );
});
const [before, after] = [document.getElementById("before"), document.getElementById("after")];
if (steps.length > 1) fill(byId("dots"), dots);
before?.addEventListener("click", () => turnTo(position - 1));
after?.addEventListener("click", () => turnTo(position + 1));
eras.addEventListener("change", () => goTo(position));
addEventListener("hashchange", followAddress);

document.addEventListener("keydown", (event) => {
  const busy =
    event.target instanceof Element && event.target.closest("input, select, pre, dialog");
  if (busy || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (event.key === "ArrowLeft") turnTo(position - 1);
  if (event.key === "ArrowRight") turnTo(position + 1);
});

watchSwipes(byId("steps"), (direction) => turnTo(position + direction));

const asked = new URLSearchParams(location.search).get("era");
for (const option of eras.options) if (option.value === asked) option.selected = true;
followAddress();

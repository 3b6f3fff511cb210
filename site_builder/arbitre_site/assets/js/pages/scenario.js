// Stepping through a scenario whose runs are already in the page.
import { fragment } from "../addresses.js";
import { byId, fill, h } from "../dom.js";
import { t } from "../strings.js";
import { drawTable } from "../table/draw.js";

const SHORTEST_SWIPE = 60;
const NARROW = matchMedia("(width < 52rem)");

/** @param {ParentNode} parent @param {string} selector */
const all = (parent, selector) =>
  /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

const steps = all(document, ".step");
const eras = /** @type {HTMLSelectElement} */ (byId("era"));
let position = 0;

/** @param {HTMLElement} account @param {number} [chosen] A seat whose range is shown. */
function draw(account, chosen) {
  /** @type {import("../table/snapshot.js").Snapshot} */
  const table = JSON.parse(account.dataset.table ?? "");
  /** @param {number} seat */
  const onSeat = (seat) => {
    draw(account, seat === chosen ? undefined : seat);
    all(account, `[data-seat="${seat}"]`)[0].focus();
  };
  const hasRanges = table.seats.some((seat) => seat.in_range);
  const drawing = drawTable(table, hasRanges ? { onSeat, chosen: chosen ? [chosen] : [] } : {});
  // A screen reader is told each step's events, not every seat again.
  drawing.setAttribute("aria-live", "off");
  drawing.dataset.eraName = account.querySelector(".told")?.textContent ?? "";
  account.querySelector(".drawn-table")?.remove();
  account.append(drawing);
}

/** An account cites the chosen era if that is one of its own, else its newest. @param {HTMLElement} account */
function tell(account) {
  const own = all(account, ".telling").map((telling) => telling.dataset.era);
  const era = own.includes(eras.value) ? eras.value : own.at(-1);
  account.classList.toggle("chosen", era === eras.value);
  for (const telling of all(account, ".telling")) telling.hidden = telling.dataset.era !== era;
  for (const name of all(account, "h3 span"))
    name.classList.toggle("told", name.dataset.era === era);
}

function show() {
  for (const [number, step] of steps.entries()) {
    step.classList.toggle("current", number === position);
    dots[number].setAttribute("aria-current", number === position ? "step" : "false");
  }
  for (const account of all(document, ".account")) tell(account);
  const accounts = all(steps[position], ".account");
  for (const account of accounts) draw(account);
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

/** @type {Touch | undefined} */
let touched;
byId("steps").addEventListener(
  "touchstart",
  ({ touches }) => {
    touched = touches.length === 1 ? touches[0] : undefined;
  },
  { passive: true },
);
byId("steps").addEventListener("touchend", ({ changedTouches: [lifted] }) => {
  if (!touched || (visualViewport?.scale ?? 1) > 1) return;
  const [across, down] = [lifted.clientX - touched.clientX, lifted.clientY - touched.clientY];
  if (Math.abs(across) > Math.max(SHORTEST_SWIPE, 2 * Math.abs(down))) {
    turnTo(position - Math.sign(across));
  }
});

const asked = new URLSearchParams(location.search).get("era");
for (const option of eras.options) if (option.value === asked) option.selected = true;
followAddress();

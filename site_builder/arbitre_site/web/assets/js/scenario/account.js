// The account of a step in the eras that agree on it.
import { all } from "../dom.js";
import { drawTable } from "../table/draw.js";

/** @param {HTMLElement} account @param {number} [chosen] A seat whose range is shown. */
export function drawAccount(account, chosen) {
  /** @type {import("../table/snapshot.js").Snapshot} */
  const table = JSON.parse(account.dataset.table ?? "");
  /** @param {number} seat */
  const onSeat = (seat) => {
    drawAccount(account, seat === chosen ? undefined : seat);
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

/** An account cites the chosen era if that is one of its own, else its newest. @param {HTMLElement} account @param {string} wanted */
export function tellAccount(account, wanted) {
  const own = all(account, ".step-account").map((inEra) => inEra.dataset.era);
  const era = own.includes(wanted) ? wanted : own.at(-1);
  account.classList.toggle("chosen", era === wanted);
  for (const inEra of all(account, ".step-account")) inEra.hidden = inEra.dataset.era !== era;
  for (const name of all(account, "h3 span"))
    name.classList.toggle("told", name.dataset.era === era);
}

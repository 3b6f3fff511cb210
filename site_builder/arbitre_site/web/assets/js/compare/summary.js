// What a report says before its sections, as `templates/parts/report.html` says it.
import { pageBook } from "../addresses.js";
import { h } from "../dom.js";
import { gap } from "../history/words.js";
import { editionName, isDated, keyName, t } from "../strings.js";
import { changeElement, renumberingElement } from "./change.js";
import { labelsOf } from "./content.js";
import { fold } from "./fold.js";
import { recurringEdits } from "./recurring.js";

/** @typedef {import("./editions.js").EditionDiff} EditionDiff */
/** @typedef {import("./content.js").Difference} Difference */

const COUNTED =
  "added truly-removed removed split merged reworded examples citations heading term".split(" ");
const MOST_NAMED = 20;

/** The string that counts a kind of change. @param {string} name */
const countOf = (name) =>
  `${pageBook && ["added", "removed", "reworded"].includes(name) ? "policy" : "diff"}.count-${name}`;

/** @param {EditionDiff} diff */
function notices(diff) {
  /** @param {string} name @param {string[]} keys @param {string} edition */
  const unknown = (name, keys, edition) =>
    keys.length > 0 &&
    t(name, { count: keys.length, text: editionName(edition) }) +
      (keys.length <= MOST_NAMED ? ` (${keys.join(", ")})` : "");
  return [
    diff.section && t("diff.only", { section: keyName(diff.section) }),
    ...[...new Set([diff.old.id, diff.next.id])].map(
      (id) => !isDated(id) && t("diff.never-in-force", { text: editionName(id) }),
    ),
    diff.missing.length > 0 && gap(diff.missing, "changes"),
    diff.isBackwards && t("diff.backwards"),
    unknown("diff.unknown-rules", diff.unknownOld.map(keyName), diff.next.id),
    unknown("diff.unknown-rules", diff.unknownNew.map(keyName), diff.old.id),
    unknown("diff.unknown-terms", diff.unknownTerms, diff.old.id),
  ].map((text) => text && h("p", { class: "notice" }, text));
}

/** @param {EditionDiff} diff */
function folds(diff) {
  /** @param {string} name @param {(found: Difference) => boolean} wanted */
  const listing = (name, wanted, values = {}) => {
    const rows = diff.differences.filter(wanted);
    const pair = (/** @type {Difference} */ row) => renumberingElement(diff, row);
    const content = () =>
      name === "diff.renumbered"
        ? [h("ul", { class: "renumbered" }, rows.map(pair))]
        : rows.map((row) => changeElement(diff, row));
    return rows.length ? [fold([t(name, { ...values, count: rows.length })], content)] : [];
  };
  return [
    ...Object.entries(diff.swaps).flatMap(([name, [old, next]]) =>
      listing("diff.swap", ({ swaps }) => swaps.includes(name), { old, new: next }),
    ),
    ...listing("diff.punctuation", ({ folded }) => folded === "punctuation"),
    ...listing("diff.followed", ({ folded }) => folded === "citations-followed"),
    ...listing("diff.renumbered", ({ folded }) => folded === "renumbered"),
  ];
}

/** @param {EditionDiff} diff */
function recurring(diff) {
  const items = recurringEdits(diff).map(([old, next, count]) =>
    h(
      "li",
      {},
      old && [h("del", {}, old), " "],
      next && [h("ins", {}, next), " "],
      h("span", { class: "n" }, `×${count}`),
    ),
  );
  const list = h("ul", { class: "recurring", lang: "en" }, items);
  return items.length ? [h("p", { class: "quiet" }, t("diff.recurring")), list] : [];
}

/** @param {EditionDiff} diff */
export function summaryNodes(diff) {
  const counted = diff.differences
    .filter(({ folded }) => !folded)
    .flatMap((found) => (found.kind === "rule" ? labelsOf(found) : [found.kind]));
  const counts = COUNTED.flatMap((name) => {
    const count = counted.filter((each) => each === name).length;
    return count ? [h("li", { class: `tag ${name}` }, t(countOf(name), { count }))] : [];
  });
  const folded = folds(diff);
  return [
    ...notices(diff),
    h("h2", {}, t("diff.summary")),
    counts.length
      ? h("ul", { class: "counts" }, counts)
      : h("p", {}, t(folded.length ? "diff.no-substance" : "diff.nothing")),
    ...recurring(diff),
    folded.length > 0 && h("h3", {}, t("diff.folded")),
    ...folded,
  ];
}

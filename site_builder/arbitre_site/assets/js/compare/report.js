// A diff arranged for reading, as `reports/outline.py` arranges it.
import { fill, h } from "../dom.js";
import { titleNodes } from "../rule-texts.js";
import { editionName, t } from "../strings.js";
import { changeElement } from "./change.js";
import { append } from "./descent.js";

/** @typedef {import("./editions.js").EditionDiff} EditionDiff */
/** @typedef {import("./content.js").Difference} Difference */
/** @typedef {import("../dom.js").Child} Child */

const COUNTED = "added removed split merged reworded examples citations heading term".split(" ");
// Past this, a phone would stall on the word diffs, so each section waits until it is opened.
const MOST_AT_ONCE = 300;
const MOST_NAMED = 20;

/** @param {Child[]} label @param {() => Child[]} content */
function fold(label, content) {
  const details = h("details", { class: "fold lazy" }, h("summary", {}, label));
  const draw = () => fill(details, details.firstElementChild, content());
  details.addEventListener("toggle", draw, { once: true });
  return details;
}

/** @param {EditionDiff} diff */
function notices(diff) {
  /** @param {string} name @param {string[]} keys @param {string} edition */
  const unknown = (name, keys, edition) =>
    keys.length > 0 &&
    t(name, { count: keys.length, text: editionName(edition) }) +
      (keys.length <= MOST_NAMED ? ` (${keys.join(", ")})` : "");
  return [
    diff.section && t("diff.only", { section: diff.section }),
    diff.isBackwards && t("diff.backwards"),
    unknown("diff.unknown-rules", diff.unknownOld, diff.next.id),
    unknown("diff.unknown-rules", diff.unknownNew, diff.old.id),
    unknown("diff.unknown-terms", diff.unknownTerms, diff.old.id),
  ].map((text) => text && h("p", { class: "notice" }, text));
}

/** @param {EditionDiff} diff */
function folds(diff) {
  /** @param {string} name @param {(found: Difference) => boolean} wanted */
  const listing = (name, wanted, values = {}) => {
    const rows = diff.differences.filter(wanted);
    const pair = (/** @type {Difference} */ row) => h("li", {}, `${row.old[0]} → ${row.new[0]}`);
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
    ...listing("diff.followed", ({ folded }) => folded === "citations-followed"),
    ...listing("diff.renumbered", ({ folded }) => folded === "renumbered"),
  ];
}

/** @param {EditionDiff} diff */
export function summaryNodes(diff) {
  const counted = diff.differences
    .filter(({ folded }) => !folded)
    .flatMap(({ kind, changes }) => (kind === "rule" ? changes : [kind]));
  const counts = COUNTED.flatMap((name) => {
    const count = counted.filter((each) => each === name).length;
    return count ? [h("li", { class: `tag ${name}` }, t(`diff.count-${name}`, { count }))] : [];
  });
  const folded = folds(diff);
  return [
    ...notices(diff),
    h("h2", {}, t("diff.summary")),
    counts.length
      ? h("ul", { class: "counts" }, counts)
      : h("p", {}, t(folded.length ? "diff.no-substance" : "diff.nothing")),
    folded.length > 0 && h("h3", {}, t("diff.folded")),
    ...folded,
  ];
}

/** @param {EditionDiff} diff @param {Difference} found @returns {Child[]} */
function sectionName(diff, { section, sectionIsGone }) {
  if (section === "glossary") return [t("words.glossary")];
  if (!section) return [t("rule.untitled")];
  const { text = "", french } = (sectionIsGone ? diff.old : diff.next).rules.get(section) ?? {};
  const title = titleNodes({ key: section, text: [text], french });
  return [h("span", { class: "n" }, section), " ", ...title];
}

/** The changes of substance, by section. @param {EditionDiff} diff */
export function sectionNodes(diff) {
  const substance = diff.differences.filter(({ folded }) => !folded);
  /** @type {Map<string, Difference[]>} */
  const sections = new Map();
  for (const found of substance) append(sections, `${found.section} ${found.sectionIsGone}`, found);
  return [...sections.values()].flatMap(
    /** @returns {HTMLElement[]} */ (rows) => {
      const heading = h("h2", { class: "part" }, sectionName(diff, rows[0]));
      const content = () => rows.map((row) => changeElement(diff, row));
      if (substance.length <= MOST_AT_ONCE) return [heading, ...content()];
      return [fold([heading, " ", h("span", { class: "n" }, `(${rows.length})`)], content)];
    },
  );
}

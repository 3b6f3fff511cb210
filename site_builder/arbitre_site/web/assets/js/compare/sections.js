// The changes of substance by section, as `reports/outline.py` arranges them.
import { h } from "../dom.js";
import { titleNodes } from "../rule/texts.js";
import { keyName, t } from "../strings.js";
import { anchorOf, changeElement } from "./change.js";
import { append } from "./descent.js";
import { fold } from "./fold.js";

/** @typedef {import("./editions.js").EditionDiff} EditionDiff */
/** @typedef {import("./content.js").Difference} Difference */
/** @typedef {import("../dom.js").Child} Child */

// Past this, a phone would stall on the word diffs, so each section waits until it is opened.
const MOST_AT_ONCE = 300;

/** @param {EditionDiff} diff @param {Difference} found @returns {Child[]} */
function sectionName(diff, { section, sectionIsGone }) {
  if (section === "glossary") return [t("words.glossary")];
  if (!section) return [t("rule.untitled")];
  const {
    text = "",
    french,
    title,
  } = (sectionIsGone ? diff.old : diff.next).rules.get(section) ?? {};
  const name = titleNodes({ key: section, text: [text], french, title });
  return [h("span", { class: "n" }, keyName(section)), " ", ...name];
}

/** @param {EditionDiff} diff */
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
      const label = [heading, " ", h("span", { class: "n" }, `(${rows.length})`)];
      return [fold(label, content, rows.map(anchorOf))];
    },
  );
}

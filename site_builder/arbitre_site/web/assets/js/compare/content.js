// How the content of some texts differs from that of others, told from their fingerprints.

/** @typedef {import("./ends.js").Item} Item */
/**
 * @typedef {object} Difference As `Difference` in `diff/findings.py`.
 * @property {"rule" | "heading" | "term"} kind
 * @property {string[]} old
 * @property {string[]} new
 * @property {string[]} changes
 * @property {string[]} swaps
 * @property {string} folded
 * @property {string} section
 * @property {boolean} sectionIsGone
 * @property {string[][]} moved
 * @property {string[]} [reasons] What has been stated of its links, or of its removal.
 * @property {boolean} [isTrulyRemoved]
 */

/** As `keys_in` in `numbers.py`. */
const KEYS = /(?:(?:IPG|JAR|MTR) (?:Appendix )?)?\S+/g;
const COSMETIC = ["renumbered", "citations-followed"];
const EDITORIAL = [...COSMETIC, "reworded", "examples"];

/** @param {Item[]} items */
function printOf(items) {
  const parts = items.map(({ print }) => print.split("|"));
  return {
    wording: parts.map(([wording]) => wording).join(""),
    examples: parts.map(([, examples]) => examples).join(""),
    cited: [...new Set(parts.flatMap(([, , cited]) => cited.match(KEYS) ?? []))],
  };
}

/** As `compare` in `fingerprints.py`. @param {Item[]} before @param {Item[]} after @param {(key: string) => string[]} follow */
export function contentChanges(before, after, follow) {
  const [old, next] = [printOf(before), printOf(after)];
  const changes = [];
  if (old.wording !== next.wording) changes.push("reworded");
  if (old.examples !== next.examples) changes.push("examples");
  if (old.cited.join() !== next.cited.join()) {
    const reached = old.cited.map((key) => follow(key).filter((k) => next.cited.includes(k)));
    const followed =
      reached.every((keys) => keys.length) && new Set(reached.flat()).size === next.cited.length;
    changes.push(followed ? "citations-followed" : "citations");
  }
  return changes;
}

/** A text that uses no old form is its own style. @param {Item} item */
function styleOf({ style = [""] }) {
  const [bare, swapped = bare, uses = {}] = style;
  return { bare, swapped, uses };
}

/**
 * Why a reader may skip a difference, if they may.
 * @param {string[]} changes @param {Item[]} before @param {Item[]} after @param {string[]} names Of every swap.
 */
export function folding(changes, before, after, names) {
  if (changes.every((change) => COSMETIC.includes(change))) {
    const followed = changes.includes("citations-followed");
    return { swaps: [], folded: followed ? "citations-followed" : "renumbered" };
  }
  if (!changes.every((change) => EDITORIAL.includes(change))) return { swaps: [], folded: "" };
  const [old, next] = [styleOf(before[0]), styleOf(after[0])];
  if (old.bare === next.bare) return { swaps: [], folded: "punctuation" };
  const swaps =
    old.swapped === next.swapped ? names.filter((name) => old.uses[name] !== next.uses[name]) : [];
  return { swaps, folded: swaps.length ? "editorial" : "" };
}

/** Its changes as a reader is told them, as `labels_of` in `reports/outline.py`. @param {Difference} found */
export function labelsOf({ changes, folded, isTrulyRemoved }) {
  if (isTrulyRemoved) return ["truly-removed"];
  if (folded !== "punctuation") return changes;
  return ["punctuation", ...changes.filter((change) => COSMETIC.includes(change))];
}

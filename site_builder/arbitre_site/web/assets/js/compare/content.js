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
 */

const COSMETIC = ["renumbered", "citations-followed"];
const EDITORIAL = [...COSMETIC, "reworded", "examples"];

/** @param {Item[]} items */
function printOf(items) {
  const parts = items.map(({ print }) => print.split("|"));
  return {
    wording: parts.map(([wording]) => wording).join(""),
    examples: parts.map(([, examples]) => examples).join(""),
    cited: [...new Set(parts.flatMap(([, , cited]) => cited.split(" ").filter(Boolean)))],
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

/** A text that uses no old form is its own style. @param {Item} item @returns {import("./ends.js").Style} */
const styleOf = (item) => item.style ?? [item.print.split("|", 2).join("|"), {}];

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
  const swaps = old[0] === next[0] ? names.filter((name) => old[1][name] !== next[1][name]) : [];
  return { swaps, folded: swaps.length ? "editorial" : "" };
}

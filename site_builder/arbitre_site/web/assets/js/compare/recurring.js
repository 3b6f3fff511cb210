// The edits made to many rules that may change their meaning, and so are not folded.
import { passagesOf } from "./passages.js";

/** @typedef {import("./editions.js").EditionDiff} EditionDiff */

const [RECURS, MOST, LONGEST] = [5, 8, 60];

/** Each `deleted⇥inserted` of a difference, once. @param {EditionDiff} diff @param {import("./content.js").Difference} found */
function editsIn(diff, found) {
  const edits = new Set();
  for (const { pieces } of passagesOf(diff, found).filter(({ pieces }) => pieces.length > 1)) {
    for (const [i, { kind, text }] of pieces.entries()) {
      const following = pieces[i + 1]?.kind === "inserted" ? pieces[i + 1].text : "";
      if (kind === "deleted") edits.add(`${text.trim()}\t${following.trim()}`);
      if (kind === "inserted" && pieces[i - 1]?.kind !== "deleted") edits.add(`\t${text.trim()}`);
    }
  }
  return [...edits];
}

/**
 * Python knows a swap by its patterns, which the site does not publish. Here it is any edit that
 * also accounts for an editorial fold.
 * @param {EditionDiff} diff @returns {[old: string, next: string, count: number][]}
 */
export function recurringEdits(diff) {
  /** @param {string} fold */
  const editsOf = (fold) =>
    diff.differences
      .filter((found) => found.folded === fold && found.old.length && found.new.length)
      .flatMap((found) => editsIn(diff, found));
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const edit of editsOf("")) counts.set(edit, (counts.get(edit) ?? 0) + 1);
  for (const swap of editsOf("editorial")) counts.delete(swap);
  return [...counts]
    .filter(
      ([edit, count]) => count >= RECURS && edit.length - 1 <= LONGEST && /\p{L}{2}/u.test(edit),
    )
    .sort(([, one], [, other]) => other - one)
    .slice(0, MOST)
    .map(([edit, count]) => {
      const [old, next] = edit.split("\t");
      return [old, next, count];
    });
}

// The word-level difference between two texts, as `diff/words.py` finds it.
import { h } from "./dom.js";
import { runsOf } from "./word-runs.js";

/** @typedef {{kind: "same" | "deleted" | "inserted", text: string}} Piece */

const SHORTEST_KEPT = 5;

/** @param {string} text */
const finalSpace = (text) => text.slice(text.trimEnd().length);

/** @param {string} old @param {string} next @returns {Piece[]} */
export function diffWords(old, next) {
  const runs = runsOf(old, next);
  /** @type {Piece[]} */
  const pieces = [];
  let [deleted, inserted] = ["", ""];
  const endEdit = () =>
    pieces.push({ kind: "deleted", text: deleted }, { kind: "inserted", text: inserted });
  for (const [position, { same, gone, come }] of runs.entries()) {
    const isLast = position === runs.length - 1;
    // A lone "the" kept between two edits reads worse than one longer edit.
    if (!same || (position > 0 && !isLast && come.length < SHORTEST_KEPT)) {
      [deleted, inserted] = [deleted + gone, inserted + come];
      continue;
    }
    endEdit();
    // A space that only one text has before an edit belongs to that edit.
    const isLone = !isLast && !finalSpace(gone) !== !finalSpace(come);
    [deleted, inserted] = isLone ? [finalSpace(gone), finalSpace(come)] : ["", ""];
    pieces.push({ kind: "same", text: inserted ? come.trimEnd() : come });
  }
  endEdit();
  return afterCommas(pieces.filter(({ text }) => text));
}

/** An item of a list is marked with the comma that follows it, not the one before. @param {Piece[]} pieces */
function afterCommas(pieces) {
  for (let i = 1; i < pieces.length - 1; i++) {
    const [before, edit, after] = pieces.slice(i - 1, i + 2);
    const isAlone = before.kind === "same" && after.kind === "same";
    if (!isAlone || !edit.text.startsWith(", ") || !after.text.startsWith(", ")) continue;
    before.text += ", ";
    edit.text = `${edit.text.slice(2)}, `;
    after.text = after.text.slice(2);
  }
  return pieces.filter(({ text }) => text);
}

/** @param {Piece[]} pieces */
export const diffNodes = (pieces) =>
  pieces.map(({ kind, text }) =>
    kind === "same" ? text : h(kind === "deleted" ? "del" : "ins", {}, text),
  );

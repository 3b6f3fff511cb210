// The word-level difference between two texts, for pairs that no build could foresee.
import { h } from "./dom.js";

/** @typedef {{kind: "same" | "deleted" | "inserted", text: string}} Piece */

const TOKEN =
  /[\s"'‘’“”?–—-]*(?:\d{3}\.\d+[a-z]*|\{[^{}\s]*\}|[\p{L}\d]+(?:['’][\p{L}\d]+)*|\S)["'’”?]*\s*/gu;
const TYPOGRAPHY = /[\s"'‘’“”?_®™]|[–—−-](?![\dX])/g;

/** @param {string} text */
function tokens(text) {
  const shown = text.match(TOKEN) ?? [];
  return { shown, keys: shown.map((token) => token.replace(TYPOGRAPHY, "").replace(/[–−]/, "-")) };
}

/** @param {string} old @param {string} next @returns {Piece[]} */
export function diffWords(old, next) {
  const [a, b] = [tokens(old), tokens(next)];
  const common = Array.from(
    { length: a.keys.length + 1 },
    () => new Uint16Array(b.keys.length + 1),
  );
  for (let i = a.keys.length - 1; i >= 0; i--) {
    for (let j = b.keys.length - 1; j >= 0; j--) {
      const skipping = Math.max(common[i + 1][j], common[i][j + 1]);
      common[i][j] = a.keys[i] === b.keys[j] ? common[i + 1][j + 1] + 1 : skipping;
    }
  }
  /** @type {Piece[]} */
  const pieces = [];
  /** @param {Piece["kind"]} kind @param {string} text */
  const add = (kind, text) => {
    const last = pieces.at(-1);
    if (last?.kind === kind) last.text += text;
    else pieces.push({ kind, text });
  };
  for (let i = 0, j = 0; i < a.keys.length || j < b.keys.length; ) {
    if (a.keys[i] === b.keys[j]) {
      const [before, after] = [a.shown[i++], b.shown[j++]];
      // A space that only one text has before an edit belongs to that edit.
      const lone = /\s$/.test(before) !== /\s$/.test(after) && a.keys[i] !== b.keys[j];
      add("same", lone ? after.trimEnd() : after);
      if (lone) add(/\s$/.test(before) ? "deleted" : "inserted", " ");
    } else if (j === b.keys.length || (i < a.keys.length && common[i + 1][j] >= common[i][j + 1])) {
      add("deleted", a.shown[i++]);
    } else {
      add("inserted", b.shown[j++]);
    }
  }
  return pieces;
}

/** @param {Piece[]} pieces */
export const diffNodes = (pieces) =>
  pieces.map(({ kind, text }) =>
    kind === "same" ? text : h(kind === "deleted" ? "del" : "ins", {}, text),
  );

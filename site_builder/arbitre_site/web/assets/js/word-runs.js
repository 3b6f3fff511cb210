// Two texts cut into runs of words that they share, or do not, whatever their typography.

/** @typedef {{same: boolean, gone: string, come: string}} Run As the old text and the new one print it. */
/** @typedef {{key: string, shown: string}} Token */

const TOKEN = /(?:\d{3}\.\d+[a-z]*|\{[^{}\s]*\}|[\p{L}\p{N}_]+(?:['’][\p{L}\p{N}_]+)*|\S)\s*/gu;
// Some official files print "?" for every quote and dash. A dash before a number is a minus sign.
const TYPOGRAPHY = /[\s"'‘’‚“”„«»`?_®™]|-(?![\dX])/g;

/** A mark that counts for nothing joins the next word. @param {string} text */
function tokensOf(text) {
  /** @type {Token[]} */
  const tokens = [];
  let shown = "";
  for (const token of text.match(TOKEN) ?? []) {
    shown += token;
    const key = shown.replace(/[‐-―−]/g, "-").replace(TYPOGRAPHY, "");
    if (!key) continue;
    tokens.push({ key, shown });
    shown = "";
  }
  const last = tokens.pop() ?? { key: "", shown: "" };
  return last.shown + shown ? [...tokens, { key: last.key, shown: last.shown + shown }] : [];
}

/** At `[j][i]`, the most tokens that the first `i` of `a` share with the first `j` of `b`. @param {Token[]} a @param {Token[]} b */
function commonLengths(a, b) {
  const rows = [new Uint16Array(a.length + 1)];
  for (const [j, { key }] of b.entries()) {
    const [above, row] = [rows[j], new Uint16Array(a.length + 1)];
    for (let i = 0; i < a.length; i++) {
      row[i + 1] = a[i].key === key ? above[i] + 1 : Math.max(row[i], above[i + 1]);
    }
    rows.push(row);
  }
  return rows;
}

/** Of the alignments that share as many words, the one that Python's reports show. @param {string} old @param {string} next */
export function runsOf(old, next) {
  const [a, b] = [tokensOf(old), tokensOf(next)];
  /** Found from the end. @type {Run[]} */
  const runs = [];
  /** @param {Token | undefined} gone @param {Token | undefined} come */
  const note = (gone, come) => {
    const same = Boolean(gone && come);
    if (runs[0]?.same !== same) runs.unshift({ same, gone: "", come: "" });
    runs[0].gone = (gone?.shown ?? "") + runs[0].gone;
    runs[0].come = (come?.shown ?? "") + runs[0].come;
  };
  let start = 0;
  while (start < a.length && a[start].key === b[start]?.key) start++;
  const [openingA, openingB] = [a.splice(0, start), b.splice(0, start)];
  while (a.length && a.at(-1)?.key === b.at(-1)?.key) note(a.pop(), b.pop());
  const common = commonLengths(a, b);
  /** @param {number} j */
  const needsLastOfA = (j) => a.length > 0 && common[j][a.length] > common[j][a.length - 1];
  while (a.length || b.length) {
    if (a.length && !needsLastOfA(b.length)) note(a.pop(), undefined);
    else if (!a.length || needsLastOfA(b.length - 1)) note(undefined, b.pop());
    else note(a.pop(), b.pop());
  }
  while (openingA.length) note(openingA.pop(), openingB.pop());
  return runs;
}

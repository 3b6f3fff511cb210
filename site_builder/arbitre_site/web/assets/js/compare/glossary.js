// The differences between two glossaries, as `diff/glossary.py` finds them.
import { contentChanges, folding } from "./content.js";
import { itemOf } from "./ends.js";
import { bestPairs, likeness, ranked } from "./pairing.js";

/** @typedef {import("./ends.js").End} End */
/** @typedef {import("./content.js").Difference} Difference */

const SAME_ENTRY = 0.7;

/** @param {End} old @param {End} next */
function paired(old, next) {
  /** @param {string} term @param {string} heir */
  const score = (term, heir) => {
    const [was, is] = [itemOf(old.terms, term), itemOf(next.terms, heir)];
    const alike = likeness(was.text, is.text);
    if (was.names.some((name) => is.names.includes(name))) {
      return alike + 1 + Number(was.names[0] === is.names[0]);
    }
    return old.wholeGlossary && next.wholeGlossary && alike >= SAME_ENTRY ? alike : 0;
  };
  const come = [...next.terms.keys()].filter((term) => !old.terms.has(term));
  /** @type {import("./pairing.js").Pair[][]} */
  const [same, likely] = [[], []];
  for (const term of old.terms.keys()) {
    if (next.terms.has(term)) same.push([term, term]);
    else for (const heir of come) if (score(term, heir)) likely.push([term, heir]);
  }
  return bestPairs([...same, ...ranked(likely, score)]);
}

/** @param {End} old @param {End} next @param {(key: string) => string[]} follow @param {string[]} swapNames */
export function diffGlossaries(old, next, follow, swapNames) {
  /** @type {{name: string, found: Difference}[]} */
  const listed = [];
  /** @param {string[]} before @param {string[]} after @param {string[]} changes */
  const note = (before, after, changes) => {
    const was = before.map((term) => itemOf(old.terms, term));
    const is = after.map((term) => itemOf(next.terms, term));
    const place = { section: "glossary", sectionIsGone: false, moved: [] };
    const folds = folding(changes, was, is, swapNames);
    listed.push({
      name: (is[0] ?? was[0]).names[0],
      found: { kind: "term", old: before, new: after, changes, ...folds, ...place },
    });
  };
  const pairs = paired(old, next);
  for (const [term, heir] of pairs) {
    const [was, is] = [itemOf(old.terms, term), itemOf(next.terms, heir)];
    const changes = was.text === is.text ? [] : contentChanges([was], [is], follow);
    if (was.names[0] !== is.names[0]) changes.unshift("renamed");
    if (changes.length) note([term], [heir], changes);
  }
  const kept = new Set(pairs.values());
  const gone = [...old.terms.keys()].filter((term) => !pairs.has(term));
  const come = [...next.terms.keys()].filter((term) => !kept.has(term));
  if (next.wholeGlossary) for (const term of gone) note([term], [], ["removed"]);
  if (old.wholeGlossary) for (const term of come) note([], [term], ["added"]);
  listed.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  return {
    terms: listed.map(({ found }) => found),
    unknownTerms: [...(next.wholeGlossary ? [] : gone), ...(old.wholeGlossary ? [] : come)],
  };
}

// Comparing any two editions. A test holds this to the findings of `diff_editions` in Python.
import { pageBook } from "../addresses.js";
import { load } from "../data.js";
import { Fates } from "../history/fate.js";
import { isWithin } from "../search/numbers.js";
import { descend } from "./descent.js";
import { isHeading, loadEnd } from "./ends.js";
import { diffGlossaries } from "./glossary.js";
import { diffRules } from "./rules.js";

/** @typedef {import("./content.js").Difference} Difference */
/** @typedef {{swaps: Record<string, [string, string]>}} Settings */
/** @typedef {Awaited<ReturnType<typeof diffEditions>>} EditionDiff */

/** @param {string} oldId @param {string} newId @param {string} [section] A number, or `glossary`. */
export async function diffEditions(oldId, newId, section = "") {
  const [fates, { swaps }, old, next] = await Promise.all([
    Fates.open(pageBook),
    /** @type {Promise<Settings>} */ (load("compare.json")),
    loadEnd(oldId),
    loadEnd(newId),
  ]);
  const { lineage } = fates;
  const isBackwards = lineage.editions.indexOf(oldId) > lineage.editions.indexOf(newId);
  const descent = descend(lineage, old, next);
  const follow = (/** @type {string} */ key) => descent.heirs.get(key) ?? [key];
  const inside = (/** @type {string} */ key) => !section || isWithin(key, section);
  const rules = diffRules(old, next, descent, Object.keys(swaps));
  const { terms, unknownTerms } =
    !section || section === "glossary"
      ? diffGlossaries(old, next, follow, Object.keys(swaps))
      : { terms: [], unknownTerms: [] };
  const [unknownOld, unknownNew] = [descent.unknownOld, descent.unknownNew].map((keys) =>
    [...keys].filter((key) => !isHeading(key) && inside(key)),
  );

  /** Reasons are stated forwards in time, whichever way the comparison goes. @param {Difference} found @returns {Difference} */
  function explained(found) {
    if (found.folded) return found;
    const traces = isBackwards
      ? found.new.map((key) => fates.of(newId, key, oldId))
      : found.old.map((key) => fates.of(oldId, key, newId));
    const isInBoth = found.old.length > 0 && found.new.length > 0;
    const stated = traces.flatMap((fate) => fate.stated);
    const shown = stated.filter(([, heirs]) => heirs.length || !isInBoth);
    return {
      ...found,
      reasons: [...new Set(shown.map(([, , sentence]) => sentence))],
      isTrulyRemoved: !found.new.length && traces.some((fate) => fate.isTrulyRemoved),
    };
  }

  return {
    old,
    next,
    section,
    hasSection: section === "glossary" || [...old.rules.keys(), ...next.rules.keys()].some(inside),
    isBackwards,
    missing: lineage.missingBetween(oldId, newId),
    swaps,
    differences: [
      ...rules.filter((found) => [...found.old, ...found.new].some(inside)).map(explained),
      ...terms,
    ],
    unknownOld,
    unknownNew,
    unknownTerms,
  };
}

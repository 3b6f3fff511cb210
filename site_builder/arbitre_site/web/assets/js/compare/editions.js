// Comparing any two editions. A test holds this to the findings of `diff_editions` in Python.
import { load } from "../data.js";
import { Lineage } from "../lineage.js";
import { isWithin } from "../search/numbers.js";
import { descend } from "./descent.js";
import { isHeading, loadEnd } from "./ends.js";
import { diffGlossaries } from "./glossary.js";
import { diffRules } from "./rules.js";

/** @typedef {{swaps: Record<string, [string, string]>}} Settings */
/** @typedef {Awaited<ReturnType<typeof diffEditions>>} EditionDiff */

/** @param {string} oldId @param {string} newId @param {string} [section] A number, or `glossary`. */
export async function diffEditions(oldId, newId, section = "") {
  const [lineage, { swaps }, old, next] = await Promise.all([
    Lineage.open(),
    /** @type {Promise<Settings>} */ (load("compare.json")),
    loadEnd(oldId),
    loadEnd(newId),
  ]);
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
  return {
    old,
    next,
    section,
    hasSection: section === "glossary" || [...old.rules.keys(), ...next.rules.keys()].some(inside),
    isBackwards: lineage.editions.indexOf(oldId) > lineage.editions.indexOf(newId),
    swaps,
    differences: [...rules.filter((found) => [...found.old, ...found.new].some(inside)), ...terms],
    unknownOld,
    unknownNew,
    unknownTerms,
  };
}

// The differences between the rules and headings of two editions, as `diff/rules.py` finds them.
import { bookOf, sectionOf } from "../addresses.js";
import { order } from "../search/numbers.js";
import { contentChanges, folding } from "./content.js";
import { append } from "./descent.js";
import { isHeading, itemOf } from "./ends.js";
import { groupsOf, likeness, ranked } from "./pairing.js";

/** @typedef {import("./ends.js").End} End */
/** @typedef {import("./content.js").Difference} Difference */

/** @param {(string | number)[]} one @param {(string | number)[]} other */
function byParts(one, other) {
  const at = one.findIndex((part, i) => part !== other[i]);
  return at < 0 ? 0 : one[at] < other[at] ? -1 : 1;
}

/** @param {Difference} found */
const place = (found) => [...order(found.section), ...order(found.new[0] ?? found.old[0]).slice(2)];

/**
 * @param {End} old @param {End} next @param {import("./descent.js").Descent} descent @param {string[]} swapNames
 * @returns {Difference[]}
 */
export function diffRules(old, next, { heirs, unknownOld, unknownNew }, swapNames) {
  const follow = (/** @type {string} */ key) => heirs.get(key) ?? [key];
  /** @type {import("./pairing.js").Pair[]} */
  const links = [];
  /** @type {Map<string, string[]>} */
  const sources = new Map();
  for (const [key, reached] of heirs) {
    for (const heir of reached) {
      links.push([key, heir]);
      append(sources, heir, key);
    }
  }
  const sourcesOf = (/** @type {string} */ key) => sources.get(key) ?? [];
  const best = ranked(links, (key, heir) =>
    follow(key).length + sourcesOf(heir).length > 2
      ? likeness(itemOf(old.rules, key).text, itemOf(next.rules, heir).text)
      : 0,
  );
  const groups = groupsOf(best);
  for (const key of next.rules.keys()) {
    if (!sources.has(key) && !unknownNew.has(key)) groups.push([[], [key]]);
  }
  for (const key of old.rules.keys()) {
    if (!follow(key).length && !unknownOld.has(key)) groups.push([[key], []]);
  }

  /** @param {string[][]} group @returns {Difference} */
  function compared(group) {
    const [before, after] = group.map((keys) => keys.sort((a, b) => byParts(order(a), order(b))));
    const was = before.map((key) => itemOf(old.rules, key));
    const is = after.map((key) => itemOf(next.rules, key));
    const changes =
      before.length && after.length
        ? [
            ...(before.some((key) => follow(key).length > 1) ? ["split"] : []),
            ...(after.some((key) => sourcesOf(key).length > 1) ? ["merged"] : []),
            ...contentChanges(was, is, follow),
            ...(before.some((key) => after.includes(key)) ? [] : ["renumbered"]),
          ]
        : [after.length ? "added" : "removed"];
    const key = after[0] ?? before[0];
    const section = bookOf(key) ? key : (/^(\d{3}|\d)(?=\.\d|$)/.exec(key)?.[0] ?? "");
    const heir = follow(section)[0] ?? section;
    const moved = [
      ...before.flatMap((k) => follow(k).flatMap((to) => (after.includes(to) ? [] : [[k, to]]))),
      ...after.flatMap((k) => sourcesOf(k).flatMap((of) => (before.includes(of) ? [] : [[of, k]]))),
    ];
    return {
      kind: isHeading(key) ? "heading" : "rule",
      old: before,
      new: after,
      changes,
      ...folding(changes, was, is, swapNames),
      section: after.length ? section : sectionOf(heir) || heir,
      sectionIsGone: !after.length && !heirs.get(section)?.length,
      moved,
    };
  }

  const found = groups.map(compared).filter(({ changes }) => changes.length);
  return found.sort((a, b) => byParts(place(a), place(b)));
}

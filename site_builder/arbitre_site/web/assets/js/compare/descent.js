// Several steps of lineage taken as one, as `diff/descent.py` does.
import { isHeading } from "./ends.js";

/** @typedef {import("./ends.js").End} End */
/** @typedef {{heirs: Map<string, string[]>, unknownOld: Set<string>, unknownNew: Set<string>}} Descent */

const UNKNOWN = "";

/** @template K, V @param {Map<K, V[]>} lists @param {K} key @param {V} value */
export const append = (lists, key, value) => lists.set(key, [...(lists.get(key) ?? []), value]);

/**
 * @param {import("../lineage.js").Lineage} lineage
 * @param {End} old @param {End} next
 * @returns {Descent}
 */
export function descend(lineage, old, next) {
  const origins = new Map([...old.rules.keys()].map((key) => [key, [key]]));
  const lost = new Set();
  /** @param {string[]} keys @param {string[]} carried */
  const arrive = (keys, carried) => {
    for (const key of keys)
      origins.set(key, [...new Set([...(origins.get(key) ?? []), ...carried])]);
  };
  const stops = lineage.route(old.id, next.id);
  /** @type {Map<string, string[]>} */
  let last = new Map();
  for (let i = 1; i < stops.length; i++) {
    const moves = lineage.moves(stops[i - 1], stops[i]);
    const moving = new Map([...moves.keys()].map((key) => [key, origins.get(key) ?? []]));
    for (const key of moves.keys()) origins.delete(key);
    for (const [key, { known }] of lineage.moves(stops[i], stops[i - 1])) {
      if (!known) origins.set(key, [UNKNOWN]);
    }
    for (const [key, { keys, known }] of moves) {
      const carried = moving.get(key) ?? [];
      if (carried.length) arrive(keys, carried);
      if (!known) for (const origin of carried) lost.add(origin);
    }
    for (const [key, carried] of last) {
      const bridge = lineage.moves(stops[i - 2], stops[i - 1]).get(key)?.bridge;
      if (carried.length && bridge?.edition === stops[i]) arrive(bridge.keys[key] ?? [], carried);
    }
    last = moving;
  }
  /** @type {Map<string, string[]>} */
  const heirs = new Map([...old.rules.keys()].map((key) => [key, []]));
  for (const key of next.rules.keys()) {
    for (const origin of origins.get(key) ?? []) heirs.get(origin)?.push(key);
  }
  const isOrphan = (/** @type {string} */ key) => heirs.get(key)?.length === 0;
  const unknownOld = new Set([...lost].filter(isOrphan));
  const unknownNew = new Set([...next.rules.keys()].filter((k) => origins.get(k)?.join() === ""));
  // A rule that was dropped, then restored word for word, has not changed between the two ends.
  const gone = byWording(old, (key) => isOrphan(key) && !lost.has(key));
  for (const [wording, come] of byWording(next, (key) => !origins.has(key))) {
    const [source, other] = gone.get(wording) ?? [];
    if (come.length === 1 && source && !other) heirs.set(source, come);
  }
  return { heirs, unknownOld, unknownNew };
}

/** @param {End} end @param {(key: string) => boolean} wanted */
function byWording(end, wanted) {
  /** @type {Map<string, string[]>} */
  const found = new Map();
  for (const [key, { print }] of end.rules) {
    if (!isHeading(key) && wanted(key)) append(found, print.split("|")[0], key);
  }
  return found;
}

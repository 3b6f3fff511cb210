// Following a rule from edition to edition, over the steps that Python aligned.
import { folder } from "./addresses.js";
import { library, load } from "./data.js";
import { isDated } from "./strings.js";

/**
 * @typedef {object} StoredStep Only what changed is listed.
 * @property {[old: string, next: string, ...changes: string[]][]} edges
 * @property {string[]} removed
 * @property {string[]} added
 * @property {string[]} unknownAfter
 * @property {string[]} unknownBefore
 * @property {Bridge} bridgeAfter
 * @property {Bridge} bridgeBefore
 */
/** @typedef {{edition: string, keys: Record<string, string[]>}} Bridge Rules that one edition lacks, as they are on its far side. */
/** @typedef {{keys: string[], changes: string[], known: boolean, bridge?: Bridge}} Move */
/** @typedef {{from: string, to: string, before: string[], after: string[], changes: string[]}} Leg In the order walked. */

const inBookOrder = new Intl.Collator("en", { numeric: true }).compare;

export class Lineage {
  /** @type {Map<string, Map<string, Move>>} */
  #moves = new Map();

  /**
   * @param {{chain: string[], gaps: Record<string, string[]>, detours: Record<string, string>, steps: Record<string, StoredStep>}} stored
   * @param {string[]} editions Those held in English, oldest first.
   */
  constructor(stored, editions) {
    this.stored = stored;
    this.editions = editions;
  }

  static async open(book = "") {
    const [stored, { editions }] = await Promise.all([
      load(`${folder(book)}lineage.json`),
      library(book),
    ]);
    const english = editions.filter((info) => info.languages.includes("en"));
    return new Lineage(
      /** @type {Lineage["stored"]} */ (stored),
      english.map((info) => info.id),
    );
  }

  /** Every stop between two editions, both included. @param {string} start @param {string} end @returns {string[]} */
  route(start, end) {
    if (start === end) return [start];
    if (this.#isAfter(start, end)) return this.route(end, start).reverse();
    const { chain, detours } = this.stored;
    const stop = detours[`${start} ${end}`];
    if (stop) return [start, ...this.route(stop, end)];
    return chain.slice(chain.indexOf(start), chain.indexOf(end) + 1);
  }

  /** The releases that the library lacks between two editions. @param {string} one @param {string} other */
  missingBetween(one, other) {
    if (!isDated(one) || !isDated(other)) return [];
    const [first, last] = [one, other].sort();
    const missing = Object.values(this.stored.gaps).flat();
    return missing.filter((release) => first < release && release < last);
  }

  /**
   * What a key is in another edition, later or earlier, with the legs that changed it.
   * `known` is false when it reaches nothing because a text does not speak for it.
   * @param {string} edition @param {string} key @param {string} to
   * @returns {{reaches: string[], legs: Leg[], known: boolean}}
   */
  trace(edition, key, to) {
    if (!this.editions.includes(edition) || !this.editions.includes(to)) {
      return { reaches: [], legs: [], known: false };
    }
    const stops = this.route(edition, to);
    /** @type {Leg[]} */
    const legs = [];
    let [keys, known] = [[key], true];
    /** @type {string[]} */
    let bridged = [];
    for (let i = 1; i < stops.length; i++) {
      const moves = this.moves(stops[i - 1], stops[i]);
      if (!bridged.length && !keys.some((found) => moves.has(found))) continue;
      const taken = keys.map((k) => moves.get(k) ?? { keys: [k], changes: [], known: true });
      const after = [...new Set([...taken.flatMap((move) => move.keys), ...bridged])];
      after.sort(inBookOrder);
      const changes = [...new Set(taken.flatMap((move) => move.changes))];
      if (changes.length)
        legs.push({ from: stops[i - 1], to: stops[i], before: keys, after, changes });
      bridged = taken.flatMap(({ bridge }, n) =>
        bridge && bridge.edition === stops[i + 1] ? (bridge.keys[keys[n]] ?? []) : [],
      );
      if (!bridged.length && taken.some((move) => !move.known)) known = false;
      keys = after;
    }
    return { reaches: keys, legs, known: known || keys.length > 0 };
  }

  /** The keys that do not simply stay between two neighbouring stops. @param {string} from @param {string} to */
  moves(from, to) {
    const name = `${from} ${to}`;
    const moves = this.#moves.get(name) ?? this.#read(from, to);
    this.#moves.set(name, moves);
    return moves;
  }

  /** @param {string} from @param {string} to */
  #read(from, to) {
    const backwards = this.#isAfter(from, to);
    const step = this.stored.steps[backwards ? `${to} ${from}` : `${from} ${to}`];
    /** @type {Map<string, Move>} */
    const moves = new Map();
    for (const key of backwards ? step.added : step.removed) {
      moves.set(key, { keys: [], changes: [backwards ? "added" : "removed"], known: true });
    }
    const bridge = backwards ? step.bridgeBefore : step.bridgeAfter;
    for (const key of backwards ? step.unknownBefore : step.unknownAfter) {
      moves.set(key, { keys: [], changes: [], known: false, bridge });
    }
    for (const [old, next, ...changes] of step.edges) {
      const [source, target] = backwards ? [next, old] : [old, next];
      const move = moves.get(source) ?? { keys: [], changes: [], known: true };
      move.keys.push(target);
      move.changes.push(...changes);
      moves.set(source, move);
    }
    return moves;
  }

  /** @param {string} one @param {string} other */
  #isAfter(one, other) {
    return this.editions.indexOf(one) > this.editions.indexOf(other);
  }
}

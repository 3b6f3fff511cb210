// The table at one moment, as `arbitre/engine/snapshot.py` gives it, and the names of its parts.
import { language, root } from "../addresses.js";

/** @typedef {number | string} Label A seat, or an object's name. */
/**
 * @typedef {object} Seat
 * @property {number} seat
 * @property {string | null} name
 * @property {number | null} team
 * @property {boolean} emperor
 * @property {boolean} in_game
 * @property {string | null} result
 * @property {number} life
 * @property {number} poison
 * @property {number} hand The objects there included.
 * @property {number | null} library
 * @property {number | null} range
 * @property {number[] | null} in_range Null when the range is unlimited.
 * @property {number} extra_turns
 * @property {number | null} controlled_by
 */
/** @typedef {{number: number, seat: number, state: string, removals: number}} Marker */
/**
 * @typedef {object} Turn
 * @property {number} number
 * @property {number} seat
 * @property {string} step
 * @property {number | null} priority
 * @property {{name: string, kind: string, controller: number, targets: (Label | null)[]}[]} stack Bottom first.
 * @property {Record<string, Label>} attacks
 * @property {Record<string, string>} blocks
 */
/**
 * @typedef {object} Thing
 * @property {string} name
 * @property {string} type
 * @property {boolean} token
 * @property {string} zone
 * @property {number} owner
 * @property {number | null} controller
 * @property {boolean} tapped
 * @property {Label | null} attached
 * @property {number[] | null} size
 * @property {number} damage
 * @property {number} counters
 * @property {string[]} keywords
 */
/**
 * @typedef {object} Snapshot
 * @property {boolean} over
 * @property {Record<string, string | boolean>} options
 * @property {Seat[]} seats
 * @property {Marker[]} markers
 * @property {Turn[]} turns Those being taken.
 * @property {Thing[]} objects
 * @property {number | null} planar_controller
 * @property {boolean} [shared_life] Not from the engine, which gives each teammate the same total.
 */

const book = await (await fetch(new URL(`assets/table-${language}.json`, root))).json();
/** @type {Map<string, string>} */
const words = new Map(Object.entries(book.words));
/** @type {Map<string, string>} */
const objects = new Map(Object.entries(book.objects));

/** One of the engine's words, such as a step or a result. @param {string} name */
export const word = (name) => words.get(name) ?? name;

/** @param {string} name @returns {string} */
export const keywordName = (name) => book.keywords[name];

/** As the narration names a player or an object. @param {Snapshot} table @param {Label} label */
export function nameOf(table, label) {
  if (typeof label === "number") {
    return table.seats[label - 1].name || word("seat").replace("{}", String(label));
  }
  const [, stem, number] = /^(.*)-(\d+)$/.exec(label) ?? [];
  return objects.has(stem) ? `${objects.get(stem)} ${number}` : (objects.get(label) ?? label);
}

/** The seats that are taking a turn, whole teams where turns are shared. @param {Snapshot} table */
export function playing(table) {
  const holders = table.turns.map((turn) => table.seats[turn.seat - 1]);
  const shared = table.options["shared-turns"];
  return table.seats.filter(
    (seat) =>
      seat.in_game &&
      holders.some((holder) => holder === seat || (shared && holder.team === seat.team)),
  );
}

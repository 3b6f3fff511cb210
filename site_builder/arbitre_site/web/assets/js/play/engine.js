// What the free-play table asks of `browser/free_play.py`.
import { askPython } from "../engine/python.js";

/** @typedef {import("../engine/lines.js").Line & {kind: string}} Line */
/**
 * @typedef {object} Game
 * @property {string} link The fragment that holds it.
 * @property {string} era
 * @property {{variant: string, keep_last_marker?: boolean}} settings
 * @property {number} moves
 * @property {import("../table/snapshot.js").Snapshot} table
 * @property {Line[][]} accounts Of the last moves, oldest first. Setting up is move 0.
 */
/** @typedef {"start" | "open" | "undo" | "end_turn" | "extra_turn" | "leave"} Verb */
/** @typedef {{game?: Game, refusal?: Line, problem?: string}} Reply A problem names a string. */

/** @param {Verb} verb @param {unknown} value @param {(share: number) => void} onReplay @returns {Promise<Reply>} */
export const ask = (verb, value, onReplay) =>
  askPython("free_play", { verb, value }, ({ working }) => working && onReplay(working));

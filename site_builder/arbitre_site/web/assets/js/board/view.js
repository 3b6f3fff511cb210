// What the page draws: the engine's view of a board, or until that comes, the cards as printed.
import { language } from "../addresses.js";
import { t } from "../strings.js";
import { bare, labelsOf, ZONES } from "./board.js";

/** @import { Card, Face } from "../cards/data.js" */
/** @import { Line, Rules } from "../engine/lines.js" */
/** @import { Board, Choice, Entry, Step } from "./board.js" */

/**
 * @typedef {object} Piece An object at one moment. `browser/board/view.py` makes all these.
 * @property {string} label Its exact name in a step.
 * @property {string} name
 * @property {number} entry Its place in the board's cards, or -1 for a token.
 * @property {number} seat
 * @property {string} zone
 * @property {string} zoneName
 * @property {string[]} types
 * @property {string} typeLine
 * @property {string} size
 * @property {string[]} tags
 * @property {boolean} attacks
 * @property {boolean} [blocksSeveral]
 * @property {string} [copies] Its English name, if that is not the printed one.
 * @property {string[]} [abilities]
 * @property {Layer[]} layers
 * @property {{title: string, step: Step}[]} moves
 */
/** @typedef {{heading: string, rule: string, source: string, text: string, result: string, applied: boolean, why: {text: string, rule: string}[]}} Layer */
/** @typedef {{name: string, seat: number, text: string, targets: string}} Item On the stack. */
/**
 * @typedef {object} Moment The table after a step.
 * @property {string} title
 * @property {[label: string, name: string, news: string][]} changes
 * @property {Line[]} lines
 * @property {number[]} pieces Places in the view's.
 * @property {string} when
 * @property {number} turn
 * @property {number} active The seat whose turn it is, or 0 once the game is over.
 * @property {string} step
 * @property {string[]} upcoming
 * @property {[name: string, life: number, poison: number, inGame: boolean, mana: string][]} seats
 * @property {Item[]} stack From the top.
 */
/** @typedef {{choice: Choice, usual: boolean, name: string, detail: string}} Option */
/** @typedef {{text: string, about?: {name: string, text: string}, options: Option[], rules: Rules}} Question */
/** @typedef {{title: string, kind: string, lines: Line[], stop?: Line, question?: Question, mistake?: string}} Halt A step that did not end. */
/** @typedef {{entry: number, name: string, sentences: string[], ignored: boolean}} Unread */
/** @typedef {{moments: Moment[], pieces: Piece[], unread: Unread[], halt?: Halt}} View */
/**
 * @typedef {object} Scene What is on show, with what a tap may do to it.
 * @property {Board} board
 * @property {Record<string, Card>} cards Those of the library that it names.
 * @property {View} [view]
 * @property {number} at The step on show. Setting up is 0.
 * @property {Moment} [moment] The last one reached by then.
 * @property {Piece[]} pieces
 * @property {string} opened The label of the piece that is unfolded.
 * @property {(rules: Rules) => HTMLElement} cite
 * @property {string} era The edition that the engine plays.
 * @property {(change: (board: Board) => void) => void} edit
 * @property {(step: Step) => void} play
 * @property {(choice: Choice) => void} choose
 * @property {(label: string) => void} open
 * @property {(at: number) => void} show
 */

/** @param {Entry} entry @param {Record<string, Card>} cards @returns {Face[]} */
export function facesOf(entry, cards) {
  const { card = "", name = card, cost = "", type = "", text = "", size, loyalty, defense } = entry;
  const stats = size?.join("/") ?? String(loyalty ?? defense ?? "");
  const french = { name: "", type: "", text: "" };
  return Object.hasOwn(cards, card)
    ? cards[card].faces
    : [{ name, cost, type, text, stats, french, indicator: "" }];
}

/** @param {Board} board @param {Record<string, Card>} cards @returns {Piece[]} */
export function printedPieces(board, cards) {
  const [labels, called] = [labelsOf(board.cards), new Map(Object.entries(board.french ?? {}))];
  return board.cards.map((entry, place) => {
    const [{ name, type, stats, french }] = facesOf(entry, cards);
    const [label, inFrench] = [labels[place], french.name || called.get(name)];
    return {
      label,
      name: bare(label).replace(name, () => (language === "fr" && inFrench) || name),
      entry: place,
      seat: entry.controller ?? entry.seat,
      zone: entry.zone,
      zoneName: ZONES.includes(entry.zone) ? t(`board.${entry.zone}`) : entry.zone,
      types: [],
      typeLine: type,
      size: stats.includes("/") ? stats : "",
      tags: entry.tapped ? [t("board.tapped").toLowerCase()] : [],
      attacks: false,
      layers: [],
      moves: [],
    };
  });
}

/** @param {Scene} scene @param {number} seat */
export const seatName = ({ moment }, seat) =>
  moment?.seats[seat - 1]?.[0] ?? t("board.player", { seat });

/** The last step that can be shown, finished or not. @param {View} view */
export const lastStep = ({ moments, halt }) => moments.length - (halt ? 0 : 1);

// A board: a scenario of format 2, as `browser/board/replay.py` reads it, and its edits.

/** @typedef {[seat: number, topic: string, about: string, option: string | number]} Choice */
/** @typedef {{choices?: Choice[]} & Record<string, unknown>} Step */
/**
 * @typedef {object} Entry A card where it starts. It has `card`, or else `name` and `type`.
 * @property {string} [card]
 * @property {string} [name]
 * @property {string} [type]
 * @property {string} [cost]
 * @property {string} [text]
 * @property {number[]} [size]
 * @property {number} [loyalty]
 * @property {number} [defense]
 * @property {number} seat
 * @property {string} zone
 * @property {number} [controller]
 * @property {string | number} [attached]
 * @property {Record<string, number>} [counters]
 * @property {number} [damage]
 * @property {boolean} [tapped]
 * @property {boolean} [summoning_sick]
 * @property {boolean} [token]
 * @property {boolean} [transformed]
 * @property {boolean} [flipped]
 * @property {string} [face_down]
 * @property {number} [level]
 * @property {boolean} [commander]
 * @property {number} [times_cast]
 * @property {boolean} [ignore_unread]
 */
/**
 * @typedef {object} Board
 * @property {Entry[]} cards In timestamp order.
 * @property {Step[]} steps
 * @property {number} players
 * @property {Choice[]} [choices] Those of setting up.
 * @property {string} [variant]
 * @property {string} [mana]
 * @property {string} [opens]
 * @property {boolean} [listed_on_top]
 * @property {Record<string, number>} [library]
 * @property {Record<string, number>} [life]
 * @property {Record<string, string>} [french] The French names of described cards.
 * @property {Record<string, (string | number)[]>} [answers] An example's own.
 */

export const MOST_CARDS = 200;
export const MOST_STEPS = 100;
export const ZONES = ["battlefield", "hand", "graveyard", "exile", "library", "command"];

/** @returns {Board} */
export const emptyBoard = () => ({
  players: 2,
  opens: "main",
  listed_on_top: true,
  cards: [],
  steps: [],
  choices: [],
});

/** @param {Board} board */
export const seatsOf = ({ players }) => Array.from({ length: players }, (_, i) => i + 1);

/** Where a card goes unless told otherwise. @param {string} type */
export const usualZone = (type) => (/\b(instant|sorcery)\b/i.test(type) ? "hand" : "battlefield");

/** Each card's exact name in a step: `Bear#1`, `Bear#2`. @param {Entry[]} cards */
export function labelsOf(cards) {
  const names = cards.map(({ card, name = "" }) => card?.split(" // ")[0] ?? name);
  return names.map(
    (name, i) => `${name}#${names.slice(0, i + 1).filter((n) => n === name).length}`,
  );
}

/** The name by which `attached` knows a card, and the page shows it. @param {string} label */
export const bare = (label) => label.replace(/#1$/, "");

/** @param {unknown} value @param {(text: string) => string} change @returns {unknown} */
function withTexts(value, change) {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((each) => withTexts(each, change));
  if (!value || typeof value !== "object") return value;
  const pairs = Object.entries(value).map(([key, each]) => [change(key), withTexts(each, change)]);
  return Object.fromEntries(pairs);
}

/**
 * Reorder or remove cards. Namesakes may swap labels, so whatever names them follows.
 * @param {Board} board @param {Entry[]} cards Its own, as they are to be.
 */
export function rearrange(board, cards) {
  const [before, after] = [labelsOf(board.cards), labelsOf(cards)];
  const next = new Map(board.cards.map((entry, i) => [before[i], after[cards.indexOf(entry)]]));
  /** @param {string} text */
  const renamed = (text) => (next.has(text) ? (next.get(text) ?? "") : text);
  for (const entry of cards) {
    if (typeof entry.attached !== "string") continue;
    const host = entry.attached.includes("#") ? entry.attached : `${entry.attached}#1`;
    entry.attached = bare(renamed(host)) || undefined;
  }
  const gone = before.filter((label) => !next.get(label)).map((label) => JSON.stringify(label));
  const broken = board.steps.findIndex((step) =>
    gone.some((label) => JSON.stringify(step).includes(label)),
  );
  const steps = board.steps.slice(0, broken < 0 ? undefined : broken);
  Object.assign(board, withTexts({ steps, choices: board.choices }, renamed), { cards });
}

/** Take back the last choice, or else the last step. @param {Board} board */
export function takeBack(board) {
  const last = board.steps.at(-1);
  if (last?.choices?.length) last.choices.pop();
  else if (last) board.steps.pop();
  else board.choices?.pop();
}

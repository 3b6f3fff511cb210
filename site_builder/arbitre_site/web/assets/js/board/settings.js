// What holds for the whole board: its format, its players, their life, and whether mana is paid.
import { h } from "../dom.js";
import { t } from "../strings.js";
import { rearrange, seatsOf } from "./board.js";
import { counter, menu, tick } from "./fields.js";
import { seatName } from "./view.js";

/** @import { Board } from "./board.js" */

const MOST_PLAYERS = 6;

/** But for the cards that are listed. @param {Board} board */
const emptyLibraries = (board) => Object.fromEntries(seatsOf(board).map((each) => [each, 0]));

/** @param {Board} board @param {number} players */
function seat(board, players) {
  rearrange(
    board,
    board.cards.filter((entry) => entry.seat <= players),
  );
  for (const entry of board.cards)
    if ((entry.controller ?? 0) > players) entry.controller = undefined;
  for (const bySeat of [board.life, board.library, board.answers])
    for (const gone of seatsOf(board).slice(players)) delete bySeat?.[gone];
  if (board.variant === "two-player") board.variant = undefined;
  board.players = players;
  if (board.library) board.library = { ...emptyLibraries(board), ...board.library };
}

/** @param {import("./view.js").Scene} scene */
export function settingFields(scene) {
  const { board, edit, view } = scene;
  /** @param {Partial<Board>} values */
  const set = (values) => edit((next) => Object.assign(next, values));
  const counts = seatsOf({ ...board, players: Math.max(MOST_PLAYERS, board.players) }).slice(1);
  const lives = seatsOf(board).map((each) => {
    const life = board.life?.[each] ?? view?.moments[0]?.seats[each - 1]?.[1] ?? 20;
    const label = t("board.life-of", { player: seatName(scene, each) });
    return counter(`life-${each}`, label, life, (n) => set({ life: { ...board.life, [each]: n } }));
  });
  return h(
    "div",
    { class: "fields" },
    menu(
      "players",
      t("play.players"),
      counts.map((n) => [n, String(n)]),
      board.players,
      (n) => edit((next) => seat(next, Number(n))),
    ),
    menu(
      "opens",
      t("board.opens"),
      ["main", "upkeep"].map((step) => [step, t(`board.step-${step}`)]),
      board.opens ?? "upkeep",
      (opens) => set({ opens }),
    ),
    lives,
    tick("paid", t("board.paid"), board.mana === "paid", (is) =>
      set({ mana: is ? "paid" : undefined }),
    ),
    tick("finite", t("board.finite"), Boolean(board.library), (is) =>
      set({
        listed_on_top: true,
        library: is ? emptyLibraries(board) : undefined,
      }),
    ),
    tick("variant", t("board.commander"), board.variant === "commander", (is) =>
      edit((next) => {
        next.variant = is ? "commander" : undefined;
        for (const entry of next.cards)
          Object.assign(entry, {
            commander: undefined,
            times_cast: undefined,
            damage_dealt: undefined,
          });
      }),
    ),
  );
}

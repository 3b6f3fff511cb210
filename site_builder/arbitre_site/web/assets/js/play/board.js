// The game in progress, drawn afresh after each change.
import { byId, fill } from "../dom.js";
import { editionName, t } from "../strings.js";
import { drawTable } from "../table/draw.js";
import { word } from "../table/snapshot.js";
import { moveButtons, turnButtons } from "./controls.js";

/** @import { Game } from "./engine.js" */

const PLAYERS_A_MARKER = 4;

/** @param {Game} game */
function standing({ table, settings, era }) {
  const left = table.seats.filter((seat) => seat.in_game).length;
  const players = t("play.standing", { left, count: table.seats.length });
  const ruled = settings.keep_last_marker && left < PLAYERS_A_MARKER ? [t("play.house-rule")] : [];
  return [word(settings.variant), editionName(era), players, ...ruled].join(" · ");
}

/** Give the focus to the button that has replaced this one. @param {HTMLElement} gone */
function refocus(gone) {
  const same = gone.id ? `#${gone.id}` : `[data-seat="${gone.dataset.seat}"]`;
  const heir = document.querySelector(same) ?? document.querySelector("#turns button");
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * With no game, the form that starts one shows.
 * @param {Game | undefined} game @param {number[]} chosen
 * @param {import("./controls.js").Act} act @param {(seat?: number) => void} choose
 */
export function drawBoard(game, chosen, act, choose) {
  byId("lobby").hidden = game !== undefined;
  byId("game").hidden = game === undefined;
  if (!game) return fill(byId("moves"));
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const moves = moveButtons(game, chosen, act, () => choose());
  fill(byId("standing"), standing(game));
  fill(byId("turns"), turnButtons(game, act));
  fill(byId("table"), drawTable(game.table, { onSeat: choose, chosen, turnsOnly: true }));
  fill(byId("moves"), moves);
  if (!focused.isConnected) refocus(focused);
}

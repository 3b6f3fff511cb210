// The game last played on this device. Having one says that the user has asked for Pyodide before.
import { root } from "../addresses.js";
import { prefer, preference } from "../preferences.js";

/** @import { Game } from "./engine.js" */

const LINK = `game ${root.pathname}`;
/** The number changes with the shape of `Game`. */
const VIEW = `game-view-1 ${root.pathname}`;

export const lastLink = () => preference(LINK) ?? "";

/** @param {Game} game */
export function remember(game) {
  prefer(LINK, game.link);
  prefer(VIEW, JSON.stringify({ ...game, accounts: [] }));
}

/**
 * What the engine last answered for this link, to look at while it loads and replays.
 * @param {string} link @returns {Game | undefined}
 */
export function lastView(link) {
  try {
    const game = JSON.parse(preference(VIEW) ?? "");
    return game.link === link ? game : undefined;
  } catch {
    return undefined;
  }
}

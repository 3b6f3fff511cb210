// The free-play table. The address always holds the game, so a reload or a shared link loses nothing.
import { fragment } from "../addresses.js";
import { byId, fill, h } from "../dom.js";
import { facts, isLoaded, keepOffline } from "../engine/python.js";
import { share } from "../engine/share.js";
import { drawLines, drawLog } from "../play/account.js";
import { drawBoard } from "../play/board.js";
import { ignoreDoubleTaps } from "../play/controls.js";
import { ask } from "../play/engine.js";
import { lastLink, lastView, remember } from "../play/last-game.js";
import { watchSetUp } from "../play/set-up.js";
import { t } from "../strings.js";
import { nameOf } from "../table/snapshot.js";

/** @import { Game, Verb } from "../play/engine.js" */

const SKIPPED_TO = "main";

/** @type {Game | undefined} */
let game;
/** @type {number[]} */
let chosen = [];
/** The last link that could not be read. */
let damaged = "";
let requests = Promise.resolve();

/** @param {string} text */
const announce = (text, look = "") => fill(byId("news"), h("p", { class: look }, text));
const linked = () => (fragment() === SKIPPED_TO ? "" : fragment());
/** The game of the address, or else the last one played here. */
const offered = () => [linked(), lastLink()].find((link) => link && link !== damaged);

function offerGame() {
  byId("resume").hidden = !offered();
  byId("resume").textContent = t(offered() === linked() ? "play.open" : "play.resume");
}

/** Taps are played in order, however slow the engine. @param {Verb} verb @param {unknown} [value] */
function act(verb, value) {
  if (byId("main").classList.contains("opening") && verb !== "open") return;
  requests = requests.then(() => obey(verb, value));
}

/** @param {Verb} verb @param {unknown} value */
async function obey(verb, value) {
  // The table on show is the remembered one, as the engine failed to load: a tap tries again.
  if (game && !isLoaded()) [verb, value] = ["open", game.link];
  byId("game").ariaBusy = "true";
  const opens = verb === "start" || verb === "open";
  byId("main").classList.toggle("opening", opens);
  if (!isLoaded()) announce(t("play.loading"), "loading");
  const reply = await ask(verb, value, (done) =>
    announce(t("play.replaying", { percent: Math.floor(100 * done) }), "loading"),
  );
  byId("main").classList.remove("opening");
  if (verb === "open" && reply.problem?.startsWith("link-")) {
    game = undefined;
    damaged = String(value);
    offerGame();
    draw();
  }
  if (reply.problem) announce(t(`play.${reply.problem}`), "notice warning");
  else if (reply.game) await accept(reply.game, verb);
  else if (reply.refusal) {
    const era = game?.era ?? /** @type {{era: string}} */ (value).era;
    fill(byId("news"), drawLines([reply.refusal], era, (await facts()).links));
  }
  byId("game").ariaBusy = "false";
}

/** @param {Game} next @param {Verb} verb */
async function accept(next, verb) {
  const { links } = await facts();
  [game, chosen] = [next, []];
  history.replaceState(null, "", `#${game.link}`);
  remember(game);
  draw();
  fill(byId("log"), drawLog(game, links));
  // Whose turn has ended goes without saying to the one who ended it.
  const told = game.accounts.at(-1)?.filter(({ kind }) => kind !== "turn-ends") ?? [];
  fill(byId("news"), game.moves > 0 && drawLines(told, game.era, links));
  if (verb === "undo") announce(t("play.undone", { number: game.moves + 1 }));
  if (verb === "start" || verb === "open") {
    byId("standing").focus();
    scrollTo(0, 0);
    showOfflineState();
  }
}

/** @param {number} [seat] Without one, nobody is chosen. */
function choose(seat) {
  if (!game) return;
  const { table } = game;
  if (!seat) chosen = [];
  else if (chosen.includes(seat)) chosen = chosen.filter((other) => other !== seat);
  else if (table.seats[seat - 1].in_game && !table.over) chosen = [...chosen, seat];
  const players = chosen.map((each) => nameOf(table, each)).join(", ");
  announce(players && t("play.chosen", { players }));
  draw();
}

const draw = () => drawBoard(game, chosen, act, choose);

async function showOfflineState() {
  const state = (await keepOffline()) ? "ready" : "not-ready";
  byId("offline-state").textContent = t(`play.offline-${state}`);
}

function followAddress() {
  if (game && (fragment() === SKIPPED_TO || linked() === game.link)) {
    return history.replaceState(null, "", `#${game.link}`);
  }
  [game, chosen] = [lastView(linked()), []];
  draw();
  fill(byId("log"));
  announce("");
  offerGame();
  if (linked() && (isLoaded() || lastLink())) act("open", linked());
}

watchSetUp((described) => act("start", described));
byId("resume").addEventListener("click", () => act("open", offered()));
byId("share").addEventListener("click", share);
// The game stays one step back in the history.
byId("new").addEventListener("click", () => location.assign("#"));
ignoreDoubleTaps(byId("turns"));
addEventListener("hashchange", followAddress);
navigator.serviceWorker?.addEventListener("controllerchange", () => game && showOfflineState());
followAddress();

// The board. The address always holds it, and the engine answers each change.
import { fragment } from "../addresses.js";
import { watchAdding } from "../board/adding.js";
import { emptyBoard, MOST_CARDS, MOST_STEPS, seatsOf, takeBack } from "../board/board.js";
import { writeLink } from "../board/link.js";
import { moveButtons } from "../board/moves.js";
import { opening } from "../board/opening.js";
import { redraw } from "../board/redrawing.js";
import { drawResult } from "../board/result.js";
import { settingFields } from "../board/settings.js";
import { drawTable, pieceId } from "../board/table.js";
import { lastStep, printedPieces } from "../board/view.js";
import { loadCard } from "../cards/data.js";
import { byId, fill, h } from "../dom.js";
import { citations } from "../engine/lines.js";
import { askPython, facts, isLoaded, keepOffline } from "../engine/python.js";
import { share } from "../engine/share.js";
import { t } from "../strings.js";

/** @import { Board } from "../board/board.js" */
/** @import { Scene, View } from "../board/view.js" */

const era = byId("result").dataset.era ?? "";
const { links } = await facts();
const heading = byId("title").textContent;

let board = emptyBoard();
/** @type {View | undefined} */
let view;
let [at, opened, link] = [0, "", ""];
/** @type {Board[]} */
let earlier = [];
/** @type {Scene["cards"]} */
const cards = {};
let requests = Promise.resolve();

const isBusy = () => byId("main").ariaBusy === "true";
/** @param {string} [text] @param {...import("../dom.js").Child} more */
const warn = (text, ...more) =>
  fill(byId("news"), text && h("p", { class: "notice warning" }, text, " ", ...more));

/** @returns {Scene} */
function scene() {
  const moment = view?.moments[at] ?? view?.moments.at(-1);
  const pieces =
    moment?.pieces.flatMap((i) => view?.pieces[i] ?? []) ?? printedPieces(board, cards);
  const done = Math.min(at, (view?.moments.length ?? 0) - 1);
  return {
    ...{ board, cards, view, at, moment, pieces, opened, era, edit, show },
    cite: (rules) => citations(rules, era, links),
    play(step) {
      if (done >= MOST_STEPS) return warn(t("play.too-long"));
      move((next) => next.steps.splice(done, MOST_STEPS, { ...step, choices: [] }));
    },
    choose: (choice) =>
      move((next) => {
        const asker = next.steps[at - 1] ?? next;
        asker.choices = [...(asker.choices ?? []), choice];
      }),
    open(label) {
      const id = pieceId(label || opened);
      opened = label;
      draw();
      document.getElementById(id)?.parentElement?.scrollIntoView({ block: "nearest" });
    },
  };
}

function draw() {
  const now = scene();
  const isSetting = byId("settings").contains(document.activeElement);
  redraw(isSetting ? "settings" : pieceId(opened), () => {
    byId("main").classList.toggle("empty", !board.cards.length);
    fill(byId("result"), view && drawResult(now, view));
    fill(byId("table"), board.cards.length > 0 && drawTable(now));
    fill(byId("setting-fields"), settingFields(now));
    fill(byId("moves"), moveButtons(now));
    byId("undo").hidden = !earlier.length && !(link && board.steps.length);
    const seats = /** @type {HTMLSelectElement} */ (byId("seat"));
    if (seats.length !== board.players)
      fill(
        seats,
        seatsOf(board).map((seat) =>
          h("option", { value: String(seat) }, t("board.player", { seat })),
        ),
      );
  });
}

function showResult() {
  if (byId("result").getBoundingClientRect().top < byId("title").offsetTop)
    byId("result").scrollIntoView();
  if (document.activeElement === document.body) byId("result").focus({ preventScroll: true });
}

/** @param {number} step */
function show(step) {
  at = step;
  draw();
  showResult();
}

/** A tap on a table that is about to be replaced is dropped. @param {(board: Board) => void} change */
function move(change) {
  if (isBusy()) return;
  opened = "";
  edit(change).then(showResult);
}

/** @param {(board: Board) => void} change */
function edit(change) {
  const next = structuredClone(board);
  change(next);
  earlier.push(board);
  return adopt(next);
}

/** @param {Board} next */
function adopt(next) {
  // Until the engine answers, the pieces on show must be the cards that a tap would change.
  const names = (/** @type {Board} */ each) =>
    each.cards.map((entry) => entry.card ?? entry.name).join();
  const isStale = !isLoaded() || !names(next).startsWith(names(board));
  board = next;
  byId("title").textContent = heading;
  byId("main").ariaBusy = "true";
  byId("table").inert = isStale && isLoaded();
  const shown = Promise.all([writeLink(next), fetchCards(next)]).then(([written]) => {
    if (next !== board) return;
    link = next.cards.length ? written : "";
    history.replaceState(null, "", location.pathname + (link && `#${link}`));
    if (isLoaded()) return;
    view = undefined;
    if (link && !document.querySelector("#news progress")) showProgress({});
    draw();
  });
  requests = requests.then(() => shown).then(() => (next === board ? replay(next) : undefined));
  return requests;
}

/** A card that does not come is left to the engine, which names it. @param {Board} wanted */
async function fetchCards(wanted) {
  const names = wanted.cards.flatMap(({ card }) =>
    card && !Object.hasOwn(cards, card) ? card : [],
  );
  for (const card of await Promise.all(names.map((name) => loadCard(name).catch(() => {}))))
    if (card) cards[card.name] = card;
}

/** @param {import("../engine/python.js").Progress} progress */
function showProgress({ loading = 0 }) {
  if (!isBusy()) return;
  const bar = h("progress", { value: String(loading), "aria-label": t("play.loading") });
  fill(byId("news"), h("p", { class: "quiet" }, t("play.loading"), bar));
}

/** @param {Board} asked */
async function replay(asked) {
  const isFirst = !isLoaded() && asked.cards.length > 0;
  /** @type {{view?: View, problem?: string, detail?: string}} */
  const reply = asked.cards.length
    ? await askPython("board.page", { board: asked, cards }, showProgress)
    : {};
  if (asked !== board) return;
  view = reply.view;
  at = view ? lastStep(view) : 0;
  const retry = h("button", { onclick: () => adopt(structuredClone(board)) }, t("board.retry"));
  warn(reply.problem && t(`board.${reply.problem}`), reply.detail ?? retry);
  byId("table").inert = false;
  draw();
  byId("main").ariaBusy = "false";
  if (isFirst) showOfflineState();
}

/** Python takes about as long to load as a few names to type. */
function loadEarly() {
  requests = requests.then(async () => {
    if (!isLoaded())
      await askPython("board.page", { board: emptyBoard(), cards: {} }, showProgress);
  });
}

function undo() {
  const next = earlier.pop() ?? structuredClone(board);
  if (JSON.stringify(next) === JSON.stringify(board)) takeBack(next);
  adopt(next);
}

async function showOfflineState() {
  const state = (await keepOffline()) ? "ready" : "not-ready";
  byId("offline-state").textContent = t(`board.offline-${state}`);
}

async function followAddress() {
  if (fragment() === "main" || (link && fragment() === link))
    return history.replaceState(
      null,
      "",
      location.pathname + (link ? `#${link}` : location.search),
    );
  /** @type {import("../board/opening.js").Opening} */
  const found = await opening().catch(({ message }) => ({ board: emptyBoard(), notice: message }));
  [view, opened, earlier, link] = [found.view, "", [], ""];
  byId("main").classList.toggle("of-an-example", Boolean(found.view));
  if (found.view || !found.board.cards.length) {
    board = found.board;
    at = found.view ? Math.min(found.at ?? 0, lastStep(found.view)) : 0;
    byId("title").textContent = found.title ?? heading;
    await fetchCards(board);
    draw();
  } else adopt(found.board);
  fill(byId("notice"), found.notice && h("p", { class: "notice warning" }, found.notice));
}

watchAdding((entry) => {
  fill(byId("notice"));
  if (board.cards.length >= MOST_CARDS) warn(t("board.too-many", { count: MOST_CARDS }));
  else edit((next) => next.cards.push(entry));
});
byId("adding").addEventListener("input", loadEarly, { once: true });
byId("undo").addEventListener("click", undo);
byId("share").addEventListener("click", share);
byId("clear").addEventListener("click", () => {
  earlier.push(board);
  byId("main").classList.remove("of-an-example");
  adopt(emptyBoard());
});
addEventListener("hashchange", followAddress);
navigator.serviceWorker?.addEventListener("controllerchange", showOfflineState);
await followAddress();
showOfflineState();

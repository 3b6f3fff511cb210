// The board that an address asks for: a link's, an example, or some cards.
import { fragment, language } from "../addresses.js";
import { load, shardOf } from "../data.js";
import { t } from "../strings.js";
import { cardCalled } from "./adding.js";
import { emptyBoard, usualZone } from "./board.js";
import { readLink } from "./link.js";

/** @import { Board } from "./board.js" */
/** @typedef {{board: Board, view?: import("./view.js").View, title?: string, at?: number, notice?: string}} Opening */

/** As in `pages/board.py`. */
const EXAMPLE_SHARDS = 32;
const MOST_NAMED = 12;

/** It was played when the site was built, so it needs no Python. @param {string} name @returns {Promise<Opening | undefined>} */
async function example(name) {
  /** @type {Record<string, Opening>} */
  const shard = await load(`examples/${language}-${shardOf(name, EXAMPLE_SHARDS)}.json`);
  return Object.hasOwn(shard, name) ? shard[name] : undefined;
}

/** @param {string[]} names @returns {Promise<Opening>} */
async function withCards(names) {
  const found = await Promise.all(names.map(cardCalled));
  const cards = found.flatMap((card) =>
    card ? [{ card: card.name, seat: 1, zone: usualZone(card.faces[0].type) }] : [],
  );
  const missing = names.filter((_, i) => !found[i]).join(", ");
  return {
    board: { ...emptyBoard(), cards },
    notice: missing && t("board.unknown", { names: missing }),
  };
}

/** Fails with a message for the reader. @returns {Promise<Opening>} */
export async function opening() {
  if (/^\d/.test(fragment())) {
    const board = await readLink(fragment());
    return typeof board === "string"
      ? { board: emptyBoard(), notice: t(`play.${board}`) }
      : { board };
  }
  const query = new URLSearchParams(location.search);
  const name = query.get("example");
  if (!name)
    return withCards(
      query
        .getAll("card")
        .slice(0, MOST_NAMED)
        .map((each) => each.slice(0, 200)),
    );
  const found = await example(name);
  if (!found) return { board: emptyBoard(), notice: t("board.no-example") };
  const step = query.get("step");
  return { ...found, at: step === "last" ? Infinity : Math.max(0, Math.floor(Number(step)) || 0) };
}

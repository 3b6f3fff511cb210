// A board as the fragment of a link. It is read here, so that the cards show before Python loads.
import { MOST_CARDS, MOST_STEPS } from "./board.js";

/** @import { Board } from "./board.js" */

const VERSION = 1;
const LONGEST_LINK = 60_000;
const MOST_BYTES = 500_000;
const MOST_PLAYERS = 100;

/** The compression's checksum gives away a link that was cut short. @param {Board} board */
export async function writeLink(board) {
  const stream = new Blob([JSON.stringify(board)]).stream();
  const packed = await new Response(
    stream.pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const text = btoa(
    Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""),
  );
  return `${VERSION}.${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string} data */
async function unpacked(data) {
  const letters = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const stream = new Blob([Uint8Array.from(letters, (letter) => letter.charCodeAt(0))]).stream();
  const reader = stream.pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += decoder.decode(part.value, { stream: true });
    if (text.length > MOST_BYTES) throw new Error("The board is too large");
  }
  return text;
}

/** Enough to draw it. The engine checks the rest. @param {Board} board */
function isDrawable({ players, cards, steps, french = {} }) {
  /** @param {import("./board.js").Entry} entry */
  const isCard = ({ card, name, type, cost, text, size = [], zone }) =>
    [card ?? name, card ?? type, cost ?? "", text ?? "", zone].every(
      (x) => typeof x === "string",
    ) && Array.isArray(size);
  const fits = players <= MOST_PLAYERS && cards.length <= MOST_CARDS && steps.length <= MOST_STEPS;
  const isNamed =
    french.constructor === Object && Object.values(french).every((x) => typeof x === "string");
  return (
    fits && isNamed && Number.isInteger(players) && cards.every(isCard) && steps.every(Boolean)
  );
}

/** @param {string} link @returns {Promise<Board | "link-newer" | "link-damaged">} */
export async function readLink(link) {
  const [, version, data] = /^(\d{1,4})\.([\w-]+)$/.exec(link) ?? [];
  if (Number(version) > VERSION) return "link-newer";
  if (Number(version) !== VERSION || link.length > LONGEST_LINK) return "link-damaged";
  try {
    const board = JSON.parse(await unpacked(data));
    return isDrawable(board) ? board : "link-damaged";
  } catch {
    return "link-damaged";
  }
}

// The files under `data/cards/`, which `pages/cards.py` writes.
import { load, shardOf } from "../data.js";

/** @typedef {{name: string, type: string, text: string}} Printed Not Oracle text. Any part may be empty. */
/** @typedef {{name: string, cost: string, type: string, text: string, stats: string, french: Printed, indicator: string}} Face */
/** @typedef {{rules: string[], reason: string, keyword: string, en: string, fr: string}} Ground Why some rules govern a card. */
/** @typedef {{date: string, text: string}} Ruling */
/**
 * @typedef {object} Card
 * @property {string} name In English, with ` // ` between faces.
 * @property {Face[]} faces
 * @property {string} layout
 * @property {Ground[]} grounds The most telling first, with the numbers of the latest edition.
 * @property {number} rulingCount
 * @property {number} namesakes How many other cards have this very name.
 */
/** @typedef {[string, string, string, string, string, [string, string, string], string]} FaceRow */
/** @typedef {[faces: FaceRow[], layout: string, grounds: number[], rulings: number, namesakes: number]} CardRow */

/**
 * On a site without cards, `cards` is 0 and there is no other key and no other file.
 * @returns {Promise<{cards: number, shards: number, bytes: {text: number, rulings: number}}>}
 */
export const cardIndex = () => load("cards/index.json");

/** @template T @param {string} kind @param {string} name @returns {Promise<T | undefined>} */
async function fromShard(kind, name) {
  const { cards, shards } = await cardIndex();
  if (!cards) return undefined;
  /** @type {Record<string, T>} */
  const shard = await load(`cards/${kind}/${shardOf(name, shards)}.json`);
  return Object.hasOwn(shard, name) ? shard[name] : undefined;
}

/** @param {FaceRow} row @returns {Face} */
function faceOf([name, cost, type, text, stats, printed, indicator]) {
  const french = { name: printed[0], type: printed[1], text: printed[2] };
  return { name, cost, type, text, stats, french, indicator };
}

/** The card of this very name, if there is one. @param {string} name @returns {Promise<Card | undefined>} */
export async function loadCard(name) {
  /** @type {CardRow | undefined} */
  const row = await fromShard("text", name);
  if (!row) return undefined;
  /** @type {Ground[]} */
  const table = await load("cards/grounds.json");
  const [faces, layout, places, rulingCount, namesakes] = row;
  const grounds = places.map((place) => table[place]);
  return { name, faces: faces.map(faceOf), layout, grounds, rulingCount, namesakes };
}

/** Oldest first. It fails with no network, unless they were kept. @param {Card} card @returns {Promise<Ruling[]>} */
export async function loadRulings(card) {
  if (!card.rulingCount) return [];
  /** @type {[string, string][] | undefined} */
  const rows = await fromShard("rulings", card.name);
  // An offline copy can be older than the site that it asks.
  if (!rows) throw new Error(`The rulings of ${card.name} have moved`);
  return rows.map(([date, text]) => ({ date, text }));
}

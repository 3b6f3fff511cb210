// The cards under `study/`, which `pages/study.py` writes.
import { chapterOf, isSubruleOf, language, pageEdition, sectionOf } from "../addresses.js";
import { load, plain, rule, withExamples } from "../data.js";

/** @typedef {{id: string, ids: string[], kind: string, key: string, wording: string, paths: string[], marked: boolean, rules: string[]}} Card */
/** @typedef {[text: string, language: string, english?: string]} Worded Unofficial French comes with its English. */
/**
 * @typedef {object} Face
 * @property {string} ask
 * @property {string} [topic]
 * @property {Worded} [story] What has happened, told before the prompt.
 * @property {[name: Worded, cost: string, type: Worded, text: Worded, stats: string][]} [shown] The Magic cards in it.
 * @property {string} [shown_mark]
 * @property {Worded} prompt
 * @property {string} [prompt_mark] Whose French it is, or why it is in English.
 * @property {Worded[]} [options] The right one first, or steps in their order.
 * @property {Worded} [answer]
 * @property {string} [answer_mark]
 * @property {string} [defined] That answer as it was learned, whatever the page's language.
 * @property {string[]} [mistakes] What leads to each option after the first.
 * @property {import("../board/board.js").Board} [board]
 * @property {string} [credit]
 * @property {[said: string, keys: string[]][]} [trace]
 * @property {import("../word-diff.js").Piece[]} [changes]
 * @property {import("../table/snapshot.js").Snapshot} [table]
 */

/** @type {{cards: [string[], string, string, string, number, string[]][], moved: Record<string, string>, kept: string}} */
const index = await load("../study/index.json");
const kept = new Set(index.kept.split(" "));

/** In the rulebook's order. @type {Card[]} */
export const cards = index.cards.map(([ids, key, wording, paths, marked, rules]) => ({
  id: ids[0],
  ids,
  kind: ids[0].replace("primer/", "").split(":")[0],
  key,
  wording,
  paths: paths.split(" "),
  marked: marked === 1,
  rules,
}));

const byId = new Map([
  ...cards.flatMap((card) => card.ids.map((id) => /** @type {const} */ ([id, card]))),
  ...cards.map((card) => /** @type {const} */ ([card.id, card])),
]);

/** By its own id, or one that another library gives it. @param {string} id */
export const cardNamed = (id) => byId.get(id);

/** The key in this edition of the rule that a card's id names, if any. @param {string} id */
export function keyNamedBy(id) {
  const name = id.slice(id.indexOf(":") + 1);
  return kept.has(name) ? name : Object.hasOwn(index.moved, name) ? index.moved[name] : "";
}

/** @param {Card} card @returns {Promise<Face>} */
export async function faceOf(card) {
  /** @type {Record<string, Face>} */
  const faces = await load(`../study/${language}-${chapterOf(card.key)}.json`);
  return faces[card.id];
}

/** The English that decides a card's answer. @param {Card} card */
export async function textOf(card) {
  const rules = await Promise.all(card.rules.map((key) => rule(pageEdition, key)));
  const texts = rules.map((r) => (r && card.kind === "example" ? withExamples(r) : plain(r?.text)));
  return [...texts, (await faceOf(card)).defined].filter(Boolean).join("\n");
}

/** @param {string} key @param {string} outer */
export const isWithin = (key, outer) =>
  [key, sectionOf(key), chapterOf(key)].includes(outer) || isSubruleOf(key, outer);

/** A path, a chapter or a section. Terms have a path of their own. @param {string} topic */
export const cardsOn = (topic) =>
  cards.filter(
    (card) =>
      topic === "all" ||
      card.paths.includes(topic) ||
      (isWithin(card.key, topic) && !card.paths.includes("vocabulary")),
  );

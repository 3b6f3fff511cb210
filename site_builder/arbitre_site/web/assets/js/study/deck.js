// The cards under `study/`, which `pages/study.py` writes.
import { bookOf, chapterOf, isSubruleOf, language, pageEdition, sectionOf } from "../addresses.js";
import { load, plain, rule, shardOf, withExamples } from "../data.js";

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string[]} ids
 * @property {string} kind
 * @property {string} key
 * @property {string} wording
 * @property {string[]} paths If the syllabus has it, its topic and its levels are among them.
 * @property {boolean} marked
 * @property {string[]} rules
 * @property {string} topic
 * @property {string} sort Which of the syllabus's shares it takes.
 * @property {string} family Two cards of one family could answer each other.
 */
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
 * @property {string} [warning] Why a mentor's answer may no longer hold.
 * @property {import("../board/board.js").Board} [board]
 * @property {string} [credit]
 * @property {[said: string, keys: string[]][]} [trace]
 * @property {import("../word-diff.js").Piece[]} [changes]
 * @property {import("../table/snapshot.js").Snapshot} [table]
 */

/**
 * @typedef {object} Index
 * @property {[string[], string, string, string, number, string[], string, string, string][]} cards
 * @property {Record<string, string>} moved
 * @property {string} kept
 * @property {Record<string, Record<string, number>>} weights By topic of the syllabus, then by level.
 * @property {Record<string, number>} shares By sort of card.
 * @property {number} shards
 */

/** @type {Index} */
const index = await load("../study/index.json");
export const { weights, shares } = index;
const kept = new Set(index.kept.split(" "));

/** In the rulebook's order. @type {Card[]} */
export const cards = index.cards.map(
  ([ids, key, wording, paths, marked, rules, topic, sort, family]) => ({
    id: ids[0],
    ids,
    kind: ids[0].replace("primer/", "").split(":")[0],
    key,
    wording,
    paths: paths.split(" "),
    marked: marked === 1,
    rules,
    topic,
    sort,
    family,
  }),
);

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
  const shelf =
    card.kind === "exam"
      ? `exam-${shardOf(card.family, index.shards)}`
      : bookOf(card.key) || chapterOf(card.key);
  /** @type {Record<string, Face>} */
  const faces = await load(`../study/${language}-${shelf}.json`);
  return faces[card.id];
}

/** A section of policy that some card cites. @param {string} key */
export async function citedSection(key) {
  /** @type {Record<string, [string, Worded, string, string]>} */
  const sections = await load(`../study/${language}-sections.json`);
  const [title, text, mark, english] = sections[key];
  return { title, text, mark, english };
}

/** The title of a section of policy, or of the keyword or the section that a rule is under. @param {string} key */
export async function titleOver(key) {
  if (bookOf(key)) return (await citedSection(key)).title;
  /** @type {Record<string, string>} */
  const titles = await load(`../study/${language}-titles.json`);
  return titles[key.replace(/[a-z]+$/, "")] ?? titles[sectionOf(key) || key] ?? "";
}

/** The English that decides a card's answer. @param {Card} card */
export async function textOf(card) {
  const texts = await Promise.all(
    card.rules.map(async (key) => {
      if (bookOf(key)) return (await citedSection(key)).english;
      const found = await rule(pageEdition, key);
      return found && card.kind === "example" ? withExamples(found) : plain(found?.text);
    }),
  );
  return [...texts, (await faceOf(card)).defined].filter(Boolean).join("\n");
}

/** @param {string} key @param {string} outer */
export const isWithin = (key, outer) =>
  [key, sectionOf(key), chapterOf(key)].includes(outer) || isSubruleOf(key, outer);

/** Whether the level has a say in a topic. @param {string} topic */
export const isOfSyllabus = (topic) => topic === "syllabus" || Object.hasOwn(weights, topic);

/**
 * A path, a chapter or a section. Terms have a path of their own.
 * A topic of the syllabus that a level does not study is given whole.
 * @param {string} topic @param {string} level
 */
export function cardsOn(topic, level) {
  const found = cards.filter(
    (card) =>
      ["all", "syllabus"].includes(topic) ||
      card.paths.includes(topic) ||
      (isWithin(card.key, topic) && !card.paths.includes("vocabulary")),
  );
  const isNarrowed = isOfSyllabus(topic) && weights[topic]?.[level] !== 0;
  return isNarrowed ? found.filter((card) => card.paths.includes(level)) : found;
}

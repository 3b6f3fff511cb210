// What a query finds on this site, with its cards once their names have come.

import { language, root } from "../addresses.js";
import { cardIndex, loadCard, loadRulings } from "../cards/data.js";
import { library, load } from "../data.js";
import { queryText } from "../search/hits.js";
import { openSearch } from "../search/index.js";
import { ask } from "./answering.js";
import { mentionsIn } from "./mentions.js";
import { Names } from "./table.js";

/**
 * @typedef {{edition?: string, section?: string, history?: boolean, limit?: number}} Filters
 * @typedef {object} Found
 * @property {import("../search/hits.js").Hit[]} hits
 * @property {import("./answering.js").Answer} [answer] When the query names cards.
 * @property {"cards" | "names" | "network"} [lacks] Why no card was looked for: the site has none, their names are yet to come, or a file could not be loaded.
 * @property {boolean} [isEarly] The index of policy is yet to come.
 */

const RETRY_AFTER = 10_000;
const index = openSearch(new URL("search/", root));

/** @type {import("./answering.js").Knowledge | undefined} */
let knowledge;
let failedAt = Number.NEGATIVE_INFINITY;
/** @type {import("../search/shelf.js").Scope | undefined} */
let policy;

/** Waits for the index of policy, and tells if it adds to this query's hits. @param {string} query @param {Filters} filters */
export async function changesWithPolicy(query, filters) {
  policy = await index.policy();
  return (await find(query, filters)).hits.some(({ kind }) => kind === "policy");
}

/** The names weigh as much as the index of the rules. */
export async function loadKnowledge() {
  try {
    if (!(await cardIndex()).cards) return;
    /** @type {[import("./table.js").NamesTable, import("./situations.js").Guide]} */
    const [table, guide] = await Promise.all([load("cards/asking.json"), load("cards/guide.json")]);
    knowledge ??= { names: new Names(table), guide };
  } catch {
    failedAt = Date.now();
  }
}

/** Waits for the names. False if they came and this query holds none. @param {string} query */
export async function changesWithNames(query) {
  await loadKnowledge();
  if (!knowledge) return true;
  const scope = await index.latest();
  return mentionsIn(scope, queryText(scope, query), knowledge.names).length > 0;
}

/** Without its rulings when they are out of reach, as they may be offline. @param {string} name */
async function cardNamed(name) {
  const card = await loadCard(name);
  if (!card) throw new Error(`The card ${name} has moved`);
  return { ...card, rulings: await loadRulings(card).catch(() => []) };
}

/** @param {string} query @param {Filters} filters @returns {Promise<Partial<Found>>} */
async function withCards(query, { edition, section, history, limit }) {
  // Cards are in today's wording, and a section is a search for words.
  if (section || history || (edition && edition !== (await library()).latest)) return {};
  if (!(await cardIndex()).cards) return { lacks: "cards" };
  if (!knowledge) return { lacks: Date.now() - failedAt < RETRY_AFTER ? "network" : "names" };
  const answer = await ask(await index.latest(), knowledge, cardNamed, query, {
    language,
    limit,
    policy,
  });
  return { answer };
}

/** @param {string} query @param {Filters} filters @returns {Promise<Found>} */
export async function find(query, filters) {
  if (!query) return { hits: [] };
  const isEarly = !policy;
  /** @type {Partial<Found>} */
  const found = await withCards(query, filters).catch(() => ({ lacks: "network" }));
  const options = { language, ...filters, withoutPolicy: isEarly };
  return { ...found, isEarly, hits: found.answer?.hits ?? (await index.search(query, options)) };
}

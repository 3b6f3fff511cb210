// The exams begun on this device, each stored under the paper that it answers.
import { prefer, preference } from "../preferences.js";

const FORMAT = 2;
const PREFIX = "exam?";

/**
 * @typedef {object} Sitting
 * @property {number} format
 * @property {string} check Of the paper as it was handed out.
 * @property {string[]} cards Their ids, so that a site updated since asks the same questions.
 * @property {number} ends
 * @property {Record<string, number[]>} picked By card id.
 * @property {boolean} over
 * @property {boolean} [late] The clock ended it.
 * @property {number} [handed] When it was over.
 * @property {number} [right] The score, once it is over.
 */

/** What the browser refused to store lasts as long as the page. @type {Map<string, Sitting>} */
const unstored = new Map();

/** @param {import("./paper.js").Paper} paper @param {number} ends @returns {Sitting} */
export const newSitting = ({ cards, check }, ends) => ({
  format: FORMAT,
  check,
  cards: cards.map((card) => card.id),
  ends,
  picked: {},
  over: false,
});

/** @param {string} query The paper's settings. @returns {Sitting | undefined} */
function read(query) {
  try {
    const found = JSON.parse(preference(PREFIX + query) ?? "");
    const isSound =
      Number.isFinite(found.ends) &&
      Array.isArray(found.cards) &&
      Object.values(found.picked).every(Array.isArray);
    return found.format === FORMAT && isSound ? found : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} query */
export const sittingOf = (query) => unstored.get(query) ?? read(query);

/** One that is damaged or newer is left as it is. @param {string} query @param {Sitting} sitting @returns {boolean} Whether it will outlast the page. */
export function keepSitting(query, sitting) {
  const isForeign = preference(PREFIX + query) !== null && !read(query);
  const isKept = !isForeign && prefer(PREFIX + query, JSON.stringify(sitting));
  if (isKept) unstored.delete(query);
  else unstored.set(query, sitting);
  return isKept;
}

/** The latest first. */
export function allSittings() {
  try {
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(`arbitre.${PREFIX}`))
      .flatMap((name) => {
        const query = name.slice(name.indexOf("?") + 1);
        const sitting = read(query);
        return sitting ? [{ query, sitting }] : [];
      })
      .sort((a, b) => b.sitting.ends - a.sitting.ends);
  } catch {
    return [];
  }
}

/** Format 1 was kept in its tab, with answers by position. @param {string} query @param {import("./paper.js").Paper} paper */
export function adoptTabSitting(query, paper) {
  try {
    const name = `arbitre.${PREFIX}${query}&check=${paper.check}`;
    const { ends, picked, over } = JSON.parse(sessionStorage.getItem(name) ?? "");
    const byId = Object.fromEntries(paper.cards.map((card, i) => [card.id, picked[i] ?? []]));
    if (!sittingOf(query)) keepSitting(query, { ...newSitting(paper, ends), picked: byId, over });
  } catch {
    // There is none, or storage is blocked.
  }
}

// The cards that a question names. Mirrors `mentions.py`, which gives the reasons.

import { nameWords } from "../cards/name-words.js";
import { sortedBy } from "../search/sorting.js";
import { candidatesIn } from "./candidates.js";
import { loosely, NONE, ONE_WORD, PLAIN, TERM } from "./table.js";

/** @typedef {{ card: string, start: number, end: number, isGuess: boolean, isWordToo: boolean }} Mention */

/** @param {string} text */
export const hasWords = (text) => /[\p{L}\p{N}]/u.test(text);

/**
 * In the question's order.
 * @param {import("../search/shelf.js").Scope} scope
 * @param {string} text
 * @param {import("./table.js").Names} names
 */
export function mentionsIn(scope, text, names) {
  const candidates = sortedBy(candidatesIn(scope, text, names), ({ capitals, start, end }) => {
    return [-capitals, start - end];
  });
  const isCareful = candidates.some(
    ({ capitals, form, isMisspelt }) => capitals && form.doubt <= ONE_WORD && !isMisspelt,
  );
  /** @type {Mention[]} */
  const taken = [];
  for (const each of candidates) {
    const { form, start, end } = each;
    const isFree = taken.every((other) => end <= other.start || other.end <= start);
    if (!isFree || !isName(each, text, names.naming, isCareful)) continue;
    const isWordToo = form.doubt >= PLAIN && !(each.capitals || each.isMisspelt);
    taken.push({ card: form.card, start, end, isGuess: form.isPart || each.isMisspelt, isWordToo });
  }
  const whole = taken.filter(({ isGuess }) => !isGuess);
  return taken.sort((a, b) => a.start - b.start).map((each) => resolved(text, each, whole));
}

/**
 * @param {import("./candidates.js").Candidate} candidate
 * @param {string} text
 * @param {import("./table.js").Naming} naming
 * @param {boolean} isCareful
 */
function isName(candidate, text, naming, isCareful) {
  const { form, start, end, capitals, opensWithCapital, before } = candidate;
  const { rank, doubt, isPart } = form;
  const isCast = naming.casting.includes(before);
  const isOwned = isCast || naming.owning.includes(before);
  const [isKnown, isFamous] = [naming.well_known, naming.famous].map((n) => 0 < rank && rank <= n);
  const isAlone = !hasWords(text.slice(0, start) + text.slice(end));
  const isLong = end - start >= naming.long_enough;
  if (candidate.isMisspelt && doubt !== NONE) {
    if (capitals) return isKnown || (!isPart && (isLong || isCast));
    const isLikely = isCast || isKnown || isAlone || text.slice(start, end).includes(" ");
    return isLong && isLikely && !isPart && (opensWithCapital || !isCareful);
  }
  if (doubt === TERM) return isCast && capitals > 0;
  if (doubt === NONE || capitals) return true;
  if (doubt === ONE_WORD) return opensWithCapital ? isKnown : !isCareful && (isCast || isFamous);
  if (doubt === PLAIN) {
    const isLikely = isCast || (isOwned && isFamous);
    const isFirst = isAlone || (opensWithCapital && isKnown);
    return !isPart && (isFirst || (isLikely && !isCareful));
  }
  const isTelling = isOwned || isKnown || (isLong && text === text.toLowerCase());
  return isAlone || opensWithCapital || (!isCareful && isTelling);
}

/** @param {string} text @param {Mention} mention @param {Mention[]} whole */
function resolved(text, mention, whole) {
  /** @param {Mention} each */
  const typed = ({ start, end }) => ` ${loosely(nameWords(text.slice(start, end)))} `;
  const fuller = mention.isGuess && whole.find((each) => typed(each).includes(typed(mention)));
  return fuller ? { ...mention, card: fuller.card, isGuess: false } : mention;
}

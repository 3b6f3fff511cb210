// The cards that a question names. Mirrors `mentions.py`, which explains each doubt.

import { nameWords } from "../cards/name-words.js";
import { sortedBy } from "../search/sorting.js";

const WORD = /[\p{L}\p{N}]+(?:['’‘`ʼ][sS](?![\p{L}\p{N}_]))?/gu;
const [NONE, ONE_WORD, PLAIN, TERM] = [0, 2, 3, 4];

/**
 * @typedef {[words: string, doubt: number, isPart: number]} Form
 * @typedef {{ casting: string[], owning: string[] } & Record<"well_known" | "famous" | "long_enough" | "longest_name", number>} Naming
 * @typedef {{ naming: Naming, cards: [name: string, rank: number, forms: Form[]][] }} NamesTable
 * @typedef {{ card: string, start: number, end: number, isPart: boolean, isWordToo: boolean }} Mention
 * @typedef {{ mention: Mention, doubt: number, rank: number, capitals: number, opensWithCapital: boolean, before: string }} Candidate
 */

/** @param {string} words */
const loosely = (words) => words.replace(/([^ ]{3})[sx](?= |$)/g, "$1");

/** @param {string} text */
export const hasWords = (text) => /[\p{L}\p{N}]/u.test(text);

/** Finds names, given the table that `names.py` makes. */
export class Names {
  /** @param {NamesTable} table */
  constructor({ naming, cards }) {
    this.naming = naming;
    /** @type {Map<string, [NamesTable["cards"][number], Form]>} */
    this.forms = new Map();
    for (const card of cards) for (const form of card[2]) this.forms.set(form[0], [card, form]);
  }

  /** In the question's order. @param {string} text */
  mentionsIn(text) {
    const candidates = sortedBy([...this.candidates(text)], ({ capitals, mention }) => {
      return [-capitals, mention.start - mention.end];
    });
    const isCareful = candidates.some(({ capitals, doubt }) => capitals && doubt <= ONE_WORD);
    /** @type {Mention[]} */
    const taken = [];
    for (const each of candidates) {
      const { start, end } = each.mention;
      const isFree = taken.every((other) => end <= other.start || other.end <= start);
      if (isFree && this.isName(each, text, isCareful)) taken.push(each.mention);
    }
    const whole = taken.filter(({ isPart }) => !isPart);
    return taken.sort((a, b) => a.start - b.start).map((each) => resolved(text, each, whole));
  }

  /** @param {string} text @returns {Generator<Candidate>} */
  *candidates(text) {
    const found = [...text.matchAll(WORD)];
    const words = found.map((word) => nameWords(word[0]));
    const ends = [0, ...found.map((word) => word.index + word[0].length)];
    const opens = found.map((word, at) => !at || /[.?!\n]/.test(text.slice(ends[at], word.index)));
    const isShouted = text === text.toUpperCase();
    const upper = found.map(([word]) => !isShouted && word[0] !== word[0].toLowerCase());
    for (let first = 0; first < words.length; first++) {
      const last = Math.min(first + this.naming.longest_name, words.length);
      for (let end = first + 1; end <= last; end++) {
        const key = words.slice(first, end).join(" ");
        const form = this.forms.get(key) ?? this.forms.get(loosely(key));
        if (!form) continue;
        const [[card, rank], [, doubt, isPart]] = form;
        if (doubt && opens.slice(first + 1, end).includes(true)) continue;
        const capitals = upper.slice(first, end).filter((is, n) => is && !opens[first + n]).length;
        const isWordToo = doubt >= PLAIN && !capitals;
        const start = found[first].index;
        const mention = { card, start, end: ends[end], isPart: !!isPart, isWordToo };
        const before = opens[first] ? "" : words[first - 1];
        yield { mention, doubt, rank, capitals, opensWithCapital: upper[first], before };
      }
    }
  }

  /** @param {Candidate} candidate @param {string} text @param {boolean} isCareful */
  isName({ mention, doubt, rank, capitals, opensWithCapital, before }, text, isCareful) {
    const { naming } = this;
    const isCast = naming.casting.includes(before);
    const isOwned = isCast || naming.owning.includes(before);
    const [isKnown, isFamous] = [naming.well_known, naming.famous].map(
      (n) => 0 < rank && rank <= n,
    );
    if (doubt === TERM) return isCast && capitals > 0;
    if (doubt === NONE || capitals) return true;
    if (doubt === ONE_WORD) {
      return opensWithCapital ? isKnown : !isCareful && (isCast || isFamous);
    }
    const isAlone = !hasWords(text.slice(0, mention.start) + text.slice(mention.end));
    if (doubt === PLAIN) {
      const isLikely = isCast || (isOwned && isFamous);
      const isFirst = isAlone || (opensWithCapital && isKnown);
      return !mention.isPart && (isFirst || (isLikely && !isCareful));
    }
    const isLong = text === text.toLowerCase() && mention.end - mention.start >= naming.long_enough;
    return isAlone || opensWithCapital || (!isCareful && (isOwned || isKnown || isLong));
  }
}

/** @param {string} text @param {Mention} mention @param {Mention[]} whole */
function resolved(text, mention, whole) {
  /** @param {Mention} each */
  const typed = ({ start, end }) => ` ${loosely(nameWords(text.slice(start, end)))} `;
  const fuller = mention.isPart && whole.find((each) => typed(each).includes(typed(mention)));
  return fuller ? { ...mention, card: fuller.card, isPart: false } : mention;
}

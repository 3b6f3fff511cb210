// Looking up the forms of card names. Mirrors `table.py`, which explains each doubt.

import { sortedBy } from "../search/sorting.js";
import { isNear } from "../search/spelling.js";

export const [NONE, SOME, ONE_WORD, PLAIN, TERM] = [0, 1, 2, 3, 4];

/**
 * @typedef {"well_known" | "famous" | "long_enough" | "longest_name" | "slip_within" | "most_misspelt"} Setting
 * @typedef {{ casting: string[], owning: string[], slips_from: number[] } & Record<Setting, number>} Naming
 * @typedef {[name: string, rank: number, forms: [words: string, doubt: number, isPart: number][]]} Row
 * @typedef {{ naming: Naming, cards: Row[] }} NamesTable
 * @typedef {{ card: string, rank: number, doubt: number, isPart: boolean }} Form
 */

/** @param {string} words */
export const loosely = (words) => words.replace(/([^ ]{3})[sx](?= |$)/g, "$1");

/** The table that `names.py` makes. */
export class Names {
  /** @param {NamesTable} table */
  constructor({ naming, cards }) {
    this.naming = naming;
    /** @type {Map<string, Form>} */
    this.forms = new Map();
    /** @type {Map<string, [words: string, count: number][]>} */
    this.byInitial = new Map();
    for (const [card, rank, forms] of cards) {
      for (const [words, doubt, isPart] of forms) {
        this.forms.set(words, { card, rank, doubt, isPart: !!isPart });
        if (!this.byInitial.has(words[0])) this.byInitial.set(words[0], []);
        this.byInitial.get(words[0])?.push([words, words.split(" ").length]);
      }
    }
  }

  /** That of these words, or of their singular. @param {string} words */
  form(words) {
    return this.forms.get(words) ?? this.forms.get(loosely(words));
  }

  /** By how many of these first words it takes, the form that they misspell least. @param {string[]} words */
  nearest(words) {
    const typed = words.map((_, at) => loosely(words.slice(0, at + 1).join(" ")));
    const ends = typed.map((each) => [each.slice(0, 3), each.slice(-2)]);
    const found = [];
    for (const [key, count] of this.byInitial.get(words[0][0]) ?? []) {
      if (count > typed.length) continue;
      if (!key.startsWith(ends[count - 1][0]) && !key.endsWith(ends[count - 1][1])) continue;
      const allowed = this.naming.slips_from.filter((length) => key.length >= length);
      const slips = 1 + allowed.findIndex((_, at) => isNear(typed[count - 1], key, at + 1));
      const form = slips > 0 && this.form(key);
      if (form && form.doubt < TERM) found.push({ slips, key, count, form });
    }
    const best = sortedBy(found, ({ slips, form, key }) => [slips, !form.rank, form.rank, key]);
    return new Map(best.reverse().map(({ count, form }) => [count, form]));
  }
}

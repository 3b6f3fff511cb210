// What became of a rule, and what has been stated about it, as `diff/explanations.py` tells it.
import { folder, language, rulePage } from "../addresses.js";
import { library, load } from "../data.js";
import { h, withCommas } from "../dom.js";
import { Lineage } from "../lineage.js";
import { keyName, t } from "../strings.js";
import { when } from "./words.js";

/** @typedef {[old: string, heirs: string[], sentence: string]} Stated No heir means a removal. */
/** @typedef {ReturnType<Fates["of"]>} Fate */

export class Fates {
  /** @param {Lineage} lineage @param {Record<string, Stated[]>} stated By step. @param {string} latest */
  constructor(lineage, stated, latest) {
    this.lineage = lineage;
    this.stated = stated;
    this.latest = latest;
  }

  static async open(book = "") {
    const [lineage, stated, { latest }] = await Promise.all([
      Lineage.open(book),
      /** @type {Promise<Fates["stated"]>} */ (load(`${folder(book)}reasons-${language}.json`)),
      library(book),
    ]);
    return new Fates(lineage, stated, latest);
  }

  /** What is stated of a leg that goes forwards in time. @param {import("../lineage.js").Leg} leg */
  along({ from, to, before, after }) {
    return (this.stated[`${from} ${to}`] ?? []).filter(
      ([old, heirs]) =>
        before.includes(old) && (!heirs.length || heirs.some((key) => after.includes(key))),
    );
  }

  /** A trace to a later edition, with its reasons. @param {string} edition @param {string} key */
  of(edition, key, to = this.latest) {
    const trace = this.lineage.trace(edition, key, to);
    const stated = trace.legs.flatMap((leg) => this.along(leg));
    const ends = trace.legs.flatMap(({ from, to, before }) =>
      before.filter((old) => this.lineage.moves(from, to).get(old)?.changes.includes("removed")),
    );
    const read = stated.filter(([, heirs]) => !heirs.length);
    const isGone = trace.known && !trace.reaches.length && ends.length > 0;
    return { ...trace, stated, isTrulyRemoved: isGone && read.length === ends.length };
  }

  /** "Today:", then the rules that it has become or why there is none. @param {Fate} fate */
  today({ reaches, known, legs, isTrulyRemoved }, linked = true) {
    const label = [h("b", {}, t("history.today")), " "];
    const name = (/** @type {string} */ key) =>
      linked ? h("a", { href: rulePage(key) }, h("b", {}, keyName(key))) : keyName(key);
    const isReworded = legs.some(({ changes }) => changes.includes("reworded"));
    const since = isReworded && ` ${t("history.reworded-since")}`;
    if (reaches.length) return [...label, ...withCommas(reaches.map(name)), since];
    if (isTrulyRemoved) return [...label, t("history.today-removed")];
    const last = legs.at(-1);
    if (!known || !last) return [...label, t("history.today-unknown")];
    const missing = this.lineage.missingBetween(last.from, last.to);
    return [...label, t("history.today-not-found", { when: when(last.from, last.to, missing) })];
  }
}

/** A paragraph for each reason. @param {Stated[]} stated */
export const reasonNodes = (stated) =>
  stated.map(([, , sentence]) => h("p", { class: "credit" }, sentence));

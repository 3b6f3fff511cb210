// The rules called for by what a question's cards do together. Mirrors `situations.py`.

import { unnamed } from "./bearing.js";

/**
 * @typedef {import("../search/shelf.js").Scope} Scope
 * @typedef {import("../cards/data.js").Ground} Ground
 * @typedef {string[][]} Need Any one of these groups of facts.
 * @typedef {Record<string, string[][]>} Cues By name, the parts of each phrase.
 * @typedef {object} Guide What `guide.py` makes.
 * @property {string[]} usual
 * @property {Record<"asked" | "printed" | "ruled", Cues>} cues
 * @property {[needs: Need[], chance: number, rules: string[]][]} situations
 */

/** What a question speaks of. @param {Scope} scope @param {Guide} guide @param {string} words */
export const askedFacts = (scope, guide, words) =>
  new Set(cuesIn(scope, guide.cues.asked, words).map((name) => `?${name}`));

/**
 * What a card is and does, and what its rulings among these speak of.
 * @param {Scope} scope
 * @param {Guide} guide
 * @param {import("./bearing.js").Card} card
 * @param {import("./bearing.js").Bearing[]} rulings
 */
export function cardFacts(scope, guide, card, rulings) {
  const printed = card.faces.map(({ type, text }) => `${type}\n${text.replace(/\([^()]*\)/g, "")}`);
  const ruled = rulings.filter((each) => each.card === card).map(({ text }) => text);
  return new Set([
    ...card.grounds.map(factOf),
    ...cuesIn(scope, guide.cues.printed, unnamed(printed.join("\n"), card)),
    ...cuesIn(scope, guide.cues.ruled, unnamed(ruled.join("\n"), card)),
  ]);
}

/** The name by which `situations.toml` knows a sign or a keyword. @param {Ground} ground */
export const factOf = ({ keyword, reason }) =>
  (keyword || reason).toLowerCase().replaceAll(" ", "-");

/**
 * By rule, its chance of being the one wanted. Each situation that holds adds to it.
 * @param {Scope} scope @param {Guide} guide @param {Set<string>} asked @param {Set<string>[]} cards
 */
export function calledFor(scope, guide, asked, cards) {
  /** @type {Map<string, number>} */
  const chances = new Map();
  for (const [needs, chance, keys] of guide.situations) {
    if (!areMet(needs, asked, cards)) continue;
    for (const [rank, key] of keys.entries()) {
      const own = chance * (rank ? scope.weights.later_in_situation : 1);
      chances.set(key, own + (1 - own) * (chances.get(key) ?? 0));
    }
  }
  return chances;
}

/**
 * Each by the question, or by a card that meets no other.
 * @param {Need[]} needs @param {Set<string>} asked @param {Set<string>[]} cards
 * @returns {boolean}
 */
function areMet([first, ...rest], asked, cards) {
  if (!first) return true;
  /** @param {Set<string>} facts */
  const meets = (facts) => first.some((group) => group.every((fact) => facts.has(fact)));
  if (meets(asked)) return areMet(rest, asked, cards);
  /** @param {Set<string>} card */
  const without = (card) => cards.filter((other) => other !== card);
  return cards.some((card) => meets(card) && areMet(rest, asked, without(card)));
}

/** @param {Scope} scope @param {Cues} cues @param {string} text */
function cuesIn({ analyzer }, cues, text) {
  const sentences = text.split(/[.?!\n]/).map((sentence) => {
    const words = analyzer.words(sentence).map((word) => word.text);
    return ` ${words.join(" ")} `;
  });
  const whole = sentences.join("");
  /** @param {string[]} parts */
  const isHeld = (parts) => whole.includes(parts[0]) && sentences.some((s) => holds(s, parts));
  return Object.keys(cues).filter((name) => cues[name].some(isHeld));
}

/** @param {string} sentence @param {string[]} parts */
function holds(sentence, parts) {
  let start = 0;
  for (const part of parts) {
    const at = sentence.indexOf(part, start);
    if (at < 0) return false;
    start = at + part.length - 1;
  }
  return true;
}

// The cards of the topic that a candidate has chosen.
import { bookOf, pageEdition } from "../addresses.js";
import { bookmarksIn } from "../bookmarks.js";
import { Lineage } from "../lineage.js";
import { cards, cardsOn, isWithin } from "./deck.js";

const SUBSTANCE = ["added", "reworded", "split", "merged"];

/** @param {string} topic @param {string} level @param {string} since An edition, for the topic of that name. */
export async function chosenCards(topic, level, since) {
  if (topic === "bookmarks") {
    const marked = (await bookmarksIn(pageEdition)).flatMap((item) => item.reaches);
    return cards.filter((card) =>
      [card.key, ...card.rules].some((key) => marked.some((mark) => isWithin(key, mark))),
    );
  }
  if (topic !== "since") return cardsOn(topic, level);
  const lineage = await Lineage.open();
  const hasChanged = (/** @type {string} */ key) =>
    !bookOf(key) &&
    lineage
      .trace(pageEdition, key, since)
      .legs.some((leg) => leg.changes.some((change) => SUBSTANCE.includes(change)));
  return cards.filter((card) => card.kind !== "situation" && card.rules.some(hasChanged));
}

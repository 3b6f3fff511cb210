// The cards that a typed name may mean, as links to choose from.
import { cardPage } from "../addresses.js";
import { h } from "../dom.js";
import { t } from "../strings.js";

const MOST_OFFERED = 8;

/** @typedef {ReturnType<typeof import("./completion.js").complete>} Completion */

/** @param {Completion} found */
export function offersInWords({ offers, isGuess }) {
  if (!offers.length) return t("oracle.unknown");
  return isGuess ? t("oracle.guesses") : t("oracle.offers", { count: offers.length });
}

/** @param {Completion} found @param {(card: string) => void} choose */
export const offerItems = ({ offers }, choose) =>
  offers.slice(0, MOST_OFFERED).map(({ shown, language, card }) => {
    /** @param {Event} event */
    const onclick = (event) => {
      if (event instanceof MouseEvent && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
      event.preventDefault();
      choose(card);
    };
    const own = shown !== card && h("small", { class: "english", lang: "en" }, card);
    return h("li", {}, h("a", { href: cardPage(card), lang: language, onclick }, shown, " ", own));
  });

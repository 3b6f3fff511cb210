// Small controls that several panels share.
import { h } from "./dom.js";
import { t } from "./strings.js";

/** @param {() => void} onclick */
export const closeButton = (onclick) =>
  h("button", { class: "close", "aria-label": t("frame.close"), onclick }, "×");

/**
 * A choice between English alone, each of these translations alone, and each beside the English.
 * @param {string} name Of the radio buttons.
 * @param {string[]} languages @param {string} chosen `en`, `fr` or `fr+en`.
 * @param {(view: string) => void} onChoice
 */
export function viewChoice(name, languages, chosen, onChoice) {
  const views = [["en", t("frame.language-en")]];
  for (const code of languages) {
    const language = t(`frame.language-${code}`);
    views.push([code, language], [`${code}+en`, t("rule.side-by-side", { language })]);
  }
  const choices = views.map(([value, label]) => {
    const radio = { type: "radio", name, value, checked: value === chosen };
    const input = h("input", { ...radio, onchange: () => onChoice(value) });
    return h("label", {}, input, h("span", {}, label));
  });
  return h("div", { class: "choices", role: "radiogroup", "aria-label": t("rule.view") }, choices);
}

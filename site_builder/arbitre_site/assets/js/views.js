// The choice between English, a translation, and both side by side.
import { language } from "./addresses.js";
import { fill, h } from "./dom.js";
import { prefer, preference } from "./preferences.js";
import { t } from "./strings.js";

/** @param {HTMLElement} within @param {string} view `en`, `fr` or `fr+en`. */
function show(within, view) {
  const shown = view.split("+");
  for (const texts of within.querySelectorAll(".texts")) {
    const translations = /** @type {HTMLElement[]} */ ([...texts.querySelectorAll(".translation")]);
    for (const element of translations) element.hidden = !shown.includes(element.lang);
    // The English is never hidden behind a translation that no longer says the same.
    const replaced = translations.some((found) => !found.hidden && found.matches(".current"));
    texts.querySelector(".original")?.toggleAttribute("hidden", replaced && !shown.includes("en"));
  }
}

/** Offer the views that the rules `within` an element have. @param {HTMLElement} slot @param {HTMLElement} within */
export function offerViews(slot, within) {
  const held = new Set(
    [...within.querySelectorAll(".translation")].map((e) => e.getAttribute("lang")),
  );
  if (!held.size) return;
  const labels = new Map([["en", t("frame.language-en")]]);
  for (const code of held) {
    const name = t(`frame.language-${code}`);
    labels.set(`${code}`, name).set(`${code}+en`, t("rule.side-by-side", { language: name }));
  }
  // The primer's English has no more authority than its French.
  const usual = "primer" in document.documentElement.dataset ? language : `${language}+en`;
  const wanted = [preference(`view-${language}`), usual, "en"];
  const chosen = wanted.find((view) => view && labels.has(view)) ?? "en";
  const choices = [...labels].map(([value, label]) => {
    const onchange = () => {
      prefer(`view-${language}`, value);
      show(within, value);
    };
    const input = h("input", {
      type: "radio",
      name: "view",
      value,
      checked: value === chosen,
      onchange,
    });
    return h("label", {}, input, h("span", {}, label));
  });
  fill(
    slot,
    h("div", { class: "choices", role: "radiogroup", "aria-label": t("rule.view") }, choices),
  );
  show(within, chosen);
}

// The choice between English, a translation, and both side by side.
import { language } from "../addresses.js";
import { viewChoice } from "../controls.js";
import { all, fill } from "../dom.js";
import { prefer, preference } from "../preferences.js";

/** @param {HTMLElement} within @param {string} view `en`, `fr` or `fr+en`. */
function show(within, view) {
  const shown = view.split("+");
  for (const texts of within.querySelectorAll(".texts")) {
    const translations = all(texts, ".translation");
    for (const element of all(texts, ".translation, .leading"))
      element.hidden = !shown.includes(element.lang);
    // The English is never hidden behind a translation that no longer says the same, or says less.
    const examples = all(texts, ".original .example").length;
    const replaced = translations.some(
      (found) =>
        !found.hidden && found.matches(".current") && all(found, ".example").length >= examples,
    );
    texts.querySelector(".original")?.toggleAttribute("hidden", replaced && !shown.includes("en"));
  }
}

/** Offer the views that the rules `within` an element have. @param {HTMLElement} slot @param {HTMLElement} within */
export function offerViews(slot, within) {
  const held = [...new Set(all(within, ".translation").map((element) => element.lang))];
  if (!held.length) return;
  // The primer's English has no more authority than its French.
  const usual = "primer" in document.documentElement.dataset ? language : `${language}+en`;
  const isOffered = (/** @type {string} */ view) =>
    view === "en" || held.includes(view.split("+")[0]);
  const chosen = [preference(`view-${language}`) ?? "", usual].find(isOffered) ?? "en";
  const choice = viewChoice("view", held, chosen, (view) => {
    prefer(`view-${language}`, view);
    show(within, view);
  });
  // A link has already brought its rule into view, and hiding the texts above would move it.
  const target = scrollY > 0 ? within.querySelector(":target") : null;
  const top = target?.getBoundingClientRect().top ?? 0;
  fill(slot, choice);
  show(within, chosen);
  if (target) scrollBy(0, target.getBoundingClientRect().top - top);
}

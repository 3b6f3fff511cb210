// The box that completes a card's name. It never opens a card on a guess.
import { all, byId, fieldOf, fill } from "../dom.js";
import { t } from "../strings.js";
import { complete } from "./completion.js";
import { loadNames } from "./names.js";
import { offerItems, offersInWords } from "./offers.js";

/** @param {HTMLFormElement} form @param {(card: string) => void} onChoice */
export function watchNameBox(form, onChoice) {
  const [field, status, list] = [fieldOf(form, "typed"), byId("status"), byId("offers")];

  /** @param {string} card */
  function choose(card) {
    field.value = "";
    fill(list);
    onChoice(card);
  }

  async function offer() {
    try {
      const names = await loadNames();
      const found = complete(names, field.value);
      fill(status, field.value.trim() && offersInWords(found));
      fill(list, offerItems(found, choose));
      return found;
    } catch {
      fill(status, t("frame.not-loaded"));
      return undefined;
    }
  }

  field.addEventListener("focus", () => loadNames().catch(() => {}));
  field.addEventListener("input", offer);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const found = await offer();
    if (found?.sure) choose(found.sure.card);
    else list.querySelector("a")?.focus();
  });
  form.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = all(form, "input, a");
    stops[stops.indexOf(/** @type {HTMLElement} */ (event.target)) + step]?.focus();
  });
  // On a slow network, a name is typed before this script comes.
  if (field.value) offer();
}

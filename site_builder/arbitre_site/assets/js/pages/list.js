// An alphabetical list that narrows as one types.
import { byId } from "../dom.js";

/** @param {string | null} text */
const plain = (text) =>
  (text ?? "").normalize("NFD").replace(/\p{M}/gu, "").replace(/’/g, "'").toLowerCase();

const filter = /** @type {HTMLInputElement} */ (byId("filter"));
filter.addEventListener("input", () => {
  const wanted = plain(filter.value.trim());
  for (const letter of document.querySelectorAll(".letter")) {
    for (const entry of letter.querySelectorAll(".entry")) {
      const name = (entry.querySelector("h3") ?? entry).textContent;
      entry.toggleAttribute("hidden", !plain(name).includes(wanted));
    }
    letter.toggleAttribute("hidden", !letter.querySelector(".entry:not([hidden])"));
  }
});

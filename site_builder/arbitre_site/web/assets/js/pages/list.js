// An alphabetical list that narrows as one types.
import { byId, fill, h } from "../dom.js";
import { t } from "../strings.js";

/** As typed on any keyboard. @param {string} text */
const plain = (text) =>
  text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replace(/’/g, "'").replace(/œ/g, "oe");

/** Without its definition or its source, whose words would match nearly anything. @param {Element} entry */
function nameOf(entry) {
  const names = [...entry.querySelectorAll("h3, td[lang]")];
  return (names.length ? names : [entry]).map((each) => each.textContent).join(" ");
}

const filter = /** @type {HTMLInputElement} */ (byId("filter"));
const status = h("p", { class: "quiet", role: "status" });
filter.parentElement?.after(status);
filter.addEventListener("input", () => {
  const wanted = plain(filter.value.trim());
  for (const letter of document.querySelectorAll(".letter")) {
    for (const entry of letter.querySelectorAll(".entry")) {
      entry.toggleAttribute("hidden", !plain(nameOf(entry)).includes(wanted));
    }
    letter.toggleAttribute("hidden", !letter.querySelector(".entry:not([hidden])"));
  }
  fill(status, !document.querySelector(".letter:not([hidden])") && t("search.nothing"));
});

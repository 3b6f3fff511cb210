// The box that `/` opens on any page.
import { address, pageBook, pageEdition } from "../addresses.js";
import { library } from "../data.js";
import { openDialog } from "../dialog.js";
import { fill, h } from "../dom.js";
import { textName } from "../history/words.js";
import { remember } from "../place.js";
import { t } from "../strings.js";

export async function openSearchBox(query = "") {
  const input = h("input", {
    type: "search",
    value: query,
    "aria-label": t("search.title"),
    placeholder: t("search.hint"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const more = h("a", { href: address("search.html") }, t("search.more"));
  const [scope, results] = [h("div"), h("div")];
  const here = h("input", { type: "checkbox" });
  const edition = () => (here.checked ? pageEdition : undefined);
  const carryQuery = () => {
    more.search = `${new URLSearchParams({ q: input.value, edition: edition() ?? "" })}`;
  };
  carryQuery();
  // Back from a hit comes to the box again, which `frame.js` opens.
  results.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")) remember({ search: input.value });
  });
  // The box opens before the search loads, so that no keystroke is lost.
  const dialog = openDialog(t("search.title"), input, scope, results, h("p", {}, more));
  dialog.classList.add("search-box");
  dialog.addEventListener("input", carryQuery);
  const { attachSearch } = await import("../search-results.js");
  const update = attachSearch(input, results, () => ({ edition: edition(), limit: 8 }));
  here.addEventListener("change", update);
  await Promise.all([update(), offerThisText(scope, here)]);
}

/** On a page of an old text the box still searches the latest, unless asked. @param {HTMLElement} slot @param {HTMLInputElement} choice */
async function offerThisText(slot, choice) {
  const { latest } = await library();
  if (latest === pageEdition || pageBook) return;
  const label = t("history.search-this", { text: textName(pageEdition) });
  const told = h("p", { class: "notice" });
  const tell = () => {
    told.classList.toggle("warning", choice.checked);
    const name = choice.checked ? "history.searching-this" : "history.searching-latest";
    told.textContent = t(name, { edition: textName(latest) });
  };
  choice.addEventListener("change", tell);
  tell();
  fill(slot, told, h("label", { class: "quiet" }, choice, " ", label));
}

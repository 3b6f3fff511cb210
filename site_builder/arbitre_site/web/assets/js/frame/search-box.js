// The box that `/` opens on any page.
import { address, pageEdition } from "../addresses.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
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
  const results = h("div");
  const carryQuery = () => {
    more.search = `${new URLSearchParams({ q: input.value, edition: pageEdition })}`;
  };
  carryQuery();
  input.addEventListener("input", carryQuery);
  // Back from a hit comes to the box again, which `frame.js` opens.
  results.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")) remember({ search: input.value });
  });
  // The box opens before the search loads, so that no keystroke is lost.
  openDialog(t("search.title"), input, results, h("p", {}, more)).classList.add("search-box");
  const { attachSearch } = await import("../search-results.js");
  await attachSearch(input, results, () => ({ edition: pageEdition, limit: 8 }))();
}

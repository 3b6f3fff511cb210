// The search page, whose address always holds what is asked.
import { queryOf } from "../addresses.js";
import { loadKnowledge } from "../asking/finding.js";
import { byId, fieldOf } from "../dom.js";
import { keepPlace } from "../place.js";
import { attachSearch } from "../search-results.js";

const form = /** @type {HTMLFormElement} */ (byId("search-form"));
const fields = ["q", "edition", "section"].map((name) => fieldOf(form, name));
const [query, edition, section] = fields;

const asked = new URLSearchParams(location.search);
for (const field of fields) field.value = asked.get(field.name) ?? "";
// The latest edition is the blank choice, under whatever id a link names it.
edition.value ||= "";

const update = attachSearch(query, byId("results"), () => ({
  history: edition.value === "history",
  edition: (edition.value !== "history" && edition.value) || undefined,
  section: section.value.trim(),
  limit: 30,
}));
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  history.replaceState(null, "", queryOf(form));
  if (target !== query) update();
});
// On the way back, a phone's keyboard would cover the results.
if (!history.state) query.focus();
// And the place that was kept is among the cards too.
else await loadKnowledge();
await update();
await keepPlace();

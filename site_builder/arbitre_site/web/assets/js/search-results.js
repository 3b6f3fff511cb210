// Results as one types, which the arrow keys walk through.
import { address, language, root } from "./addresses.js";
import { library } from "./data.js";
import { fill, h } from "./dom.js";
import { formerHits, otherMeanings } from "./history/former-hits.js";
import { openSearch } from "./search/index.js";
import { hitElement } from "./search-hit.js";
import { t } from "./strings.js";

/** @typedef {{edition?: string, section?: string, history?: boolean, limit?: number}} Filters */

/** @type {ReturnType<typeof openSearch> | undefined} */
let index;

/**
 * Tie an input to a list of results.
 * @param {HTMLInputElement} input @param {HTMLElement} slot @param {() => Filters} filters
 * @returns {() => Promise<void>} Searches again, as typing does.
 */
export function attachSearch(input, slot, filters) {
  index ??= openSearch(new URL("search/", root));
  const status = h("p", { class: "quiet", role: "status" });
  const list = h("div", {
    id: "hits",
    role: "listbox",
    "aria-label": t("search.results"),
    hidden: true,
  });
  fill(slot, status, list);
  const combobox = {
    role: "combobox",
    "aria-controls": "hits",
    "aria-expanded": "false",
    "aria-autocomplete": "list",
  };
  for (const [name, value] of Object.entries(combobox)) input.setAttribute(name, value);
  let [selected, asked] = [0, 0];
  let pending = Promise.resolve();

  /** @param {number} position */
  function select(position) {
    selected = Math.max(0, Math.min(position, list.children.length - 1));
    for (const [i, hit] of [...list.children].entries()) hit.ariaSelected = String(i === selected);
    if (list.children.length) input.setAttribute("aria-activedescendant", `hit-${selected}`);
    else input.removeAttribute("aria-activedescendant");
  }

  async function run() {
    const [turn, query, options] = [++asked, input.value.trim(), filters()];
    if (query && !list.children.length) status.textContent = t("search.loading");
    try {
      const hits = query && index ? await index.search(query, { language, ...options }) : [];
      const { latest } = await library();
      const former = !hits.length && !options.section && (await formerHits(query));
      if (turn !== asked) return;
      fill(
        list,
        hits.map((hit, position) => hitElement(hit, latest, !!options.history, position)),
      );
      const everywhere = address(
        `search.html?${new URLSearchParams({ q: query, edition: "history" })}`,
      );
      const nothing = [
        t("search.nothing"),
        " ",
        !options.history && h("a", { href: everywhere }, t("search.try-history")),
      ];
      const found = hits.length === options.limit ? "search.best" : "search.found";
      fill(status, hits.length ? t(found, { count: hits.length }) : query && nothing);
      const reuse = hits.length > 0 && otherMeanings(query, hits[0].number);
      if (reuse) status.append(" · ", reuse);
      if (former) {
        fill(status, former.sentence);
        fill(list, former.hits);
      }
    } catch {
      if (turn !== asked) return;
      fill(list);
      status.textContent = t("frame.not-loaded");
    }
    list.hidden = !list.children.length;
    input.ariaExpanded = String(!list.hidden);
    select(0);
  }

  const update = () => {
    pending = run();
    return pending;
  };
  input.addEventListener("input", update);
  input.addEventListener("keydown", async (event) => {
    const move = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (move === undefined) return;
    event.preventDefault();
    await pending;
    select(selected + move);
    const hit = /** @type {HTMLElement | undefined} */ (list.children[selected]);
    if (move) hit?.scrollIntoView({ block: "nearest" });
    else hit?.click();
  });
  return update;
}

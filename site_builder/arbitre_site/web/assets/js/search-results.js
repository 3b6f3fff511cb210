// Results as one types, which the arrow keys walk through.
import { address } from "./addresses.js";
import { answerElements, pageOf, withoutCards } from "./asking/drawing.js";
import { changesWithNames, changesWithPolicy, find } from "./asking/finding.js";
import { library } from "./data.js";
import { fill, h } from "./dom.js";
import { formerHits, otherMeanings } from "./history/former-hits.js";
import { hitElement } from "./search-hit.js";
import { t } from "./strings.js";

/** @typedef {import("./asking/finding.js").Filters} Filters */

/**
 * Tie an input to a list of results.
 * @param {HTMLInputElement} input @param {HTMLElement} slot @param {() => Filters} filters
 * @returns {() => Promise<void>} Searches again, as typing does.
 */
export function attachSearch(input, slot, filters) {
  const cards = h("div", { class: "asked" });
  const status = h("p", { class: "quiet", role: "status" });
  const list = h("div", {
    id: "hits",
    role: "listbox",
    "aria-label": t("search.results"),
    hidden: true,
  });
  fill(slot, cards, status, list);
  const combobox = {
    role: "combobox",
    "aria-controls": "hits",
    "aria-expanded": "false",
    "aria-autocomplete": "list",
  };
  for (const [name, value] of Object.entries(combobox)) input.setAttribute(name, value);
  let [selected, asked] = [0, 0];
  let [pending, late] = [Promise.resolve(), Promise.resolve()];
  /** Where Enter leads when only cards were asked for, until an arrow key picks a rule. */
  let cardsPage = "";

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
      const { hits, answer, lacks, isEarly } = await find(query, options);
      const { latest } = await library();
      const former = !hits.length && !options.section && (await formerHits(query));
      if (turn !== asked) return;
      fill(
        list,
        hits.map((hit, position) => hitElement(hit, latest, !!options.history, position)),
      );
      cardsPage = answer?.isOnlyNames ? pageOf(answer) : "";
      if (answer) fill(cards, answerElements(answer));
      else fill(cards, lacks === "cards" && withoutCards(query, hits.length > 0));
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
      if (lacks === "network") status.append(" · ", t("search.cards-away"));
      if (lacks === "names") awaitMore(turn, t("search.loading-cards"), changesWithNames(query));
      if (former) {
        fill(status, former.sentence);
        fill(list, former.hits);
      } else if (isEarly) {
        late = awaitMore(turn, t("search.loading-policy"), changesWithPolicy(query, options));
      }
    } catch {
      if (turn !== asked) return;
      fill(list);
      fill(cards);
      cardsPage = "";
      status.textContent = t("frame.not-loaded");
    }
    list.hidden = !list.children.length;
    input.ariaExpanded = String(!list.hidden);
    select(0);
  }

  /**
   * The first hits wait neither for the names of cards nor for policy.
   * @param {number} turn @param {string} label @param {Promise<boolean>} changing Whether what comes changes them.
   */
  async function awaitMore(turn, label, changing) {
    const wait = h("span", {}, " · ", label);
    status.append(wait);
    const changes = await changing.catch(() => undefined);
    if (changes === undefined) return fill(wait, " · ", t("search.policy-away"));
    wait.remove();
    // Drawing the same hits again would lose the one selected.
    if (turn === asked && changes) await update();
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
    // Enter must not open a rule for what turns out to be a question of policy.
    await late;
    select(selected + move);
    const hit = /** @type {HTMLElement | undefined} */ (list.children[selected]);
    if (move) cardsPage = "";
    if (move) hit?.scrollIntoView({ block: "nearest" });
    else if (cardsPage) location.assign(cardsPage);
    else hit?.click();
  });
  // A place on the page can only be found again once policy has joined the hits.
  return async () => {
    await update();
    await late;
  };
}

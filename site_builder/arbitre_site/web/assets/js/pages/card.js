// The cards that the address names, side by side.
import { cardPage } from "../addresses.js";
import { complete } from "../cards/completion.js";
import { loadCard } from "../cards/data.js";
import { boardLink, cardElements } from "../cards/drawing.js";
import { watchNameBox } from "../cards/name-box.js";
import { loadNames } from "../cards/names.js";
import { offerItems, offersInWords } from "../cards/offers.js";
import { byId, fieldOf, fill, h } from "../dom.js";
import { t } from "../strings.js";

const MOST_OPEN = 12;
const LONGEST_NAME = 200;
const form = /** @type {HTMLFormElement} */ (byId("card-form"));
const title = document.title;

function named() {
  const names = new URLSearchParams(location.search).getAll("name").filter(Boolean);
  return [...new Set(names.map((name) => name.slice(0, LONGEST_NAME)))].slice(0, MOST_OPEN);
}

/** @param {string[]} names @param {string} [focused] The card that takes the focus. */
async function go(names, focused = "") {
  history.pushState(null, "", cardPage(...new Set(names)));
  await show();
  const sheet = byId("cards").children[named().indexOf(focused)];
  (sheet instanceof HTMLElement ? sheet : byId("main")).focus({ preventScroll: true });
}

/** An address typed by hand may hold any name, and not only a card's own. @param {string} name */
async function contentOf(name) {
  let card = await loadCard(name);
  if (!card) {
    const found = complete(await loadNames(), name);
    card = found.sure && (await loadCard(found.sure.card));
    if (!card) return [choiceFor(name, found)];
  }
  return cardElements(card, named().length === 1);
}

/** @param {string} name @param {import("../cards/offers.js").Completion} found */
function choiceFor(name, found) {
  /** @param {string} card */
  const choose = (card) =>
    go(
      named().map((other) => (other === name ? card : other)),
      card,
    );
  const isDoubt = found.offers.length && !found.isGuess;
  return [
    h("h2", {}, name),
    h("p", { class: "notice warning" }, isDoubt ? t("oracle.which") : offersInWords(found)),
    h("ul", { class: "offers" }, offerItems(found, choose)),
  ];
}

/** @param {string} name */
async function sheetOf(name) {
  const content = await contentOf(name).catch(() => [
    h("h2", {}, name),
    h("p", { class: "notice warning" }, t("frame.not-loaded")),
  ]);
  const onclick = () => go(named().filter((other) => other !== name));
  const label = t("oracle.close", { name });
  const close = h("button", { class: "close", "aria-label": label, onclick }, "×");
  return h("article", { class: "oracle-card", tabindex: "-1" }, ...content, close);
}

async function show() {
  const { search } = location;
  const sheets = await Promise.all(named().map(sheetOf));
  if (search !== location.search) return;
  fill(byId("cards"), sheets);
  fill(byId("to-board"), sheets.length > 0 && boardLink(named()));
  if (!fieldOf(form, "typed").value)
    fill(byId("status"), sheets.length === 1 && t("oracle.another"));
  document.title = [...named(), title].join(" · ");
}

// A phone shows one card at a time, so the new one goes first.
watchNameBox(form, (card) => go([card, ...named()], card));
addEventListener("popstate", show);
await show();
if (!named().length) fieldOf(form, "typed").focus();

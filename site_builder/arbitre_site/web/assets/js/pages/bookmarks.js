// The list of bookmarks, each carried to the latest edition.
import { BOOKS, bookOf, permanent, rulePage } from "../addresses.js";
import { bookmarks, bookmarksIn, removeBookmark } from "../bookmarks.js";
import { library, rule } from "../data.js";
import { byId, fill, h } from "../dom.js";
import { ruleTexts, titleNodes } from "../rule/texts.js";
import { editionName, keyName, t } from "../strings.js";

/** @param {string} edition @param {string} key */
async function ruleElement(edition, key) {
  const found = await rule(edition, key);
  const link = h("a", { href: rulePage(key) }, h("b", {}, bookOf(key) ? keyName(key) : key));
  if (!found || found.heading || bookOf(key))
    return h("p", {}, link, " ", found && titleNodes(found));
  const [texts] = await ruleTexts(edition, found, { isBrief: true });
  return h("div", { class: "rule" }, link, texts);
}

/** @param {() => void | Promise<void>} action */
const reporting = (action) => async () => {
  try {
    await action();
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    byId("bookmarks").prepend(h("p", { class: "notice warning", role: "alert" }, message));
  }
};

/** A removed bookmark keeps its row until the page is left. @param {HTMLElement} row @param {string} number @param {() => void} undo */
function offerUndo(row, number, undo) {
  const onclick = reporting(() => {
    undo();
    removed.replaceWith(row);
    row.querySelector("a")?.focus();
  });
  const button = h("button", { onclick }, t("bookmarks.undo"));
  const removed = h("li", {}, h("p", {}, t("bookmarks.removed", { number }), " ", button));
  row.replaceWith(removed);
  button.focus();
}

/** @param {Awaited<ReturnType<typeof bookmarksIn>>[number]} item @param {string} latest */
async function entry(item, latest) {
  const texts = await Promise.all(item.reaches.map((key) => ruleElement(latest, key)));
  const origin = t("rule.bookmarked-as", {
    number: keyName(item.key),
    edition: editionName(item.edition),
  });
  const onclick = reporting(() => offerUndo(row, keyName(item.key), removeBookmark(item)));
  const row = h(
    "li",
    {},
    texts,
    item.edition !== latest &&
      h(
        "p",
        { class: "credit" },
        item.known ? h("a", { href: permanent(item.edition, item.key) }, origin) : origin,
      ),
    !texts.length && h("p", {}, t("rule.today"), " ", t(item.known ? "rule.gone" : "rule.unknown")),
    h("button", { onclick }, t("rule.remove-bookmark")),
  );
  return row;
}

/** @param {string} book */
async function entriesOf(book) {
  if (!bookmarks().some(({ key }) => bookOf(key) === book)) return [];
  const { latest } = await library(book);
  return Promise.all((await bookmarksIn(latest, book)).map((item) => entry(item, latest)));
}

await reporting(async () => {
  const entries = (await Promise.all(["", ...BOOKS].map(entriesOf))).flat();
  const none = h("p", { class: "quiet" }, t("rule.no-bookmarks"));
  fill(byId("bookmarks"), entries.length ? h("ul", { class: "sources" }, entries) : none);
})();

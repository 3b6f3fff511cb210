// The list of bookmarks, each carried to the latest edition.
import { pageEdition, permanent, rulePage } from "../addresses.js";
import { bookmarksIn, removeBookmark } from "../bookmarks.js";
import { rule } from "../data.js";
import { byId, fill, h } from "../dom.js";
import { ruleTexts, titleNodes } from "../rule/texts.js";
import { editionName, keyName, t } from "../strings.js";

/** @param {string} key */
async function ruleElement(key) {
  const found = await rule(pageEdition, key);
  const link = h("a", { href: rulePage(key) }, h("b", {}, key));
  if (!found || found.heading) return h("p", {}, link, " ", found && titleNodes(found));
  const [texts] = await ruleTexts(pageEdition, found, { isBrief: true });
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

/** @param {Awaited<ReturnType<typeof bookmarksIn>>[number]} item */
async function entry(item) {
  const texts = await Promise.all(item.reaches.map(ruleElement));
  const origin = t("rule.bookmarked-as", {
    number: keyName(item.key),
    edition: editionName(item.edition),
  });
  const onclick = reporting(() => offerUndo(row, keyName(item.key), removeBookmark(item)));
  const row = h(
    "li",
    {},
    texts,
    item.edition !== pageEdition &&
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

await reporting(async () => {
  const entries = await Promise.all((await bookmarksIn(pageEdition)).map(entry));
  const none = h("p", { class: "quiet" }, t("rule.no-bookmarks"));
  fill(byId("bookmarks"), entries.length ? h("ul", { class: "sources" }, entries) : none);
})();

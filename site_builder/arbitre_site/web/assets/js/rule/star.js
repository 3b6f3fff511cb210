// The button that bookmarks a rule. It never touches the bookmark of an ancestor or an heir.
import { address, bookOf } from "../addresses.js";
import { addBookmark, bookmarks, bookmarksIn, isSame, removeBookmark } from "../bookmarks.js";
import { fill, h } from "../dom.js";
import { editionName, keyName, t } from "../strings.js";

/** @param {import("../bookmarks.js").Bookmark} item */
const relativeLink = ({ edition, key }) =>
  h(
    "a",
    { href: address("bookmarks.html") },
    `★ ${t("rule.bookmarked-as", { number: keyName(key), edition: editionName(edition) })} `,
  );

/** With what it has to say. @param {import("../bookmarks.js").Bookmark} own */
export function star(own) {
  const status = h("span", { class: "quiet", role: "status" });
  const relatives = h("small", { hidden: true });
  /** @param {() => void} change */
  const showAfter = async (change) => {
    try {
      fill(status);
      change();
      button.setAttribute("aria-pressed", String(bookmarks().some((item) => isSame(item, own))));
      const others = (await bookmarksIn(own.edition, bookOf(own.key))).filter(
        (item) => item.reaches.includes(own.key) && !isSame(item, own),
      );
      relatives.hidden = !others.length;
      fill(relatives, others.map(relativeLink));
    } catch (error) {
      fill(status, /** @type {Error} */ (error).message);
    }
  };
  // It does what it shows, even if another tab has changed the bookmark since.
  const toggle = () => {
    if (button.getAttribute("aria-pressed") === "false") return addBookmark(own);
    const undo = removeBookmark(own);
    const undoing = h("button", { onclick: () => showAfter(undo) }, t("bookmarks.undo"));
    fill(status, t("bookmarks.removed", { number: keyName(own.key) }), " ", undoing);
  };
  const button = h(
    "button",
    { class: "bookmark", "aria-pressed": "false", onclick: () => showAfter(toggle) },
    t("rule.bookmark"),
  );
  showAfter(() => {});
  return { button, remarks: [status, " ", relatives] };
}

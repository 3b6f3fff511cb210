// The rules that a reader has marked, each under the edition in which it was marked.
import { bookOf } from "./addresses.js";
import { Lineage } from "./lineage.js";
import { askForPersistence } from "./persistence.js";
import { prefer, preference } from "./preferences.js";
import { t } from "./strings.js";

const FORMAT = 1;

/** @typedef {{edition: string, key: string}} Bookmark */

/** @returns {Bookmark[]} Throws a message for the reader rather than lose what it cannot read. */
export function bookmarks() {
  try {
    const stored = JSON.parse(preference("bookmarks") ?? `{"format": ${FORMAT}, "items": []}`);
    const isSound = (/** @type {Bookmark} */ item) =>
      typeof item.edition === "string" && typeof item.key === "string";
    if (stored.format === FORMAT && stored.items.every(isSound)) return stored.items;
  } catch {
    // Reported below, like a newer format.
  }
  throw new Error(t("rule.bookmarks-unreadable"));
}

/** A rule and its ancestor are two bookmarks. @param {Bookmark} one @param {Bookmark} other */
export const isSame = (one, other) => one.edition === other.edition && one.key === other.key;

/** @param {Bookmark[]} items Just read and changed, so that another tab's marks stay. */
function store(items) {
  if (!prefer("bookmarks", JSON.stringify({ format: FORMAT, items }))) {
    throw new Error(t("rule.not-stored"));
  }
}

/** @param {Bookmark} added */
export function addBookmark({ edition, key }, place = Infinity) {
  const items = bookmarks();
  if (items.some((item) => isSame(item, { edition, key }))) return;
  items.splice(place, 0, { edition, key });
  store(items);
  askForPersistence();
}

/** @param {Bookmark} removed @returns {() => void} Puts it back in its place. */
export function removeBookmark(removed) {
  const items = bookmarks();
  const place = items.findIndex((item) => isSame(item, removed));
  store(items.filter((item) => !isSame(item, removed)));
  return () => addBookmark(removed, place < 0 ? Infinity : place);
}

/** Each bookmark of a document, with the keys that it leads to in an edition. @param {string} edition */
export async function bookmarksIn(edition, book = "") {
  const items = bookmarks().filter((item) => bookOf(item.key) === book);
  const lineage = items.some((item) => item.edition !== edition)
    ? await Lineage.open(book)
    : undefined;
  return items.map((item) => {
    const traced =
      item.edition === edition ? undefined : lineage?.trace(item.edition, item.key, edition);
    return { ...item, reaches: traced?.reaches ?? [item.key], known: traced?.known ?? true };
  });
}

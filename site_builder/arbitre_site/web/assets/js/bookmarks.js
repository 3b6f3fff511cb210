// The rules that a reader has marked, each under the edition in which it was marked.
import { Lineage } from "./lineage.js";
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

/** Read, change and write at once, so that another tab's marks stay. @param {Bookmark[]} removed @param {Bookmark[]} added */
export function changeBookmarks(removed, added) {
  const kept = bookmarks().filter(
    (item) => !removed.some((r) => r.edition === item.edition && r.key === item.key),
  );
  if (!prefer("bookmarks", JSON.stringify({ format: FORMAT, items: [...kept, ...added] }))) {
    throw new Error(t("rule.not-stored"));
  }
}

/** Each bookmark, with the keys that it leads to in an edition. @param {string} edition */
export async function bookmarksIn(edition) {
  const items = bookmarks();
  const lineage = items.some((item) => item.edition !== edition) ? await Lineage.open() : undefined;
  return items.map((item) => {
    const traced =
      item.edition === edition ? undefined : lineage?.trace(item.edition, item.key, edition);
    return { ...item, reaches: traced?.reaches ?? [item.key], known: traced?.known ?? true };
  });
}

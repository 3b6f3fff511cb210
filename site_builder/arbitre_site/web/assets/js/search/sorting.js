// Sorting by a list of values, as Python sorts by a tuple.

/** @typedef {(number | string | boolean)[]} Key */

/**
 * @param {Key} a
 * @param {Key} b
 */
function compare(a, b) {
  const at = a.findIndex((part, rank) => part !== b[rank]);
  return at < 0 ? 0 : a[at] < b[at] ? -1 : 1;
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => Key} keyOf
 */
export function sortedBy(items, keyOf) {
  const keyed = items.map((item) => ({ item, key: keyOf(item) }));
  return keyed.sort((a, b) => compare(a.key, b.key)).map(({ item }) => item);
}

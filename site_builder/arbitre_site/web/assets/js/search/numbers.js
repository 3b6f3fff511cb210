// The arithmetic of rule numbers. Mirrors `numbers.py` and `typed_numbers.py`.

import { wholly } from "./analysis.js";

const NUMBER = /^([0-9]|[0-9]{3})(?:\.([0-9]{1,4})([a-z]{0,2}))?(?:~([0-9]+))?$/;

/**
 * `807.4a` for `CR 807,4A.`, and "" for anything that is not a number.
 * @param {string} pattern
 * @param {string} text
 */
export function typedNumber(pattern, text) {
  const match = wholly(pattern).exec(text.toLowerCase().trim().replace(/\s+/g, " "));
  if (!match) return "";
  const [, section, rule, letters = "", occurrence = "", chapter] = match;
  return rule ? `${section}.${Number(rule)}${letters}${occurrence}` : (section ?? chapter);
}

/**
 * A sort key in the rulebook's order. Slugs tie.
 * @param {string} key
 */
export function order(key) {
  const [, head = "0", rule = "-1", letters = "", occurrence = "1"] = NUMBER.exec(key) ?? [];
  const section = head.length === 3 ? Number(head) : 0;
  return [Number(head[0]), section, Number(rule), letters.length, letters, Number(occurrence)];
}

/**
 * Whether `key` is `outer` or lies under it: 702.6a is within 702.6, and 702.60 is not.
 * @param {string} key
 * @param {string} outer
 */
export function isWithin(key, outer) {
  if (!key.startsWith(outer)) return false;
  const [, head, rule, letters] = NUMBER.exec(key) ?? [];
  return [key, head?.[0], head, letters && `${head}.${rule}`].includes(outer);
}

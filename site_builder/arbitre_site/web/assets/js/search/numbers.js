// The arithmetic of rule numbers. Mirrors `numbers.py`, `typed_numbers.py` and `typed_sections.py`.

import { wholly } from "./analysis.js";

const NUMBER = /^([0-9]|[0-9]{3})(?:\.([0-9]{1,4})([a-z]{0,2}))?(?:~([0-9]+))?$/;
const POLICY =
  /^(?:IPG|JAR|MTR) (?:Introduction|Appendix ([A-Z])|([0-9]+)(?:\.([0-9]+))?)(?:~([0-9]+))?$/;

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
 * `IPG 2.1` for `ipg2,1`, and "" for anything else. With a `book`, a bare number is of that one.
 * @param {string} pattern
 * @param {string} text
 */
export function typedSection(pattern, text, book = "") {
  const typed = text.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");
  const match = wholly(pattern).exec(typed) ?? wholly(pattern).exec(`${book} ${typed}`);
  if (!match) return "";
  const [, code, introduction, letter, chapter, section, occurrence = ""] = match;
  const number = [chapter, section].filter(Boolean).map(Number).join(".") + occurrence;
  const name = introduction ? "Introduction" : letter ? `Appendix ${letter.toUpperCase()}` : number;
  return `${code.toUpperCase()} ${name}`;
}

/**
 * A sort key in the rulebook's order. Slugs tie.
 * @param {string} key
 */
export function order(key) {
  const [isPolicy, letter, chapter = "0", part = "-1", use = "1"] = POLICY.exec(key) ?? [];
  const rank = letter ? 100 + letter.charCodeAt(0) : Number(chapter);
  if (isPolicy) return [rank, 0, Number(part), 0, "", Number(use)];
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
  if (POLICY.test(key)) return [key, key.split(".")[0]].includes(outer);
  const [, head, rule, letters] = NUMBER.exec(key) ?? [];
  return [key, head?.[0], head, letters && `${head}.${rule}`].includes(outer);
}

// The site's own words, from the same tables as `voice.py`.
import { bookOf, language, root } from "./addresses.js";

/** @type {Record<string, string | string[]>} */
let strings = {};

/** `boot.js` waits for this before it runs any other module. */
export async function loadStrings() {
  strings = await (await fetch(new URL(`assets/strings-${language}.json`, root))).json();
}

/** @param {string} name @param {Record<string, string | number>} [values] */
export function t(name, values = {}) {
  const found = strings[name];
  if (found === undefined) throw new Error(`No string is named ${name}`);
  const single = values.count === 1 || (values.count === 0 && language === "fr");
  const text = typeof found === "string" ? found : found[single ? 0 : 1];
  return text.replace(/\{(\w+)\}/g, (_, key) =>
    key === "count" ? values[key].toLocaleString(language) : String(values[key]),
  );
}

/** The texts without a date were never in force. @param {string} edition */
export const isDated = (edition) => /^\d{4}-\d\d-\d\d$/.test(edition);

/** An edition's date in words, or its name. @param {string} edition */
export function editionName(edition) {
  if (!isDated(edition)) return t(`frame.${edition}`);
  const words = new Date(edition).toLocaleDateString(language, {
    dateStyle: "long",
    timeZone: "UTC",
  });
  return language === "fr" ? words.replace(/^1 /, "1er ") : words;
}

/** A rule's number as it is printed, or the name of a passage or of the glossary. @param {string} key */
export function keyName(key) {
  const [name] = key.split("~");
  if (/^\d/.test(name)) return name;
  if (bookOf(name)) return name.replace("Appendix", t("policy.appendix"));
  const known = name === "glossary" ? "words.glossary" : `passage.${name}`;
  const inWords = name.replaceAll("-", " ").replace(/^./, (letter) => letter.toUpperCase());
  return known in strings ? t(known) : inWords;
}

/** A symbol such as `T` or `W/U` in words. @param {string} code */
export const symbolName = (code) =>
  code
    .split("/")
    .map((half) => t(`symbol.${`symbol.${half}` in strings ? half : "generic"}`, { amount: half }))
    .join(` ${t("symbol.or")} `);

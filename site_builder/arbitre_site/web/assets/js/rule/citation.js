// A dated citation of a rule, as plain text.
import { bookOf, chapterOf, isSubruleOf, permanent } from "../addresses.js";
import * as data from "../data.js";
import { editionName, isDated, keyName, t } from "../strings.js";
import { noteOf, numberingOf, standingOf } from "./notes.js";
import { translationsOf } from "./texts.js";

/** @typedef {{view: string, subrules: boolean, examples: boolean}} CitationOptions `view` is `en`, `fr` or `fr+en`. */

/** @param {data.Rule} rule @param {string} label @param {string} textLanguage @param {CitationOptions} options */
function lines(rule, label, textLanguage, options) {
  const examples = options.examples ? (rule.examples ?? []) : [];
  const cue = t(`rule.example-${textLanguage}`);
  return [`${label} ${data.plain(rule.text)}`, ...examples.map((e) => `${cue} ${data.plain(e)}`)];
}

/**
 * What stands for a rule in French: its current translation, or else its note, or else an old translation.
 * @param {string} edition @param {string} key @param {string} number @param {CitationOptions} options
 */
async function frenchOf(edition, key, number, options) {
  const found = (await translationsOf(edition, key)).find((each) => each.language === "fr");
  const note = found?.status !== "current" && (await noteOf(edition, key, "fr"));
  if (note) {
    const standing = t("note.cited", { standing: standingOf(note) });
    const label = note.status === "current" ? standing : t("note.cited-outdated", { standing });
    return {
      standsAlone: false,
      lines: [
        ...lines({ key, ...note }, `${number} [${label}]`, "fr", options),
        ...numberingOf(note, edition),
      ],
    };
  }
  if (!found) return undefined;
  const credit = { edition: editionName(found.edition), source: found.source };
  const label = (await data.library(bookOf(key))).primer
    ? number
    : `${number} [${t(`rule.cited-${found.status}`, credit)}]`;
  return {
    standsAlone: found.status === "current",
    lines: found.rules.flatMap((each) => lines(each, label, "fr", options)),
  };
}

/** @param {string} edition @param {string} book @param {boolean} primer */
function sourceOf(edition, book, primer) {
  if (book) {
    const source = `${t(`policy.name-${book}`)}, ${editionName(edition)}`;
    return primer ? t("policy.cited-from-primer", { source }) : source;
  }
  const standing = isDated(edition) ? "rule.cited-from" : "rule.cited-from-unofficial";
  return t(primer ? "rule.cited-from-primer" : standing, { edition: editionName(edition) });
}

/** @param {string} edition @param {string} key @param {CitationOptions} options */
export async function citation(edition, key, options) {
  const wanted = options.view.split("+");
  const book = bookOf(key);
  const { primer } = await data.library(book);
  const rules = (await data.chapter(edition, chapterOf(key), "en", book)).filter(
    (rule) => rule.key === key || (options.subrules && isSubruleOf(rule.key, key)),
  );
  const quoted = [];
  let [hasFrench, hasEnglish] = [false, false];
  for (const rule of rules) {
    const number = keyName(rule.key);
    const french = wanted.includes("fr")
      ? await frenchOf(edition, rule.key, number, options)
      : undefined;
    const needsEnglish = wanted.includes("en") || !french?.standsAlone;
    quoted.push(
      ...(french?.lines ?? []),
      ...(needsEnglish ? lines(rule, number, "en", options) : []),
    );
    hasFrench ||= !!french;
    hasEnglish ||= needsEnglish;
  }
  const source = sourceOf(edition, book, primer);
  const isMixed = hasFrench && !primer && isDated(edition);
  const footer = isMixed
    ? t(hasEnglish ? "rule.cited-with-unofficial" : "rule.cited-after", { source })
    : source;
  return [...quoted, `— ${footer}`, permanent(edition, key)].join("\n");
}

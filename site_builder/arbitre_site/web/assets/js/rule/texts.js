// A rule of any edition with its translations and note, as `templates/parts/rule.html` shows it.
import { bookOf, language } from "../addresses.js";
import * as data from "../data.js";
import { h } from "../dom.js";
import { passage } from "../rich-text.js";
import { editionName, t } from "../strings.js";
import { diffNodes, diffWords } from "../word-diff.js";
import { foldedNote, leadingNote, noteOf } from "./notes.js";

/** @typedef {{language: string, status: string, edition: string, source: string, rules: data.Rule[]}} Translation */

/** @param {string} edition @param {string[]} keys @param {string} textLanguage */
async function rulesOf(edition, keys, textLanguage) {
  const found = await Promise.all(keys.map((key) => data.rule(edition, key, textLanguage)));
  return found.filter((rule) => rule !== undefined);
}

/** @param {string} edition @param {string} key @returns {Promise<Translation[]>} */
export async function translationsOf(edition, key) {
  const held = Object.entries((await data.annotations(edition, bookOf(key))).translations);
  return Promise.all(
    held
      .filter(([, byKey]) => key in byKey)
      .map(async ([code, byKey]) => {
        const [status, source, ...keys] = byKey[key];
        return {
          language: code,
          status,
          edition: source,
          source: (await data.editionInfo(source, bookOf(key)))?.sources[code] ?? "",
          rules: await rulesOf(source, keys, code),
        };
      }),
  );
}

/** @param {data.Rule} rule @param {boolean} isBrief */
const shown = (rule, isBrief) => (isBrief ? { text: rule.text } : rule);

/** @param {Translation} found @param {string} edition @param {data.Rule} rule @param {boolean} isBrief */
async function translationElement(found, edition, rule, isBrief) {
  const { latest, primer } = await data.library();
  // Beside an old rule, "up to date" would pass the translation off as today's.
  const standing = edition === latest ? found.status : "outdated";
  const caution = t(edition === latest ? "rule.outdated" : "rule.outdated-here");
  const keys = found.rules.map(({ key }) => key);
  const credit = {
    number: keys.join(", "),
    edition: editionName(found.edition),
    source: found.source,
  };
  const then = found.status === "outdated" && (await rulesOf(found.edition, keys, "en"));
  const changes =
    then && diffWords(then.map(data.withExamples).join("\n"), data.withExamples(rule));
  return h(
    "div",
    {
      class: `translation ${found.status}`,
      lang: found.language,
      hidden: found.language !== language,
    },
    changes && h("p", { class: "caution", lang: language }, caution),
    found.rules.flatMap((translated) =>
      passage(shown(translated, isBrief), found.edition, found.language),
    ),
    !primer &&
      h("p", { class: "credit", lang: language }, t(`rule.translation-${standing}`, credit)),
    changes &&
      h(
        "details",
        { lang: language },
        h("summary", {}, t("rule.changed-since")),
        h("p", { class: "diff", lang: "en" }, diffNodes(changes)),
      ),
  );
}

/**
 * `isBrief` leaves the examples out. `textLanguage` is that of an edition held only in translation.
 * @param {string} edition @param {data.Rule} rule
 */
export async function ruleTexts(edition, rule, { isBrief = false, textLanguage = "en" } = {}) {
  const translations = await translationsOf(edition, rule.key);
  const found = await noteOf(edition, rule.key);
  const note = found && isBrief ? { ...found, examples: [] } : found;
  const isForeign = textLanguage === "en" && language !== "en";
  const isTranslated = translations.some((t) => t.language === language && t.status === "current");
  const untranslated = isForeign && !isTranslated;
  const drawn = (/** @type {string} */ status) =>
    Promise.all(
      translations
        .filter((translation) => translation.status === status)
        .map((translation) => translationElement(translation, edition, rule, isBrief)),
    );
  const { primer, editions } = await data.library();
  const source = editions.find((info) => info.id === edition)?.sources[textLanguage] ?? "";
  const texts = h(
    "div",
    { class: "texts" },
    primer && h("p", { class: "whose" }, h("small", { class: "mark" }, t("note.mark"))),
    note && untranslated && leadingNote(note, edition),
    await drawn("current"),
    h(
      "div",
      { class: `original${untranslated ? " untranslated" : ""}`, lang: textLanguage },
      passage(shown(rule, isBrief), edition, textLanguage),
      textLanguage !== "en" &&
        h("p", { class: "credit", lang: language }, t("rule.unofficial-translation", { source })),
    ),
    await drawn("outdated"),
  );
  return [texts, note && !untranslated ? foldedNote(note, edition) : undefined];
}

/** A title in the page's language, with its English. @param {data.Rule} heading */
export function titleNodes(heading) {
  const english = heading.title ?? data.plain(heading.text);
  const french = language === "fr" && heading.french !== english && heading.french;
  if (!french) return [h("span", { lang: "en" }, english)];
  const doubt = heading.uncertain
    ? h("abbr", { class: "doubt", title: t("words.uncertain") }, "?")
    : "";
  return [french, doubt, " ", h("small", { class: "english", lang: "en" }, english)];
}

// A rule of any edition with its translations and note, as `templates/parts/rule.html` shows it.
import { language } from "./addresses.js";
import * as data from "./data.js";
import { h } from "./dom.js";
import { passage } from "./rich-text.js";
import { editionName, t } from "./strings.js";
import { diffNodes, diffWords } from "./word-diff.js";

/** @typedef {{language: string, status: string, edition: string, rules: data.Rule[]}} Translation */

/** @param {string} edition @param {string[]} keys @param {string} textLanguage */
async function rulesOf(edition, keys, textLanguage) {
  const found = await Promise.all(keys.map((key) => data.rule(edition, key, textLanguage)));
  return found.filter((rule) => rule !== undefined);
}

/** @param {string} edition @param {string} key @returns {Promise<Translation[]>} */
export async function translationsOf(edition, key) {
  const held = Object.entries((await data.annotations(edition)).translations);
  return Promise.all(
    held
      .filter(([, byKey]) => key in byKey)
      .map(async ([code, byKey]) => {
        const [status, source, ...keys] = byKey[key];
        return {
          language: code,
          status,
          edition: source,
          rules: await rulesOf(source, keys, code),
        };
      }),
  );
}

/** @param {Translation} found @param {data.Rule} rule */
async function translationElement(found, rule) {
  const keys = found.rules.map(({ key }) => key);
  const source = (await data.editionInfo(found.edition))?.sources[found.language] ?? "";
  const credit = { number: keys.join(", "), edition: editionName(found.edition), source };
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
    changes && h("p", { class: "caution", lang: language }, t("rule.outdated-here")),
    found.rules.flatMap((translated) => passage(translated, found.edition, found.language)),
    !(await data.library()).primer &&
      h("p", { class: "credit", lang: language }, t(`rule.translation-${found.status}`, credit)),
    changes &&
      h(
        "details",
        { lang: language },
        h("summary", {}, t("rule.changed-since")),
        h("p", { class: "diff", lang: "en" }, diffNodes(changes)),
      ),
  );
}

/** @param {string} edition @param {string} key */
async function noteElement(edition, key) {
  const [id, era] = (await data.annotations(edition)).notes[key] ?? [];
  if (!id) return undefined;
  const note = (await data.primerNotes())[id];
  const text = { text: [note.text[language]], examples: note.examples[language].map((e) => [e]) };
  const citesOtherNumbers =
    era !== edition && /\d{3}\.\d/.test(data.withExamples({ key, ...text }));
  return h(
    "details",
    { class: "note" },
    h("summary", {}, t("rule.plain-words"), " ", h("small", {}, t("rule.model-written"))),
    passage(text, era, language),
    citesOtherNumbers &&
      h("p", { class: "credit" }, t("rule.note-era", { edition: editionName(era) })),
  );
}

/** @param {string} edition @param {data.Rule} rule @param {string} [textLanguage] Of `rule`, for an edition held only in translation. */
export async function ruleTexts(edition, rule, textLanguage = "en") {
  const translations = await translationsOf(edition, rule.key);
  const untranslated =
    textLanguage === "en" &&
    language !== "en" &&
    !translations.some((found) => found.language === language);
  const texts = h(
    "div",
    { class: "texts" },
    await Promise.all(translations.map((found) => translationElement(found, rule))),
    h(
      "div",
      { class: `original${untranslated ? " untranslated" : ""}`, lang: textLanguage },
      passage(rule, edition, textLanguage),
    ),
  );
  return [texts, await noteElement(edition, rule.key)];
}

/** A title in the page's language, with its English. @param {data.Rule} heading */
export function titleNodes(heading) {
  const english = data.plain(heading.text);
  if (language !== "fr" || !heading.french) return [h("span", { lang: "en" }, english)];
  return [heading.french, " ", h("small", { class: "english", lang: "en" }, english)];
}

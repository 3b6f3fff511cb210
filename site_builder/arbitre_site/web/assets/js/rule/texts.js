// A rule of any edition with its translations and note, as `templates/parts/rule.html` shows it.
import { language } from "../addresses.js";
import * as data from "../data.js";
import { h } from "../dom.js";
import { passage } from "../rich-text.js";
import { editionName, t } from "../strings.js";
import { diffNodes, diffWords } from "../word-diff.js";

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

/** @param {data.Rule} rule @param {boolean} isBrief */
const shown = (rule, isBrief) => (isBrief ? { text: rule.text } : rule);

/** @param {Translation} found @param {string} edition @param {data.Rule} rule @param {boolean} isBrief */
async function translationElement(found, edition, rule, isBrief) {
  const { latest, primer } = await data.library();
  // Beside an old rule, "up to date" would pass the translation off as today's.
  const standing = edition === latest ? found.status : "outdated";
  const caution = t(edition === latest ? "rule.outdated" : "rule.outdated-here");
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

/**
 * `isBrief` leaves the examples out. `textLanguage` is that of an edition held only in translation.
 * @param {string} edition @param {data.Rule} rule
 */
export async function ruleTexts(edition, rule, { isBrief = false, textLanguage = "en" } = {}) {
  const translations = await translationsOf(edition, rule.key);
  const untranslated =
    textLanguage === "en" &&
    language !== "en" &&
    !translations.some((found) => found.language === language);
  const texts = h(
    "div",
    { class: "texts" },
    await Promise.all(
      translations.map((found) => translationElement(found, edition, rule, isBrief)),
    ),
    h(
      "div",
      { class: `original${untranslated ? " untranslated" : ""}`, lang: textLanguage },
      passage(shown(rule, isBrief), edition, textLanguage),
    ),
  );
  return [texts, await noteElement(edition, rule.key)];
}

/** A title in the page's language, with its English. @param {data.Rule} heading */
export function titleNodes(heading) {
  const english = data.plain(heading.text);
  const french = language === "fr" && heading.french !== english && heading.french;
  if (!french) return [h("span", { lang: "en" }, english)];
  return [french, " ", h("small", { class: "english", lang: "en" }, english)];
}

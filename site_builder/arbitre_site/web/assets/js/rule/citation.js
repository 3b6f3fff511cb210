// A dated citation of a rule, as plain text.
import { chapterOf, isSubruleOf, permanent } from "../addresses.js";
import * as data from "../data.js";
import { editionName, isDated, t } from "../strings.js";
import { translationsOf } from "./texts.js";

/** @typedef {{view: string, subrules: boolean, examples: boolean}} CitationOptions `view` is `en`, `fr` or `fr+en`. */

/** @param {data.Rule} rule @param {string} label @param {string} textLanguage @param {CitationOptions} options */
function lines(rule, label, textLanguage, options) {
  const examples = options.examples ? (rule.examples ?? []) : [];
  const cue = t(`rule.example-${textLanguage}`);
  return [`${label} ${data.plain(rule.text)}`, ...examples.map((e) => `${cue} ${data.plain(e)}`)];
}

/** @param {string} edition @param {string} key @param {CitationOptions} options */
export async function citation(edition, key, options) {
  const wanted = options.view.split("+");
  const { primer } = await data.library();
  const rules = (await data.chapter(edition, chapterOf(key))).filter(
    (rule) => rule.key === key || (options.subrules && isSubruleOf(rule.key, key)),
  );
  const quoted = [];
  for (const rule of rules) {
    const number = rule.key.split("~")[0];
    const found = (await translationsOf(edition, rule.key)).find((each) =>
      wanted.includes(each.language),
    );
    if (found) {
      const source = t(`rule.cited-${found.status}`, { edition: editionName(found.edition) });
      const label = primer ? number : `${number} [${source}]`;
      quoted.push(...found.rules.flatMap((each) => lines(each, label, found.language, options)));
    }
    if (wanted.includes("en") || found?.status !== "current")
      quoted.push(...lines(rule, number, "en", options));
  }
  const standing = isDated(edition) ? "rule.cited-from" : "rule.cited-from-unofficial";
  const source = t(primer ? "rule.cited-from-primer" : standing, { edition: editionName(edition) });
  return [...quoted, `— ${source}`, permanent(edition, key)].join("\n");
}

// What a search answers for a number that the edition searched does not have.
import { address } from "../addresses.js";
import { h } from "../dom.js";
import { keyName, t } from "../strings.js";
import { Fates } from "./fate.js";
import { inWords, meaningsOf } from "./meanings.js";
import { period } from "./words.js";

/** A sentence and a hit for each rule that has borne the number, if any has. @param {string} query */
export async function formerHits(query) {
  if (!/\d{3}/.test(query.normalize("NFKC"))) return undefined;
  const { number, meanings } = await meaningsOf(query);
  if (!meanings.length) return undefined;
  const fates = await Fates.open();
  const href = address(`number.html#${number}`);
  const hits = meanings.map((meaning, position) => {
    const [wording] = meaning.wordings;
    const { text, lang } = inWords(wording);
    const count = meaning.wordings.length - 1;
    return h(
      "a",
      { class: "hit", role: "option", id: `hit-${position}`, href, tabindex: "-1" },
      h(
        "span",
        { class: "hit-head" },
        h("b", {}, number),
        h("span", { lang: "en" }, meaning.under),
        h("span", { class: "tag outdated" }, period(wording, fates.latest)),
      ),
      h("div", {}, fates.today(fates.of(meaning.last, meaning.key), false)),
      h("div", { lang }, text),
      count > 0 && h("div", { class: "quiet" }, t("number.earlier", { count })),
    );
  });
  return { sentence: t("number.former", { number }), hits };
}

/** A number that is in use may have meant another rule. @param {string} query @param {string} first The first hit's number. */
export const otherMeanings = (query, first) =>
  /\d{3}[.,]\d/.test(query) &&
  /^\d{3}\./.test(first) &&
  h("a", { href: address(`number.html#${first}`) }, t("rule.meanings", { number: keyName(first) }));

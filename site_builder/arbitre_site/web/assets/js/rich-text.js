// A text of `data/` as elements, as `templates/parts/text.html` makes them.
import {
  address,
  bookOf,
  cardPage,
  folder,
  language,
  pageBook,
  pageEdition,
  permanent,
  short,
} from "./addresses.js";
import { h } from "./dom.js";
import { editionName, symbolName, t } from "./strings.js";

const isPermanentPage = document.getElementById("reading") !== null;

/** A link to a rule, which says so when it leaves the page's edition. @param {string} edition @param {string} key */
export function ruleLink(edition, key, label = key) {
  const elsewhere = edition !== pageEdition && bookOf(key) === pageBook;
  const href = elsewhere || isPermanentPage ? permanent(edition, key) : short(key);
  const date = elsewhere && h("small", { lang: language }, ` (${editionName(edition)})`);
  return h("a", { href, "data-rule": !bookOf(key) && key, "data-edition": edition }, label, date);
}

/** @param {string} code Such as `T` or `W/U`. @param {string} label As the text has it. */
export function symbolElement(code, label) {
  const drawn = {
    class: "symbol",
    "data-symbol": code,
    role: "img",
    "aria-label": symbolName(code),
  };
  return h("span", drawn, h("span", {}, label));
}

/** @param {import("./data.js").RichText | undefined} text @param {string} edition Whose numbers it cites. */
export function richText(text, edition) {
  return (text ?? []).map((piece) => {
    if (typeof piece === "string") return piece;
    const [kind, label, target] = piece;
    if (kind === "reference") return ruleLink(edition, target, label);
    if (kind === "document") return h("a", { href: address(`${folder(target)}index.html`) }, label);
    if (kind === "card") return h("a", { href: cardPage(target) }, label);
    if (kind === "symbol") return symbolElement(target, label);
    return h("span", { class: kind, title: t(`rule.${kind}`) }, label);
  });
}

/** @param {Pick<import("./data.js").Rule, "text" | "examples">} rule @param {string} edition @param {string} textLanguage */
export const passage = (rule, edition, textLanguage) => [
  h("p", {}, richText(rule.text, edition)),
  ...(rule.examples ?? []).map((example) =>
    h(
      "p",
      { class: "example" },
      h("b", {}, t(`rule.example-${textLanguage}`)),
      " ",
      richText(example, edition),
    ),
  ),
];

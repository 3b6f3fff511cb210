// One difference, drawn as `templates/parts/report.html` draws it.
import { permanent, slug } from "../addresses.js";
import { h } from "../dom.js";
import { t } from "../strings.js";
import { diffNodes, diffWords } from "../word-diff.js";
import { itemOf } from "./ends.js";
import { bestPairs, likeness, ranked } from "./pairing.js";

/** @typedef {import("./content.js").Difference} Difference */
/** @typedef {import("./ends.js").End} End */

const SAME_EXAMPLE = 0.3;

/** @param {Difference} found @param {End} end @param {string[]} keys */
function side(found, end, keys) {
  const isTerm = found.kind === "term";
  const items = keys.map((key) => itemOf(isTerm ? end.terms : end.rules, key));
  const link = (/** @type {string} */ key) =>
    isTerm ? h("span", { lang: "en" }, key) : h("a", { href: permanent(end.id, key) }, key);
  const parent = isTerm ? undefined : /^\d+\.\d+(?=[a-z])/.exec(keys[0])?.[0];
  const keyword = end.rules.get(parent ?? "");
  return {
    text: items.map(({ text }, i) => (keys.length > 1 ? `${keys[i]} ${text}` : text)).join("\n"),
    examples: items.flatMap(({ examples }) => examples),
    links: keys.flatMap((key, i) => [i > 0 && ", ", link(key)]),
    keyword: keyword?.heading ? keyword.text : "",
  };
}

/** @param {string[]} old @param {string[]} next */
function pairedExamples(old, next) {
  const pairs = next.flatMap((b) => old.map((a) => /** @type {[string, string]} */ ([b, a])));
  const alike = pairs.filter((pair) => likeness(...pair) >= SAME_EXAMPLE);
  const source = bestPairs(ranked(alike, likeness));
  const gone = old.filter((text) => ![...source.values()].includes(text));
  return [...gone.map((text) => [text, ""]), ...next.map((text) => [source.get(text) ?? "", text])];
}

/** @param {Difference} found @param {string} old @param {string} next @param {boolean} isExample */
function passage(found, old, next, isExample) {
  const pieces = diffWords(old, next);
  if ((isExample || found.folded) && pieces.every(({ kind }) => kind === "same")) return undefined;
  const cue = () => (isExample ? [h("b", {}, t("rule.example-en")), " "] : []);
  const before = pieces.filter(({ kind }) => kind !== "inserted");
  return h(
    "div",
    { class: isExample ? "passage example" : "passage", lang: "en" },
    pieces.length > 1 && !found.folded && h("p", { class: "before" }, cue(), diffNodes(before)),
    h("p", {}, cue(), diffNodes(pieces)),
  );
}

/** @param {Difference} found */
function moves(found) {
  const went = found.moved.map(([, key]) => key).filter((key) => !found.new.includes(key));
  const came = found.moved.map(([key]) => key).filter((key) => !found.old.includes(key));
  return Object.entries({ "diff.went-to": went, "diff.came-from": came })
    .filter(([, keys]) => keys.length)
    .map(([name, keys]) => t(name, { numbers: [...new Set(keys)].join(", ") }))
    .join(" ");
}

/** @param {import("./editions.js").EditionDiff} diff @param {Difference} found */
export function changeElement(diff, found) {
  const [old, next] = [side(found, diff.old, found.old), side(found, diff.next, found.new)];
  const key = found.new[0] ?? found.old[0];
  const anchor = found.kind === "term" ? `glossary-${slug(key)}` : key;
  const keyword = found.new.length ? next.keyword : old.keyword;
  const tags = found.changes.flatMap((name) => [
    h("span", { class: `tag ${name}` }, t(name === "renamed" ? "diff.renamed" : `change.${name}`)),
    " ",
  ]);
  return h(
    "div",
    {
      class: found.old.length ? "change" : "change is-new",
      id: !found.folded && (found.new.length ? anchor : `old-${anchor}`),
    },
    h(
      "p",
      { class: "what" },
      h(
        "b",
        {},
        found.old.join() !== found.new.join() && [
          ...old.links,
          found.old.length > 0 && found.new.length > 0 && " → ",
        ],
        next.links,
      ),
      " ",
      keyword ? [h("i", { lang: "en" }, keyword), " "] : [],
      tags,
    ),
    passage(found, old.text, next.text, false),
    pairedExamples(old.examples, next.examples).map(([a, b]) => passage(found, a, b, true)),
    found.moved.length > 0 && h("p", { class: "quiet" }, moves(found)),
  );
}

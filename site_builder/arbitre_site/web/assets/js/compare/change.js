// One difference, drawn as `templates/parts/report.html` draws it.
import { anchor, permanent, slug } from "../addresses.js";
import { h, withCommas } from "../dom.js";
import { keyName, t } from "../strings.js";
import { diffNodes } from "../word-diff.js";
import { labelsOf } from "./content.js";
import { passagesOf } from "./passages.js";

/** @typedef {import("./content.js").Difference} Difference */

const LONGEST_NAME = 45;

/** @param {Difference} found @param {string} edition @param {string[]} keys */
function links(found, edition, keys) {
  const link = (/** @type {string} */ key) =>
    found.kind === "term"
      ? h("span", { lang: "en" }, key)
      : h("a", { href: permanent(edition, key) }, keyName(key));
  return withCommas(keys.map(link));
}

/** The keyword that a subrule belongs to, which its own text may never name. @param {import("./ends.js").End} end @param {string} key */
function keywordOver(end, key) {
  const parent = end.rules.get(/^\d+\.\d+(?=[a-z])/.exec(key)?.[0] ?? "");
  return parent?.heading ? parent.text : "";
}

/** @param {Difference} found @param {import("./passages.js").Passage} passage */
function passageElement(found, { isExample, pieces }) {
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
    .map(([name, keys]) => t(name, { numbers: [...new Set(keys)].map(keyName).join(", ") }))
    .join(" ");
}

/** @param {Difference} found */
export function anchorOf(found) {
  const key = found.new[0] ?? found.old[0];
  const name = found.kind === "term" ? `glossary-${slug(key)}` : anchor(key);
  return found.new.length ? name : `old-${name}`;
}

/** @param {import("./editions.js").EditionDiff} diff @param {Difference} found */
export function changeElement(diff, found) {
  const [end, key] = found.new.length ? [diff.next, found.new[0]] : [diff.old, found.old[0]];
  const keyword = keywordOver(end, key);
  const former = found.old.join() === found.new.join() ? [] : links(found, diff.old.id, found.old);
  const arrow = former.length > 0 && found.new.length > 0 && " → ";
  const tags = labelsOf(found).flatMap((name) => [
    h("span", { class: `tag ${name}` }, t(`change.${name}`)),
    " ",
  ]);
  return h(
    "div",
    {
      class: found.old.length ? "change" : "change is-new",
      id: !found.folded && anchorOf(found),
    },
    h(
      "p",
      { class: "what" },
      h("b", {}, former, arrow, links(found, diff.next.id, found.new)),
      " ",
      keyword ? [h("i", { lang: "en" }, keyword), " "] : [],
      tags,
    ),
    passagesOf(diff, found).map((passage) => passageElement(found, passage)),
    found.moved.length > 0 && h("p", { class: "quiet" }, moves(found)),
    (found.reasons ?? []).map((reason) => h("p", { class: "quiet" }, reason)),
  );
}

/** A line of the list of renumberings. @param {import("./editions.js").EditionDiff} diff @param {Difference} found */
export function renumberingElement(diff, found) {
  const text =
    keywordOver(diff.next, found.new[0]) || diff.next.rules.get(found.new[0])?.text || "";
  const name =
    text.length > LONGEST_NAME ? text.slice(0, LONGEST_NAME).replace(/ ?\S*$/, "…") : text;
  const [old, next] = [links(found, diff.old.id, found.old), links(found, diff.next.id, found.new)];
  return h("li", {}, old, " → ", next, " ", h("i", { lang: "en" }, name));
}

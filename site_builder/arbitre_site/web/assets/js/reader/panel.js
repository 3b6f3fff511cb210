// The panel that a permanent page opens under the chosen rule.
import { address, bookOf, glossaryEntry, permanent } from "../addresses.js";
import * as data from "../data.js";
import { h, withCommas } from "../dom.js";
import { Fates, reasonNodes } from "../history/fate.js";
import { gap, textName, when } from "../history/words.js";
import { ruleLink } from "../rich-text.js";
import { ruleActions } from "../rule/actions.js";
import { editionName, isDated, keyName, t } from "../strings.js";

/** @param {import("../dom.js").Child[]} items */
const spaced = (items) => items.flatMap((item) => [" ", item]);

/** @param {Fates} fates @param {import("../lineage.js").Leg} leg Forwards in time. */
function event(fates, leg) {
  const { from, to, after, changes } = leg;
  const [missing, stated] = [fates.lineage.missingBetween(from, to), fates.along(leg)];
  const isRead = stated.some(([, heirs]) => !heirs.length);
  const labels = changes.map((name) => (name === "removed" && isRead ? "truly-removed" : name));
  return h(
    "li",
    { class: "minor" },
    h(
      "p",
      { class: "when" },
      h("b", {}, isDated(to) ? when(from, to, missing) : textName(to)),
      spaced(after.map((key) => h("a", { href: permanent(to, key) }, keyName(key)))),
      spaced(labels.map((name) => h("span", { class: `tag ${name}` }, t(`change.${name}`)))),
    ),
    missing.length > 0 && h("p", { class: "credit" }, gap(missing, "change")),
    reasonNodes(stated),
  );
}

/** @param {import("../lineage.js").Leg} leg */
const reversed = (leg) => ({
  ...leg,
  from: leg.to,
  to: leg.from,
  before: leg.after,
  after: leg.before,
});

/** @param {data.Annotations["code"][string]} code */
function codeLine([status, ...functions]) {
  const tag = h("span", { class: `tag ${status}` }, t(`code.${status}`));
  const links = functions.map((path) =>
    h("a", { href: address(path) }, h("code", {}, path.split("#")[1])),
  );
  return h("p", {}, h("b", {}, t("code.title")), " ", tag, " ", withCommas(links));
}

/** @param {string} edition @param {data.Rule} rule */
export async function rulePanel(edition, rule) {
  const book = bookOf(rule.key);
  const [fates, { code }] = await Promise.all([Fates.open(book), data.annotations(edition, book)]);
  const { lineage } = fates;
  const later = fates.of(edition, rule.key);
  const first = lineage.stored.chain[0] ?? edition;
  const earlier =
    first < edition && lineage.stored.chain.includes(edition)
      ? lineage.trace(edition, rule.key, first).legs
      : [];
  const legs = [...[...later.legs].reverse(), ...earlier.map(reversed)];
  const events = legs.map((leg) => event(fates, leg));
  const citing = [
    ...(rule.citedBy ?? []).map((key) => ruleLink(edition, key)),
    ...(rule.citedByGlossary ?? []).map((term) =>
      h("a", { href: glossaryEntry(term, edition), "data-term": term, lang: "en" }, term),
    ),
  ];
  return h(
    "div",
    { class: "panel", id: "panel" },
    h("p", {}, fates.today(later)),
    reasonNodes(later.stated),
    rule.lastChanged && h("p", {}, t("rule.last-changed", { date: editionName(rule.lastChanged) })),
    citing.length > 0 && h("p", {}, h("b", {}, t("rule.cited-by")), " ", withCommas(citing)),
    rule.key in code && codeLine(code[rule.key]),
    events.length > 0 &&
      h("details", {}, h("summary", {}, t("rule.history")), h("ol", { class: "timeline" }, events)),
    lineage.editions.includes(edition) &&
      h("p", { class: "actions" }, ruleActions(edition, rule.key)),
  );
}

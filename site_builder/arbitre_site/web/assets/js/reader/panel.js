// The panel that a permanent page opens under the chosen rule.
import { address, glossaryEntry, permanent, rulePage } from "../addresses.js";
import * as data from "../data.js";
import { h, withCommas } from "../dom.js";
import { Lineage } from "../lineage.js";
import { ruleLink } from "../rich-text.js";
import { ruleActions } from "../rule/actions.js";
import { editionName, t } from "../strings.js";

/** @param {import("../dom.js").Child[]} items */
const spaced = (items) => items.flatMap((item) => [" ", item]);

/** @param {string} edition @param {string[]} keys @param {string[]} changes */
const event = (edition, keys, changes) =>
  h(
    "li",
    { class: "minor" },
    h(
      "p",
      { class: "when" },
      h("b", {}, editionName(edition)),
      spaced(keys.map((key) => h("a", { href: permanent(edition, key) }, key))),
      spaced(changes.map((change) => h("span", { class: `tag ${change}` }, t(`change.${change}`)))),
    ),
  );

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
  const [lineage, { latest }, { code }] = await Promise.all([
    Lineage.open(),
    data.library(),
    data.annotations(edition),
  ]);
  const later = lineage.trace(edition, rule.key, latest);
  const first = lineage.stored.chain[0] ?? edition;
  const earlier =
    first < edition && lineage.stored.chain.includes(edition)
      ? lineage.trace(edition, rule.key, first).legs
      : [];
  const events = [
    ...later.legs.toReversed().map((leg) => event(leg.to, leg.after, leg.changes)),
    ...earlier.map((leg) => event(leg.from, leg.before, leg.changes)),
  ];
  const today = later.reaches.map((key) =>
    h("a", { href: rulePage(key) }, t("rule.title", { number: key })),
  );
  const citing = [
    ...(rule.citedBy ?? []).map((key) => ruleLink(edition, key)),
    ...(rule.citedByGlossary ?? []).map((term) =>
      h("a", { href: glossaryEntry(term, edition), "data-term": term, lang: "en" }, term),
    ),
  ];
  return h(
    "div",
    { class: "panel", id: "panel" },
    h(
      "p",
      {},
      h("b", {}, t("rule.today")),
      " ",
      today.length ? withCommas(today) : t(later.known ? "rule.gone" : "rule.unknown"),
    ),
    rule.lastChanged && h("p", {}, t("rule.last-changed", { date: editionName(rule.lastChanged) })),
    citing.length > 0 && h("p", {}, h("b", {}, t("rule.cited-by")), " ", withCommas(citing)),
    rule.key in code && codeLine(code[rule.key]),
    events.length > 0 &&
      h("details", {}, h("summary", {}, t("rule.history")), h("ol", { class: "timeline" }, events)),
    lineage.editions.includes(edition) &&
      h("p", { class: "actions" }, ruleActions(edition, rule.key)),
  );
}

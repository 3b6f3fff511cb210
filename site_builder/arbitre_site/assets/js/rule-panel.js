// What a permanent page says under the chosen rule: what it is today, its life, its backlinks, its code.
import { address, glossaryEntry, permanent, rulePage } from "./addresses.js";
import * as data from "./data.js";
import { h } from "./dom.js";
import { Lineage } from "./lineage.js";
import { ruleLink } from "./rich-text.js";
import { ruleActions } from "./rule-actions.js";
import { editionName, t } from "./strings.js";

/** @param {import("./dom.js").Child[]} items */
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
  const [status, ...functions] = code[rule.key] ?? [];
  return h(
    "div",
    { class: "panel", id: "panel" },
    h(
      "p",
      {},
      h("b", {}, t("rule.today")),
      spaced(today.length ? today : [t(later.known ? "rule.gone" : "rule.unknown")]),
    ),
    rule.lastChanged && h("p", {}, t("rule.last-changed", { date: editionName(rule.lastChanged) })),
    citing.length > 0 && h("p", {}, h("b", {}, t("rule.cited-by")), spaced(citing)),
    status &&
      h(
        "p",
        {},
        h("b", {}, t("code.title")),
        spaced([h("span", { class: `tag ${status}` }, t(`code.${status}`))]),
        spaced(
          functions.map((path) =>
            h("a", { href: address(path) }, h("code", {}, path.split("#")[1])),
          ),
        ),
      ),
    events.length > 0 &&
      h("details", {}, h("summary", {}, t("rule.history")), h("ol", { class: "timeline" }, events)),
    lineage.editions.includes(edition) &&
      h("p", { class: "actions" }, ruleActions(edition, rule.key)),
  );
}

// The warning of an old text, repeated at the rule that a link leads to.
import { pageEdition as edition, pageBook } from "../addresses.js";
import { fill, h } from "../dom.js";
import { Fates } from "../history/fate.js";
import { editionName, isDated, t } from "../strings.js";

const isSuperseded = document.querySelector("#edition-switch.is-old") !== null;

/** It shows at once, and gains today's number when the lineage has loaded. @param {HTMLElement} target A rule or a glossary entry. */
export async function warnAt(target) {
  if (!isSuperseded) return;
  const sentence = isDated(edition) ? "history.old-rule" : "history.unadopted-rule";
  const text = t(sentence, { edition: editionName(edition) });
  const warning = h("div", { class: "notice warning at-rule" }, text);
  target.prepend(warning);
  if (!target.matches(".rule")) return;
  const fates = await Fates.open(pageBook);
  if (edition !== fates.latest)
    fill(warning, text, " ", fates.today(fates.of(edition, target.dataset.key ?? target.id)));
}

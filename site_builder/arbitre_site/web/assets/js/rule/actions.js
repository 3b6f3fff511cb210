// The buttons under a rule: copy its citation, bookmark it.

import { copyText } from "../clipboard.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../strings.js";
import { citation } from "./citation.js";
import { chooseOptions, options } from "./citation-options.js";
import { star } from "./star.js";

/** @param {string} edition @param {string} key */
async function copy(edition, key) {
  const text = await citation(edition, key, options);
  if (await copyText(text)) return t("rule.copied");
  const area = h("textarea", { rows: "10", readonly: true, "aria-label": t("rule.copy") }, text);
  openDialog(t("rule.copy"), h("p", {}, t("rule.copy-by-hand")), area);
  area.select();
}

/** @param {string} edition @param {string} key */
export function ruleActions(edition, key) {
  const status = h("span", { class: "quiet", role: "status" });
  const onclick = async () => {
    status.textContent = (await copy(edition, key).catch((error) => error.message)) ?? "";
  };
  const { button, remarks } = star({ edition, key });
  return [
    h(
      "span",
      { class: "joined" },
      h("button", { onclick }, t("rule.copy")),
      h("button", { onclick: chooseOptions, "aria-label": t("rule.copy-options") }, "…"),
    ),
    button,
    h("span", {}, status, " ", remarks),
  ];
}

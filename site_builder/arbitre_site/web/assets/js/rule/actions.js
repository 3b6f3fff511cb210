// The buttons under a rule: copy its citation, bookmark it.

import { bookmarksIn, changeBookmarks } from "../bookmarks.js";
import { copyText } from "../clipboard.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../strings.js";
import { citation } from "./citation.js";
import { chooseOptions, options } from "./citation-options.js";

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
  /** @param {() => Promise<string | void>} action */
  const reporting = (action) => async () => {
    status.textContent = (await action().catch((error) => error.message)) ?? "";
  };
  const marks = async () =>
    (await bookmarksIn(edition)).filter((item) => item.reaches.includes(key));
  const showMark = async () => {
    mark.ariaPressed = String((await marks()).length > 0);
  };
  const toggleMark = async () => {
    const found = await marks();
    changeBookmarks(found, found.length ? [] : [{ edition, key }]);
    await showMark();
  };
  const mark = h(
    "button",
    { class: "bookmark", "aria-pressed": "false", onclick: reporting(toggleMark) },
    t("rule.bookmark"),
  );
  reporting(showMark)();
  return [
    h(
      "span",
      { class: "joined" },
      h("button", { onclick: reporting(() => copy(edition, key)) }, t("rule.copy")),
      h("button", { onclick: chooseOptions, "aria-label": t("rule.copy-options") }, "…"),
    ),
    mark,
    status,
  ];
}

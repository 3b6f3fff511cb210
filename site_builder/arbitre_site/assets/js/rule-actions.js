// The buttons under a rule: copy its citation, bookmark it.
import { language } from "./addresses.js";
import { bookmarksIn, changeBookmarks } from "./bookmarks.js";
import { citation } from "./citation.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { prefer, preference } from "./preferences.js";
import { t } from "./strings.js";

const options = {
  view: preference(`cite-${language}`) ?? (language === "en" ? "en" : "fr+en"),
  subrules: preference("cite-subrules") !== "false",
  examples: preference("cite-examples") === "true",
};

function chooseOptions() {
  const french = t("frame.language-fr");
  const views = [
    ["en", t("frame.language-en")],
    ["fr", french],
    ["fr+en", t("rule.side-by-side", { language: french })],
  ];
  const radios = views.map(([value, label]) => {
    const onchange = () => {
      options.view = value;
      prefer(`cite-${language}`, value);
    };
    return h(
      "label",
      {},
      h("input", { type: "radio", name: "cite", checked: value === options.view, onchange }),
      h("span", {}, label),
    );
  });
  const boxes = /** @type {const} */ (["subrules", "examples"]).map((name) => {
    const onchange = () => {
      options[name] = !options[name];
      prefer(`cite-${name}`, String(options[name]));
    };
    return h(
      "p",
      {},
      h(
        "label",
        {},
        h("input", { type: "checkbox", checked: options[name], onchange }),
        " ",
        t(`rule.with-${name}`),
      ),
    );
  });
  openDialog(
    t("rule.copy-options"),
    h("div", { class: "choices", role: "radiogroup", "aria-label": t("rule.view") }, radios),
    ...boxes,
  );
}

/** @param {string} edition @param {string} key */
async function copy(edition, key) {
  const text = await citation(edition, key, options).catch(() => {
    throw new Error(t("frame.not-loaded"));
  });
  try {
    await navigator.clipboard.writeText(text);
    return t("rule.copied");
  } catch {
    const area = h("textarea", { rows: "10", readonly: true, "aria-label": t("rule.copy") }, text);
    openDialog(t("rule.copy"), h("p", {}, t("rule.copy-by-hand")), area);
    area.select();
    return "";
  }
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

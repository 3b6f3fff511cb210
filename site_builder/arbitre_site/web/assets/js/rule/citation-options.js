// What a reader wants in a citation, as chosen on this device.
import { language } from "../addresses.js";
import { viewChoice } from "../controls.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { prefer, preference } from "../preferences.js";
import { t } from "../strings.js";

/** @type {import("./citation.js").CitationOptions} */
export const options = {
  view: preference(`cite-${language}`) ?? (language === "en" ? "en" : "fr+en"),
  subrules: preference("cite-subrules") !== "false",
  examples: preference("cite-examples") === "true",
};

/** @param {"subrules" | "examples"} name */
function checkbox(name) {
  const onchange = () => {
    options[name] = !options[name];
    prefer(`cite-${name}`, String(options[name]));
  };
  const input = h("input", { type: "checkbox", checked: options[name], onchange });
  return h("p", {}, h("label", {}, input, " ", t(`rule.with-${name}`)));
}

export function chooseOptions() {
  const views = viewChoice("cite", ["fr"], options.view, (view) => {
    options.view = view;
    prefer(`cite-${language}`, view);
  });
  openDialog(t("rule.copy-options"), views, checkbox("subrules"), checkbox("examples"));
}

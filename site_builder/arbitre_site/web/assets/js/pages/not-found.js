// Offers the history of the number that a missing address named.
import { byId } from "../dom.js";
import { t } from "../strings.js";

const number = /\/([1-9]\d\d(?:\.\d+[a-z]{0,2})?)(?:\.html)?$/.exec(document.referrer)?.[1];
if (number) {
  const link = byId("look-up");
  link.setAttribute("href", `number.html#${number}`);
  link.textContent = t("rule.meanings", { number });
  link.classList.add("primary");
}

// What the cards weigh in the offline copy, with the choice to keep their rulings.
import { language } from "../addresses.js";
import { fill, h } from "../dom.js";
import { keepRulings, keepsRulings } from "../frame/offline.js";
import { t } from "../strings.js";
import { cardIndex } from "./data.js";

/** @param {number} bytes */
const megabytes = (bytes) => (Math.ceil(bytes / 1e5) / 10).toLocaleString(language);

/** @param {HTMLElement} place */
export async function offerRulings(place) {
  const { cards, bytes } = await cardIndex();
  if (!cards) return;
  const box = h("input", { type: "checkbox", checked: keepsRulings() });
  box.addEventListener("change", () => keepRulings(box.checked));
  const label = t("oracle.keep-rulings", { size: megabytes(bytes.rulings) });
  fill(
    place,
    h("p", {}, t("oracle.kept", { size: megabytes(bytes.text) })),
    bytes.rulings > 0 && h("p", {}, h("label", {}, box, " ", label)),
  );
}

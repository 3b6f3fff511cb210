// The list that leads back to each exam begun on this device.
import { language } from "../addresses.js";
import { h } from "../dom.js";
import { t } from "../strings.js";
import { subjectOf } from "./picture.js";
import { allSittings } from "./sittings.js";

/** @param {import("./sittings.js").Sitting} sitting */
function standing({ right, cards, ends, over }) {
  if (right !== undefined) return t("exam.score", { right, total: cards.length });
  return t(over || ends <= Date.now() ? "exam.time-up" : "exam.under-way");
}

export function pastPapers() {
  const items = allSittings().map(({ query, sitting }) => {
    const settings = Object.fromEntries(new URLSearchParams(query));
    const day = new Date(sitting.ends).toLocaleDateString(language, { dateStyle: "long" });
    const link = h("a", { href: `?${query}` }, `${subjectOf(settings)} · ${settings.seed}`);
    return h("li", {}, link, ` · ${day} · `, h("b", {}, standing(sitting)));
  });
  return items.length ? [h("h2", {}, t("exam.yours")), h("ul", {}, items)] : [];
}

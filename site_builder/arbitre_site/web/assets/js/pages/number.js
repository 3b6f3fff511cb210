// What a number has meant: each rule that has borne it, in each of its wordings.
import { fragment, permanent, rulePage } from "../addresses.js";
import { editionInfo } from "../data.js";
import { byId, fill, h } from "../dom.js";
import { Fates, reasonNodes } from "../history/fate.js";
import { inWords, meaningsOf } from "../history/meanings.js";
import { gap, period } from "../history/words.js";
import { t } from "../strings.js";
import { numberIn } from "../typed-number.js";

/** @typedef {import("../history/meanings.js").Meaning} Meaning */

const [form, status, meanings] = ["number-form", "status", "meanings"].map(byId);
const field = /** @type {HTMLInputElement} */ (byId("number"));

/** @param {Meaning} meaning @param {import("../history/meanings.js").Wording} wording @param {Fates} fates */
function wordingElement({ key, wordings }, wording, { lineage, latest }) {
  const { text, lang } = inWords(wording);
  const missing = lineage.stored.gaps[wording.first];
  const link =
    wording.last === latest
      ? h("a", { href: rulePage(key) }, h("b", {}, t("number.current")))
      : h("a", { href: permanent(wording.last, key) }, t("number.read"));
  return h(
    "li",
    {},
    wordings.length > 1 && h("h4", {}, period(wording, latest)),
    h("p", { class: "diff", lang }, text),
    missing && h("p", { class: "credit" }, gap(missing, "wording")),
    link,
  );
}

/** @param {Meaning} meaning @param {Fates} fates */
function meaningElement(meaning, fates) {
  const fate = meaning.last !== fates.latest && fates.of(meaning.last, meaning.key);
  const count = meaning.wordings.length;
  const wordings = meaning.wordings.map((wording) => wordingElement(meaning, wording, fates));
  return h(
    "li",
    { class: fate && "minor" },
    h("h3", {}, period(meaning, fates.latest)),
    meaning.under && h("p", { class: "quiet", lang: "en" }, meaning.under),
    fate && [h("p", {}, fates.today(fate)), ...reasonNodes(fate.stated)],
    count > 1 && h("p", { class: "quiet" }, t("number.wordings", { count })),
    h("ol", { class: "wordings" }, wordings),
  );
}

/** @param {string} text */
const warn = (text) => fill(status, h("p", { class: "notice warning" }, text));

async function answer() {
  const typed = fragment();
  if (typed === "main") return;
  field.value = typed;
  fill(status);
  fill(meanings);
  if (!typed) return field.focus();
  const [{ number, meanings: found }, fates] = await Promise.all([meaningsOf(typed), Fates.open()]);
  const { latest } = fates;
  if (typed !== fragment()) return;
  if (!number) return warn(t("number.not-a-number", { number: typed }));
  if (!found.length) return warn(t("number.never", { number }));
  // An excerpt cannot say that a number is free.
  const isFree = (await editionInfo(latest))?.whole && found.every(({ last }) => last !== latest);
  fill(
    status,
    h("h2", {}, t("number.found", { number })),
    isFree && h("p", { class: "notice" }, t("number.free", { number })),
  );
  const items = found.map((meaning) => meaningElement(meaning, fates));
  fill(meanings, h("ol", { class: "timeline" }, items));
}

const show = () => answer().catch(() => warn(t("frame.not-loaded")));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const wanted = numberIn(form, field.value) || field.value.trim();
  if (wanted === fragment()) show();
  else location.hash = encodeURIComponent(wanted);
});
addEventListener("hashchange", show);
await show();

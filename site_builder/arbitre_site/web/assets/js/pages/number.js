// What a number has meant, from the files that `pages/numbers.py` writes.
import { fragment, language, permanent, rulePage } from "../addresses.js";
import { editionInfo, library, load } from "../data.js";
import { byId, fill, h, withCommas } from "../dom.js";
import { editionName, isDated, t } from "../strings.js";
import { numberIn } from "../typed-number.js";

/**
 * @typedef {object} Meaning One rule's tenure of a number. A file lists them by number, newest first.
 * @property {string} key
 * @property {string} first
 * @property {string} last
 * @property {string} under The titles above it.
 * @property {string} opening As the last of those editions words it.
 * @property {string} [french] The same, in the primer.
 * @property {string[]} today
 * @property {string} [removed] The edition that dropped it, if that is known.
 */

const [form, status, meanings] = ["number-form", "status", "meanings"].map(byId);
const field = /** @type {HTMLInputElement} */ (byId("number"));

/** @param {Meaning} meaning */
function fate({ today, removed }) {
  const links = withCommas(today.map((key) => h("a", { href: rulePage(key) }, key)));
  if (today.length) return [h("b", {}, t("number.today"), " ", links)];
  return [removed ? t("number.removed", { edition: editionName(removed) }) : t("number.unknown")];
}

/** @param {Meaning} meaning @param {boolean} isCurrent */
function period(meaning, isCurrent) {
  const [first, last] = [meaning.first, meaning.last].map(editionName);
  if (!isDated(meaning.last)) return t("number.never-in-force", { text: last });
  if (isCurrent) return t("number.since", { first });
  return first === last
    ? t("frame.edition", { edition: last })
    : t("number.between", { first, last });
}

/** @param {Meaning} meaning @param {string} latest */
function meaningElement(meaning, latest) {
  const isCurrent = meaning.last === latest;
  const french = language === "fr" && meaning.french;
  return h(
    "li",
    { class: !isCurrent && "minor" },
    h("h3", {}, period(meaning, isCurrent)),
    meaning.under && h("p", { class: "quiet", lang: "en" }, meaning.under),
    h("p", { class: "diff", lang: french ? "fr" : "en" }, french || meaning.opening),
    h(
      "p",
      { class: "jumps" },
      isCurrent
        ? h("a", { href: rulePage(meaning.key) }, h("b", {}, t("number.current")))
        : [
            h("span", {}, fate(meaning)),
            h("a", { href: permanent(meaning.last, meaning.key) }, t("number.read")),
          ],
    ),
  );
}

/** @param {string} number @returns {Promise<Meaning[]>} */
async function meaningsOf(number) {
  const file = number.split(".")[0];
  if (!(/** @type {string[]} */ (await load("numbers/index.json")).includes(file))) return [];
  return (
    /** @type {Record<string, Meaning[]>} */ (await load(`numbers/${file}.json`))[number] ?? []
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
  const number = numberIn(form, typed).split("~")[0];
  if (!number) return warn(t("number.not-a-number", { number: typed }));
  const [found, { latest }] = await Promise.all([meaningsOf(number), library()]);
  if (typed !== fragment()) return;
  if (!found.length) return warn(t("number.never", { number }));
  // An excerpt cannot say that a number is free.
  const isFree = (await editionInfo(latest))?.whole && found.every(({ last }) => last !== latest);
  fill(
    status,
    h("h2", {}, t("number.found", { number })),
    isFree && h("p", { class: "notice" }, t("number.free", { number })),
  );
  const items = found.map((meaning) => meaningElement(meaning, latest));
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

// The page that compares two editions, whose address always holds the question.
import { fragment, pageBook, queryOf } from "../addresses.js";
import { diffEditions } from "../compare/editions.js";
import { reveal } from "../compare/fold.js";
import { sectionNodes } from "../compare/sections.js";
import { summaryNodes } from "../compare/summary.js";
import { library } from "../data.js";
import { byId, fieldOf, fill } from "../dom.js";
import { keepPlace, returnTo } from "../place.js";
import { t } from "../strings.js";
import { numberIn } from "../typed-number.js";

const form = /** @type {HTMLFormElement} */ (byId("compare-form"));
const [old, next, section] = ["old", "new", "section"].map((name) => fieldOf(form, name));
const [status, summary, layout, findings] = ["status", "summary", "layout", "findings"].map(byId);
let asked = 0;

/** @param {string} text @param {string} [kind] */
function tell(text, kind = "notice warning") {
  status.className = text && kind;
  fill(status, text);
}

/** An edition's id, from that or a set code or `latest`. @param {string} name */
async function resolve(name) {
  const { latest, editions } = await library(pageBook);
  const wanted = name.trim().toLowerCase();
  const named = editions.findLast((info) => info.set_code.toLowerCase() === wanted);
  return wanted === "latest" ? latest : (named?.id ?? wanted);
}

async function answer() {
  const turn = ++asked;
  const query = new URLSearchParams(location.search);
  form.reset();
  fill(summary);
  fill(findings);
  layout.hidden = true;
  section.value = query.get("section")?.trim() ?? "";
  for (const field of [old, next]) {
    const name = query.get(field.name);
    if (name) field.value = await resolve(name);
    if (!field.value) return tell(t("releases.not-held", { edition: name ?? "" }));
  }
  const typed = section.value.toLowerCase();
  const part = /^glossa(ry|ire)$/.test(typed) ? "glossary" : numberIn(form, typed) || typed;
  tell(t("releases.working"), "quiet");
  const diff = await diffEditions(old.value, next.value, part);
  if (turn !== asked) return;
  if (!diff.hasSection) return tell(t("releases.no-section", { section: section.value }));
  tell("");
  fill(summary, summaryNodes(diff));
  fill(findings, sectionNodes(diff));
  layout.hidden = !findings.hasChildNodes();
}

const show = () => answer().catch(() => tell(t("frame.not-loaded")));
let shown = location.search;

/** @param {Event} event */
function ask(event) {
  event.preventDefault();
  const search = queryOf(form);
  if (search !== location.search) history.pushState(null, "", search);
  shown = search;
  show();
}

form.addEventListener("submit", ask);
for (const select of [old, next]) select.addEventListener("change", ask);
addEventListener("popstate", async ({ state }) => {
  if (shown !== location.search) {
    shown = location.search;
    await show();
  }
  if (state) await returnTo(state);
  else reveal(fragment());
});
await show();
if (!history.state) reveal(fragment());
await keepPlace();

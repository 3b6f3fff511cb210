// The permanent page of an edition, which shows what its fragment names.
import { address, pageEdition as edition, fragment } from "../addresses.js";
import * as data from "../data.js";
import { byId, fill, h } from "../dom.js";
import { pageNodes, pageOf, textLanguage } from "../reader/pages.js";
import { rulePanel } from "../reader/panel.js";
import { warnAt } from "../reader/warning.js";
import { offerViews } from "../rule/views.js";
import { t } from "../strings.js";
import { numberIn } from "../typed-number.js";

const [front, reading] = [byId("front"), byId("reading")];
const info = await data.editionInfo(edition);
const crumbs = h("p", { class: "crumbs" }, h("a", { href: "#" }, t("frame.contents")));
let drawn = "";

/** @param {...import("../dom.js").Child} content */
const warning = (...content) => h("p", { class: "notice warning" }, ...content);

/** An excerpt cannot say that a rule does not exist. @param {string} number */
const absence = (number) =>
  warning(
    t(info?.whole ? "rule.no-such" : "rule.not-held", { number }),
    " ",
    h("a", { href: address(`number.html#${number}`) }, t("rule.meanings", { number })),
  );

/** @param {string} key */
async function draw(key) {
  const page = pageOf(key);
  if (page !== drawn) {
    // Should this one fail to load, the last page must not stand under its address.
    fill(reading, crumbs);
    drawn = "";
    const nodes = await pageNodes(page);
    if (key !== fragment()) return;
    fill(reading, crumbs, nodes);
    const views = document.getElementById("views");
    if (views) offerViews(views, reading);
    drawn = page;
  }
  for (const stale of reading.querySelectorAll(".panel, .notice")) stale.remove();
  reading.querySelector(".chosen")?.classList.remove("chosen");
  const target = document.getElementById(key);
  if (!target || !reading.querySelector(".rule, .entry, #introduction")) crumbs.after(absence(key));
  if (!target?.matches(".rule, .entry")) return scrollTo(0, 0);
  target.classList.add("chosen");
  target.scrollIntoView();
  const [rule] = await Promise.all([data.rule(edition, key, textLanguage), warnAt(target)]);
  const panel = rule && (await rulePanel(edition, rule));
  if (panel && key === fragment() && !document.getElementById("panel")) target.append(panel);
}

async function route() {
  const key = numberIn(reading, fragment()) || fragment();
  if (key === "main") return;
  // A number as people type it, such as `608.4C`, gives way to the rule's own address.
  if (key !== fragment()) history.replaceState(history.state, "", `#${key}`);
  const isFront = /^(chapter-)?\d?$/.test(key);
  front.hidden = !isFront;
  reading.hidden = isFront;
  if (isFront) return document.getElementById(`chapter-${key}`)?.scrollIntoView();
  await draw(key).catch(() => key === fragment() && crumbs.after(warning(t("frame.not-loaded"))));
}

addEventListener("hashchange", route);
await route();

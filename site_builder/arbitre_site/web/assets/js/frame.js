// What the header does on every page.
import { language, pageBook } from "./addresses.js";
import { library } from "./data.js";
import { unfoldForPrinting } from "./details.js";
import { byId, h } from "./dom.js";
import { watchOffline } from "./frame/offline.js";
import { watchPreviews } from "./frame/preview-triggers.js";
import { openSearchBox } from "./frame/search-box.js";
import { currentPlace, remember } from "./place.js";
import { prefer } from "./preferences.js";
import { t } from "./strings.js";

/** Do something better than following a link, or follow it if that fails. @param {string} id @param {() => Promise<unknown>} action */
function enhance(id, action) {
  const link = /** @type {HTMLAnchorElement | null} */ (document.getElementById(id));
  link?.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    action().catch(() => location.assign(link.href));
  });
}

async function search() {
  const own = /** @type {HTMLElement | null} */ (document.querySelector("#search-form input"));
  if (own) own.focus();
  else if (!document.querySelector("dialog")) await openSearchBox();
}

function resumeSearch() {
  const query = history.state?.search;
  if (!query || document.querySelector("dialog")) return;
  remember({ search: "" });
  openSearchBox(query);
}

function toggleTheme() {
  const html = document.documentElement;
  html.dataset.theme = getComputedStyle(html).colorScheme === "dark" ? "light" : "dark";
  prefer("theme", html.dataset.theme);
}

enhance("open-search", search);
enhance("edition-switch", async () => (await import("./frame/edition-switch.js")).chooseEdition());
enhance("go-latest", async () =>
  (await import("./frame/edition-switch.js")).switchTo((await library(pageBook)).latest),
);

const otherLanguage = /** @type {HTMLAnchorElement} */ (byId("language-switch"));
otherLanguage.addEventListener("click", () => {
  otherLanguage.search = location.search;
  otherLanguage.hash = currentPlace();
});

// Only the browser knows the card, the search or the rule that the address names.
const report = /** @type {HTMLAnchorElement | null} */ (document.getElementById("report-mistake"));
report?.addEventListener("click", () => {
  report.href = report.dataset.target?.replaceAll("{url}", encodeURIComponent(location.href)) ?? "";
});

const menu = /** @type {HTMLDetailsElement} */ (document.querySelector(".menu"));
menu.querySelector("nav")?.append(h("button", { onclick: toggleTheme }, t("frame.theme")));
document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && !target.closest(".menu summary, .menu button"))
    menu.open = false;
});
document.addEventListener("keydown", (event) => {
  const typing =
    event.target instanceof Element &&
    event.target.matches("input:not([type=radio], [type=checkbox]), textarea, select");
  if (event.key === "Escape") menu.open = false;
  if (event.key === "/" && !typing && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    search();
  }
});

for (const name of ["pageshow", "popstate"]) addEventListener(name, resumeSearch);
resumeSearch();
prefer("language", language);
watchPreviews();
watchOffline();
unfoldForPrinting();

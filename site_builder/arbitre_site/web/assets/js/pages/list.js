// An alphabetical list that narrows as one types, and whose address holds the filter.
import { fragment } from "../addresses.js";
import { byId, fill, h } from "../dom.js";
import { keepPlace } from "../place.js";
import { t } from "../strings.js";

/** As typed on any keyboard. @param {string} text */
const plain = (text) =>
  text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replace(/’/g, "'").replace(/œ/g, "oe");

/** Without its definition or its source, whose words would match nearly anything. @param {Element} entry */
function nameOf(entry) {
  const names = [...entry.querySelectorAll("h3, td[lang]")];
  return (names.length ? names : [entry]).map((each) => each.textContent).join(" ");
}

const filter = /** @type {HTMLInputElement} */ (byId("filter"));
const status = h("p", { class: "quiet", role: "status" });
filter.parentElement?.after(status);

function narrow() {
  const wanted = plain(filter.value.trim());
  for (const letter of document.querySelectorAll(".letter")) {
    for (const entry of letter.querySelectorAll(".entry")) {
      entry.toggleAttribute("hidden", !plain(nameOf(entry)).includes(wanted));
    }
    letter.toggleAttribute("hidden", !letter.querySelector(".entry:not([hidden])"));
  }
  fill(status, !document.querySelector(".letter:not([hidden])") && t("search.nothing"));
}

/** @param {string} hash */
function putInAddress(hash) {
  const query = filter.value && `?${new URLSearchParams({ q: filter.value })}`;
  history.replaceState(null, "", location.pathname + query + hash);
}

/** A link to something that the filter hides lifts the filter. */
function followAddress() {
  filter.value = new URLSearchParams(location.search).get("q") ?? "";
  narrow();
  const target = document.getElementById(fragment());
  if (!target?.closest("[hidden]")) return;
  filter.value = "";
  narrow();
  putInAddress(location.hash);
  target.scrollIntoView();
}

filter.addEventListener("input", () => {
  narrow();
  putInAddress("");
});
// This also fires when a link within the page is followed.
addEventListener("popstate", followAddress);
// What was typed before this script arrived stands.
if (filter.value && !location.search) putInAddress(location.hash);
if (location.search) followAddress();
await keepPlace();

// Changing edition while staying on the same rule, whatever its number there.
import {
  address,
  folder,
  glossaryEntry,
  pageBook,
  pageEdition,
  permanent,
  short,
} from "../addresses.js";
import { library } from "../data.js";
import { openDialog } from "../dialog.js";
import { all, h } from "../dom.js";
import { textName } from "../history/words.js";
import { Lineage } from "../lineage.js";
import { currentKey } from "../place.js";
import { keyName, t } from "../strings.js";

/** The rule that a link chose on a permanent page stays chosen when the reader scrolls away. */
function chosenKey() {
  const [chosen] = all(document, ".rule.chosen");
  return chosen?.dataset.key ?? chosen?.id;
}

/** @param {string} edition */
export async function switchTo(edition, key = chosenKey() ?? currentKey()) {
  const isLatest = edition === (await library(pageBook)).latest;
  const front = isLatest
    ? address(`${folder(pageBook)}index.html`)
    : permanent(edition, "", pageBook);
  const term = document.querySelector(".entry.chosen h2")?.textContent;
  if (term) return location.assign(glossaryEntry(term, isLatest ? undefined : edition));
  if (!key) return location.assign(front);
  const { reaches, known } = (await Lineage.open(pageBook)).trace(pageEdition, key, edition);
  const links = reaches.map((k) =>
    h("a", { class: "button", href: isLatest ? short(k) : permanent(edition, k) }, keyName(k)),
  );
  if (links.length === 1) return location.assign(links[0].href);
  const values = { number: keyName(key), edition: textName(edition) };
  if (!links.length) links.push(h("a", { class: "button", href: front }, t("rule.open-anyway")));
  const absence = known ? "rule.not-in-edition" : "rule.unknown-in-edition";
  const message = t(reaches.length ? "rule.several-in-edition" : absence, values);
  openDialog(values.edition, h("p", {}, message), h("p", { class: "actions" }, links));
}

export async function chooseEdition() {
  const key = currentKey();
  const choices = (await library(pageBook)).editions.toReversed().map(({ id, set_code }) => {
    const onclick = () => {
      dialog.close();
      switchTo(id, key).catch(() => location.assign(permanent(id, "", pageBook)));
    };
    const current = id === pageEdition;
    return h(
      "button",
      { onclick, autofocus: current, "aria-current": current && "true" },
      textName(id),
      " ",
      h("small", {}, set_code),
    );
  });
  const dialog = openDialog(
    t("frame.switch-edition"),
    h("div", { class: "edition-list" }, choices),
  );
}

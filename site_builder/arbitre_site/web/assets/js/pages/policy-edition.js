// The permanent page of a tournament document, which opens a panel under the section that it names.
import { pageEdition as edition, fragment } from "../addresses.js";
import { rule } from "../data.js";
import { rulePanel } from "../reader/panel.js";
import { warnAt } from "../reader/warning.js";

async function choose() {
  for (const stale of document.querySelectorAll("#panel, .at-rule")) stale.remove();
  document.querySelector(".chosen")?.classList.remove("chosen");
  const target = document.getElementById(fragment());
  if (!target?.dataset.key) return;
  target.classList.add("chosen");
  target.scrollIntoView();
  const [section] = await Promise.all([rule(edition, target.dataset.key), warnAt(target)]);
  const panel = section && (await rulePanel(edition, section));
  if (panel && target.id === fragment() && !document.getElementById("panel")) target.append(panel);
}

// Offline, an old edition's data may be out of reach. Its text is all on the page.
const tryToChoose = () => choose().catch(() => {});
addEventListener("hashchange", tryToChoose);
await tryToChoose();

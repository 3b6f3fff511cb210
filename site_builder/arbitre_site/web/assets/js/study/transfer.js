// The buttons that carry progress out to a file or in from one.
import { byId, fill, h } from "../dom.js";
import { t } from "../strings.js";
import { MOST_BYTES, readFile, writeFile } from "./progress-file.js";

/** @param {import("./progress.js").Progress} progress @param {() => Promise<void>} redraw */
export function watchTransfer(progress, redraw) {
  const file = /** @type {HTMLInputElement} */ (byId("file"));
  byId("export").addEventListener("click", async () => {
    await progress.refresh();
    const content = new Blob([writeFile([...progress.cards.values()])], {
      type: "application/json",
    });
    const download = `arbitre-progress-${new Date().toISOString().slice(0, 10)}.json`;
    h("a", { href: URL.createObjectURL(content), download }).click();
  });
  byId("import").addEventListener("click", () => file.click());
  file.addEventListener("change", async () => {
    const chosen = file.files?.[0];
    if (!chosen) return;
    const cards = readFile(chosen.size > MOST_BYTES ? "" : await chosen.text());
    file.value = "";
    const refused = typeof cards === "string";
    if (!refused) await progress.add(cards);
    await redraw();
    byId("file-status").className = refused ? "notice warning" : "notice";
    fill(
      byId("file-status"),
      refused ? t(`study.${cards}`) : t("study.imported", { count: cards.length }),
    );
  });
}

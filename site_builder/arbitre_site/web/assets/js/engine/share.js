// The panel that hands a game to someone else.
import { copyText } from "../clipboard.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { t } from "../strings.js";

/** The page's own address is the game's. */
export function share() {
  const url = location.href;
  const link = h("input", { id: "link", readonly: true, value: url, "aria-label": t("play.link") });
  const copy = h("button", { class: "primary", onclick: copyLink }, t("play.copy"));
  async function copyLink() {
    const copied = await copyText(url);
    if (!copied) link.select();
    copy.textContent = t(copied ? "play.copied" : "play.copy-by-hand");
  }
  // Closing the system's sheet rejects the promise, which is no fault.
  const sendLink = () => navigator.share({ url }).catch(() => {});
  const send = "share" in navigator && h("button", { onclick: sendLink }, t("play.send"));
  openDialog(
    t("play.share-title"),
    h("p", {}, t("play.share-help")),
    link,
    h("p", { class: "actions" }, copy, send),
  );
}

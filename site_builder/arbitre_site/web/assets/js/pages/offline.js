// The page about the offline copy, which says whether the browser has agreed to keep it.
import { offerRulings } from "../cards/offline-option.js";
import { byId, fill } from "../dom.js";
import { isPersistent } from "../persistence.js";
import { t } from "../strings.js";

async function show() {
  const agreed = await isPersistent();
  fill(byId("persistence"), t(agreed ? "offline.persistent" : "offline.not-persistent"));
}

addEventListener("persistence", show);
await Promise.all([show(), offerRulings(byId("offline-cards")).catch(() => {})]);

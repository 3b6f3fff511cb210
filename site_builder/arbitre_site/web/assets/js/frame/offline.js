// The page's side of the offline copy, which `worker/service-worker.js` keeps.
import { address, root } from "../addresses.js";
import { h } from "../dom.js";
import { askForPersistence } from "../persistence.js";
import { prefer, preference } from "../preferences.js";
import { editionName, t } from "../strings.js";
import { announce } from "./toast.js";

const SEEN = `build ${root.pathname}`;
const WORKER = new URL("service-worker.js", root);
/** Absent on plain http. @type {ServiceWorkerContainer | undefined} */
const workers = navigator.serviceWorker;
// Reports of progress can arrive after the failure that ended them.
let downloading = false;
let withRulings = workers?.controller?.scriptURL.endsWith("?rulings") ?? false;

export const keepsRulings = () => withRulings;

/** A copy that is already kept gains or loses the cards' rulings at once. @param {boolean} wanted */
export function keepRulings(wanted) {
  withRulings = wanted;
  if (workers?.controller || downloading) keep();
}

/** @param {string} role */
const buttons = (role) =>
  /** @type {HTMLButtonElement[]} */ ([...document.querySelectorAll(`[data-offline=${role}]`)]);

/** @param {"keep" | "busy" | "kept"} state */
function showState(state, progress = 0) {
  downloading = state === "busy";
  for (const button of buttons("keep")) {
    button.disabled = state !== "keep";
    button.textContent =
      state === "busy"
        ? t("offline.progress", { percent: Math.floor(100 * progress) })
        : t(`offline.${state}`);
  }
  for (const button of buttons("forget")) button.hidden = state !== "kept";
}

async function keep() {
  showState("busy");
  if (!workers) return giveUp("unavailable");
  const registration = await workers
    .register(withRulings ? `${WORKER}?rulings` : WORKER)
    .catch(() => {});
  if (!registration) return giveUp((await serverTrouble()) ?? "unavailable");
  askForPersistence();
  const { installing } = registration;
  let hasInstalled = false;
  installing?.addEventListener("statechange", async () => {
    // A worker is also redundant once another has taken its place.
    const next = registration.installing ?? registration.waiting;
    hasInstalled ||= installing.state === "installed";
    if (installing.state === "redundant" && !hasInstalled && (!next || next === installing))
      giveUp((await serverTrouble()) ?? "failed");
  });
  if (!installing) registration.active?.postMessage("build?");
}

/** Browsers give no cause for a failure, and `navigator.onLine` is true on a dead wifi. */
const serverTrouble = () =>
  fetch(WORKER, { method: "HEAD", cache: "no-store" }).then(
    (response) => (response.ok ? undefined : "refused"),
    () => "unreachable",
  );

/** The first reason given stands. @param {string} reason */
function giveUp(reason) {
  if (!downloading) return;
  showState("keep");
  announce(t(`offline.${reason}`));
}

async function forget() {
  await (await workers?.getRegistration(root))?.unregister();
  for (const name of await caches.keys()) {
    if (name.startsWith(`arbitre ${root} `)) await caches.delete(name);
  }
  prefer(SEEN, "");
  location.reload();
}

/** @param {string} build The one now in charge. @param {boolean} midVisit This page came from the one before. */
async function noteBuild(build, midVisit) {
  showState("kept");
  const seen = preference(SEEN);
  if (seen === build || !(prefer(SEEN, build) || midVisit)) return;
  const toBoard = h("a", { href: address("board.html") }, t("board.offline-too"));
  // A page that runs Python fetches it by itself.
  if (!seen)
    return announce(t("offline.done"), " ", !document.getElementById("offline-state") && toBoard);
  const { latest } = await (await fetch(new URL("data/library.json", root))).json();
  const reload = midVisit && h("button", { onclick: () => location.reload() }, t("offline.reload"));
  announce(t("offline.replaced", { edition: editionName(latest) }), " ", reload);
}

export function watchOffline() {
  for (const button of buttons("keep")) button.addEventListener("click", keep);
  for (const button of buttons("forget")) button.addEventListener("click", forget);
  let midVisit = false;
  workers?.addEventListener("message", ({ data }) => {
    if (data.build) noteBuild(data.build, midVisit);
    else if (data.full) giveUp("full");
    else if (downloading) showState("busy", data.progress);
  });
  workers?.addEventListener("controllerchange", () => {
    midVisit = true;
    workers.controller?.postMessage("build?");
  });
  workers?.startMessages();
  workers?.controller?.postMessage("build?");
  // With no network the check fails, and the copy stays.
  workers
    ?.getRegistration(root)
    .then((found) => found?.update())
    .catch(() => {});
}

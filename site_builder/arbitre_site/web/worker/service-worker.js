// Keeps one build of the site on the device, whole. `offline.py` writes what it reads.

/** Filled in by each build, which is how a browser learns that there is a new one. */
const BUILD = "";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Several sites can share a host, and so its caches.
const FAMILY = `arbitre ${scope} `;
const CACHE = FAMILY + BUILD;
const INDEX = `offline/${BUILD}.json`;
const AT_ONCE = 6;
/** The choice is in this script's address, where it outlasts a new build. */
const KEEPS_RULINGS = worker.location.search === "?rulings";

/** @typedef {Record<string, string>} Checksums By file. */
/** @typedef {{packs: number, files: Checksums, rulings: Checksums}} Index */

/** @param {object} message */
async function tell(message) {
  for (const client of await worker.clients.matchAll({ includeUncontrolled: true })) {
    client.postMessage(message);
  }
}

/** Until this succeeds the last build stays in charge. A second try resumes. */
async function download() {
  const cache = await caches.open(CACHE);
  const index = await fetch(INDEX);
  /** @type {Index} */
  const { files, rulings } = await index.clone().json();
  await cache.put(INDEX, index);
  const waiting = Object.entries(KEEPS_RULINGS ? { ...files, ...rulings } : files);
  const total = waiting.length;
  const fetchSome = async () => {
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      // The checksum keeps out a file of another build, should the site change meanwhile.
      const request = new Request(next[0], { cache: "no-cache", integrity: next[1] });
      if (!(await cache.match(request))) await cache.add(request);
      await tell({ progress: 1 - waiting.length / total });
    }
  };
  const lanes = Array.from({ length: AT_ONCE }, fetchSome);
  await Promise.all(lanes).finally(() => {
    // After a failure, no lane may go on reporting progress.
    waiting.length = 0;
    return Promise.allSettled(lanes);
  });
  for (const name of KEEPS_RULINGS ? [] : Object.keys(rulings)) await cache.delete(name);
  await worker.skipWaiting();
}

/** @param {Error} error */
async function reportFailure(error) {
  if (error.name === "QuotaExceededError") await tell({ full: true });
  throw error;
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** Thousands of pages travel and are stored in a few packs. @param {Cache} cache @param {string} path */
async function packedPage(cache, path) {
  /** @type {Index | undefined} */
  const index = await (await cache.match(INDEX))?.json();
  if (!index) return undefined;
  const family = path.replace(/^..\/|[a-z]?\.html$/g, "");
  const number = [...family].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 0);
  const pack = await cache.match(`offline/${number % index.packs}.pack`);
  const unpacked = pack?.body?.pipeThrough(new DecompressionStream("gzip"));
  const page = unpacked && (await new Response(unpacked).json())[path];
  return page && new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const cache = await caches.open(CACHE);
  const path = request.url.replace(/[?#].*/, "").slice(scope.length);
  const isPage = request.mode === "navigate";
  // Some hosts drop `index.html` and `.html` from addresses, so a page has one name here.
  const page = path.replace(/(^|\/)$/, "$1index").replace(/(\.html)?$/, ".html");
  const kept =
    (isPage && ((await packedPage(cache, page)) || (await cache.match(page)))) ||
    (await cache.match(request, { ignoreSearch: isPage }));
  if (kept) return kept;
  try {
    const response = await fetch(request);
    if (response.status === 200)
      event.waitUntil(cache.put(isPage ? page : request, response.clone()).catch(() => {}));
    return response;
  } catch (error) {
    const language = path.startsWith("fr/") ? "fr" : "en";
    if (!isPage || path.endsWith("offline.html")) throw error;
    return Response.redirect(`${scope}${language}/offline.html#not-kept`);
  }
}

worker.addEventListener("install", (event) => event.waitUntil(download().catch(reportFailure)));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => event.source?.postMessage({ build: BUILD }));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event));
});

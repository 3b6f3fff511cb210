// The page's line to a module of `arbitre_site.browser`, which a worker runs through Pyodide.
import { language, root } from "../addresses.js";
import { load } from "../data.js";

/** @typedef {{home: string, files: string[], links: Record<string, Record<string, string>>}} Facts */
/** @typedef {{loading?: number, working?: number}} Progress Each is a share, from 0 to 1. */

/** @returns {Promise<Facts>} */
export const facts = () => load("play.json");

async function pyodideFiles() {
  const { home, files } = await facts();
  return files.map((name) => new URL(home + name, root).href);
}

/** @type {Worker | undefined} */
let running;

/** @param {Worker} worker @param {object} message @param {(progress: Progress) => void} onProgress @returns {Promise<object>} */
function send(worker, message, onProgress) {
  return new Promise((resolve, reject) => {
    worker.onerror = reject;
    worker.onmessage = ({ data }) => {
      if (data.reply) resolve(data.reply);
      else if (data.failure) reject(new Error(data.failure));
      else onProgress(data);
    };
    worker.postMessage(message);
  });
}

export const isLoaded = () => running !== undefined;

/**
 * The first request loads Pyodide, and names the page's one module. Ask one thing at a time.
 * @param {string} module @param {object} request @param {(progress: Progress) => void} onProgress
 * @returns {Promise<{problem?: string}>} The module's reply. A problem names a string.
 */
export async function askPython(module, request, onProgress) {
  if (!running) {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const failed = new Promise((_, reject) => worker.addEventListener("error", reject));
    try {
      const start = async () =>
        send(worker, { files: await pyodideFiles(), module, language }, onProgress);
      await Promise.race([start(), failed]);
      running = worker;
    } catch (error) {
      console.warn(error);
      worker.terminate();
      return { problem: "not-loaded" };
    }
  }
  return send(running, request, onProgress).catch((error) => {
    console.error(error);
    return { problem: "broken" };
  });
}

/** Pass Pyodide through the service worker, which may have come after it. Says whether it is kept. */
export async function keepOffline() {
  if (!navigator.serviceWorker?.controller) return false;
  /** @param {string} file */
  const kept = async (file) => (await caches.match(file)) ?? (await fetch(file));
  try {
    const responses = await Promise.all((await pyodideFiles()).map(kept));
    await Promise.all(responses.map((response) => response.blob()));
    return responses.every((response) => response.ok);
  } catch {
    return false;
  }
}

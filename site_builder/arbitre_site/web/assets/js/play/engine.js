// The page's line to the Python engine, which `views/free_play.py` answers.
import { language, root } from "../addresses.js";
import { load } from "../data.js";

/** @typedef {{category: string, kind: string, text: string, rules: [edition: string, key: string][]}} Line */
/**
 * @typedef {object} Game
 * @property {string} link The fragment that holds it.
 * @property {string} era
 * @property {{variant: string, keep_last_marker?: boolean}} settings
 * @property {number} moves
 * @property {import("../table/snapshot.js").Snapshot} table
 * @property {Line[][]} accounts Of the last moves, oldest first. Setting up is move 0.
 */
/** @typedef {"start" | "open" | "undo" | "end_turn" | "extra_turn" | "leave"} Verb */
/** @typedef {{game?: Game, refusal?: Line, problem?: string}} Reply A problem names a string. */
/** @typedef {{home: string, files: string[], links: Record<string, Record<string, string>>}} Facts */

/** @returns {Promise<Facts>} */
export const facts = () => load("play.json");

async function pyodideFiles() {
  const { home, files } = await facts();
  return files.map((name) => new URL(home + name, root).href);
}

/** @type {Worker | undefined} */
let running;

/** @param {Worker} worker @param {object} message @param {(share: number) => void} [onProgress] @returns {Promise<Reply>} */
function send(worker, message, onProgress) {
  return new Promise((resolve, reject) => {
    worker.onerror = reject;
    worker.onmessage = ({ data }) => {
      if (data.reply) resolve(data.reply);
      else if (data.failure) reject(new Error(data.failure));
      else onProgress?.(data.progress);
    };
    worker.postMessage(message);
  });
}

export const isLoaded = () => running !== undefined;

/**
 * The first request loads Pyodide. Ask one thing at a time.
 * @param {Verb} verb @param {unknown} value @param {(share: number) => void} onProgress
 * @returns {Promise<Reply>}
 */
export async function ask(verb, value, onProgress) {
  if (!running) {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const failed = new Promise((_, reject) => worker.addEventListener("error", reject));
    try {
      const started = pyodideFiles().then((files) => send(worker, { files, language }));
      await Promise.race([started, failed]);
      running = worker;
    } catch (error) {
      console.warn(error);
      worker.terminate();
      return { problem: "not-loaded" };
    }
  }
  return send(running, { verb, value }, onProgress).catch((error) => {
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

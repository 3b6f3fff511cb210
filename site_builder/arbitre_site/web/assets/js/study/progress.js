// Progress in IndexedDB. Each write merges inside a transaction, so no tab overwrites another.
import { askForPersistence } from "../persistence.js";
import { FORMAT, merged } from "./progress-file.js";

/** @import { Kept } from "./progress-file.js" */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Progress {
  /** What this page knows. With storage blocked, it is all there is. @type {Map<string, Kept>} */
  cards = new Map();
  /** @type {IDBDatabase | undefined} */
  #database;
  #onTrouble;

  /** @param {(name: string) => void} onTrouble Gets the name of a string. */
  constructor(onTrouble) {
    this.#onTrouble = onTrouble;
  }

  /** Take in what is stored, which another tab may have added to. */
  async refresh() {
    try {
      this.#database ??= await this.#open();
      this.#remember(
        await result(this.#database.transaction("cards").objectStore("cards").getAll()),
      );
    } catch (error) {
      this.#report(error);
    }
  }

  /** Store all of these or none. @param {Kept[]} cards */
  async add(cards) {
    askForPersistence();
    this.#remember(cards);
    try {
      this.#database ??= await this.#open();
      const transaction = this.#database.transaction("cards", "readwrite");
      const store = transaction.objectStore("cards");
      for (const { id } of cards) {
        const stored = store.get(id);
        stored.onsuccess = () =>
          store.put(merged(stored.result, /** @type {Kept} */ (this.cards.get(id))));
      }
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = reject;
      });
    } catch (error) {
      this.#report(error);
    }
  }

  /** @param {unknown} error */
  #report(error) {
    const isNewer = error instanceof DOMException && error.name === "VersionError";
    this.#onTrouble(isNewer ? "study.newer-store" : "study.blocked");
  }

  /** @param {Kept[]} cards */
  #remember(cards) {
    for (const card of cards) this.cards.set(card.id, merged(this.cards.get(card.id), card));
  }

  async #open() {
    const request = indexedDB.open("arbitre-study", FORMAT);
    request.onupgradeneeded = () => request.result.createObjectStore("cards", { keyPath: "id" });
    const database = await result(request);
    database.onversionchange = () => database.close();
    // Safari drops the connection of a tab left in the background.
    database.onclose = () => {
      this.#database = undefined;
    };
    return database;
  }
}

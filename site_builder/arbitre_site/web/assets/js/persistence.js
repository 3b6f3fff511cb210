// Whether the browser may delete what the site stores, as Safari does after a week without a visit.

/** Absent on plain http. @type {StorageManager | undefined} */
const storage = navigator.storage;
let asked = false;

export const isPersistent = async () => (await storage?.persisted?.().catch(() => false)) ?? false;

/** Firefox puts the question to the reader, so ask only once they have something to lose. */
export async function askForPersistence() {
  if (asked) return;
  asked = true;
  await storage?.persist?.().catch(() => {});
  dispatchEvent(new Event("persistence"));
}

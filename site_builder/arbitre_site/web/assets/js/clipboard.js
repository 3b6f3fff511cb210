// Copying text, which a browser may refuse: plain http has no clipboard at all.

/** Whether it was copied. @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

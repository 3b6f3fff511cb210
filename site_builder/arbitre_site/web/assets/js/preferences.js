// Small choices kept on this device. With storage blocked, they last for one page.

/** @param {string} name */
export function preference(name) {
  try {
    return localStorage.getItem(`arbitre.${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value @returns {boolean} Whether it was stored. */
export function prefer(name, value) {
  try {
    localStorage.setItem(`arbitre.${name}`, value);
    return true;
  } catch {
    return false;
  }
}

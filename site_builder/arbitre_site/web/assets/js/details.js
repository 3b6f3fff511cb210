// Opens the folded parts of a page, for a link, a return or the printer.

/** @param {HTMLDetailsElement} details */
export function unfold(details) {
  details.open = true;
  // Some are drawn on this event, which the browser would only send later.
  details.dispatchEvent(new Event("toggle"));
}

/** Paper cannot be unfolded, so everything is open while the page prints. */
export function unfoldForPrinting() {
  addEventListener("beforeprint", () => {
    const closed = /** @type {NodeListOf<HTMLDetailsElement>} */ (
      document.querySelectorAll("main details:not([open])")
    );
    closed.forEach(unfold);
    const foldAgain = () => {
      for (const details of closed) details.open = false;
    };
    addEventListener("afterprint", foldAgain, { once: true });
  });
}

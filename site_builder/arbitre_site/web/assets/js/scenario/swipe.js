// Telling a sideways swipe from a scroll or a pinch.

const SHORTEST = 60;

/** @param {HTMLElement} area @param {(direction: number) => void} onSwipe Gets 1 for onward, -1 for back. */
export function watchSwipes(area, onSwipe) {
  /** @type {Touch | undefined} */
  let touched;
  /** @param {TouchEvent} event */
  const note = ({ touches }) => {
    touched = touches.length === 1 ? touches[0] : undefined;
  };
  area.addEventListener("touchstart", note, { passive: true });
  area.addEventListener("touchend", ({ changedTouches: [lifted] }) => {
    if (!touched || (visualViewport?.scale ?? 1) > 1) return;
    const [across, down] = [lifted.clientX - touched.clientX, lifted.clientY - touched.clientY];
    if (Math.abs(across) > Math.max(SHORTEST, 2 * Math.abs(down))) onSwipe(-Math.sign(across));
  });
}

// Swipes across the board.

const SWIPE_PX = 40;
/** Browsers report a page that is not pinched as a little more or less than 1. */
const LEAST_ZOOM = 1.02;

function isZoomed() {
  return (visualViewport?.scale ?? 1) > LEAST_ZOOM;
}

/**
 * While the page is zoomed in, a drag pans it and is no swipe.
 * @param {HTMLElement} area
 * @param {(isForward: boolean) => void} onSwipe
 */
export function listenForSwipes(area, onSwipe) {
  /** @type {Touch | undefined} */
  let start;
  visualViewport?.addEventListener("resize", () => document.documentElement.classList.toggle("zoomed", isZoomed()));
  area.addEventListener("touchstart", ({ touches }) => (start = touches.length === 1 ? touches[0] : undefined), { passive: true });
  area.addEventListener("touchend", ({ changedTouches: [end] }) => {
    if (!start || isZoomed()) return;
    const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
    if (Math.abs(across) > Math.max(SWIPE_PX, Math.abs(down))) onSwipe(across < 0);
  });
}

// Swipes across the board, and double taps anywhere.

const SWIPE_PX = 40;
const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PX = 30;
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
  /** @type {PointerEvent | null} */
  let start = null;
  visualViewport?.addEventListener("resize", () => document.documentElement.classList.toggle("zoomed", isZoomed()));
  area.addEventListener("pointerdown", (press) => (start = press.isPrimary && press.pointerType === "touch" ? press : null));
  area.addEventListener("pointerup", (end) => {
    if (!start || isZoomed()) return;
    const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
    if (Math.abs(across) > Math.max(SWIPE_PX, Math.abs(down))) onSwipe(across < 0);
  });
}

/**
 * The first tap may have put something else under the finger, so a second one counts only on the same button, and only if
 * that is meant to be tapped quickly.
 */
export function ignoreDoubleTaps() {
  /** @type {{ tap: MouseEvent, control: Element | null } | null} */
  let last = null;
  addEventListener("click", (tap) => {
    const control = tap.target instanceof Element ? tap.target.closest("button, input, label, select") : null;
    const isByKeyboard = tap.detail === 0;
    if (isByKeyboard) return;
    const before = last;
    // A label passes its tap on to its field, which must not look like a second one.
    if (!control || control.tagName === "BUTTON") last = { tap, control };
    if (!before || tap.timeStamp - before.tap.timeStamp > DOUBLE_TAP_MS) return;
    if (Math.hypot(tap.clientX - before.tap.clientX, tap.clientY - before.tap.clientY) > DOUBLE_TAP_PX) return;
    if (control === before.control && control?.classList.contains("repeats")) return;
    last = { tap, control: before.control };
    tap.preventDefault();
    tap.stopPropagation();
  }, { capture: true });
}

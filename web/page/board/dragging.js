// Drags a marble to another hole. The inset shows what is under the finger.

import { layer, marbleElements, putMarble } from "./board.js";
import { pointOf, showInset, shownBox } from "./camera.js";
import { lookAt, nearest, presentAim, ringAt } from "./targets.js";

/** @import { Hole, Point } from "../messages.js" */

const GRAB_REACH_PX = 22;
const DROP_REACH_PX = 36;
const LEAST_DRAG_PX = 7;
/** In the board's own units. */
const INSET_REACH = 85;

/**
 * @param {Hole[]} holes
 * @param {number} from
 * @returns {number[]} The track, and that marble's own home and bench.
 */
export function destinations(holes, from) {
  const { occupant } = holes[from];
  return [...holes.keys()].filter((hole) => (holes[hole].owner ?? occupant) === occupant);
}

/** @param {Point} point */
function marbleOn([x, y]) {
  return marbleElements().find((marble) => marble.getAttribute("transform") === `translate(${x} ${y})`);
}

/**
 * @param {HTMLElement} area
 * @param {PointerEvent} press
 */
function beginDrag(area, press) {
  const aim = presentAim();
  if (!aim?.onDrag || !press.isPrimary) return;
  const { holes, onDrag } = aim;
  const [from] = nearest(pointOf(press), holes.map((hole) => (hole.occupant === null ? [] : hole.points)), GRAB_REACH_PX);
  const marble = from === undefined ? undefined : marbleOn(holes[from].points[0]);
  if (!marble) return;
  const open = destinations(holes, from);
  const listening = new AbortController();
  let hasMoved = false;
  /** @param {PointerEvent} event */
  const holeUnder = (event) => open[nearest(pointOf(event), open.map((hole) => holes[hole].points), DROP_REACH_PX)[0]];

  /** @param {PointerEvent} event */
  const follow = (event) => {
    hasMoved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > LEAST_DRAG_PX;
    if (!hasMoved) return;
    const hole = holeUnder(event);
    const [x, y] = hole === undefined ? pointOf(event) : holes[hole].points[0];
    putMarble(marble, [x, y]);
    layer("targets").replaceChildren(...(hole === undefined ? [] : [ringAt([x, y], "lit")]));
    showInset({ x: x - INSET_REACH, y: y - INSET_REACH, width: 2 * INSET_REACH, height: 2 * INSET_REACH }, [[x, y]]);
  };

  /** @param {PointerEvent} event */
  const drop = (event) => {
    listening.abort();
    if (!hasMoved) return;
    // A mouse ends its drag with a click, which must not pick a marble.
    /** @param {Event} click */
    const swallow = (click) => click.stopPropagation();
    area.addEventListener("click", swallow, { capture: true });
    setTimeout(() => area.removeEventListener("click", swallow, { capture: true }));
    const to = event.type === "pointerup" ? holeUnder(event) : undefined;
    putMarble(marble, holes[from].points[0]);
    lookAt(shownBox());
    if (to !== undefined && to !== from) onDrag(from, to);
  };

  const { signal } = listening;
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", drop, { signal });
  addEventListener("pointercancel", drop, { signal });
}

/** @param {HTMLElement} area */
export function listenForDrags(area) {
  area.addEventListener("pointerdown", (press) => beginDrag(area, press));
}

// The workshop's board: taps on its holes, and marbles that are dragged.

import { element } from "../dom.js";
import { candidateUnder, haloAt, lightAt, marblesIn, marblesOn, pointUnder, setMarble, showSurface } from "../exercise/surface.js";

/** @import { FigureView, Lit } from "./messages.js" */

const LEAST_SHIFT_PX = 8;

export class WorkshopBoard {
  holder = element("div", { id: "workshop-board", className: "surface" });
  marks = showSurface(this.holder, "");
  /** @type {FigureView | null} */
  view = null;
  wasDragged = false;

  /**
   * @param {(event: MouseEvent) => void} onTap
   * @param {(from: number, to: number) => void} onDrag
   */
  constructor(onTap, onDrag) {
    this.holder.onclick = (event) => this.wasDragged || onTap(event);
    this.holder.onpointerdown = (press) => {
      this.wasDragged = false;
      if (this.holder.dataset.tool === "marbles" && press.isPrimary) this.drag(press, onDrag);
    };
  }

  /**
   * @param {MouseEvent} event
   * @param {(hole: FigureView["holes"][number], index: number) => boolean} isWanted
   * @returns {number} It is -1 if there is none.
   */
  holeUnder(event, isWanted = () => true) {
    return candidateUnder(this.marks, event, this.view?.holes.map((hole, index) => (isWanted(hole, index) ? hole.points : [])) ?? []);
  }

  /**
   * @param {PointerEvent} press
   * @param {(from: number, to: number) => void} onDrag
   */
  drag(press, onDrag) {
    const from = this.holeUnder(press, ({ occupant }) => occupant !== null);
    const origin = this.view?.holes[from]?.points[0];
    const [marble] = origin ? marblesOn(marblesIn(this.holder), origin) : [];
    if (!origin || !marble) return;
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("pointermove", (event) => {
      this.wasDragged ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > LEAST_SHIFT_PX;
      if (!this.wasDragged) return;
      const point = this.view?.holes[this.holeUnder(event)]?.points[0];
      setMarble(marble, point ?? pointUnder(this.marks, event));
      this.marks.replaceChildren(...(point ? [haloAt(point, "open")] : []));
    }, { signal });
    /** @param {PointerEvent} event */
    const drop = (event) => {
      listening.abort();
      if (!this.wasDragged) return;
      const to = event.type === "pointerup" ? this.holeUnder(event) : -1;
      setMarble(marble, origin);
      this.marks.replaceChildren();
      if (to >= 0 && to !== from) onDrag(from, to);
    };
    addEventListener("pointerup", drop, { signal });
    addEventListener("pointercancel", drop, { signal });
  }

  /**
   * @param {FigureView} view
   * @param {number[]} picked
   * @param {Lit[]} lit
   */
  draw(view, picked, lit) {
    if (view.svg !== this.view?.svg) this.marks = showSurface(this.holder, view.svg);
    this.view = view;
    /** @param {number} hole */
    const shown = (hole) => view.holes[hole]?.points.slice(0, 1) ?? [];
    const lights = lit.flatMap(({ hole, badge }) => shown(hole).flatMap((point) => lightAt(point, badge, view.holes[hole].occupant !== null)));
    this.marks.replaceChildren(...lights, ...picked.flatMap(shown).map((point) => haloAt(point, "picked")));
  }
}

// Exercises, one to a screen.

import { element } from "../dom.js";
import { ExercisePlayer } from "../exercise/player.js";
import { enter } from "../state.js";
import { word } from "../words.js";

/** @import { Played } from "../exercise/moves.js" */

/**
 * @typedef {{ title: string, prose?: string, played: Played }} Exercise Its prose is HTML from the engine.
 *
 * @typedef {object} Series
 * @property {Exercise[]} exercises
 * @property {Set<number>} solved
 * @property {() => unknown} back
 * @property {() => unknown} finish
 * @property {() => void} [onSolved]
 */

/**
 * @param {Series} series
 * @param {number} index
 */
function dotsOf(series, index) {
  return series.exercises.map((_, other) => {
    const className = ["pip", series.solved.has(other) && "solved", other === index && "here"].filter(Boolean).join(" ");
    return element("span", { className });
  });
}

/**
 * @param {Series} series
 * @param {number} index
 */
export function showExercise(series, index) {
  const { exercises, solved, back, finish } = series;
  const { title, prose = "", played } = exercises[index];
  const isLast = index === exercises.length - 1;
  const dots = element("div", { className: "pips" });
  const goOn = () => (isLast ? finish() : showExercise(series, index + 1));
  const next = element("button", { id: "next-exercise", type: "button", onclick: goOn }, word(isLast ? "Done" : "NextExercise"));
  const drawProgress = () => {
    dots.replaceChildren(...(exercises.length > 1 ? dotsOf(series, index) : []));
    next.classList.toggle("ready", solved.has(index));
  };
  const player = new ExercisePlayer(played, () => {
    solved.add(index);
    series.onSolved?.();
    drawProgress();
  });
  player.foot.append(next);
  const heading = element("div", { className: "exercise-heading" }, element("h2", {}, title), dots);
  const content = element("div", { id: "exercise" }, heading, element("div", { className: "prose", innerHTML: prose }), player.element);
  const count = exercises.length > 1 ? ` ${index + 1} ${word("OutOf")} ${exercises.length}` : "";
  drawProgress();
  enter({ name: "own", title: word("Exercise") + count, back, page: () => ({ content, actions: [] }) });
  scrollTo(0, 0);
}

// A benchmark, and no test: how soon the app's workshop redraws after a key. See docs/en/benchmarks.md.

import { test } from "node:test";
import { App } from "./app.js";
import { sample } from "./support.js";

/** Runs in the page. Each time lasts until the frame with the new picture has been painted. */
async function timeKeys() {
  const [field, board] = ["#lesson-text", "#workshop-board"].map((selector) => document.querySelector(selector));
  const times = [];
  for (let count = 0; count < 60; count++) {
    await new Promise((resolve) => setTimeout(resolve, 120 + 17 * Math.random()));
    const at = field.value.indexOf("One card, two") + count;
    const redrawn = new Promise((resolve) => new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(board, { childList: true }));
    const start = performance.now();
    field.setRangeText(count % 6 === 0 ? " " : "a", at + 13, at + 13, "end");
    field.dispatchEvent(new Event("input"));
    await redrawn;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - start);
  }
  return times.sort((one, other) => one - other);
}

for (const [picture, text] of [["a zoom", sample("course")], ["the whole board", sample("course").replaceAll("zoom red\n", "")]]) {
  test(`typing a caption in the course, on ${picture}`, async (t) => {
    const app = await App.open(t);
    await app.press("#workshop", "#new-lesson");
    await app.see("#workshop-board svg");
    await app.page.fill("#lesson-text", text);
    const times = await app.page.evaluate(timeKeys);
    const [median, high] = [0.5, 0.95].map((share) => times[Math.floor(times.length * share)].toFixed(0));
    t.diagnostic(`median ${median} ms; 19 in 20 within ${high} ms`);
  });
}

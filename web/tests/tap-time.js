// A benchmark, and no test: how long the page of `play` takes from a tap to its painted result. See docs/en/benchmarks.md.

import { test } from "node:test";
import { run } from "./support.js";
import { Table } from "./table.js";

/** Runs in the page. Each time lasts until the frame with the result has been painted. */
async function timeTaps() {
  const app = document.querySelector("#app");
  const times = { choosing: [], saving: [], undoing: [], "looking back": [] };
  const changeOf = (element, options) => new Promise((resolve) => new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(element, options));
  const time = async (button, kind) => {
    // The pause leaves the last tap's glide behind, and puts this one anywhere between two frames.
    await new Promise((resolve) => setTimeout(resolve, 450 + 17 * Math.random()));
    const start = performance.now();
    button.click();
    const saves = app.ariaBusy === "true";
    while (app.ariaBusy === "true") await changeOf(app, { attributes: true });
    if (kind === "looking back") await changeOf(document.querySelector("#heading"), { childList: true });
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times[kind ?? (saves ? "saving" : "choosing")].push(performance.now() - start);
  };
  for (let count = 1; count <= 60; count++) {
    const keys = document.querySelectorAll("#keys .key:not(.idle, #unseen)");
    const button = document.querySelector("#choices .tap, #let-stand") ?? keys[(count * 7) % keys.length] ?? document.querySelector("#fold");
    await time(button ?? document.querySelector("#undo"));
    if (count % 6 > 0) continue;
    await time([...document.querySelectorAll("#strip .chip")].at(-10), "looking back");
    document.querySelector("#back-to-game").click();
    await time(document.querySelector("#undo"), "undoing");
  }
  return times;
}

const LINES = run(["simulate", "--players", "6", "--seed", "3"]).split("\n").filter((line) => !line.startsWith("hand"));
const TURNS = LINES.filter((line) => /^\s*\d+\./.test(line));

for (const turns of [30, TURNS.length - 60]) {
  test(`taps at a table of six, after ${turns} turns`, async (t) => {
    const table = await Table.open(t, { log: `${LINES.slice(0, LINES.indexOf(TURNS[turns])).join("\n")}\n`, reducedMotion: "no-preference" });
    for (const [kind, times] of Object.entries(await table.page.evaluate(timeTaps))) {
      times.sort((one, other) => one - other);
      const [median, high] = [0.5, 0.95].map((share) => times[Math.floor(times.length * share)].toFixed(0));
      t.diagnostic(`${kind}: median ${median} ms, 19 in 20 within ${high} ms, of ${times.length}`);
    }
  });
}

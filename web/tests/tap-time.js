// A benchmark, and no test: how long the page of `play` takes over a tap. See docs/performance.md.

import { test } from "node:test";
import { run } from "./support.js";
import { Table } from "./table.js";

/** Runs in the page. Each time lasts until the result has been laid out. */
async function timeTaps() {
  const main = document.querySelector("main");
  const times = { choosing: [], saving: [] };
  for (let count = 0; count < 150; count++) {
    const cards = document.querySelectorAll("#cards .card:not(.idle)");
    const button = document.querySelector("#choices button") ?? cards[(count * 7) % cards.length] ?? document.querySelector("#fold");
    const start = performance.now();
    button.click();
    await Promise.resolve();
    const saves = main.ariaBusy === "true";
    if (saves) await new Promise((resolve) => new MutationObserver(resolve).observe(main, { attributes: true }));
    main.getBoundingClientRect();
    times[saves ? "saving" : "choosing"].push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 450));
  }
  return times;
}

test("taps at a table of six", async (t) => {
  const lines = run(["simulate", "--players", "6"]).split("\n");
  const table = await Table.open(t, { log: lines.filter((line) => !line.startsWith("hand")).slice(0, 200).join("\n") });
  await table.settled();
  for (const [kind, times] of Object.entries(await table.page.evaluate(timeTaps))) {
    times.sort((one, other) => one - other);
    const [median, high] = [0.5, 0.95].map((share) => times[Math.floor(times.length * share)].toFixed(0));
    t.diagnostic(`${kind}: median ${median} ms, 19 in 20 within ${high} ms, of ${times.length}`);
  }
});

// A benchmark, and no test: the app's size and speed in Chromium at 360 px. See docs/en/benchmarks.md.
// TOK_REPLAY=$PWD/target/release/tok-replay node --test web/tests/app-time.js

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { loadavg } from "node:os";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { App } from "./app.js";
import { BUILT, builtName, serveApp } from "./site.js";
import { newFolder, newPage, sample } from "./support.js";

const BYTES_PER_MS = 10_000_000 / 8 / 1000;
const ROUND_TRIP_MS = 40;
const CHUNK_BYTES = 16 << 10;
const SLOWING = 4;
const GZIPPED = new Map([...BUILT].map(([name, bytes]) => [name, gzipSync(bytes)]));

/** The server is what is slow, so that the workers and the service worker share the one link with the page. */
async function serveSlowly(test) {
  const link = { sent: 0, freeAt: 0 };
  const site = await serveApp(test, async (response, _, name) => {
    const bytes = GZIPPED.get(name);
    link.sent += bytes.length;
    response.setHeader("Content-Encoding", "gzip");
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      const chunk = bytes.subarray(at, at + CHUNK_BYTES);
      link.freeAt = Math.max(link.freeAt, performance.now()) + chunk.length / BYTES_PER_MS;
      await pause(link.freeAt - performance.now());
      response.write(chunk);
    }
    response.end();
  });
  site.before = () => pause(ROUND_TRIP_MS);
  return { site, link };
}

/** Runs in the page before its script. It taps through to a hand of cards as soon as it can, and notes when each screen is painted. */
function playAtOnce() {
  const painted = async (selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now();
  };
  // With this seed the person plays first, so no bot's turn is waited for.
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (data) {
    postMessage.call(this, { ...data, message: data.message.replace(/"seed":\d+/, '"seed":4') });
  };
  window.times = (async () => {
    const first = await painted("#play-new");
    for (const id of ["play-new", "start"]) {
      await painted(`#${id}`);
      document.getElementById(id).click();
    }
    return { first, playable: await painted("#card-0") };
  })();
}

/** Runs in the page or in a worker. It gives the median time of a fixed sum. */
function timeSum() {
  const sum = (count) => {
    let total = 0;
    while (count-- > 0) total += Math.sqrt(count);
    return total;
  };
  const times = Array.from({ length: 21 }, () => {
    const start = performance.now();
    globalThis.total = sum(10_000_000);
    return performance.now() - start;
  });
  return times.sort((one, other) => one - other)[10];
}

/** Runs in the page. Each time lasts until the frame with the result has been painted. */
async function timeTaps() {
  const app = document.querySelector("#app");
  const times = [];
  for (let count = 1; count <= 40; count++) {
    // The pause leaves the last tap's glide behind, and puts this one anywhere between two frames.
    await new Promise((resolve) => setTimeout(resolve, 450 + 17 * Math.random()));
    const keys = document.querySelectorAll("#keys .key:not(.idle, #unseen)");
    const button = document.querySelector("#choices .tap, #let-stand") ?? keys[(count * 7) % keys.length] ?? document.querySelector("#fold, #undo");
    const start = performance.now();
    button.click();
    if (app.ariaBusy !== "true") continue;
    while (app.ariaBusy === "true") await new Promise((resolve) => new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(app, { attributes: true }));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - start);
  }
  return times.sort((one, other) => one - other);
}

/** Runs in the page. The quick look comes first, as it does in the app. */
async function timeAnalysis({ script, wasm, log }) {
  const worker = new Worker(script);
  const view = (depth) => new Promise((resolve) => {
    worker.onmessage = ({ data }) => data.json && resolve();
    worker.postMessage({ wasm, message: JSON.stringify({ lang: "en", request: { view: { log, depth } } }), bytes: new Uint8Array() });
  });
  await view("quick");
  const start = performance.now();
  await view("full");
  return performance.now() - start;
}

function report(test, text) {
  test.diagnostic(`${text} (load ${loadavg()[0].toFixed(1)})`);
}

test("a first visit", async (t) => {
  const { site, link } = await serveSlowly(t);
  const app = new App(t, site, await newPage(t, { viewport: { width: 360, height: 640 } }, (url) => url.startsWith(site.url)));
  const session = await app.page.context().newCDPSession(app.page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWING });
  await app.page.addInitScript(playAtOnce);
  await app.page.goto(site.url);
  const { first, playable } = await app.page.evaluate(() => window.times);
  report(t, `first screen ${first.toFixed(0)} ms, of 1000; playable game ${playable.toFixed(0)} ms, of 3000`);
  await app.hasCached("manifest.json");
  report(t, `${(link.sent / 1e6).toFixed(2)} MB gzipped, of 1.5, with all that the service worker keeps at first`);
  const timeBoth = async () => [await app.page.evaluate(timeSum), await app.page.workers()[0].evaluate(timeSum)];
  const slowed = await timeBoth();
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const [page, worker] = (await timeBoth()).map((time, index) => (slowed[index] / time).toFixed(1));
  report(t, `the page was slowed ${page} times, and the engine's worker ${worker} times`);
});

test("a tap that saves a turn", async (t) => {
  const app = await App.open(t, { reducedMotion: "no-preference" });
  await app.keep(`${sample("game").replace(/^hand.*\n/gm, "").split("\n151. ")[0]}\n`);
  await app.press("#go-on-last");
  await app.see("#key-K");
  const times = await app.page.evaluate(timeTaps);
  const [median, high] = [0.5, 0.95].map((share) => times[Math.floor(times.length * share)].toFixed(0));
  report(t, `after 150 turns: median ${median} ms, of 50; 19 in 20 within ${high} ms, of ${times.length} taps`);
});

test("a full analysis", async (t) => {
  const log = sample("game");
  const start = performance.now();
  const { status } = spawnSync("taskset", ["-c", "0", process.env.TOK_REPLAY, "analyze", "-"], { input: log, cwd: newFolder() });
  const native = performance.now() - start;
  assert.equal(status, 0);
  const { page } = await App.open(t);
  const inBrowser = await page.evaluate(timeAnalysis, { script: builtName("jobs.js"), wasm: builtName("jobs.wasm"), log });
  report(t, `${inBrowser.toFixed(0)} ms against ${native.toFixed(0)} ms on one native thread: ${(inBrowser / native).toFixed(2)} times, of 2`);
});

// The main jobs, in Chromium, Firefox and WebKit. With `SCREENSHOTS=FOLDER`, each leaves a picture there.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { everywhere, press, see } from "./browsers.js";
import { newFolder, run, sample, startPlay } from "./program.js";

const PLAYERS = "players red Ana, blue Luis\ndealer blue\n";

/** Runs in the page. */
function middleOfMarble(place) {
  const { x, y } = new DOMPoint().matrixTransform(document.querySelector(`#board [data-at="${place}"]`).getScreenCTM());
  return { x, y };
}

async function photograph(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot(join(process.env.SCREENSHOTS, `${page.browser}-${name}.png`));
}

/** Returns a function that reads the log. */
async function sitDown(page, t, log) {
  const file = join(newFolder(), "game.tok");
  writeFileSync(file, log);
  await page.open(await startPlay(t, [file]));
  return () => readFileSync(file, "utf8");
}

async function stepThroughSavedGame(page) {
  const folder = newFolder();
  run(["-", "--turns", "0", "-o", folder], sample("game"));
  await page.open(pathToFileURL(join(folder, "index.html")));
  await page.click("#next");
  await page.waitFor(() => location.hash === "#turn-1");
  await press(page, "#next-capture");
  await see(page, "#heading", "Turn 52 ");
  await photograph(page, "saved");
}

async function recordMendAndUndo(page, t) {
  const log = await sitDown(page, t, `${PLAYERS}place red B1\nplace blue Y1\n`);
  await page.click("#key-5");
  await see(page, "#caption", "What did Luis play");
  await press(page, "#key-3", '#strip [data-step="2"]', "#previous");
  await see(page, "#caption", "Ana played a 5");
  await press(page, "#other-card", "#key-9");
  await see(page, '#strip [data-step="1"]', "9");
  assert.match(log(), /red 9 B1-B10\n2\. blue 3 Y1-Y4\n$/);
  await press(page, "#undo");
  await see(page, '#strip [data-step="1"]', "5");
  await press(page, "#menu", "#different");
  await see(page, "#done");
  await page.drag(await page.evaluate(middleOfMarble, "blue6"), await page.evaluate(middleOfMarble, "yellow4"));
  await see(page, "#shift-from", "Ana: Y4");
  assert.match(log(), /place red Y4\n/);
  await press(page, "#done");
  await photograph(page, "recording");
}

async function playAndShare(page, t) {
  const log = await sitDown(page, t, `${PLAYERS}# play: seed 1, coach off, blue greedy
place red R12 H2 H3 H4\nplace blue Y1\nhand red 2 3 7 9 10\nhand blue 3 5 6 8 10\n`);
  await press(page, "#card-1");
  await photograph(page, "choosing");
  await press(page, "#choice-0");
  await see(page, '#strip [data-step="2"]');
  await press(page, "#card-0", "#choice-0");
  await see(page, "#content h2", "Ana won");
  assert.match(log(), /winner red/);
  await page.evaluate(() => {
    window.shared = [];
    Object.assign(navigator, { canShare: () => true, share: async ({ files }) => window.shared.push(files[0]) });
  });
  await press(page, "#share", "#share-card", "#share-replay", "#share-log");
  const beginnings = await page.evaluate(() => Promise.all(window.shared.map((file) => file.slice(1, 4).text())));
  assert.deepEqual(beginnings, ["PNG", "!do", "lay"]);
}

everywhere("the main jobs", async (page, t) => {
  await t.test("a saved game is stepped through", () => stepThroughSavedGame(page));
  await t.test("a real game is recorded, mended and undone", (job) => recordMendAndUndo(page, job));
  await t.test("a game against a bot is played, ended and shared", (job) => playAndShare(page, job));
});

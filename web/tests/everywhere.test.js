// The main jobs, in Chromium, Firefox and WebKit.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { everywhere } from "./browsers.js";
import { newFolder, run, sample, startPlay } from "./program.js";

everywhere("a saved game steps forward, and `play` saves a turn", async (page, t) => {
  const folder = newFolder();
  run(["-", "--turns", "0", "-o", folder], sample("game"));
  await page.open(pathToFileURL(join(folder, "index.html")));
  await page.click("#next");
  await page.waitFor(() => location.hash === "#turn-1");

  const log = join(folder, "game.tok");
  writeFileSync(log, "players red Ana, blue Luis\ndealer blue\n");
  await page.open(await startPlay(t, [log]));
  await page.click("#fold");
  await page.waitFor(() => document.querySelector("#turns").textContent.includes("Ana"));
  assert.match(readFileSync(log, "utf8"), /1\. \w+ fold/);
});

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { findChromium } from "./drivers.js";
import { newFolder, run } from "./program.js";

export { newFolder, run, sample } from "./program.js";

const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-quic"] });
after(() => browser.close());

/** When the test ends there must have been no error, and no request that `mayRequest` does not allow. */
export async function newPage(test, options, mayRequest = () => false) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  const faults = [];
  // The browser itself reports an allowed request that gets no answer.
  page.on("console", (message) => message.type() === "error" && !(message.text().includes("net::") && mayRequest(message.location().url)) && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.message()));
  page.on("request", (request) => request.isNavigationRequest() || mayRequest(request.url()) || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return page;
}

/** Opens a log's viewer. */
export async function open(test, log, { hash = "", command = ["-", "--turns", "0"], ...options } = {}) {
  const folder = newFolder();
  run([...command, "-o", folder], log);
  const page = await newPage(test, options);
  await page.goto(pathToFileURL(join(folder, "index.html")).href + hash);
  const json = join(folder, "replay.json");
  return { page, replay: existsSync(json) ? JSON.parse(readFileSync(json, "utf8")).replay : [] };
}

export function hash(page) {
  return page.evaluate(() => location.hash);
}

export const QUICK_LOOK = ["analyze", "-", "--rollouts", "0"];

/** Runs in the page: the smallest text that is shown, with its size on the screen. */
export function smallestText() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  let smallest = { size: Infinity, text: "" };
  while (walker.nextNode()) {
    const { parentElement: element, textContent: text } = walker.currentNode;
    if (!text.trim() || element.getClientRects().length === 0) continue;
    const matrix = element.getScreenCTM?.();
    const size = parseFloat(getComputedStyle(element).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
    if (size < smallest.size) smallest = { size, text };
  }
  return smallest;
}

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { PATIENCE_MS, findChromium } from "./drivers.js";
import { newFolder, run } from "./program.js";

export { newFolder, run, sample } from "./program.js";

const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-quic"] });
after(() => browser.close());

/** When the test ends there must have been no error, and no request that `mayRequest` does not allow. */
export function watchPage(test, page, mayRequest) {
  page.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  // The browser itself reports an allowed request that gets no answer.
  page.on("console", (message) => message.type() === "error" && !(message.text().includes("net::") && mayRequest(message.location().url)) && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.message()));
  page.on("request", (request) => request.isNavigationRequest() || mayRequest(request.url()) || faults.push(request.url()));
  test.after(async () => {
    await page.context().close();
    assert.deepEqual(faults, []);
  });
}

export async function newPage(test, options, mayRequest = () => false) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  watchPage(test, page, mayRequest);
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

/** Touches carry times of their own, so that no test waits to keep two taps apart, and no busy machine parts a double one. */
const fingers = new WeakMap();

/** Each step is a type of touch, its point if it has one, and the seconds since the last. */
export async function touch(page, steps) {
  if (!fingers.has(page)) fingers.set(page, { session: await page.context().newCDPSession(page), time: Date.now() / 1000 });
  const finger = fingers.get(page);
  await page.evaluate(() => {
    window.lifted = new Promise((resolve) => addEventListener("pointerup", () => requestAnimationFrame(() => setTimeout(resolve)), { once: true, capture: true }));
  });
  await Promise.all(steps.map(([type, point, after]) => {
    finger.time += after;
    return finger.session.send("Input.dispatchTouchEvent", { type, touchPoints: point ? [{ x: point.x, y: point.y }] : [], timestamp: finger.time });
  }));
  await page.evaluate(() => window.lifted);
}

export function tapAt(page, x, y, after = 1) {
  return touch(page, [["touchStart", { x, y }, after], ["touchEnd", null, 0]]);
}

export async function middleOf(page, target) {
  const locator = (typeof target === "string" ? page.locator(target) : target).first();
  await locator.waitFor();
  return locator.evaluate((element) => {
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  });
}

export async function tap(page, target) {
  await tapAt(page, ...(await middleOf(page, target)));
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

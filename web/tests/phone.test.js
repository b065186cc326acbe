import assert from "node:assert/strict";
import { test } from "node:test";
import { QUICK_LOOK, hash, open, run, sample, smallestText } from "./support.js";

const SIX = run(["simulate", "--players", "6", "--lang", "es", "--seed", "3"]);
const DRAWN_ON = `study\nplace red R14 B3\nplace blue G5\nhand red 4 7 J Q\nred Q B3\noptions red\nlabel R16 "The gate"
red 4 back\ntrail 2\nzoom red\nred 5`;
const PAGES = {
  "a game": [sample("game"), QUICK_LOOK],
  "a Spanish table log": [sample("mesa"), QUICK_LOOK],
  "six players in Spanish": [SIX, QUICK_LOOK],
  "drawings and an error": [DRAWN_ON, ["-"]],
};

/** Runs in the page: what is wrong with the fit of each frame. */
async function misfits(smallestTextSource) {
  const smallest = new Function(`return ${smallestTextSource}`)();
  const faults = [];
  const addresses = [...document.querySelectorAll("#record :is(.list, .faults) a.row[href]")].map((row) => row.hash);
  const longest = [...document.querySelectorAll("#list a.row[href]")].sort((one, other) => other.textContent.length - one.textContent.length);
  const chosen = addresses.filter((address, index) => index % 9 === 0 || addresses.length < 9 || /^#better-\d+$/.test(address));
  const afterDeals = [...document.querySelectorAll("#list > h2 + a.row")];
  for (const address of new Set([...chosen, ...[...longest.slice(0, 8), ...afterDeals].map((row) => row.hash)])) {
    if (location.hash !== address) await new Promise((resolve) => {
      addEventListener("hashchange", resolve, { once: true });
      location.hash = address;
    });
    const { size, text } = smallest();
    if (size < 11) faults.push(`${address}: "${text}" is ${size} px`);
    for (const part of document.querySelectorAll("#board, #strip, #players, #talk, #previous, #next")) {
      const { top, bottom, left, right } = part.getBoundingClientRect();
      const isCut = part.id === "talk" && part.scrollHeight > part.clientHeight + 1;
      if (isCut || top < 0 || left < 0 || bottom > innerHeight || right > innerWidth) faults.push(`${address}: #${part.id} does not fit`);
    }
  }
  return faults;
}

for (const [name, [log, command]] of Object.entries(PAGES)) {
  test(`${name}: no text is under 11 px, and board, caption and buttons fit one screen`, async (t) => {
    const { page } = await open(t, log, { command, hasTouch: true, viewport: { width: 360, height: 640 } });
    assert.ok((await page.evaluate(smallestText)).size >= 11);
    for (const [width, height] of [[360, 640], [390, 664], [740, 330]]) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => (location.hash = "#turn-00"));
      assert.deepEqual(await page.evaluate(misfits, smallestText.toString()), [], `${width}×${height}`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  });
}

test("the board fills the width, and names only the holes of the turn", async (t) => {
  const { page } = await open(t, sample("game"), { hash: "#turn-52", viewport: { width: 360, height: 640 } });
  assert.ok((await page.locator("#ground .board").boundingBox()).width > 345);
  assert.deepEqual((await page.locator("#tags text").allTextContents()).sort(), ["B1", "B12", "B18", "R18"]);
  assert.equal(await page.isVisible("#board .numbers"), false);
  await page.check("#show-numbers");
  assert.equal(await page.isVisible("#board .numbers"), true);
});

test("zoomed in, a drag pans the board and does not change the turn", async (t) => {
  const { page } = await open(t, sample("game"), { hash: "#turn-5", viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2.5 });
  await page.waitForSelector("html.zoomed");
  for (const [type, x] of [["touchStart", 130], ["touchMove", 100], ["touchMove", 60], ["touchMove", 20], ["touchEnd"]]) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: 100 }] : [] });
  }
  await page.waitForFunction(() => visualViewport.offsetLeft > 10);
  assert.equal(await hash(page), "#turn-5");
});

// A table's screens on small phones, in Spanish and with long names.

import assert from "node:assert/strict";
import { test } from "node:test";
import { smallestText } from "./support.js";
import { DEALT, Table } from "./table.js";

const NAMES = 'players red "María Guadalupe Fernández", blue "Juan Francisco de la Cruz"';
const RECORDED = `${NAMES}\ndealer blue\nplace red R14 B3 H2 G4\nplace blue B5 B14 Y9 B6\nred 2 G4\nblue 2 Y9\nred 3 G6\nblue 3 Y11\n`;
const SHARED = DEALT.replace(/players.*/, NAMES).replace(", blue best", "");

/** Each is a log, and the taps that lead from screen to screen. */
const WALKS = {
  form: [undefined, ["#record-table", "#start"]],
  "six players": ["players red blue green yellow orange purple\ndealer red\n", ["#caption .inline"]],
  bots: [DEALT, ["#hint", "#card-4", "#help"]],
  recording: [RECORDED, ["#key-7", "#choice-1", "#key-J", "#choice-0", '#strip [data-step="2"]', "#not-played", "#cancel", "#unseen", "#done", "#menu", "#dealt-again", "#player-red", "#menu", "#end-game", "#player-red", "#share"]],
  "shared screen": [SHARED, ["#uncover", "#card-4", "#card-3", "#choice-0", "#uncover-advice", "#keep"]],
};

/** Runs in the page: what is cut off, off the screen, or too small to tap. */
function faultsOfFit(leastHeight) {
  const faults = [];
  const isShown = (element) => element.getClientRects().length > 0;
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  for (const part of all("#titles, #talk, #strip small, #app :is(button:not(.chip, #inset), h2, th)")) {
    if (part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 2) faults.push(`cut off: ${part.textContent}`);
  }
  for (const part of all("#stage, #strip, #talk, #keys, #actions, #page-actions")) {
    if (part.getBoundingClientRect().bottom > innerHeight + 1) faults.push(`off the screen: #${part.id}`);
  }
  for (const control of all("#app :is(button, select):not(.inline, .chip, #tools *)")) {
    const { width, height } = control.getBoundingClientRect();
    if (width < 43.9 || height < leastHeight - 0.1) faults.push(`too small: ${control.id} ${width}×${height}`);
  }
  if (document.documentElement.scrollWidth !== innerWidth) faults.push("it scrolls sideways");
  return faults;
}

for (const [name, [log, taps]] of Object.entries(WALKS)) {
  test(`${name}: no text is small or cut off, no target is small, and nothing scrolls sideways`, async (t) => {
    const table = await Table.open(t, { log, args: ["--lang", "es"] });
    const { page } = table;
    for (const target of [null, ...taps]) {
      if (target) await table.tap(target);
      for (const [width, height, leastHeight] of [[740, 330, 36], [360, 560, 44], [360, 640, 44]]) {
        await page.setViewportSize({ width, height });
        await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
        const where = `${width}×${height} after ${target}`;
        assert.deepEqual(await page.evaluate(faultsOfFit, leastHeight), [], where);
        const { size, text } = await page.evaluate(smallestText);
        assert.ok(size >= 11, `${where}: "${text}" is ${size} px`);
      }
    }
  });
}

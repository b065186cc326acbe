// A maker's rule sheet, from the text to the PDF.

import assert from "node:assert/strict";
import test from "node:test";
import { App, projectFile } from "./app.js";

const TEXT = projectFile("samples/mis-reglas.txt").toString();

test("a maker pastes a text, counts a board, picks colours, adds a logo, and gets the PDF and the figures", async (t) => {
  const app = await App.open(t);
  const { page } = app;
  await app.press("#workshop", "#rule-sheet");
  await page.fill("#pasted", `${TEXT}\nFig-12\n`);
  await app.press("#after-step-1", "#holes-fewer", "#holes-fewer", "#gate-more");
  await app.see("#own-board img");
  assert.deepEqual([await page.textContent("#holes-count"), await page.textContent("#gate-count")], ["16", "15"]);
  await app.press("#after-step-2", "#colour-pink", "#after-step-3");
  await app.see("#trouble", "from 2 to 6 colours");
  await app.press("#colour-purple", "#after-step-3");
  await app.pick(projectFile("samples/logo.svg"));
  await app.see("#remove-file");
  await app.press("#after-step-4");
  await app.see("#trouble", new RegExp(`line ${TEXT.split("\n").length + 1}, .*Fig-12`));

  await page.reload();
  await app.press("#workshop", "#rule-sheet");
  await page.fill("#pasted", TEXT);
  await app.press("#after-step-1");
  assert.equal(await page.textContent("#holes-count"), "16");
  await app.press("#after-step-2", "#after-step-3", "#after-step-4");
  await page.selectOption("#page-count", "4");
  await app.see("#own-pages img:nth-child(4)");
  const first = decodeURIComponent(await page.getAttribute("#own-pages img", "src"));
  assert.ok(first.includes("Para empezar:") && first.includes("<image") && first.includes("#f06fae"));
  const pdf = (await app.download("#download-pdf", "#share-file")).toString("latin1");
  assert.match(pdf, /^%PDF.*\/Count 4/s);
  await page.keyboard.press("Escape");
  const zip = (await app.download("#loose-figures", "#share-file")).toString("latin1");
  assert.equal(new Set(zip.match(/fig-\d\.png/g)).size, 5);
});

test("a text that names an image says how to supply it", async (t) => {
  const app = await App.open(t);
  await app.press("#workshop", "#rule-sheet");
  await app.page.fill("#pasted", TEXT);
  await app.press("#after-step-1", "#after-step-2", "#after-step-3", "#after-step-4");
  await app.see("#trouble", "choose it as your logo");
});

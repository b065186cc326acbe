// Every screen of the app and of the page passes axe-core, light and dark. The app can be used with keys alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { App, RECORDED, projectFile } from "./app.js";
import { QUICK_LOOK, open, sample } from "./support.js";
import { DEALT } from "./table.js";

const SHORT_GAME = sample("game").split("\n21. ")[0];

/** Returns a function that checks what is shown, once `selector` is there. The test fails at its end, with all that was found. */
function checker(test, page) {
  const found = [];
  test.after(() => assert.deepEqual(found, []));
  return async (selector, frame = page) => {
    await frame.waitForSelector(selector);
    if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(axe.source);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      // Only the colours differ in the dark.
      const options = { iframes: false, preload: false, resultTypes: ["violations"], ...(colorScheme === "dark" && { runOnly: ["cat.color"], rules: { "color-contrast-enhanced": { enabled: false } } }) };
      const violations = await frame.evaluate(async (options) => (await window.axe.run(options)).violations, options);
      found.push(...violations.map(({ id, nodes }) => `${selector}, ${colorScheme}: ${id} at ${nodes[0].target}: ${nodes[0].failureSummary}`));
    }
  };
}

/** Each step is the buttons to press, and last what shows that its screen has come. */
async function walk(app, check, steps) {
  for (const step of steps) {
    await app.press(...step.slice(0, -1));
    await check(step.at(-1));
  }
}

test("the first screen, Learn and My games", async (t) => {
  const app = await App.open(t, { locale: "es-MX", records: JSON.parse(projectFile("web/tests/stored/version-1.json")) });
  const check = checker(t, app.page);
  await walk(app, check, [["#go-on-last"], ["#install", "#sheet p"], ["#close", "#help", ".meanings"], ["#close", "#learn", "#course"]]);
  await walk(app, check, [["#course", ".exercise"], [".exercise .hint", ".taps button"], [".exercise .answer", ".again"], ["#back", "#continue"], ["#back", "#rule-book", "#lesson"]]);
  const frame = await (await app.page.$("#lesson")).contentFrame();
  await frame.waitForURL(/\.html$/);
  await check("h1", frame);
  await walk(app, check, [["#back", "#back", "#workshop", "#new-lesson"], ["#new-lesson", "#workshop-board svg"], ["#tool-goal", "#choose-goal"], ["#back", "#rule-sheet", "#pasted"], ["#back", "#rule-sheet"]]);
  await walk(app, check, [["#back", "#my-games", "#game-0"], ["#game-0", "#rename"], ["#rename", "#save"], ["#close", "#game-0", "#delete", "#undelete"]]);
});

test("opening and sending", async (t) => {
  const app = await App.open(t);
  const check = checker(t, app.page);
  await walk(app, check, [["#open", "#pasted"]]);
  for (const [path, ...steps] of [
    ["docs/images/play.png", ["#trouble:not(:empty)"]],
    ["tests/notes/doubtful/chatter.txt", ["#is-0-blue", "#continue", "#page-alert:not(:empty)"], ["#is-1-red", "#continue", "#do-not-know"]],
    ["tests/logs/last-turns-missing.tok", ["#choice-0", "#that-one"]],
    ["tests/logs/stray-line.tok", [".changes"]],
    ["tests/cases/variations.tok", ["#keep-all"]],
  ]) {
    await app.pick(projectFile(path));
    await walk(app, check, steps);
    if (await app.page.isHidden("#pasted")) await app.press("#back");
  }
  await app.paste(SHORT_GAME);
  await walk(app, check, [["#keep-now"], ["#menu", "#see-text"], ["#menu-share", "#share-log"], ["#send-link", "#link"]]);
});

test("a real table", async (t) => {
  const app = await App.open(t);
  const check = checker(t, app.page);
  await walk(app, check, [["#record-new", "#start"], ["#start", "#starter-red"]]);
  await app.home();
  await app.keep(`${RECORDED.replace("B1", "B1 G1")}red 5 B1\nblue 3\nred 2 G1\nblue 2\n`);
  await walk(app, check, [
    ["#go-on-last", "#key-K"],
    ["#key-5", "#choice-0"],
    ['#strip [data-step="2"]', "#other-card"],
    ["#not-played", "#let-stand"],
    ["#cancel", "#menu", "#different"],
    ["#different", "#done"],
  ]);
});

test("a game against a bot", async (t) => {
  const app = await App.open(t);
  const check = checker(t, app.page);
  await walk(app, check, [["#play-new", "#with-coach"], ["#back", "#open", "#pasted"]]);
  await app.paste(DEALT);
  await app.press("#keep-it");
  await app.see("#toast", "1");
  await walk(app, check, [
    ["#back", "#go-on-last", "#card-0"],
    ["#menu", "#pace"],
    ["#close", "#card-4", "#choice-0"],
    ["#choice-0", "#take-back"],
    ["#take-back", "#card-0", "#choice-0", "#again"],
  ]);
});

test("a saved page", async (t) => {
  const { page } = await open(t, SHORT_GAME, { command: QUICK_LOOK, viewport: { width: 1280, height: 800 } });
  const check = checker(t, page);
  await check("#replay");
  await page.click("#replay");
  await page.check("#show-others");
  await page.click("#next");
  await check("#chart svg");
});

test("a game is begun, recorded and left with keys alone, and the focus is never lost", async (t) => {
  const app = await App.open(t);
  for (const id of ["record-new", "start", "starter-red", "key-K", "back", "my-games", "game-0", "go-on"]) {
    await app.see(`#${id}`);
    const focused = () => app.page.evaluate(() => document.activeElement.id || document.activeElement.tagName);
    if (id !== "record-new") assert.notEqual(await focused(), "BODY", `before ${id}`);
    for (let tabs = 0; tabs < 80 && (await focused()) !== id; tabs++) await app.page.keyboard.press("Tab");
    await app.page.keyboard.press("Enter");
    await app.page.waitForSelector('#app[aria-busy="false"]');
  }
  await app.see("#strip .chip", "K");
});

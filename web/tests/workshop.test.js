// A teacher makes a figure and an exercise on a phone, in `play` and in the app.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { App, RECORDED } from "./app.js";
import { card, drag, marble, play, seeSaid, seeText, tapBeside } from "./lessons.js";
import { startPlay } from "./program.js";
import { newFolder, newPage, tap } from "./support.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

async function served(t, content, ...options) {
  const file = join(newFolder(), "lesson.tok");
  if (content) writeFileSync(file, content);
  const url = await startPlay(t, [file, ...options]);
  const page = await newPage(t, PHONE, (asked) => asked.startsWith(url) || asked.startsWith("blob:"));
  await page.goto(url);
  await page.waitForSelector(content?.includes("dealer") ? "#strip .chip" : "#workshop-board svg");
  return { page, file };
}

async function seeFile(page, file, wanted) {
  const read = () => existsSync(file) && readFileSync(file, "latin1");
  for (let tries = 0; tries < 1000 && read() !== wanted; tries++) await page.waitForTimeout(50);
  assert.equal(read(), wanted);
}

const press = (page, step) => tap(page, `${step}:not([aria-disabled="true"])`);

async function answer(page, text) {
  await page.fill("#asked-text", text);
  await page.keyboard.press("Enter");
}

async function download(page, product) {
  for (const step of ["#share", `#export-${product}`]) await tap(page, step);
  const [saved] = await Promise.all([page.waitForEvent("download"), tap(page, "#share-file")]);
  return readFileSync(await saved.path(), "latin1");
}

/** It names no hole. */
async function makeExercise(page) {
  const bench = `${marble("red", "bench")} >> nth=-1`;
  await page.waitForSelector(bench);
  await drag(page, `${marble("red", "bench")} >> nth=0`, 5, -3);
  await seeText(page, /place red R11\n/);
  const red = marble("red", "red11");
  await tap(page, "#as-blue");
  await tapBeside(page, red, -1, 3);
  await seeText(page, /place blue R15\n/);
  await tap(page, "#tool-label");
  await tap(page, marble("blue", "red15"));
  await answer(page, "<b>Rival</b>");
  await tap(page, "#tool-goal");
  for (const step of ["#rank-3", "#choose-goal", "#aim-takes"]) await press(page, step);
  await page.locator("#workshop-said", { hasText: "no solution" }).waitFor();
  for (const step of ["#rank-9", "#held-1"]) await tap(page, step);
  await seeText(page, /hand red 3\n/);
  for (const step of ["#rank-4", "#held-1 ~ #choose-goal", "#aim-takes", "#try-it"]) await press(page, step);
  await play(page, "4", red, page.locator(".taps button", { hasText: "forward" }));
  await seeSaid(page, "Well done!");
  await tap(page, "#next-exercise");
}

const MADE = /place red R11\nplace blue R15\nhand red 3 4\nfigure fig-1\nzoom red\nlabel R15 "<b>Rival<\/b>"\ngoal red takes\n$/;

test("in `play`, taps make an exercise, which is saved, tried and exported", async (t) => {
  const { page, file } = await served(t, null, "--workshop");
  await makeExercise(page);
  const text = await page.inputValue("#lesson-text");
  assert.match(text, MADE);
  await seeFile(page, file, text);
  assert.match(await download(page, "svg"), /&lt;b&gt;Rival/);
  assert.match(await download(page, "png"), /^.PNG/);
  assert.match(await download(page, "html"), /application\/json/);
  assert.match(await download(page, "pdf"), /^%PDF.*\/Count 2/s);
});

test("an act leaves the other lines of the file byte for byte, and Undo brings the file back", async (t) => {
  const old = "ejemplo  Canci\xf3n\r\n# m\xeda\r\ncoloca   rojo R14 C1 C3\r\n\r\nfigura salto\r\nzoom rojo\r\n";
  const { page, file } = await served(t, Buffer.from(old, "latin1"));
  for (const step of ["#tool-move", "#rank-3", marble("red", "home1")]) await tap(page, step);
  await page.locator("#workshop-said", { hasText: "se dibuja tachada" }).waitFor();
  await seeFile(page, file, `${old}ilegal rojo 3 C1\r\n`);
  await tap(page, "#undo");
  await seeFile(page, file, old);
});

test("typing redraws, and an error is marked while the last picture stays", async (t) => {
  const { page, file } = await served(t, "study\nplace red R11\nfigure a\n");
  await page.fill("#lesson-text", "study\nplace red R12\nfigure a\n");
  await page.waitForSelector(marble("red", "red12"));
  await page.fill("#lesson-text", "study\nplace red R99\nfigure a\n");
  await page.locator("#page-alert", { hasText: "Line 2:" }).waitFor();
  assert.equal(await page.textContent("#source .faulty"), "place red R99");
  assert.ok(await page.isVisible(marble("red", "red12")));
  await seeFile(page, file, "study\nplace red R99\nfigure a\n");

  writeFileSync(file, "study From an editor\n");
  await page.fill("#lesson-text", "study Mine\n");
  await seeText(page, /From an editor/);
  assert.equal(readFileSync(file, "utf8"), "study From an editor\n");
  await tap(page, "#undo");
  await seeFile(page, file, "study Mine\n");
});

test("a turn of a game in `play` opens in the workshop, and the game's file is left alone", async (t) => {
  const log = `${RECORDED}red 5\n`;
  const { page, file } = await served(t, log);
  await tap(page, '#strip [data-step="1"]');
  const [workshop] = await Promise.all([page.context().waitForEvent("page"), page.getByRole("button", { name: "Open in the workshop" }).click()]);
  await seeText(workshop, /^study Sunday, turn 1\n[^]*place red B1\n[^]*legal red 5 B1-B6\n$/);
  await workshop.locator("#file-name", { hasText: "tok-lesson.tok" }).waitFor();
  assert.equal(readFileSync(file, "utf8"), log);
});

test("the app keeps a lesson, exports it, and deletes it with a way back", async (t) => {
  const app = await App.open(t, PHONE);
  const { page } = app;
  await app.press("#workshop", "#new-lesson");
  await makeExercise(page);
  await page.waitForFunction(() => Object.values(localStorage).some((text) => text.includes("goal")));
  await page.reload();
  await seeText(page, MADE);
  assert.match(await download(page, "pdf"), /^%PDF/);
  await app.press("#share", "#delete-lesson", "#restore-lesson");
  await seeText(page, MADE);
  await app.press("#back");
  await app.see(".tile", "Lesson 1");
});

test("in the app, a turn opens in the workshop, and Back leads to the game", async (t) => {
  const app = await App.open(t, PHONE);
  await app.press("#open");
  await app.paste(`${RECORDED}red 5\n`);
  await app.press('#strip [data-step="1"]');
  await tap(app.page, app.page.getByRole("button", { name: "Open in the workshop" }));
  await seeText(app.page, /legal red 5 B1-B6/);
  await app.press("#back");
  await app.see("#title", "Sunday");
});

test("the app's course remembers what is solved, and ends at a game against a bot", async (t) => {
  const app = await App.open(t, PHONE);
  await app.press("#learn", "#course");
  await app.see("#title", "Exercise 1 of 10");
  await play(app.page, "K", marble("red", "bench"));
  await seeSaid(app.page, "Well done!");
  await app.press("#next-exercise", ".exercise .answer", "#back");
  await app.page.reload();
  await app.press("#learn", "#course");
  await app.see("#content", "Solved: 1 of 10");
  await app.press("#continue");
  await card(app.page, "Q").waitFor();
  await app.press("#back", "#exercise-10", "#next-exercise");
  await app.see("#content", "Now play a bot");
  await app.press("#play-bot");
  await app.see("#start");
});

// An exercise is played in a lesson's page, and a mistake is tried again in an analysis.

import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { card, marble, play, seeSaid } from "./lessons.js";
import { QUICK_LOOK, newFolder, newPage, open, run, tap } from "./support.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const CAPTURE = "study\nplayers red blue\nplace red R11 H1\nplace blue R15\nhand red 3 4 9\nfigure a\nzoom red\ngoal red takes\n";

async function lesson(t, log, options) {
  const file = join(newFolder(), "lesson.html");
  run(["lesson", "-", "-o", file], log);
  const page = await newPage(t, { ...PHONE, ...options });
  await page.goto(pathToFileURL(file).href);
  return page;
}

const placeOf = (page, target) => page.getAttribute(target, "transform");
const seeAt = (page, target, place) => page.locator(`${target}[transform="${place}"]`).waitFor();

test("a wrong move is shown and taken back, a forbidden one gets its rule, and a right one ends it", async (t) => {
  const page = await lesson(t, CAPTURE);
  const red = marble("red", "red11");
  const [origin, victim] = [await placeOf(page, red), await placeOf(page, marble("blue", "red15"))];
  await play(page, "3", red);
  await seeSaid(page, "With the 3 you go 3 steps. But you capture nothing.");
  assert.notEqual(await placeOf(page, red), origin);
  await seeAt(page, red, origin);
  await play(page, "9", marble("red", "home1"));
  await seeSaid(page, "That is not allowed.");
  await play(page, "4", marble("red", "bench"));
  await seeSaid(page, "ace or a king");
  await play(page, "4", red, page.locator(".taps button", { hasText: "forward" }));
  await seeSaid(page, "Well done!");
  await seeAt(page, red, victim);
  assert.equal(await page.isVisible(marble("blue", "red15")), false);
  await tap(page, ".again");
  await tap(page, red);
  await tap(page, card(page, "4"));
  await seeSaid(page, "Tap where it lands.");
});

test("any solution counts, and a move that leaves none is wrong at once", async (t) => {
  const log = "study\nplayers red blue\nplace red R14 H2 H3 H4\nhand red A 2 9\ngoal red home in 2\n";
  const page = await lesson(t, log);
  const red = marble("red", "red14");
  await play(page, "9", red);
  await seeSaid(page, "your other cards cannot do it");
  for (const [first, second] of [["A", "2"], ["2", "A"]]) {
    await play(page, first, page.locator(".taps button").first());
    await seeSaid(page, "Go on.");
    await play(page, second, page.locator(".taps button").first());
    await seeSaid(page, "Well done!");
    await tap(page, ".again");
  }
});

test("a hint names the card, and the answer is played out", async (t) => {
  const page = await lesson(t, "study\nhand red K 4 5\ngoal red home in 3\n");
  await tap(page, ".hint");
  await seeSaid(page, "Try the king.");
  await tap(page, ".exercise .answer");
  await seeSaid(page, "Then the 5, to take the marble on the track home.");
  await page.waitForSelector(".again");
});

test("with no script, and on paper, it is a figure with its task and its answer", async (t) => {
  const plain = await lesson(t, CAPTURE, { javaScriptEnabled: false });
  const printed = await lesson(t, CAPTURE);
  assert.equal(await printed.isVisible(".goal"), false);
  await printed.emulateMedia({ media: "print" });
  for (const page of [plain, printed]) {
    const shown = await Promise.all([".goal", ".set > svg", "summary", ".exercise"].map((part) => page.isVisible(part)));
    assert.deepEqual(shown, [true, true, true, false]);
  }
});

test("an analysis offers a mistake to be tried again", async (t) => {
  const log = "players red Ana, blue Luis\ndealer blue\nplace red R14 H2 H3 H4\nplace blue B14 H2 H3 H4\nhand red 3 9 9 10 Q\nred 9\n";
  const { page } = await open(t, log, { command: QUICK_LOOK, ...PHONE });
  await tap(page, "#retry-mistakes");
  await play(page, "9", marble("red", "red14"));
  await seeSaid(page, "misses a move that wins at once");
  await play(page, "3", page.locator(".taps button").first());
  await seeSaid(page, "Well done!");
  await tap(page, "#next-exercise");
  await page.waitForSelector(".praise:visible");
});

import assert from "node:assert/strict";
import { appendFileSync, mkdirSync, readFileSync, renameSync, rmdirSync } from "node:fs";
import { test } from "node:test";
import { run } from "./support.js";
import { DEALT, PLACED, Table, exported } from "./table.js";

const SMALL_BOARD = ["--board", "red,blue", "--holes", "12"];

function assertWon(log) {
  const game = exported(log);
  assert.deepEqual(game.diagnostics, []);
  assert.ok(game.winner);
  return game;
}

async function chooseSmallTable(page, second) {
  for (const section of [3, 4, 5, 6]) await page.getByLabel(`Colour ${section}`).selectOption("");
  await page.getByLabel("Player 2").selectOption(second);
  await page.getByLabel("Name 1").fill("<b>Ana</b>");
  await page.click("summary:has-text('The board')");
  await page.fill("#holes", "12");
}

async function restart(table) {
  const log = table.log();
  await table.kill();
  await table.page.waitForSelector("#trouble:has-text('does not answer')");
  await table.start();
  await table.settled();
  assert.ok(table.log().startsWith(log));
}

test("a whole game against a bot, by taps alone, outlives a kill and ends in the analysis", async (t) => {
  const table = await Table.open(t);
  const { page } = table;
  await chooseSmallTable(page, "best");
  await page.uncheck("#with-coach");
  await table.tap("#start");
  await table.hurryBots();
  const ready = page.locator('#keys .card[aria-disabled="false"]:not(.idle), #fold, #share');
  for (let turns = 0; !(await page.isVisible("#share")); turns++) {
    await ready.first().waitFor();
    if (turns === 8) {
      const hand = await page.textContent("#keys");
      await restart(table);
      assert.equal(await page.textContent("#keys"), hand);
      await table.hurryBots();
    }
    if (await page.isVisible("#share")) break;
    await table.tap(ready);
    while (await page.isVisible("#choices .tap")) await table.tap("#choices button");
  }
  const game = assertWon(table.log());
  assert.ok(game.turns > 20);
  assert.match(await page.textContent("#content tr.red th"), /^<b>Ana<\/b>/);
  await table.tap("#analysis");
  await page.waitForSelector("#content .chart");
});

const holeName = (id) => id.replace(/^([a-z])[a-z]*/, (_, initial) => initial.toUpperCase());

/** The holes that a turn would take if every step had to be tapped. */
function holesOf({ events }) {
  const ends = { out: (event) => ["bench", holeName(event.to)], move: (event) => [event.from, event.to].map(holeName) };
  ends.swap = ends.move;
  return events.flatMap((event) => ends[event.kind]?.(event) ?? []);
}

test("a real game is recorded by taps alone, mostly one or two a turn, and outlives a kill", async (t) => {
  const real = exported(run(["simulate", "--bots", "best,best", "--seed", "6", ...SMALL_BOARD]));
  const table = await Table.open(t);
  const { page } = table;
  await page.check("#record-table");
  await chooseSmallTable(page, "person");
  await table.tap("#start");
  await table.tap(real.dealer === "red" ? "#starter-blue" : "#starter-red");
  let quickTurns = 0;
  for (const turn of real.replay) {
    if (turn.turn === 20) await restart(table);
    const before = table.log();
    await (turn.card ? table.tapCard(turn.card) : table.tap("#fold"));
    let taps = 1;
    for (const hole of holesOf(turn)) {
      if (table.log() !== before) break;
      await table.tapHole(hole, turn.player);
      taps += 1;
    }
    if (table.log() === before) await table.tap(turn.events[0].kind === "swap" ? "#choices .partner" : "#choices :is(.walk, .landing)");
    quickTurns += taps <= 2 ? 1 : 0;
  }
  const positions = (game) => game.replay.map((turn) => turn.position);
  assert.deepEqual(positions(assertWon(table.log())), positions(real));
  t.diagnostic(`${quickTurns} of ${real.turns} turns took one or two taps`);
  assert.ok(quickTurns > real.turns / 2);
  assert.ok(table.gaps.length > 5 && Math.min(...table.gaps) >= 28, String(table.gaps));
});

test("a double tap plays once, and a second window follows", async (t) => {
  const table = await Table.open(t, { log: "players red blue\ndealer blue\n" });
  const second = await table.page.context().newPage();
  await second.goto(table.url);
  await table.doubleTap("#fold");
  await second.waitForSelector("#strip .chip:not(.coming)");
  assert.equal(exported(table.log()).turns, 1);
});

test("a 7 is split and a jack swapped on the board, and a wrong tap gets its reason drawn", async (t) => {
  const table = await Table.open(t, { log: PLACED });
  await table.tapCard("7");
  for (const hole of ["B3", "B5", "R14"]) await table.tapHole(hole);
  assert.equal(table.lastLine(), "1. red 7 B3xB5 R14-B1");
  await table.tapCard("J");
  await table.tapHole("B5");
  await table.page.waitForSelector("#caption .remark");
  assert.ok((await table.page.locator("#board .sign").count()) > 0);
  for (const hole of ["B14", "B1"]) await table.tapHole(hole);
  assert.match(table.lastLine(), /^2\. blue J B14.+B1$/);
});

test("the coach gives the hint, speaks after a mistake, and takes it back", async (t) => {
  const table = await Table.open(t, { log: DEALT });
  await table.tap("#hint");
  await table.page.waitForSelector("#caption:has-text('would play the 2')");
  await table.tapCard("9");
  assert.equal(await table.page.locator("#targets .chosen").count(), 1);
  await table.tapHole("B6");
  await table.page.waitForSelector("#take-back");
  assert.match(await table.caption(), /Blunder: it misses a move that wins at once\. You have [\d.]+% to win, instead of 100\.0%.*would play the 2/);
  await table.tap("#take-back");
  assert.equal(table.log(), DEALT);
});

test("a marble is put right, and a note is kept", async (t) => {
  const table = await Table.open(t, { log: `${PLACED}Ana 2 B3-B5 # mine\n` });
  await table.tap("#menu", "#different");
  for (const [from, to] of [["R14", "R12"], ["B5", "B6"]]) {
    await table.tapHole(from);
    await table.tapHole(to);
  }
  await table.tap("#done");
  assert.ok(table.log().endsWith("# mine\nplace red R12 B6 H2\n"));
  await table.tap("#undo");
  await table.tap("#menu", "#note-on-last");
  await table.page.keyboard.type("so <i>close\n");
  await table.page.waitForSelector("#sheet", { state: "hidden" });
  await table.settled();
  assert.equal(table.log(), `${PLACED}Ana 2 B3-B5 "so <i>close" # mine\n`);
});

test("a turn that cannot be saved does not count, and an outside edit is followed", async (t) => {
  const table = await Table.open(t, { log: PLACED });
  renameSync(table.file, `${table.file}.away`);
  mkdirSync(table.file);
  await table.tapCard("A");
  await table.tap("#choices button");
  await table.page.waitForSelector("#trouble:not(:empty)");
  assert.equal(await table.page.locator("#strip .chip:not(.coming)").count(), 0);
  rmdirSync(table.file);
  renameSync(`${table.file}.away`, table.file);
  appendFileSync(table.file, "Ana K out\n");
  await table.page.waitForSelector("#strip .chip:not(.coming)");
  assert.equal(await table.page.textContent("#trouble"), "");
});

test("the keyboard alone plays a turn", async (t) => {
  const table = await Table.open(t, { log: DEALT, hasTouch: false, viewport: { width: 1280, height: 720 } });
  while (!(await table.page.evaluate(() => document.activeElement.id === "card-0"))) await table.page.keyboard.press("Tab");
  for (const key of ["Enter", "2"]) await table.page.keyboard.press(key);
  await table.page.waitForSelector("#share");
  assert.equal(table.lastLine(), "winner red");
});

test("the form keeps its choices, swaps a taken colour, and does not start on Enter", async (t) => {
  const table = await Table.open(t);
  const { page } = table;
  const values = () => page.$$eval("#content :is(select, [type=text])", (fields) => fields.map(({ value }) => value));
  await page.fill("#name-1", "Iñaki");
  await page.press("#name-1", "Enter");
  await page.selectOption("#colour-1", "green");
  await page.selectOption("#player-3", "best");
  assert.equal(await page.inputValue("#colour-3"), "red");
  const chosen = await values();
  await table.tap("#record-table", "#other-language", "#play-bots");
  assert.deepEqual(await values(), chosen);
  assert.throws(() => table.log());
  await table.tap("#start");
  assert.match(table.log(), /jugadores verde "Iñaki"/);
});

test("of two kings, the tapped one is played", async (t) => {
  const table = await Table.open(t, { log: DEALT.replace("coach on", "coach off").replace("2 3 7 9 J", "2c 3c 7c Kh Ks") });
  await table.tap("#keys .card:has-text('K♠')", "#choices .tap");
  assert.match(table.log(), /1\. red K(s|♠)/);
});

test("the end is shared as three files, none with the token, and another game follows", async (t) => {
  const table = await Table.open(t, { log: DEALT });
  const { page } = table;
  await table.tap("#card-0", "#choices .tap", "#share");
  const token = new URL(table.url).pathname.replaceAll("/", "");
  assert.ok(token.length > 16);
  for (const [kind, content] of Object.entries({ card: /^.PNG/, replay: /^<!doctype html>/, log: /winner red/ })) {
    const [download] = await Promise.all([page.waitForEvent("download"), table.tap(`#share-${kind}[aria-disabled="false"]`)]);
    const file = readFileSync(await download.path(), "latin1");
    assert.match(file, content);
    assert.ok(!file.includes(token));
  }
  const ended = table.log();
  await table.tap("#close", "#again");
  assert.equal(await page.inputValue("#name-1"), "Ana");
  await table.tap("#start");
  await page.waitForSelector("#keys .card");
  assert.ok(table.log().startsWith(ended) && table.log().length > ended.length);
});

test("where there is a share sheet, it gets the file", async (t) => {
  const beforehand = () => Object.assign(navigator, { canShare: () => true, share: async ({ files }) => (window.shared = files[0].type) });
  const table = await Table.open(t, { log: DEALT, beforehand });
  await table.tap("#card-0", "#choices .tap", "#share", '#share-card[aria-disabled="false"]');
  assert.equal(await table.page.evaluate(() => window.shared), "image/png");
});

test("with storage blocked, the board turns and a turn is saved", async (t) => {
  const beforehand = () => ["sessionStorage", "localStorage"].forEach((name) => Object.defineProperty(window, name, {
    get() {
      throw new DOMException("Blocked", "SecurityError");
    },
  }));
  const table = await Table.open(t, { log: PLACED, beforehand });
  const isLower = async (one, other) => (await table.findHole("H1", one)).y > (await table.findHole("H1", other)).y;
  assert.ok(await isLower("red", "blue"));
  await table.tap("#menu", "#turn-board", "#player-blue");
  assert.ok(await isLower("blue", "red"));
  await table.tap("#key-5", "#choice-0");
  assert.match(table.lastLine(), /^1\. red 5/);
  assert.equal(await table.page.textContent("#trouble"), "");
});

test("on a full board, a tap among crowded targets closes in, and chooses only 28 px or more from the next", async (t) => {
  const table = await Table.open(t, { log: "players red blue\ndealer blue\nplace red R14 B3 B4 Y18\nplace blue B5 B6 Y9 O17\n" });
  await table.tapCard("J");
  for (const hole of ["B3", "B6"]) await table.tapHole(hole);
  assert.match(table.lastLine(), /^1\. red J B3.+B6$/);
  await table.tapCard("7");
  for (const hole of ["Y9", "Y11", "O17"]) await table.tapHole(hole);
  assert.match(table.lastLine(), /^2\. blue 7 Y9-Y11 O17-/);
  assert.equal(table.gaps.length, 5);
  assert.ok(Math.min(...table.gaps) >= 28, String(table.gaps));
});

test("a badge keeps its count while the view closes in", async (t) => {
  const table = await Table.open(t, { log: DEALT, reducedMotion: "no-preference" });
  await table.tapCard("9");
  assert.deepEqual(await table.page.locator("#targets text:visible").allTextContents(), ["9"]);
});

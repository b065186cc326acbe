import assert from "node:assert/strict";
import { appendFileSync, renameSync, rmdirSync, mkdirSync } from "node:fs";
import { test } from "node:test";
import { run, smallestText } from "./support.js";
import { DOUBLE_TAP_MS, Table } from "./table.js";

const SMALL_BOARD = ["--board", "red,blue", "--holes", "12"];
const PLACED = "players red Ana, blue Luis\ndealer blue\nplace red R14 B3 H2\nplace blue B5 B14 Y9\n";
/** Ana can win with the 2. */
const DEALT = `players red Ana, blue Luis
dealer blue
# play: seed 1, coach on, blue best
place red R15 H2 H3 H4
place blue B14 H2 H3 H4
hand red 2 3 7 9 J
hand blue 3 5 6 8 10
`;

const exported = (log) => JSON.parse(run(["export", "-"], log));
const lastLine = (table) => table.log().trimEnd().split("\n").at(-1);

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
  await table.page.waitForSelector("#error:has-text('does not answer')");
  await table.start();
  await table.settled();
  assert.ok(table.log().startsWith(log));
}

test("a whole game against a bot, by taps alone, outlives a kill and ends in the analysis", async (t) => {
  const table = await Table.open(t);
  const { page } = table;
  await chooseSmallTable(page, "best");
  await page.uncheck("#coach");
  await page.tap("#start");
  await page.selectOption("#pace", "1000");
  const ready = page.locator("#cards .card:not(.idle), #fold, #ending:visible");
  for (let turns = 0; !(await page.isVisible("#ending")); turns++) {
    await ready.first().waitFor();
    if (turns === 8) {
      const hand = await page.textContent("#cards");
      await restart(table);
      assert.equal(await page.textContent("#cards"), hand);
      await page.selectOption("#pace", "1000");
    }
    if (await page.isVisible("#ending")) break;
    await table.tap(ready);
    while (await page.isVisible("#choices :is(.marble, .landing, .partner)")) await table.tap("#choices button");
  }
  const game = assertWon(table.log());
  assert.ok(game.turns > 20);
  assert.equal(await page.textContent(".seat.red .name"), "<b>Ana</b>");
  await page.waitForTimeout(DOUBLE_TAP_MS);
  await page.tap("#ending");
  await page.waitForSelector("#chart");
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
  await page.check("#record");
  await chooseSmallTable(page, "person");
  await page.tap("#start");
  await table.tap(`#choices button >> nth=${real.dealer === "red" ? 1 : 0}`);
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
    if (table.log() === before) await table.tap(turn.events[0].kind === "swap" ? "#choices .partner" : "#choices .landing");
    quickTurns += taps <= 2 ? 1 : 0;
  }
  const positions = (game) => game.replay.map((turn) => turn.position);
  assert.deepEqual(positions(assertWon(table.log())), positions(real));
  t.diagnostic(`${quickTurns} of ${real.turns} turns took one or two taps`);
  assert.ok(quickTurns > real.turns / 2);
});

test("a double tap plays once, and a second window follows", async (t) => {
  const table = await Table.open(t, { log: "players red blue\ndealer blue\n" });
  const second = await table.page.context().newPage();
  await second.goto(table.url);
  await table.page.dblclick("#fold", { delay: 60 });
  await second.waitForSelector("#turns li");
  assert.equal(exported(table.log()).turns, 1);
});

test("a 7 is split and a jack swapped on the board, and a wrong tap gets its reason drawn", async (t) => {
  const table = await Table.open(t, { log: PLACED });
  await table.tapCard("7");
  for (const hole of ["B3", "B5", "R14"]) await table.tapHole(hole);
  assert.equal(lastLine(table), "1. red 7 B3xB5 R14-B1");
  await table.tapCard("J");
  await table.tapHole("B5");
  await table.page.waitForSelector("#caption .remark");
  assert.ok((await table.page.locator("#board .sign").count()) > 0);
  for (const hole of ["B14", "B1"]) await table.tapHole(hole);
  assert.match(lastLine(table), /^2\. blue J B14.+B1$/);
});

test("the coach gives the hint, speaks after a mistake, and takes it back", async (t) => {
  const table = await Table.open(t, { log: DEALT });
  await table.tap("#hint");
  await table.page.waitForSelector("#caption:has-text('would play the 2')");
  await table.tapCard("9");
  assert.equal(await table.page.locator("#targets .chosen").count(), 1);
  await table.tapHole("R15");
  await table.tapHole("B6");
  await table.page.waitForSelector("#take-back");
  assert.match(await table.caption(), /Blunder: it misses a move that wins at once\. You have [\d.]+% to win, instead of 100\.0%.*would play the 2/);
  await table.tap("#take-back");
  assert.equal(table.log(), DEALT);
});

test("a marble is put right, and a note is kept", async (t) => {
  const table = await Table.open(t, { log: `${PLACED}Ana 2 B3-B5 # mine\n` });
  await table.tap("#different");
  for (const [from, to] of [["R14", "R12"], ["B5", "B6"]]) {
    await table.tapHole(from);
    await table.tapHole(to);
    if (from === "R14") await table.tap("#shift");
  }
  await table.tap("#shifted");
  assert.ok(table.log().endsWith("# mine\nplace red R12 B6 H2\n"));
  await table.tap("#undo");
  await table.tap("#add-note");
  await table.page.keyboard.type("so <i>close\n");
  await table.page.waitForSelector("#noting", { state: "hidden" });
  await table.settled();
  assert.equal(table.log(), `${PLACED}Ana 2 B3-B5 # mine\n> so <i>close\n`);
});

test("a turn that cannot be saved does not count, and an outside edit is followed", async (t) => {
  const table = await Table.open(t, { log: PLACED });
  await table.settled();
  renameSync(table.file, `${table.file}.away`);
  mkdirSync(table.file);
  await table.tapCard("A");
  await table.tap("#choices button");
  await table.page.waitForSelector("#error:not(:empty)");
  assert.equal(await table.page.locator("#turns li").count(), 0);
  rmdirSync(table.file);
  renameSync(`${table.file}.away`, table.file);
  appendFileSync(table.file, "Ana K out\n");
  await table.page.waitForSelector("#turns li");
  assert.equal(await table.page.textContent("#error"), "");
});

test("people who share the screen each uncover their own cards", async (t) => {
  const table = await Table.open(t, { log: DEALT.replace("coach on, blue best", "coach off") });
  await table.tap("#choices button:has-text('Ana: tap')");
  await table.tapCard("9");
  await table.tap("#choices .landing");
  assert.equal(await table.page.textContent("#cards"), "");
  await table.tap("#choices button:has-text('Luis: tap')");
  assert.equal(await table.page.textContent("#cards"), "356810");
});

test("the keyboard alone plays a turn", async (t) => {
  const table = await Table.open(t, { log: DEALT, hasTouch: false, viewport: { width: 1280, height: 720 } });
  await table.settled();
  for (const key of ["Tab", "Enter", "2"]) await table.page.keyboard.press(key);
  await table.page.waitForSelector("#ending");
  assert.equal(lastLine(table), "winner red");
});

for (const [name, log] of Object.entries({ form: undefined, bots: DEALT, record: "players red blue green yellow orange purple\ndealer red\n" })) {
  test(`at 360 px in Spanish, the ${name} page has no small text or target, and no sideways scroll`, async (t) => {
    const { page } = await Table.open(t, { log, args: ["--lang", "es"], viewport: { width: 360, height: 640 } });
    await page.waitForSelector("#start, #cards .card");
    const smallest = await page.evaluate(smallestText);
    assert.ok(smallest.size >= 11, JSON.stringify(smallest));
    for (const control of await page.locator(":is(button, select, .button):visible").all()) {
      const box = await control.boundingBox();
      assert.ok(box.width >= 44 && box.height >= 44, await control.textContent());
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  });
}

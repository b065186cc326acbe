// Recording at a real table: slips, what the table lets stand, and hurried fingers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DEALT, PLACED, Table, exported } from "./table.js";

const OPENING = "players red Ana, blue Luis, green Marta\ndealer green\nplace red B1 Y1\nplace blue O1\nplace green P1\n";
const TWELVE_TURNS = `${OPENING}red 2 B1\nblue 3\ngreen 2\nred 3 Y1\nblue 2\ngreen 3\nred 5 B3\nblue 6\ngreen 5\nred 6 Y4\nblue 5\ngreen 6\n`;

const turnsOf = (log) => exported(log).replay.map(({ player, card }) => `${player} ${card}`);
const positionOf = (log) => exported(log).replay.at(-1).position;
const chip = (turn) => `#strip [data-step="${turn}"]`;
const TURNS = turnsOf(TWELVE_TURNS);

test("an early turn gets another card, later turns follow their marbles, and Undo and Redo go both ways", async (t) => {
  const table = await Table.open(t, { log: TWELVE_TURNS });
  await table.tap(chip(1), "#other-card", "#key-8");
  await table.tapHole("B1");
  const mended = table.log();
  assert.deepEqual(turnsOf(mended), TURNS.with(0, "red 8"));
  assert.deepEqual(positionOf(mended).red, ["blue14", "yellow10"]);
  await table.tap("#undo");
  assert.equal(table.log(), TWELVE_TURNS);
  await table.tap("#redo");
  assert.equal(table.log(), mended);
});

test("an early turn gets another marble", async (t) => {
  const table = await Table.open(t, { log: TWELVE_TURNS });
  await table.tap(chip(1), "#other-marble");
  await table.tapHole("Y1");
  assert.deepEqual(turnsOf(table.log()), TURNS);
  assert.deepEqual(positionOf(table.log()).red, ["blue6", "yellow12"]);
});

test("a turn is taken out and put back, and the one that no longer fits is asked about", async (t) => {
  const table = await Table.open(t, { log: TWELVE_TURNS });
  await table.tap(chip(2), "#not-played");
  assert.match(await table.caption(), /Marta.*Luis/);
  await table.tap("#cancel");
  assert.equal(table.log(), TWELVE_TURNS);
  await table.tap(chip(2), "#not-played", "#let-stand");
  assert.deepEqual(turnsOf(table.log()), TURNS.toSpliced(1, 1));
  await table.tap(chip(2), "#missing-before", "#player-blue", "#key-3");
  assert.deepEqual(turnsOf(table.log()), TURNS);
  assert.deepEqual(positionOf(table.log()), positionOf(TWELVE_TURNS));
});

test("an early turn goes to another player", async (t) => {
  const table = await Table.open(t, { log: TWELVE_TURNS });
  await table.tap(chip(2), "#other-player", "#player-green");
  while (await table.page.isVisible("#let-stand")) await table.tap("#let-stand");
  assert.deepEqual(turnsOf(table.log()), TURNS.with(1, "green 3"));
});

test("a fifth card, a skipped player and an early deal are let stand", async (t) => {
  const table = await Table.open(t, { log: `${OPENING}red 2 B1\nblue 2\ngreen 2\nred 2 B3\n` });
  await table.tap("#key-2");
  assert.match(await table.caption(), /fifth/);
  await table.tap("#let-stand");
  assert.match(table.lastLine(), /blue 2 .* anyway$/);
  await table.tap("#caption .inline", "#player-blue", "#key-3", "#let-stand");
  assert.match(table.lastLine(), /blue 3 .* anyway$/);
  await table.tap("#menu", "#dealt-again", "#player-red");
  assert.equal(table.lastLine(), "deal red anyway");
  assert.match(await table.caption(), /Luis.*New cards: Ana deals/);
});

test("a forbidden move stands as a ?, and its marble is put right from the lists", async (t) => {
  const table = await Table.open(t, { log: "players red blue\ndealer blue\nplace red H1 H2\n" });
  await table.tap("#key-3");
  await table.page.waitForSelector("#caption .remark");
  await table.tap("#let-stand");
  await table.page.selectOption("#shift-from", { label: "Red: H1" });
  await table.page.selectOption("#shift-to", { label: "H4" });
  await table.tap("#shift", "#done");
  assert.match(table.log(), /1\. red .*\?.*\nplace red H2 H4\n$/);
});

test("after a card that nobody saw, marbles are dragged, at the end and earlier on", async (t) => {
  const table = await Table.open(t, { log: TWELVE_TURNS });
  await table.tap("#unseen");
  await table.drag("B8", "B17");
  await table.tap("#done");
  assert.match(table.log(), /13\. red \?\nplace red B17 Y10\n$/);
  await table.tap(chip(2), "#other-card", "#unseen");
  await table.drag("O1", "Y15");
  await table.tap("#done");
  assert.match(table.log(), /blue \?\nplace blue Y15\n/);
  assert.deepEqual(positionOf(table.log()).blue, ["orange10"]);
});

test("a note goes on its own turn, shows at once and can be edited, and names can be changed", async (t) => {
  const table = await Table.open(t, { log: TWELVE_TURNS });
  for (const note of ["Oh no", "Oh yes"]) {
    await table.tap(chip(2), "#note");
    await table.page.fill("#sheet input", note);
    await table.tap("#save");
    assert.ok((await table.caption()).includes(note));
    assert.equal(exported(table.log()).replay[1].note, note);
  }
  await table.tap("#menu", "#names");
  await table.page.fill("#sheet .red input", "Ana María");
  await table.tap("#save");
  assert.match(table.log(), /^players red "?Ana María/);
  assert.deepEqual(turnsOf(table.log()), TURNS);
});

test("quick taps on Undo all count", async (t) => {
  const table = await Table.open(t, { log: TWELVE_TURNS });
  await table.page.click("#undo", { clickCount: 4 });
  await table.settled();
  assert.deepEqual(turnsOf(table.log()), TURNS.slice(0, -4));
});

test("a double tap does what one tap does, whatever comes under the finger", async (t) => {
  const shown = (table) => table.page.evaluate(() => {
    const ticks = [...document.querySelectorAll("#app input")].map(({ checked }) => checked);
    return ["#talk", "#keys", "#actions", "#content", "#sheet[open]"].map((part) => document.querySelector(part)?.textContent).concat(ticks);
  });
  for (const [log, targets] of [
    [TWELVE_TURNS, ["#key-Q", "#choice-0", "#key-8", chip(9), "#other-card", "#cancel", "#caption .inline", "#player-red", "#fold", "#cancel", "#menu", "#end-game", "#player-red", "#again"]],
    [PLACED, ["#key-7", "#choice-0", "#choice-0", "#unseen", "#done"]],
    [DEALT.replace("coach on, blue best", "coach off"), ["#uncover", "#card-3", "#choice-0", "#menu", "#close"]],
  ]) {
    const [once, twice] = await Promise.all([Table.open(t, { log }), Table.open(t, { log })]);
    for (const target of targets) {
      await Promise.all([once.tap(target), twice.doubleTap(target)]);
      assert.deepEqual(await shown(twice), await shown(once), target);
      assert.equal(twice.log(), once.log(), target);
    }
  }
});

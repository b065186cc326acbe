import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { hash, open, run, sample } from "./support.js";

const GAME = sample("game");

function marblesOf(position) {
  const padded = ([player, places]) => [...places, "bench", "bench", "bench", "bench"].slice(0, 4).map((at) => `${player} ${at}`);
  return Object.entries(position).flatMap(padded).sort();
}

/** Runs in the page: presses "next" to the end, and notes the marbles and the caption each time. */
function stepThrough(turns) {
  return Array.from({ length: turns }, () => {
    document.querySelector("#next").click();
    const marbles = [...document.querySelectorAll("#board [data-at]")];
    return {
      marbles: marbles.map(({ dataset }) => `${dataset.player} ${dataset.at}`).sort(),
      spots: new Set(marbles.map((marble) => marble.getAttribute("transform"))).size,
      said: document.querySelector("[aria-live]").textContent,
    };
  });
}

for (const [name, log] of Object.entries({
  "the sample": GAME,
  "a game with house rules": run(["simulate", "--bots", "random", "--rule", "capture-own", "--rule", "seven-same-marble"]),
  "a corrected game": "players red blue\nred K out\nblue ?\nplace blue G1 H2\nplace red\nred A out\nblue 2 G1",
})) {
  test(`every turn of ${name} has the marbles of replay.json, and is announced`, async (t) => {
    const { page, replay } = await open(t, log);
    const seen = await page.evaluate(stepThrough, replay.length);
    assert.ok(replay.length >= 4);
    replay.forEach((turn, index) => {
      assert.deepEqual(seen[index].marbles, marblesOf(turn.position), `turn ${turn.turn}`);
      assert.equal(seen[index].spots, seen[index].marbles.length);
      assert.ok(seen[index].said.includes(turn.summary));
    });
  });
}

test("keys, the slider, the list, the strip and the jumps move, and the address follows", async (t) => {
  const { page } = await open(t, GAME, { hash: "#turn-150" });
  assert.match(await page.textContent("#heading"), /^Turn 150 /);
  for (const [act, turn] of [
    [() => page.keyboard.press("ArrowRight"), 151],
    [() => page.keyboard.press("End"), 224],
    [() => page.keyboard.press("ArrowRight"), 224],
    [() => page.keyboard.press("ArrowLeft"), 223],
    [() => page.keyboard.press("Home"), 0],
    [() => page.click("#next-home"), 31],
    [() => page.click("#next-capture"), 52],
    [() => page.fill("#slider", "100"), 100],
    [() => page.press("#slider", "ArrowRight"), 101],
    [() => page.click('#list [href="#turn-7"]'), 7],
    [() => page.click('#strip [data-step="9"]'), 9],
  ]) {
    await act();
    assert.equal(await hash(page), `#turn-${turn}`);
    assert.equal(await page.getAttribute("#list [aria-current]", "href"), `#turn-${turn}`);
  }
  await page.evaluate(() => (location.hash = "#turn-9999"));
  await page.waitForSelector('[aria-current][href="#turn-224"]');
});

test("space plays to the end and stops", async (t) => {
  const { page } = await open(t, GAME, { hash: "#turn-221" });
  await page.selectOption("#speed", "4");
  await page.keyboard.press("Space");
  await page.waitForSelector('#play[aria-pressed="true"]');
  await page.waitForSelector('#play[aria-pressed="false"]');
  assert.equal(await hash(page), "#turn-224");
});

test("marbles glide, the captured one too, unless motion is reduced", async (t) => {
  for (const [reducedMotion, areRed] of [["no-preference", [false, true, true]], ["reduce", []]]) {
    const { page } = await open(t, GAME, { hash: "#turn-51", reducedMotion });
    const moving = await page.evaluate(() => {
      document.querySelector("#next").click();
      return document.getAnimations().map((animation) => animation.effect.target.dataset.player);
    });
    assert.deepEqual(moving.map((player) => player === "red").sort(), areRed);
  }
});

test("the switches hide the hands and show the other moves", async (t) => {
  const { page } = await open(t, "study\nplace red R14\nhand red 4h 5s 9c\nred 5 R14\nlabel R16 \"The gate\"", { hash: "#turn-1" });
  assert.match(await page.textContent("#players"), /♥/);
  await page.uncheck("#show-hands");
  assert.doesNotMatch(await page.textContent("#players"), /♥/);
  await page.check("#show-hands");
  await page.check("#show-others");
  assert.deepEqual(await page.locator("#other-list button").allTextContents(), ["4 R14-H2", "4 R14-R10", "9 R14-B5"]);
  assert.equal(await page.locator("#others path").count(), 3);
  assert.match(await page.textContent("#on-top"), /The gate/);
});

test("a turn with a zoom shows only its arm, and the next one the whole board again", async (t) => {
  const { page } = await open(t, "players red blue\nred K out\nblue A out\nzoom blue\nred 2", { hash: "#turn-2" });
  const shown = () => page.$$eval("#board [data-at]:not([display])", (marbles) => marbles.map(({ dataset }) => dataset.player).join());
  assert.equal(await shown(), "blue,blue,blue,blue");
  assert.equal(await page.locator("#ground .fade").count(), 2);
  await page.keyboard.press("ArrowRight");
  assert.equal((await shown()).split(",").length, 8);
  assert.equal(await page.locator("#ground .fade").count(), 0);
});

test("the position is saved as SVG", async (t) => {
  const { page } = await open(t, GAME, { hash: "#turn-1" });
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-svg")]);
  assert.equal(download.suggestedFilename(), "turn-001.svg");
  assert.match(readFileSync(await download.path(), "utf8"), /^<svg[^>]* xmlns=.*data-at="green18"/s);
});

test("on a phone it fits the screen, in Spanish, and a swipe steps", async (t) => {
  const { page } = await open(t, sample("mesa"), { viewport: { width: 360, height: 640 }, hasTouch: true, colorScheme: "dark" });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.equal(await page.textContent("#heading"), "Posición inicial");
  const session = await page.context().newCDPSession(page);
  for (const [type, x] of [["touchStart", 300], ["touchMove", 200], ["touchMove", 100], ["touchEnd"]]) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: 250 }] : [] });
  }
  await page.waitForSelector('[aria-current][href="#turn-1"]');
});

test("quick taps on Next all count", async (t) => {
  const { page } = await open(t, GAME);
  await page.click("#next", { clickCount: 3 });
  assert.equal(await hash(page), "#turn-3");
});

test("it prints as a record of the whole game", async (t) => {
  const { page } = await open(t, GAME);
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.isVisible("#next"), false);
  assert.ok(await page.$eval("#record .list", (list) => list.clientHeight > 1000 && list.scrollHeight <= list.clientHeight + 1));
});

test("hostile text stays text", async (t) => {
  const hostile = "</script><!--<script>alert(1)</script><img src=x onerror=alert(1)>&amp;\u001b";
  const log = `game ${hostile}\nplayers red "${hostile}" blue\n> ${hostile}\nred K out "${hostile}"\nlabel R1 "${hostile}"\n${hostile}`;
  const { page } = await open(t, log, { hash: "#turn-1" });
  assert.equal(await page.textContent("#title"), hostile.slice(0, -1));
  assert.ok((await page.textContent("#caption")).includes(hostile.slice(0, -1)));
  assert.equal(await page.locator("img, script").count(), 2);
});

test("a broken log shows its legal turns and then the error", async (t) => {
  const { page } = await open(t, sample("broken/home-jump"), { hash: "#turn-2" });
  await page.keyboard.press("ArrowRight");
  assert.equal(await hash(page), "#error");
  assert.match(await page.textContent("#caption"), /cannot jump another.*3\. red 3 H1-H4/);
  assert.equal(await page.locator("#on-top .cross").count(), 2);
});

test("a game with no turns, and one with no board, still open", async (t) => {
  const { page } = await open(t, "players red blue");
  await page.keyboard.press("Space");
  assert.equal(await page.locator('#board [data-at="bench"]').count(), 8);
  assert.match(await (await open(t, "players red")).page.innerText("body"), /TOK is for 2 to 6/);
});

test("several games get an index that leads to each", async (t) => {
  const { page } = await open(t, `${GAME}\nstudy Second\nred K out`);
  await page.click("a:has-text('Second')");
  await page.waitForSelector("#board");
  assert.equal(await page.title(), "Second");
});

test("a game of 5,000 turns has no more on its board than a short one", async (t) => {
  const { page } = await open(t, `study\nplace red B1\n${"red 4 back\n".repeat(5000)}`, { hash: "#turn-4999" });
  await page.keyboard.press("ArrowRight");
  assert.equal(await hash(page), "#turn-5000");
  assert.ok((await page.locator("#board *").count()) < 500);
});

test("a variation is stepped through, and leads back to the main line", async (t) => {
  const log = "players red blue\nred K out\nblue fold\nred Q\nvariation\nred 4 back\nred 5 home\nend\nred 5";
  const { page } = await open(t, log);
  const redMarble = () => page.getAttribute('#board [data-player="red"]:not([data-at="bench"])', "data-at");
  await page.click('#list [href="#variation-1"]');
  assert.equal(await redMarble(), "red14");
  for (const [key, place] of [["ArrowRight", "home3"], ["ArrowLeft", "red14"], ["ArrowLeft", "red18"], ["ArrowRight", "blue12"]]) {
    await page.keyboard.press(key);
    assert.equal(await redMarble(), place);
  }
  assert.equal(await hash(page), "#turn-3");
});

test("after Back, the board agrees with the tick boxes", async (t) => {
  const { page } = await open(t, GAME, { hash: "#turn-10" });
  await page.uncheck("#show-hands");
  await page.check("#show-others");
  await page.goto("about:blank");
  await page.goBack();
  await page.waitForFunction(() => {
    const isTicked = (id) => document.getElementById(id).checked;
    return isTicked("show-hands") === Boolean(document.querySelector(".face")) && isTicked("show-others") !== document.getElementById("other-moves").hidden;
  });
  assert.equal(await page.isChecked("#show-hands"), false);
});

test("with the hands hidden, the other moves are those of the card played", async (t) => {
  const { page } = await open(t, "study\nplace red R14\nhand red 4h 5s 9c\nred 4 back", { hash: "#turn-1" });
  await page.check("#show-others");
  await page.uncheck("#show-hands");
  assert.deepEqual(await page.locator("#other-list button").allTextContents(), ["4 R14-H2"]);
});

test("Tab reaches the other moves, and an arrow key keeps the focus among them", async (t) => {
  const { page } = await open(t, GAME, { hash: "#turn-52" });
  const hasFocus = () => page.evaluate(() => document.querySelector("#other-moves").contains(document.activeElement));
  await page.check("#show-others");
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.parentElement.id), "other-list");
  for (const turn of [53, 54, 55, 56]) {
    await page.keyboard.press("ArrowRight");
    assert.equal(await hash(page), `#turn-${turn}`);
    assert.ok(await hasFocus());
  }
});

test("on the error, no button for going on goes back, and code is not in backticks", async (t) => {
  const { page } = await open(t, "players red blue\nred K out\nblue A oot", { hash: "#error" });
  assert.equal(await page.getAttribute("#last", "aria-disabled"), "true");
  await page.keyboard.press("End");
  assert.equal(await hash(page), "#error");
  assert.doesNotMatch(await page.textContent("#app"), /`/);
  assert.match(await page.textContent("#caption"), /“oot”/);
});

test("five hidden cards are five backs", async (t) => {
  const { page } = await open(t, "players red blue\nred K out", { hash: "#turn-1" });
  assert.equal(await page.locator('[data-seat="blue"] .back').count(), 5);
  assert.equal(await page.getAttribute('[data-seat="blue"] .hand', "aria-label"), "5 cards");
});

test("with no script it is the game's record, with no dead control", async (t) => {
  const { page } = await open(t, GAME, { javaScriptEnabled: false, viewport: { width: 360, height: 640 } });
  assert.equal(await page.locator("button:visible, input:visible, select:visible").count(), 0);
  assert.equal(await page.locator("#record .list .row:visible").count(), 225);
  assert.ok((await page.locator("#record .list").boundingBox()).height > 5000);
  assert.match(await page.innerText("#record .outcome"), /Toño won/);
  assert.ok((await page.locator(".still > svg:visible").count()) > 1);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("a variation shows on its turn with its note, and playing stops at its end", async (t) => {
  const log = 'players red blue\nred K out\nblue fold\nred Q\nvariation "Go back"\nred 4 back\nred 5 home\nend\nred 5';
  const { page } = await open(t, log, { hash: "#turn-3" });
  await page.click("#caption a:has-text('Go back')");
  await page.waitForSelector("#back-to-game");
  await page.keyboard.press("ArrowRight");
  const end = await hash(page);
  await page.keyboard.press("Space");
  assert.equal(await hash(page), end);
  await page.press("#back-to-game", "Enter");
  assert.equal(await hash(page), "#turn-3");
});

test("a broken log opens on its error, which leads to the suspected turn", async (t) => {
  const { page } = await open(t, sample("broken/wrong-card"));
  assert.equal(await hash(page), "#error");
  assert.doesNotMatch(await page.innerText("#caption"), /tok-replay|line \d/);
  await page.click("#caption a");
  await page.waitForSelector("#strip .suspect[aria-current]");
});

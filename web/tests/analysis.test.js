import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { QUICK_LOOK, hash, open, run, sample, tap, tapAt } from "./support.js";

const GAME = sample("game");
const ANALYSIS = JSON.parse(run([...QUICK_LOOK, "--json"], GAME));
const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true };

function placesOf(page, player) {
  return page.$$eval(`#board [data-player="${player}"]`, (marbles) => marbles.map(({ dataset }) => dataset.at).filter((at) => at !== "bench").sort());
}

test("it opens on a report of grades, luck, worst moves and turning points", async (t) => {
  const { page } = await open(t, GAME, { command: QUICK_LOOK, ...PHONE });
  assert.equal(await page.isVisible("#board"), false);
  assert.equal(await page.locator("#content h2").first().textContent(), "What each did well");
  for (const [colour, player] of Object.entries(ANALYSIS.players)) {
    const figures = await page.locator(`#content .faults .${colour} dd`).allTextContents();
    const expected = [player.doubtful, player.mistakes, player.blunders, player.loss * 100, player.luck * 100];
    figures.forEach((figure, index) => assert.ok(Math.abs(Number(figure) - expected[index]) < 0.06, `${colour} ${figure}`));
    const graded = ANALYSIS.turns.filter((turn) => turn.player === colour && turn.grade).sort((one, other) => other.loss - one.loss);
    const links = await page.$$eval(`#content .faults article.${colour} a`, (links) => links.map((link) => link.hash));
    assert.deepEqual(links, graded.map(({ turn }) => `#better-${turn}`));
  }
  const points = await page.$$eval("#content .turning-points a", (links) => links.map((link) => link.hash));
  assert.deepEqual(points, ANALYSIS.turning_points.map((turn) => `#turn-${turn}`));
  assert.match(await page.textContent("#content .faults .key"), /a point is/);

  await page.locator("#content .faults article.red a").first().scrollIntoViewIfNeeded();
  const scroll = await page.evaluate(() => scrollY);
  await tap(page, "#content .faults article.red a");
  await page.waitForSelector("#board .way.better");
  assert.equal(await hash(page), "#better-218");
  await page.goBack();
  await page.waitForSelector("#content .faults:visible");
  assert.ok(scroll > 300);
  await page.waitForFunction((scroll) => Math.abs(scrollY - scroll) < 2, scroll);
});

test("the chart has a title and names, and its marks are large enough to tap", async (t) => {
  const { page } = await open(t, GAME, { command: QUICK_LOOK, ...PHONE });
  assert.match(await page.textContent("#content .chart figcaption"), /Win chances Ana Luis Marta Toño/);
  await page.locator("#content .plot").scrollIntoViewIfNeeded();
  const marks = await page.$$eval("#content .plot a", (marks) => marks.map((mark) => [mark.getAttribute("href"), mark.getBoundingClientRect().toJSON()]));
  assert.ok(marks.length > 3);
  for (const [address, { x, y, width, height }] of marks) {
    assert.ok(Math.min(width, height) >= 43.9);
    await tapAt(page, x + width / 2, y + height / 2);
    await page.waitForURL((url) => url.hash === address);
    await tap(page, "#report");
    await page.waitForSelector("#content .faults:visible");
  }
  const plot = await page.locator("#content .plot > rect").boundingBox();
  await tapAt(page, plot.x + plot.width / 2, plot.y + 5);
  await page.waitForURL((url) => Math.abs(Number(url.hash.slice("#turn-".length)) - 112) <= 2);
});

test("a deal's first turn tells what the new cards did, and a graded turn its two chances", async (t) => {
  const { page } = await open(t, GAME, { command: QUICK_LOOK, hash: "#turn-95", ...PHONE });
  const percent = (share) => `${(100 * share).toFixed(1)}%`;
  const { played_win: played, best_win: best } = ANALYSIS.turns[94];
  const chances = `${percent(played)} to win, instead of ${percent(best)}`;
  assert.match(await page.textContent("#caption"), /New cards: Ana\s12%→11%, Luis\s39%→49%, .*splits a 7/);
  const steps = await page.getAttribute("#chart .plot .blue.dealt", "d");
  assert.equal(steps.match(/M/g).length, ANALYSIS.deals.length);
  await tap(page, "#next");
  assert.doesNotMatch(await page.textContent("#caption"), /New cards/);
  await tap(page, "#report");
  await page.dispatchEvent('#content .faults a[href="#better-95"]', "click");
  assert.ok((await page.textContent("#caption details")).includes(chances));
});

test("next mistake goes through the mistakes and blunders in order", async (t) => {
  const { page } = await open(t, GAME, { command: QUICK_LOOK, hash: "#turn-0" });
  for (const { turn } of ANALYSIS.turns.filter(({ grade }) => grade && grade !== "doubtful")) {
    await page.click("#next-mistake");
    assert.equal(await hash(page), `#better-${turn}`);
  }
  assert.equal(await page.getAttribute("#next-mistake", "aria-disabled"), "true");
});

test("the better move is drawn on the position before, is saved with its key, and can be played", async (t) => {
  const { page, replay } = await open(t, GAME, { command: QUICK_LOOK, hash: "#turn-218" });
  assert.equal(await page.getAttribute("#players .red small", "data-chance"), "14%");
  await page.click("#better");
  for (const [player, places] of Object.entries(replay[216].position)) assert.deepEqual(await placesOf(page, player), [...places].sort());
  const looks = await page.$$eval("#board :is(.way.better, .way.worse)", (ways) => ways.map((way) => way.children[2]).map((line) => {
    const start = line.getPointAtLength(0);
    const own = document.querySelector('#board [data-player="red"][data-at="orange16"]').transform.baseVal[0].matrix;
    return { look: `${line.getAttribute("stroke")} ${line.hasAttribute("stroke-dasharray")}`, distance: Math.hypot(start.x - own.e, start.y - own.f) };
  }));
  assert.equal(new Set(looks.map(({ look }) => look)).size, 2);
  assert.ok(looks.every(({ distance }) => distance < 30));

  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-svg")]);
  assert.equal(download.suggestedFilename(), "better-218.svg");
  assert.match(readFileSync(await download.path(), "utf8"), /way better.*class="plate".*Solid line\. Better was to begin with the 9, to go 9 steps.*Dashes/s);

  await page.keyboard.press("ArrowRight");
  assert.ok((await placesOf(page, "red")).includes("purple7"));
  await page.press("#back-to-game", "Enter");
  assert.equal(await hash(page), "#turn-218");
});

test("a plan is played card by card, and stops at its end", async (t) => {
  const { page } = await open(t, GAME, { command: QUICK_LOOK, hash: "#better-64" });
  await page.selectOption("#speed", "4");
  await page.click("#play-better");
  await page.waitForSelector('#play[aria-disabled="true"]');
  assert.match(await page.textContent("#caption"), /3 of 3/);
});

// On a shared screen, nothing of a hand is on the page, or sent to it, until its owner uncovers it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DEALT, Table, exported } from "./table.js";

const SHARED = DEALT.replace(", blue best", "");
const NEXT_STEP = "#uncover, #uncover-advice, #share";

/** Runs in the page: what it holds, and what it has been sent unasked since this last ran. */
function takeAll() {
  const wasAskedFor = ({ request }) => request === "uncover" || request === "hint" || request.review?.is_uncovered;
  const answers = window.exchanges.splice(0).filter((exchange) => !wasAskedFor(exchange)).map(({ text }) => text);
  return { html: document.querySelector("#app").outerHTML, answers };
}

/** The one suit that may be seen is that of the card on the board. */
async function assertCovered({ page }) {
  const { html, answers } = await page.evaluate(takeAll);
  assert.doesNotMatch(html, /id="(card-|choice-|hint|fold)|class="face[" ]|would play/);
  for (const text of answers) assert.doesNotMatch(text, /"cards":|"kind":"remark"|class=\\"face[\\ ]|would play|"is_same_card":false/);
  for (const text of [html, ...answers]) assert.ok(new Set(text.match(/[♠♥♦♣]/g)).size <= 1);
}

/** Runs in the page. */
async function playAnyCard() {
  const pick = (selector) => [...document.querySelectorAll(selector)].at(-1);
  let button = pick("#keys .card:not(.idle), #fold");
  for (; button; button = pick("#choices .tap")) {
    button.click();
    await window.settled();
  }
}

/** Holds back the first request with this word, which `cause` brings about, while `meanwhile` runs. It tells whether there was one. */
async function whileAsking(table, word, cause, meanwhile) {
  let hold;
  const isHeld = new Promise((resolve) => (hold = resolve));
  await table.page.route("**/ask*", (route) => (hold && route.request().postData().includes(word) ? hold(route) : route.continue()));
  const caused = cause();
  const route = await Promise.race([isHeld, caused]);
  hold = null;
  if (!route) return false;
  await meanwhile();
  await route.continue();
  await caused;
  await table.settled();
  return true;
}

test("over a whole game with a bot and the coach, each hand stays covered until it is tapped", async (t) => {
  const log = "board red blue green\nholes 12\nplayers red Ana, blue Luis, green\ndealer green\n# play: seed 5, coach on, green greedy\n";
  const table = await Table.open(t, { log: `${log}place red R3 H3 H4\nplace blue B3 H3 H4\nplace green G3 H4\n` });
  const { page } = table;
  const seen = { hands: 0, advice: 0, undone: 0 };
  const press = (selector) => page.dispatchEvent(selector, "click").then(() => table.settled());
  const play = () => page.evaluate(playAnyCard).then(() => page.locator(NEXT_STEP).waitFor());
  await table.hurryBots();
  for (;;) {
    const id = await page.locator(NEXT_STEP).getAttribute("id");
    if (id === "share") break;
    await assertCovered(table);
    const cover = await page.textContent(`#${id}`);
    await press(`#${id}`);
    if (id === "uncover-advice") {
      assert.match(await table.caption(), /would play/);
      seen.advice += 1;
      await press("#keep");
      continue;
    }
    assert.ok((await page.locator("#keys .card").count()) > 0);
    if (++seen.hands % 5 === 0) await press("#hint");
    if (seen.undone > 0) await play();
    else if (await whileAsking(table, "advance", play, () => page.dispatchEvent("#undo", "click"))) {
      assert.equal(await page.textContent("#uncover"), cover);
      seen.undone += 1;
    }
  }
  t.diagnostic(JSON.stringify(seen));
  assert.ok(exported(table.log()).winner);
  assert.ok(seen.hands > 20 && seen.advice > 0 && seen.undone > 0);
});

test("with other cards in the covered hands, the page and its answers are the same", async (t) => {
  const [one, other] = await Promise.all([SHARED, SHARED.replace("2 3 7 9 J", "2 5 8 9 Q").replace("3 5 6 8 10", "A 4 6 7 K")].map(async (log) => {
    const table = await Table.open(t, { log });
    await table.tap("#uncover");
    await table.tapCard("9");
    await table.tap("#choices .tap");
    await table.page.waitForSelector("#uncover-advice");
    await table.tap("#uncover-advice", "#keep", '#strip [data-step="1"]', "#back-to-game");
    await table.page.waitForSelector('#list [href="#turn-1"]', { state: "attached" });
    await table.page.waitForSelector("#list [aria-current]", { state: "detached" });
    const { html, answers } = await table.page.evaluate(takeAll);
    return [html, ...answers.map((text) => text.replace(/"revision":"\w+"/, ""))];
  }));
  assert.ok(one.length > 4);
  assert.deepEqual(one, other);
});

test("people each uncover their own cards, and a reload covers them again", async (t) => {
  const table = await Table.open(t, { log: SHARED.replace("coach on", "coach off") });
  await table.tap("#uncover:has-text('Ana: tap')");
  await table.tapCard("9");
  await table.tap("#choices .tap");
  await assertCovered(table);
  await table.tap("#uncover:has-text('Luis: tap')");
  assert.equal(await table.page.textContent("#keys"), "356810");
  await table.page.reload();
  await table.page.waitForSelector("#uncover");
  await assertCovered(table);
});

test("the next hand cannot be uncovered while the coach thinks, whose cover would come under the finger", async (t) => {
  const table = await Table.open(t, { log: SHARED });
  await table.tap("#uncover");
  await table.tapCard("9");
  const play = () => table.page.dispatchEvent("#choices .tap", "click").then(() => table.page.locator("#uncover-advice").waitFor());
  assert.ok(await whileAsking(table, "review", play, async () => assert.equal(await table.page.locator("#uncover").count(), 0)));
});

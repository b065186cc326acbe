// Nothing is lost: what the app keeps, and what it does when the store or the engine fails.

import assert from "node:assert/strict";
import { test } from "node:test";
import { App, RECORDED, projectFile } from "./app.js";

const VERSION_1 = JSON.parse(projectFile("web/tests/stored/version-1.json"));

/** Runs in the page. While `isRefusing` is set, every write fails as it does on a full disk. */
function fillableStore() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (record) {
    const request = put.call(this, record);
    if (window.isRefusing) this.transaction.abort();
    return request;
  };
}

/** Runs in the page. */
function blockStore() {
  IDBFactory.prototype.open = IDBDatabase.prototype.transaction = () => {
    throw new DOMException("Blocked", "SecurityError");
  };
}

/** Runs in the page. It keeps each write's transaction open until `isReleased` is set. */
function holdStore() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (record) {
    const wait = () => window.isReleased || (this.count().onsuccess = wait);
    window.isWriting = true;
    wait();
    return put.call(this, record);
  };
}

test("a turn is in the store before it shows", async (t) => {
  const app = await App.open(t);
  await app.record();
  await app.page.evaluate(holdStore);
  await app.press("#key-K");
  await app.page.waitForFunction(() => window.isWriting);
  await app.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  assert.equal(await app.page.locator("#strip .chip", { hasText: "K" }).count(), 0);
  await app.page.evaluate(() => (window.isReleased = true));
  await app.see("#strip .chip", "K");
  assert.match((await app.logs())[0], /^1\. red K out$/m);
});

test("the games of version 1 of the store open whole", async (t) => {
  const app = await App.open(t, { records: VERSION_1 });
  await app.press("#my-games");
  for (const { summary } of VERSION_1) {
    const { title, status } = summary.said.en;
    await app.see(".tile", status);
    await app.page.locator(".tile", { hasText: title }).dispatchEvent("click");
    await app.press(...(summary.is_over ? ["#view-game", "#replay", "#last"] : ["#go-on"]));
    await app.seeTurn(summary.turns);
    assert.equal(await app.page.locator("#strip .chip:not(.coming, .broken)").count(), summary.turns);
    assert.equal(await app.page.textContent("#trouble"), "");
    await app.press("#back");
  }
  assert.deepEqual(await app.logs(), VERSION_1.map(({ log }) => log).sort());
});

test("a link of the first kind opens whole, and again after a reload", async (t) => {
  const app = await App.open(t, { hash: String(projectFile("web/tests/stored/link-g1.txt")).trim() });
  await app.see("#content h2", "Toño won");
  await app.page.reload();
  await app.press("#replay");
  await app.see("#list", "Four bots played this game.");
  await app.press("#last");
  await app.see("#heading", "Turn 224 ");
  await app.press("#menu");
  await app.page.evaluate(() => new Promise((resolve) => {
    addEventListener("hashchange", () => resolve());
    history.back();
  }));
  assert.ok(await app.page.isHidden("#sheet"));
  assert.match(await app.page.innerText("#heading"), /Turn 224 /);
  await app.page.evaluate(() => history.back());
  await app.see("#cover");
  assert.deepEqual(await app.logs(), []);
});

test("a backup restores every game, once, and so does that of one game against bots", async (t) => {
  const old = await App.open(t, { records: VERSION_1 });
  const backup = await old.download("#my-games", "#backup");
  const app = await App.open(t);
  await app.press("#my-games");
  await app.pick(VERSION_1.find(({ summary }) => summary.is_secret).log, "#restore");
  await app.press("#keep-it");
  await app.see("#toast", "Games added: 1");
  await app.pick(backup, "#restore");
  await app.press("#keep-all");
  await app.see("#toast", "Games added: 2 · Already here: 1");
  assert.deepEqual(await app.logs(), await old.logs());
});

test("a game is renamed, deleted and brought back", async (t) => {
  const app = await App.open(t);
  await app.keep(RECORDED);
  await app.press("#my-games", "#game-0", "#rename");
  await app.page.fill("#sheet input", "Año nuevo");
  await app.press("#save");
  await app.see("#game-0", "Año nuevo");
  const records = await app.records();
  assert.equal(records[0].log, RECORDED.replace("Sunday", "Año nuevo"));
  await app.press("#game-0", "#delete");
  await app.see("#undelete");
  assert.deepEqual(await app.records(), []);
  await app.press("#undelete");
  await app.see("#game-0");
  assert.deepEqual(await app.records(), records);
});

test("of two tabs that play the same turn, one is saved and the other is told", async (t) => {
  const one = await App.open(t);
  await one.record();
  const other = await one.otherTab();
  await other.see("#key-A");
  // The other tab reads the log, and its engine is held until this one has written.
  await other.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      Worker.prototype.postMessage = postMessage;
      window.release = () => this.postMessage(message);
    };
  });
  await other.press("#key-A");
  await other.page.waitForFunction(() => window.release);
  await one.press("#key-K");
  await one.see("#strip .chip", "K");
  await other.page.evaluate(() => window.release());
  await other.see("#trouble:not(:empty)");
  await other.see("#strip .chip", "K");
  const logs = await one.logs();
  assert.equal(logs.length, 1);
  assert.match(logs[0], /\n1\. red K out\n$/);
});

test("a full store is said at once, the game goes on and can be saved as a file, and it is stored once there is room", async (t) => {
  const app = await App.open(t, { beforehand: fillableStore });
  await app.record();
  await app.page.evaluate(() => (window.isRefusing = true));
  await app.press("#key-K");
  await app.see("#strip .chip", "K");
  assert.match(await app.page.innerText("#storage"), /not saving your games/);
  assert.match(String(await app.download("#save-as-file")), /red K out/);
  assert.doesNotMatch((await app.logs())[0], /K out/);
  await app.page.evaluate(() => (window.isRefusing = false));
  await app.press("#key-A");
  await app.page.waitForSelector("#storage", { state: "hidden" });
  assert.match((await app.logs()).join(), /^game.*red K out\n2\. green A out\n$/s);
});

for (const isFromStart of [true, false]) {
  test(`a store that is blocked ${isFromStart ? "from the start" : "during a game"} is said at once, and the game can be saved as a file`, async (t) => {
    const app = await App.open(t, { beforehand: isFromStart && blockStore });
    if (isFromStart) await app.see("#storage", "not saving your games");
    await app.record();
    await app.page.evaluate(blockStore);
    await app.press("#key-K");
    await app.see("#strip .chip", "K");
    assert.ok(await app.page.isVisible("#storage"));
    assert.match(String(await app.download("#save-as-file")), /red K out/);
  });
}

test("a worker that dies is said, and play goes on from the saved game", async (t) => {
  const app = await App.open(t);
  await app.record();
  await app.press("#key-K");
  await app.see("#strip .chip", "K");
  await app.page.workers()[0].evaluate(`wasm_bindgen.Engine.prototype.answer = () => { throw new WebAssembly.RuntimeError("unreachable"); }; 0`);
  await app.press("#key-A");
  await app.see("#trouble", "engine stopped");
  await app.press("#key-A");
  await app.see("#strip .chip", "A");
  assert.match((await app.logs())[0], /red K out\n2\. green A out\n$/);
  assert.equal(await app.page.textContent("#trouble"), "");
});

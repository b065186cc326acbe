// The app on a slow link, with no network, across a new version, and as a share target.

import assert from "node:assert/strict";
import { test } from "node:test";
import { App, RECORDED, projectFile } from "./app.js";
import { builtName, serveApp } from "./site.js";

const INSTALLED = { serviceWorkers: "allow" };
const TURNS = `${RECORDED}red 5\nblue 3\nred 2\n`;

/** The server holds this file back until the function that is returned is called. */
function holdBack(site, short) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.before = (name) => name === builtName(short) && released;
  return release;
}

/** The page and the table's worker can then each tell which version they are of. */
function publishNewVersion({ files }) {
  const [, version] = /data-release="(\w+)"/.exec(files.get("index.html"));
  for (const name of ["index.html", "service-worker.js"]) files.set(name, Buffer.from(String(files.get(name)).replace(version, "new")));
  files.set(builtName("table.js"), Buffer.from(`${files.get(builtName("table.js"))}\nself.isNew = true;`));
}

async function areNew({ page }) {
  const worker = page.workers().findLast((worker) => worker.url().includes("table-"));
  return [await page.evaluate(() => document.documentElement.dataset.release === "new"), await worker.evaluate(() => self.isNew === true)];
}

test("while the engine is on its way the app says so, and its late answer leaves another screen alone", async (t) => {
  const site = await serveApp(t);
  const release = holdBack(site, "table.wasm");
  const app = await App.open(t, { site });
  await app.press("#record-new", "#start");
  await app.see("#work", "Loading the game");
  await app.page.goBack();
  await app.see("#cover");
  release();
  await app.page.waitForSelector('#app[aria-busy="false"]');
  assert.ok(await app.page.isVisible("#cover"));
  assert.ok(await app.page.isHidden("#work"));
});

test("no turn waits for long work, and Stop leaves no empty screen", async (t) => {
  const site = await serveApp(t);
  t.after(holdBack(site, "jobs.wasm"));
  const app = await App.open(t, { site });
  await app.record();
  await app.press("#menu", "#menu-share", "#close", "#key-K");
  await app.see("#strip .chip", "K");
  await app.press("#back", "#my-games", "#game-0", "#view-game", "#stop");
  await app.see("#game-0");
});

test("an analysis shows its quick look first, and then the full one", async (t) => {
  const app = await App.open(t);
  await app.keep(String(projectFile("samples/game.tok")).split("\n61. ")[0]);
  await app.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (data) {
      if (data.message.includes('"depth":"full"')) window.release = () => postMessage.call(this, data);
      else postMessage.call(this, data);
    };
  });
  await app.press("#my-games", "#game-0", "#analyse");
  await app.see("#work", "quick look");
  const quick = await app.page.textContent("#content");
  assert.match(quick, /Ana/);
  await app.page.evaluate(() => window.release());
  await app.page.waitForSelector("#work", { state: "hidden" });
  assert.notEqual(await app.page.textContent("#content"), quick);
});

test("after the first visit it works offline, and so does a PDF once one has been made, whose renderers come only then", async (t) => {
  const app = await App.open(t, INSTALLED);
  await app.record();
  await app.hasCached(builtName("jobs.wasm"));
  await app.hasCached(builtName("jobs.js"));
  app.site.isDown = true;
  await app.page.reload();
  await app.press("#key-K", "#back", "#open");
  await app.paste(TURNS);
  await app.press("#keep-now", "#menu", "#menu-analysis");
  await app.see('[data-mode="report"] #content', "Ana");
  await app.home();
  await app.press("#learn", "#rule-book");
  await app.page.frameLocator("#lesson").locator("h1").first().waitFor();
  await app.press("#as-pdf");
  await app.see("#trouble", "Connect to the internet");
  assert.deepEqual(app.site.requested.filter((name) => name.startsWith("full-")), []);
  for (const isDown of [false, true]) {
    app.site.isDown = isDown;
    await app.page.goto(app.site.url);
    assert.match(String(await app.download("#learn", "#rule-book", "#as-pdf", "#share-file")), /^%PDF/);
  }
});

test("a new version waits for the first screen and for other tabs, and then comes whole", async (t) => {
  const app = await App.open(t, INSTALLED);
  await app.record();
  await app.hasCached("manifest.json");
  publishNewVersion(app.site);
  await app.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (!registration.waiting) await new Promise(requestAnimationFrame);
  });
  await app.press("#key-K");
  await app.see("#strip .chip", "K");
  await app.page.reload();
  await app.see("#strip .chip", "K");
  assert.deepEqual(await areNew(app), [false, false]);
  const other = await app.otherTab();
  await other.see("#strip .chip", "K");
  await app.press("#back", "#update");
  await app.see("#toast", "other tabs");
  await other.press("#key-A");
  await other.see("#strip .chip", "A");
  assert.deepEqual(await areNew(other), [false, false]);
  await other.page.goto("about:blank");
  await app.press("#update");
  await app.page.waitForSelector('html[data-release="new"]');
  await app.press("#go-on-last");
  await app.see("#strip .chip", "A");
  assert.deepEqual(await areNew(app), [true, true]);
});

test("a version that is only half published is not taken", async (t) => {
  const app = await App.open(t, INSTALLED);
  await app.hasCached("manifest.json");
  const oldPage = app.site.files.get("index.html");
  publishNewVersion(app.site);
  app.site.files.set("index.html", oldPage);
  const outcome = await app.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => registration.addEventListener("updatefound", () => resolve(registration.installing)));
    registration.update();
    const worker = await found;
    while (worker?.state === "installing") await new Promise(requestAnimationFrame);
    return worker?.state ?? "redundant";
  });
  assert.equal(outcome, "redundant");
});

test("what another app shares is opened, once", async (t) => {
  const app = await App.open(t, INSTALLED);
  const { action, method, enctype, params } = JSON.parse(app.site.files.get("manifest.json")).share_target;
  await app.hasCached("manifest.json");
  app.site.files.set("sender.html", Buffer.from(`<link rel="icon" href="data:,"><form action="${action}" method="${method}" enctype="${enctype}">
    <input type="file" name="${params.files[0].name}"><textarea name="${params.text}"></textarea><button>Share</button></form>`));
  await app.page.goto(`${app.site.url}sender.html`);
  await app.page.setInputFiles("input", { name: "chat.zip", mimeType: "application/zip", buffer: projectFile("tests/notes/chat.zip") });
  await app.page.click("button");
  await app.see("legend", "Beto");
  await app.page.goto(`${app.site.url}sender.html`);
  await app.page.fill("textarea", TURNS);
  await app.page.click("button");
  await app.see("#title", "Sunday");
  assert.deepEqual(await app.page.evaluate(async () => (await caches.keys()).filter((name) => name.includes("shared"))), []);
  assert.deepEqual(await app.logs(), []);
  assert.ok(!app.site.requested.includes(action));
});

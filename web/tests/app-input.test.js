// Links and files are a stranger's text. Every test also fails on a dialog, a breach of the policy, or a request to another host.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateRawSync } from "node:zlib";
import { App, RECORDED, projectFile } from "./app.js";

const MARKUP = "<img class=evil src=evil.png onerror=alert(1)>";
const HOSTILE = `game </title></script>${MARKUP}
date ${MARKUP}
players red "<i class=evil>A</i>", blue "<b class=evil>L</b>"
dealer blue
place red B1
place blue Y1
> ${MARKUP} ![picture](evil.png) [link](javascript:alert(1))
red 5 "</text></svg>${MARKUP}"
blue 3
`;

const linkTo = (text) => `#g1=${deflateRawSync(text).toString("base64url")}`;

async function assertIsText({ page, site }) {
  assert.match(await page.textContent("#app"), /<\w+ class=?evil/);
  assert.equal(await page.locator('.evil, [onerror], [href^="javascript"], [src*="evil"]').count(), 0);
  assert.deepEqual(site.requested.filter((name) => name.includes("evil")), []);
}

test("markup in a link stays text on every screen, and only Save changes the store", async (t) => {
  const app = await App.open(t);
  await app.keep(RECORDED);
  const saved = await app.records();
  await app.page.waitForFunction(() => !history.state?.isInside);
  await app.page.goto(app.site.url + linkTo(HOSTILE));
  await app.press("#next");
  await app.see("#caption", MARKUP);
  await assertIsText(app);
  await app.press("#menu", "#menu-analysis");
  await app.see('[data-mode="report"]');
  await assertIsText(app);
  assert.deepEqual(await app.records(), saved);
  await app.press("#keep-now");
  await app.see("#toast", "Games added: 1");
  await app.home();
  await app.press("#my-games");
  await app.see(".tile", MARKUP);
  await assertIsText(app);
  await app.page.locator(".tile", { hasText: MARKUP }).dispatchEvent("click");
  await app.press("#go-on");
  await app.see("#key-K");
  await assertIsText(app);
});

test("markup in a file stays text, among several games, in a chat and in a question", async (t) => {
  const app = await App.open(t);
  await app.keep(RECORDED);
  const saved = await app.records();
  await app.press("#open");
  await app.pick(`${HOSTILE}${RECORDED}red 5\n`);
  await app.see("#game-1", "Sunday");
  await assertIsText(app);
  await app.press("#game-1");
  await app.see("#keep-now");
  await app.press("#back", "#back");
  await app.pick(String(projectFile("tests/notes/doubtful/chatter.txt")).replaceAll("Luis", "<i class=evil>L</i>"));
  await app.see("legend", "evil");
  await assertIsText(app);
  await app.press("#back");
  await app.pick(String(projectFile("tests/logs/last-turns-missing.tok")).replace(/"?Ana"?/g, '"<i class=evil>A</i>"'));
  await app.see("#choices", "evil");
  await assertIsText(app);
  assert.deepEqual(await app.records(), saved);
});

test("the policy stops a script that is not the app's", async (t) => {
  const app = await App.open(t);
  // The breach is meant here, and the browser reports it as an error.
  app.page.removeAllListeners("console");
  const directive = await app.page.evaluate(() => new Promise((resolve) => {
    document.addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
    document.body.append(Object.assign(document.createElement("script"), { text: "alert(1)" }));
  }));
  assert.equal(directive, "script-src-elem");
});

test("what is too large or damaged is refused, and the screen can still be used", async (t) => {
  const app = await App.open(t);
  for (const [hash, why] of [
    [`#g1=${"A".repeat(33_000)}`, "more than a game can"],
    [linkTo(RECORDED).slice(0, -20), "cut short"],
    [linkTo(RECORDED + "\n".repeat(20 << 20)), "more than a game can"],
  ]) {
    await app.page.goto("about:blank");
    await app.page.goto(app.site.url + hash);
    await app.see("#trouble", why);
    await app.see("#cover");
    await app.page.waitForFunction(() => !history.state?.isInside);
  }
  await app.press("#open");
  for (const [content, why] of [
    [Buffer.alloc((16 << 20) + 1, "a"), "too large"],
    [RECORDED + "# A comment.\n".repeat(21_000), "too long"],
    [RECORDED.repeat(2001), "more than 2,000 games"],
    [projectFile("tests/notes/doubtful/filled-to-the-end.ods"), "too large"],
    [projectFile("docs/images/play.png"), "no log, chat or sheet"],
  ]) {
    await app.pick(content);
    await app.see("#trouble", why);
  }
  await app.press("#back");
  await app.see("#cover");
  assert.deepEqual(await app.logs(), []);
});

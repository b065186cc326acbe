// The app's main jobs, in Chromium, Firefox and WebKit.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { everywhere, press, see } from "./browsers.js";
import { serveApp } from "./site.js";

const CHAT = readFileSync(new URL("../../tests/notes/doubtful/chatter.txt", import.meta.url), "utf8");
/** Ana can win with the 2. */
const NEARLY_WON = `game Bots\nplayers red Ana, blue Luis\ndealer blue\n# play: seed 1, coach off, blue greedy
place red R12 H2 H3 H4\nplace blue Y1\nhand red 2 3 7 9 10\nhand blue 3 5 6 8 10\n`;

async function goHome(page) {
  await page.waitFor(() => {
    document.querySelector("#back:not([hidden])")?.click();
    return Boolean(document.querySelector("#cover"));
  });
}

async function paste(page, text) {
  await press(page, "#open");
  await page.evaluate((text) => (document.querySelector("#pasted").value = text), text);
  await press(page, "#open-text");
}

/** The first bytes of the file that these buttons share. */
async function shared(page, ...selectors) {
  await page.evaluate(() => {
    window.shared = null;
    Object.assign(navigator, { canShare: () => true, share: async ({ files }) => (window.shared = await files[0].slice(0, 2000).text()) });
  });
  await press(page, ...selectors);
  return page.waitFor(() => window.shared);
}

async function learn(page) {
  await page.click("#learn");
  await press(page, "#rule-book");
  await page.waitFor(() => document.querySelector("#lesson").contentDocument?.querySelector("svg") && true);
  assert.match(await shared(page, "#as-pdf", "#share-file"), /^%PDF/);
}

async function recordAndSend(page) {
  await press(page, "#record-new", "#start", "#starter-red", "#key-K");
  await see(page, '#strip [data-step="1"]', "K");
  await page.driver.navigate().refresh();
  await press(page, "#key-A");
  await see(page, '#strip [data-step="2"]', "A");
  assert.match(await shared(page, "#menu", "#menu-share", "#send-picture", "#share-file"), /^.PNG/);
  await press(page, "#menu", "#menu-share", "#send-link");
  const link = await page.waitFor(() => document.querySelector("#link")?.value);
  await page.open("about:blank");
  await page.open(link);
  await press(page, "#last");
  await see(page, "#heading", "Turn 2 ");
}

async function playAndAnalyse(page) {
  await paste(page, NEARLY_WON);
  await press(page, "#keep-it");
  await see(page, "#toast", "Games added: 1");
  await goHome(page);
  await see(page, "#go-on-last", "Bots");
  await press(page, "#go-on-last", "#card-1", "#choice-0");
  await see(page, '#strip [data-step="2"]');
  await press(page, "#card-0", "#choice-0");
  await see(page, "#content h2", "Ana won");
  await press(page, "#analysis");
  await page.waitFor(() => document.querySelector("#app").dataset.mode === "report");
}

async function openChat(page) {
  await paste(page, CHAT);
  await press(page, "#is-0-blue", "#is-1-red", "#continue");
  await page.waitFor(() => {
    document.querySelector('#app[aria-busy="false"][data-mode="own"] #choice-1')?.click();
    return Boolean(document.querySelector("#keep-now"));
  });
  await press(page, "#keep-now");
  await see(page, "#toast", "Games added: 1");
  await goHome(page);
  await press(page, "#my-games");
  await see(page, "#content", "Luis");
  assert.match(await shared(page, "#backup"), /Luis K out/);
}

everywhere("the app's main jobs", async (page, t) => {
  await page.open((await serveApp(t)).url);
  for (const [title, job] of [
    ["the rule book is read, and made a PDF", learn],
    ["a game is recorded across a reload, and sent as a picture and a link", recordAndSend],
    ["a game against a bot is restored, won and analysed", playAndAnalyse],
    ["a chat is opened, saved and backed up", openChat],
  ]) {
    await goHome(page);
    await t.test(title, () => job(page));
  }
});

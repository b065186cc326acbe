// The league of the saved games.

import assert from "node:assert/strict";
import test from "node:test";
import { App } from "./app.js";
import { sample } from "./support.js";

async function addResult(app, ...names) {
  await app.press("#add-result");
  for (const [index, name] of names.entries()) await app.page.fill(`#result-name-${index}`, name);
  await app.press("#save");
}

test("results are added, two names are joined and parted, a record opens its turn, and the card is sent", async (t) => {
  const app = await App.open(t);
  const names = () => app.page.locator(".standings tbody th").allTextContents();
  await app.keep(sample("game"));
  await app.press("#my-games", "#league");
  await app.see("#content", "1 game");
  await addResult(app, "Abue");
  await app.see("#sheet-alert", "at least one more");
  await app.page.fill("#result-name-1", "abue");
  await app.press("#save");
  await app.see("#sheet-alert", /abue/i);
  await app.press("#close");
  await addResult(app, "Abue", "Luis");
  await app.see("#content", "2 games");
  await addResult(app, "Abuela", "Luis");
  await app.see("#content", "Abue and Abuela count as two people");
  await app.press("[data-one] button");
  await app.see(".standings", "2 wins in a row");
  assert.deepEqual([(await names())[0], (await names()).includes("Abue")], ["Abuela", false]);

  await app.press("#same-person");
  await app.page.selectOption("#same-0", "Luis");
  await app.page.selectOption("#same-1", "Ana");
  await app.press("#are-same");
  await app.see("#trouble", "they play each other");
  await app.press("#same-person", "#part-0");
  await app.see("#content", "count as two people");
  assert.equal((await app.download("#share", "#league-card")).toString("latin1", 1, 4), "PNG");
  await app.press("[data-game]");
  await app.see("#heading", "224");
  await app.press("#back");
  await app.see(".standings");
});

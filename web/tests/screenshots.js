// No test: it remakes the screenshots in docs/images, from the simulated games in samples.
// TOK_REPLAY=$PWD/target/release/tok-replay node --test web/tests/screenshots.js

import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { QUICK_LOOK, newPage, open, sample } from "./support.js";
import { Table } from "./table.js";

const PHONE = { width: 390, height: 664 };
const GAP = 12;

const pathOf = (name) => fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url));

/** The sample game before this turn, with Ana against bots. */
function againstBots(turn) {
  const [log] = sample("game").split(new RegExp(`^ *${turn}\\. `, "m"));
  return log.replace(/^players.*$/m, "$&\n# play: seed 1, coach on, blue best, green best, yellow best");
}

test("viewer.png", async (t) => {
  const { page } = await open(t, sample("game"), { command: QUICK_LOOK, hash: "#better-218", viewport: { width: 1280, height: 800 } });
  await page.screenshot({ path: pathOf("viewer") });
});

test("play.png", async (t) => {
  const recorded = sample("mesa").split("\n").slice(0, 75).join("\n").replace(/^partida.*/m, "partida A simulated game");
  const pictures = [];
  for (const [log, act] of [
    [againstBots(52), (table) => table.tapCard("7").then(() => table.tap("#choice-0"))],
    [againstBots(219), (table) => table.page.waitForSelector("#take-back")],
    [recorded, (table) => table.settled()],
  ]) {
    const table = await Table.open(t, { log, args: ["--lang", "en"], viewport: PHONE });
    await act(table);
    pictures.push(await table.page.screenshot({ animations: "disabled" }));
  }
  const page = await newPage(t, { viewport: { width: 3 * PHONE.width + 2 * GAP, height: PHONE.height } }, (url) => url.startsWith("data:"));
  const images = pictures.map((picture) => `<img src="data:image/png;base64,${picture.toString("base64")}">`);
  await page.setContent(`<body style="display: flex; gap: ${GAP}px; margin: 0; background: #888">${images.join("")}`);
  await page.screenshot({ path: pathOf("play") });
});

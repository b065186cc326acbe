// No test: it remakes the screenshots in docs/images, from the simulated games in samples.
// TOK_REPLAY=$PWD/target/release/tok-replay node --test web/tests/screenshots.js

import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { App, projectFile } from "./app.js";
import { drag, marble, play, tapBeside } from "./lessons.js";
import { QUICK_LOOK, newPage, open, run, sample, tap } from "./support.js";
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

/** Puts a phone's screens side by side. */
async function saveRow(t, name, pictures) {
  const viewport = { width: pictures.length * (PHONE.width + GAP) - GAP, height: PHONE.height };
  const page = await newPage(t, { viewport }, (url) => url.startsWith("data:"));
  const images = pictures.map((picture) => `<img src="data:image/png;base64,${picture.toString("base64")}">`);
  await page.setContent(`<body style="display: flex; gap: ${GAP}px; margin: 0; background: #888">${images.join("")}`);
  await page.screenshot({ path: pathOf(name) });
}

async function shot({ page }) {
  await page.waitForTimeout(400);
  return page.screenshot({ animations: "disabled" });
}

const RECORDED = sample("mesa").split("\n").slice(0, 75).join("\n");

async function tableShot(t, lang, log, act) {
  const table = await Table.open(t, { log, args: ["--lang", lang], viewport: PHONE });
  await act(table);
  return shot(table);
}

const choosing = (table) => table.tapCard("7").then(() => table.tap("#choice-0"));

test("play.png", async (t) => {
  await saveRow(t, "play", [
    await tableShot(t, "en", againstBots(52), choosing),
    await tableShot(t, "en", againstBots(219), (table) => table.page.waitForSelector("#take-back")),
    await tableShot(t, "en", RECORDED.replace(/^partida.*/m, "partida A simulated game"), (table) => table.settled()),
  ]);
});

for (const [lang, title] of [["en", "A simulated game"], ["es", "Una partida simulada"]]) {
  const openApp = (t) => App.open(t, { locale: lang, viewport: PHONE, hasTouch: true });
  const titled = (log) => log.replace(/^(game|partida).*/m, `$1 ${title}`);

  test(`app-play-${lang}.png`, async (t) => {
    const app = await openApp(t);
    const home = await shot(app);
    await app.press("#learn", "#course", "#back", "#exercise-3");
    await play(app.page, "6");
    await saveRow(t, `app-play-${lang}`, [home, await shot(app), await tableShot(t, lang, titled(againstBots(52)), choosing)]);
  });

  test(`app-record-${lang}.png`, async (t) => {
    const recording = await tableShot(t, lang, titled(RECORDED), (table) => table.settled());
    const mending = await tableShot(t, lang, titled(RECORDED), (table) => table.tap("#strip .chip:not(.coming) >> nth=-3"));
    const app = await openApp(t);
    const games = run(["simulate", "--games", "9", "--players", "4", "--lang", lang]);
    await app.press("#open");
    await app.paste(games.replace(/^(players|jugadores) (\S+) (\S+) (\S+) (\S+)/gm, "$1 $2 Ana, $3 Luis, $4 Marta, $5 Toño"));
    await app.press("#keep-all");
    await app.see("#toast", "9");
    await app.home();
    await app.press("#my-games", "#league");
    await app.see(".standings");
    await saveRow(t, `app-record-${lang}`, [recording, mending, await shot(app)]);
  });

  test(`app-workshop-${lang}.png`, async (t) => {
    const app = await openApp(t);
    await app.press("#workshop", "#new-lesson");
    await app.see("#workshop-board svg");
    await drag(app.page, `${marble("red", "bench")} >> nth=0`, 5, -3);
    await app.press("#as-blue");
    await tapBeside(app.page, marble("red", "red11"), -1, 3);
    await app.see(marble("blue", "red15"));
    await app.press("#tool-move", "#rank-4");
    await tap(app.page, marble("red", "red11"));
    const moving = await shot(app);
    await app.press("#tool-goal", "#rank-3", "#rank-4", "#rank-9");
    const setting = await shot(app);
    await app.press("#choose-goal", "#aim-takes", "#try-it");
    await play(app.page, "3", marble("red", "red11"));
    await saveRow(t, `app-workshop-${lang}`, [moving, setting, await shot(app)]);
  });

  test(`app-rule-sheet-${lang}.png`, async (t) => {
    const app = await openApp(t);
    await app.press("#workshop", "#rule-sheet");
    await app.page.fill("#pasted", projectFile("samples/mis-reglas.txt").toString());
    const text = await shot(app);
    await app.press("#after-step-1");
    await app.see("#own-board img");
    const board = await shot(app);
    await app.press("#after-step-2", "#after-step-3");
    await app.pick(projectFile("samples/logo.svg"));
    await app.see("#remove-file");
    await app.press("#after-step-4");
    await app.see("#own-pages img");
    await saveRow(t, `app-rule-sheet-${lang}`, [text, board, await shot(app)]);
  });
}

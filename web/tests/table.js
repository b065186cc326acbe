// Starts `play` on loopback, and taps its page as a person would.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { newFolder, newPage } from "./support.js";

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true };
/** A little longer than the page takes two taps for one. */
export const DOUBLE_TAP_MS = 450;

export class Table {
  folder = newFolder();
  file = join(this.folder, "game.tok");
  lastPoint = null;

  static async open(test, { log, args = [], ...options } = {}) {
    const table = new Table();
    if (log) writeFileSync(table.file, log);
    table.args = args;
    table.page = await newPage(test, { ...PHONE, ...options }, (url) => url.startsWith("http://127.0.0.1:"));
    test.after(() => table.server.kill());
    await table.start();
    return table;
  }

  async start() {
    const args = ["play", "game.tok", "--no-open", "--seed", "3", ...this.args];
    this.server = spawn(process.env.TOK_REPLAY, args, { cwd: this.folder, env: { LC_ALL: "C" }, stdio: ["ignore", "pipe", "ignore"] });
    [this.url] = await once(createInterface(this.server.stdout), "line");
    await this.page.goto(this.url);
  }

  async kill() {
    this.server.kill("SIGKILL");
    await once(this.server, "exit");
  }

  log() {
    return readFileSync(this.file, "utf8");
  }

  settled() {
    return this.page.waitForSelector('main[aria-busy="false"]');
  }

  async tapAt(x, y) {
    const isRepeat = this.lastPoint && Math.hypot(x - this.lastPoint.x, y - this.lastPoint.y) < 32;
    if (isRepeat) await this.page.waitForTimeout(DOUBLE_TAP_MS);
    this.lastPoint = { x, y };
    await this.page.touchscreen.tap(x, y);
    await this.settled();
  }

  async tap(target) {
    const locator = (typeof target === "string" ? this.page.locator(target) : target).first();
    await locator.waitFor();
    const { x, y } = await locator.evaluate((element) => {
      element.scrollIntoView({ block: "nearest", inline: "nearest" });
      const box = element.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
    await this.tapAt(x, y);
  }

  tapCard(rank) {
    return this.tap(this.page.locator("#cards .card", { hasText: new RegExp(`^${rank}(?!\\d)`) }));
  }

  /** Taps the board where a hole is, such as `R14` or a player's `H2`. The program says where that is. */
  async tapHole(name, owner = null) {
    const response = await fetch(`${this.url}ask?lang=en`, { method: "POST", body: JSON.stringify({ request: "look" }) });
    const { holes, players } = (await response.json()).state;
    const hole = holes.find((hole) => hole.name === name && (hole.owner === null || players[hole.owner].colour === owner));
    const { x, y } = await this.page.evaluate(([x, y]) => {
      return new DOMPoint(x, y).matrixTransform(document.querySelector("#board").getScreenCTM()).toJSON();
    }, hole.points[0]);
    await this.tapAt(x, y);
  }

  caption() {
    return this.page.textContent("#caption");
  }
}

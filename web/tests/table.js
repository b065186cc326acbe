// Starts `play` on loopback, and taps its page as a person would.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { middleOf, newFolder, newPage, run, tapAt, touch } from "./support.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

export const PLACED = "players red Ana, blue Luis\ndealer blue\nplace red R14 B3 H2\nplace blue B5 B14 Y9\n";
/** Ana can win with the 2. */
export const DEALT = `players red Ana, blue Luis
dealer blue
# play: seed 1, coach on, blue best
place red R15 H2 H3 H4
place blue B14 H2 H3 H4
hand red 2 3 7 9 J
hand blue 3 5 6 8 10
`;

export const exported = (log) => JSON.parse(run(["export", "-"], log));

/** Runs in the page before its script. It keeps each request with its answer, and can tell when none is on its way. */
function watchRequests() {
  const send = fetch;
  let waiting = 0;
  window.exchanges = [];
  window.fetch = async (url, options) => {
    waiting += 1;
    try {
      const response = await send(url, options);
      const text = await response.text();
      const answer = response.ok ? JSON.parse(text) : {};
      if (answer.kind !== "nothing") window.exchanges.push({ request: JSON.parse(options.body).request, text });
      window.holes = (answer.pad ?? answer.state?.pad)?.holes ?? window.holes;
      window.players = answer.state?.document.players ?? window.players;
      return Object.assign(response, { json: async () => answer });
    } finally {
      // By then the page has drawn the answer, and sent any request that follows from it.
      setTimeout(() => (waiting -= 1));
    }
  };
  window.settled = async () => {
    do await new Promise((resolve) => setTimeout(resolve));
    while (waiting > 0);
  };
}

/** Runs in the page: where a hole is on the screen, and how far it is from the nearest other lit target. */
function findHole([name, owner]) {
  const onScreen = ([x, y]) => new DOMPoint(x, y).matrixTransform(document.querySelector("#board").getScreenCTM());
  const hole = window.holes.find((hole) => hole.name === name && (hole.owner === null || window.players[hole.owner].colour === owner));
  const { x, y } = onScreen(hole.points[0]);
  const marks = [...document.querySelectorAll("#targets :is(.lit .ring, .badge)")].map((mark) => [mark.getAttribute("cx"), mark.getAttribute("cy")].join());
  const lit = window.holes.filter((other) => other !== hole && marks.includes(other.points[0].join())).map(({ points }) => onScreen(points[0]));
  const isInView = Boolean(document.elementFromPoint(x, y)?.closest("#world"));
  return { x, y, isInView, apart: Math.min(1000, ...lit.map((other) => Math.hypot(other.x - x, other.y - y))) };
}

/** Runs in the page: it changes when a tap chooses something, and not when the view only closes in. */
function progress() {
  const chosen = [...document.querySelectorAll("#targets .chosen .ring")].map((ring) => ring.getAttribute("cx"));
  return [window.exchanges.length, document.querySelector("#talk").textContent, chosen].join();
}

export class Table {
  folder = newFolder();
  file = join(this.folder, "game.tok");
  /** For each hole that was chosen on the board, the pixels from it to the nearest other target. */
  gaps = [];

  /** `beforehand` runs in the page before its script. */
  static async open(test, { log, args = [], beforehand, ...options } = {}) {
    const table = new Table();
    if (log) writeFileSync(table.file, log);
    table.args = args;
    table.page = await newPage(test, { ...PHONE, ...options }, (url) => url.startsWith("http://127.0.0.1:"));
    await table.page.addInitScript(watchRequests);
    if (beforehand) await table.page.addInitScript(beforehand);
    test.after(() => table.server.kill());
    await table.start();
    return table;
  }

  async start() {
    const args = ["play", "game.tok", "--no-open", "--seed", "3", ...this.args];
    this.server = spawn(process.env.TOK_REPLAY, args, { cwd: this.folder, env: { LC_ALL: "C" }, stdio: ["ignore", "pipe", "ignore"] });
    [this.url] = await once(createInterface(this.server.stdout), "line");
    await this.page.goto(this.url);
    await this.settled();
  }

  async kill() {
    this.server.kill("SIGKILL");
    await once(this.server, "exit");
  }

  log() {
    return readFileSync(this.file, "utf8");
  }

  lastLine() {
    return this.log().trimEnd().split("\n").at(-1);
  }

  settled() {
    return this.page.evaluate(() => window.settled());
  }

  async tapAt(x, y, after) {
    await tapAt(this.page, x, y, after);
    await this.settled();
  }

  async tap(...targets) {
    for (const target of targets) await this.tapAt(...(await middleOf(this.page, target)));
  }

  /** The second tap lands on whatever the first has put under the finger. */
  async doubleTap(target) {
    const point = await middleOf(this.page, target);
    await this.tapAt(...point);
    await this.tapAt(...point, 0.2);
  }

  tapCard(rank) {
    return this.tap(this.page.locator("#keys button", { hasText: new RegExp(`^${rank}(?!\\d)`) }));
  }

  /** A hole is such as `R14`, or a player's `H2`. If it is out of view, the inset brings the whole board back. */
  async findHole(name, owner = null) {
    const hole = await this.page.evaluate(findHole, [name, owner]);
    if (hole.isInView) return hole;
    await this.tap("#inset");
    return this.page.evaluate(findHole, [name, owner]);
  }

  /** Among crowded targets, the first tap only closes in. */
  async tapHole(name, owner) {
    const before = await this.page.evaluate(progress);
    for (let taps = 0; taps < 2; taps++) {
      const { x, y, apart } = await this.findHole(name, owner);
      await this.tapAt(x, y);
      if ((await this.page.evaluate(progress)) !== before) return this.gaps.push(apart);
    }
  }

  async drag(source, destination) {
    const [from, to] = [await this.findHole(source), await this.findHole(destination)];
    const middle = { x: (from.x + to.x) / 2 + 20, y: (from.y + to.y) / 2 };
    await touch(this.page, [["touchStart", from, 1], ["touchMove", middle, 0.1], ["touchMove", to, 0.2], ["touchEnd", null, 0.3]]);
    await this.settled();
  }

  async hurryBots() {
    await this.tap("#menu");
    await this.page.selectOption("#pace", "1000");
    await this.tap("#close");
  }

  caption() {
    return this.page.textContent("#caption");
  }
}

// Starts each browser behind its WebDriver server, and ends every process that it started.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { WebDriver } from "selenium-webdriver";
import BrowsingContext from "selenium-webdriver/bidi/browsingContext.js";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

export const PATIENCE_MS = 60_000;

function findProgram(...names) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = onPath.find(existsSync);
  assert.ok(found, `${names[0]} is not on PATH`);
  return found;
}

export function findChromium() {
  return process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");
}

const running = new Set();
process.on("exit", () => running.forEach((processes) => processes.end()));
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

/** The processes of one browser, with a home folder of their own. */
export class Processes {
  #home = mkdtempSync(join(tmpdir(), "tok-"));
  #groups = [];

  constructor() {
    running.add(this);
  }

  /** The program leads a process group, so that whatever it starts can be ended with it. */
  start(name, args, { env, endSignal = "SIGKILL" } = {}) {
    const child = spawn(findProgram(name), args, {
      detached: true,
      stdio: ["ignore", "pipe", "pipe"],
      env: { PATH: process.env.PATH, HOME: this.#home, TMPDIR: this.#home, LANG: "C.UTF-8", ...env },
    });
    this.#groups.unshift({ id: child.pid, endSignal });
    // A full pipe would stall it.
    child.stdout.resume();
    child.stderr.resume();
    return child;
  }

  end() {
    running.delete(this);
    for (const { id, endSignal } of this.#groups.splice(0)) {
      try {
        process.kill(-id, endSignal);
      } catch (error) {
        if (error.code !== "ESRCH") throw error;
      }
    }
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 10 });
  }
}

async function connect(processes, program, capabilities, { args = [], env } = {}) {
  const port = await findFreePort("127.0.0.1");
  const server = processes.start(program, [`--port=${port}`, ...args], { env });
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, PATIENCE_MS);
  const driver = WebDriver.createSession(new Executor(new HttpClient(url)), capabilities);
  await driver.getSession();
  return { driver, server };
}

/** Chromium and Firefox speak WebDriver BiDi, which reports errors and allows a page narrower than any window. */
async function withBidi(driver, { viewport, onError }) {
  await driver.script().addJavaScriptErrorHandler((entry) => onError(entry.text));
  const context = await BrowsingContext(driver, { browsingContextId: await driver.getWindowHandle() });
  await context.setViewport(viewport.width, viewport.height);
  return driver;
}

async function chromium(processes, options) {
  const args = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  const capabilities = { webSocketUrl: true, "goog:chromeOptions": { binary: findChromium(), args } };
  const { driver } = await connect(processes, "chromedriver", capabilities);
  return withBidi(driver, options);
}

async function firefox(processes, options) {
  // geckodriver switches off updates and telemetry. With no DNS, what is left reaches nobody.
  const prefs = { "network.dns.disabled": true, "network.connectivity-service.enabled": false, "network.proxy.type": 0 };
  const binary = findProgram("firefox-esr", "firefox");
  const capabilities = { webSocketUrl: true, "moz:firefoxOptions": { binary, args: ["-headless"], prefs } };
  const { driver } = await connect(processes, "geckodriver", capabilities, { args: ["--websocket-port=0"] });
  return withBidi(driver, options);
}

async function webkit(processes, { viewport, onError }) {
  // Xvfb picks a free display, and removes its socket only if it is ended gently.
  const screen = processes.start("Xvfb", ["-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"], { endSignal: "SIGTERM" });
  const [display] = await once(createInterface(screen.stdout), "line", { signal: AbortSignal.timeout(PATIENCE_MS) });
  const env = {
    DISPLAY: `:${display}`,
    // There is no desktop and no graphics card.
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    GSETTINGS_BACKEND: "memory",
    NO_AT_BRIDGE: "1",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  const args = ["-m", join(import.meta.dirname, "webkit-window.js"), `${viewport.width}`, `${viewport.height}`];
  const capabilities = { "webkitgtk:browserOptions": { binary: findProgram("gjs"), args } };
  const { driver, server } = await connect(processes, "WebKitWebDriver", capabilities, { env });
  // It has no BiDi, so errors are read from the console's output.
  for (const stream of [server.stdout, server.stderr]) {
    createInterface(stream).on("line", (line) => line.includes("CONSOLE JS ERROR") && onError(line));
  }
  return driver;
}

export const BROWSERS = { chromium, firefox, webkit };

// Runs one test in Chromium, Firefox and WebKit. `BROWSERS=firefox,webkit` chooses among them.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { BROWSERS, PATIENCE_MS, Processes } from "./drivers.js";

const PHONE = { width: 360, height: 640 };
const POLL_MS = 25;
const DRAG_STEPS = 5;
const LAST_ERROR = "The test has seen every error before this one.";

/** Runs in the page: the middle of an element, once it is enabled and a press there would reach it. */
function reachablePoint(selector) {
  const element = document.querySelector(selector);
  if (!element || element.disabled) return null;
  element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const box = element.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

/** Runs in the page. */
function throwLater(message) {
  setTimeout(() => {
    throw new Error(message);
  });
}

function moveTo({ x, y }) {
  return { x: Math.round(x), y: Math.round(y), duration: 0 };
}

/** A target is a CSS selector, or a point `{ x, y }` of the viewport. */
class Page {
  #errors;

  constructor(browser, driver, errors) {
    this.browser = browser;
    /** Selenium's own, for whatever is missing here. */
    this.driver = driver;
    this.#errors = errors;
  }

  open(url) {
    return this.driver.get(String(url));
  }

  /** Runs a function in the page, and awaits its result. Arguments and result are plain data. */
  evaluate(inPage, ...args) {
    return this.driver.executeScript(inPage, ...args);
  }

  /** Runs a function in the page until its result is truthy, and returns that. */
  waitFor(inPage, ...args) {
    const what = `${inPage.name || inPage} ${JSON.stringify(args)}`;
    return this.driver.wait(() => this.evaluate(inPage, ...args), PATIENCE_MS, what, POLL_MS);
  }

  async pointOf(target) {
    return typeof target === "string" ? this.waitFor(reachablePoint, target) : target;
  }

  async click(target) {
    const point = await this.pointOf(target);
    await this.driver.actions().move(moveTo(point)).press().release().perform();
  }

  async drag(source, destination) {
    const to = await this.pointOf(destination);
    const from = await this.pointOf(source);
    const actions = this.driver.actions().move(moveTo(from)).press();
    for (let step = 1; step <= DRAG_STEPS; step++) {
      const share = step / DRAG_STEPS;
      actions.move(moveTo({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }));
    }
    await actions.release().perform();
  }

  /** Types after what a field holds. `keys` are text, or such as Selenium's `Key.ENTER`. */
  async type(selector, ...keys) {
    await this.pointOf(selector);
    await this.driver.findElement({ css: selector }).sendKeys(...keys);
  }

  async screenshot(path) {
    writeFileSync(path, await this.driver.takeScreenshot(), "base64");
  }

  /** The uncaught errors and rejections so far, which then no longer fail the test. */
  async takeErrors() {
    // Errors arrive late but in order, so one of our own marks the end.
    await this.evaluate(throwLater, LAST_ERROR);
    const isLast = (error) => error.includes(LAST_ERROR);
    await this.driver.wait(() => this.#errors.some(isLast), PATIENCE_MS, "the page's errors are not reported", POLL_MS);
    return this.#errors.splice(0).filter((error) => !isLast(error));
  }
}

/** Runs in the page. It is no pointer's click, so that two in one place are no double tap. */
export function pressOnceThere(selector) {
  const button = document.querySelector(`#app[aria-busy="false"] ${selector}:not([aria-disabled="true"])`);
  const isShown = button?.getClientRects().length > 0;
  if (isShown) button.click();
  return isShown;
}

export async function press(page, ...selectors) {
  for (const selector of selectors) await page.waitFor(pressOnceThere, selector);
}

export function see(page, selector, text = "") {
  return page.waitFor((selector, text) => document.querySelector(selector)?.textContent.includes(text), selector, text);
}

/** Declares a test for each browser. `body(page, t)` gets a new profile, and fails on any uncaught error of a page. */
export function everywhere(title, body, { viewport = PHONE } = {}) {
  for (const browser of process.env.BROWSERS?.split(",") ?? Object.keys(BROWSERS)) {
    test(`${browser}: ${title}`, { timeout: 5 * PATIENCE_MS }, async (t) => {
      const processes = new Processes();
      t.after(() => processes.end());
      const errors = [];
      const driver = await BROWSERS[browser](processes, { viewport, onError: (error) => errors.push(error) });
      const page = new Page(browser, driver, errors);
      try {
        await body(page, t);
        assert.deepEqual(await page.takeErrors(), []);
      } finally {
        // They may be why the body failed.
        errors.forEach((error) => t.diagnostic(error));
      }
    });
  }
}

// Opens the app in Chromium, and uses it as a person would.

import { readFileSync } from "node:fs";
import { pressOnceThere } from "./browsers.js";
import { serveApp } from "./site.js";
import { newPage, watchPage } from "./support.js";

export const RECORDED = "game Sunday\nplayers red Ana, blue Luis\ndealer blue\nplace red B1\nplace blue Y1\n";

export const projectFile = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));

/** Runs in the page. It adds these records to version 1 of the store, and gives back all that are there. */
function useStore(records) {
  return new Promise((resolve) => {
    const opening = indexedDB.open("tok", records.length > 0 ? 1 : undefined);
    opening.onupgradeneeded = () => opening.result.createObjectStore("games", { keyPath: "id" });
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("games", records.length > 0 ? "readwrite" : "readonly");
      records.forEach((record) => transaction.objectStore("games").put(record));
      const all = transaction.objectStore("games").getAll();
      transaction.oncomplete = () => resolve(all.result);
      opening.result.close();
    };
  });
}

export class App {
  constructor(test, site, page) {
    Object.assign(this, { test, site, page });
    // With a listener, no dialog of the system opens.
    page.on("filechooser", () => {});
  }

  /** `beforehand` runs in the page before its script, and `records` are in the store before the app has ever run. */
  static async open(test, { site, hash = "", beforehand, records, ...options } = {}) {
    site ??= await serveApp(test);
    const isOwn = (url) => url.replace(/^blob:/, "").startsWith(new URL(site.url).origin) || url.startsWith("data:");
    const page = await newPage(test, { viewport: { width: 360, height: 640 }, serviceWorkers: "block", ...options }, isOwn);
    const app = new App(test, site, page);
    if (records) {
      site.files.set("empty.html", Buffer.from('<link rel="icon" href="data:,">'));
      await page.goto(`${site.url}empty.html`);
      await page.evaluate(useStore, records);
    }
    if (beforehand) await page.addInitScript(beforehand);
    await page.goto(site.url + hash);
    return Object.assign(app, { isOwn });
  }

  async otherTab(url = this.page.url()) {
    const page = await this.page.context().newPage();
    watchPage(this.test, page, this.isOwn);
    await page.goto(url);
    return new App(this.test, this.site, page);
  }

  async press(...selectors) {
    for (const selector of selectors) await this.page.waitForFunction(pressOnceThere, selector, { polling: 20 });
  }

  see(selector, text = "") {
    return this.page.locator(selector, { hasText: text }).first().waitFor();
  }

  records() {
    return this.page.evaluate(useStore, []);
  }

  async logs() {
    return (await this.records()).map(({ log }) => log).sort();
  }

  async pick(content, button = "#pick-file") {
    await this.press(button);
    await this.page.setInputFiles("#picker", { name: "file", mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  }

  async paste(text) {
    await this.page.fill("#pasted", text);
    await this.press("#open-text");
  }

  /** From the first screen, and back to it. */
  async keep(log) {
    await this.press("#open");
    await this.paste(log);
    await this.press("#keep-now");
    await this.see("#toast", "1");
    await this.home();
  }

  async home() {
    while (await this.page.isVisible("#back")) await this.page.evaluate(() => document.querySelector("#back").onclick?.());
  }

  /** It begins a real table's game, at which red is to play. */
  async record() {
    await this.press("#record-new", "#start", "#starter-red");
    await this.see("#key-K");
  }

  seeTurn(number) {
    return this.see(`#strip [data-step="${number}"]:not(.coming)`);
  }

  async download(...selectors) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(...selectors)]);
    return readFileSync(await download.path());
  }

  /** Waits until the service worker has a file whose address has this in it. */
  async hasCached(part) {
    const look = async (part) => {
      const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return navigator.serviceWorker.controller && lists.flat().some(({ url }) => url.includes(part));
    };
    while (!(await this.page.evaluate(look, part))) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

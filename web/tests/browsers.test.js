// The harness itself, on a page of its own: a test that cannot see an error would pass for nothing.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { everywhere } from "./browsers.js";

const FILES = {
  "/": `<!doctype html><meta charset="utf-8"><input><p id="pad" style="height: 200px"></p><script src="page.js"></script>`,
  "/page.js": `
    const seen = [];
    for (const type of ["pointerdown", "pointerup"]) {
      pad.addEventListener(type, (event) => event.isTrusted && seen.push([type, event.clientX, event.clientY].join(" ")));
    }
    window.seen = seen;
    Promise.reject(new Error("rejected"));
    throw new Error("thrown");`,
  "/worker.js": `postMessage("ready")`,
  "/service.js": `onmessage = (event) => event.source.postMessage("ready")`,
};

async function serve(t) {
  const server = createServer(({ url }, response) => {
    response.writeHead(200, { "content-type": url === "/" ? "text/html" : "text/javascript", connection: "close" });
    response.end(FILES[url]);
  });
  t.after(() => server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Runs in the page. */
async function tryFeatures() {
  const next = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve));
  const worker = await next(new Worker("worker.js"), "message");
  const wasm = await WebAssembly.instantiate(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  const opened = await next(indexedDB.open("games"), "success");
  await navigator.serviceWorker.register("service.js");
  (await navigator.serviceWorker.ready).active.postMessage("");
  const service = await next(navigator.serviceWorker, "message");
  return [worker.data, wasm.instance instanceof WebAssembly.Instance, opened.target.result.name, service.data];
}

everywhere("the harness sees errors, gives real input, and has workers, WebAssembly and storage", async (page, t) => {
  await page.open(await serve(t));
  assert.deepEqual(await page.evaluate(() => [innerWidth, innerHeight]), [360, 640]);
  const errors = await page.takeErrors();
  assert.deepEqual(errors.map((error) => error.match(/rejected|thrown/)?.[0]).sort(), ["rejected", "thrown"]);

  await page.click({ x: 50, y: 100 });
  await page.drag({ x: 60, y: 110 }, { x: 200, y: 150 });
  await page.waitFor(() => window.seen.length >= 4);
  const seen = await page.evaluate(() => window.seen);
  assert.deepEqual(seen, ["pointerdown 50 100", "pointerup 50 100", "pointerdown 60 110", "pointerup 200 150"]);
  await page.type("input", "Iñaki José");
  assert.equal(await page.evaluate(() => document.querySelector("input").value), "Iñaki José");

  assert.deepEqual(await page.evaluate(tryFeatures), ["ready", true, "games", "ready"]);
});

// The engine in the browser against the native one, whose answers `tests/suite/in_browsers.rs` hands over.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { App } from "./app.js";
import { builtName } from "./site.js";

const { TOK_EXCHANGES } = process.env;

/** Runs in the page. */
async function checksums({ script, wasm, requests }) {
  const worker = new Worker(script);
  const encoder = new TextEncoder();
  const found = [];
  for (const { message, file } of requests) {
    const { json, bytes } = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => data.share === undefined && resolve(data);
      worker.postMessage({ wasm, message, bytes: encoder.encode(file) });
    });
    const digest = await crypto.subtle.digest("SHA-256", await new Blob([json, bytes]).arrayBuffer());
    found.push([...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  worker.terminate();
  return found;
}

// The full build does the jobs too, in a browser that has no SIMD.
for (const [build, asked] of [["table", ["table"]], ["jobs", ["jobs"]], ["full", ["jobs", "full"]]]) {
  test(`the ${build} build answers as the native engine does`, { skip: !TOK_EXCHANGES && "it is run by `cargo test`" }, async (t) => {
    const requests = JSON.parse(readFileSync(TOK_EXCHANGES, "utf8")).filter((request) => asked.includes(request.build));
    assert.ok(requests.length > 200);
    const { page } = await App.open(t);
    const found = await page.evaluate(checksums, { script: builtName(`${build}.js`), wasm: builtName(`${build}.wasm`), requests });
    const different = requests.filter(({ checksum }, index) => checksum !== found[index]);
    assert.deepEqual(different.slice(0, 5).map(({ message }) => message.slice(0, 300)), [], `${different.length} of ${requests.length} answers differ`);
  });
}

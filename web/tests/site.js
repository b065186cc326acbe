// Serves `web/dist` on loopback under a sub-path, as a plain static host would.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const DIST = join(import.meta.dirname, "../dist");
const PATH = "/games/tok/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png", ".txt": "text/plain", ".wasm": "application/wasm" };

assert.ok(existsSync(join(DIST, "index.html")), "The app has not been built. Run web/build first.");
export const BUILT = new Map(readdirSync(DIST).map((name) => [name, readFileSync(join(DIST, name))]));

/** The real name of one of the app's files, such as `table.wasm`. */
export function builtName(short) {
  return [...BUILT.keys()].find((name) => name.replace(/-[\da-f]{16}/, "") === short);
}

/** A test may change `files`, set `isDown`, and have an answer wait with `before`. `send` writes a file's body. */
export async function serveApp(test, send = (response, bytes) => response.end(bytes)) {
  const site = { files: new Map(BUILT), requested: [], isDown: false, before: () => {} };
  const server = createServer(async (request, response) => {
    if (site.isDown) return request.socket.destroy();
    const [path] = request.url.split("?");
    const name = path.startsWith(PATH) ? path.slice(PATH.length) || "index.html" : path;
    site.requested.push(name);
    await site.before(name);
    const bytes = site.files.get(name);
    if (!bytes) return response.writeHead(404).end();
    const tag = `"${createHash("sha1").update(bytes).digest("hex")}"`;
    if (request.headers["if-none-match"] === tag) return response.writeHead(304).end();
    response.setHeader("Content-Type", TYPES[extname(name)]).setHeader("ETag", tag);
    return send(response, bytes, name);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close().closeAllConnections());
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}${PATH}` });
}

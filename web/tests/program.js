// Runs the program, which `TOK_REPLAY` names, in folders that are removed at the end.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

const scratch = mkdtempSync(join(tmpdir(), "tok-replay-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function sample(name) {
  return readFileSync(new URL(`../../samples/${name}.tok`, import.meta.url), "utf8");
}

export function run(args, input) {
  return spawnSync(process.env.TOK_REPLAY, args, { input, encoding: "utf8", maxBuffer: 1 << 28, env: { LC_ALL: "C" } }).stdout;
}

export function newFolder() {
  return mkdtempSync(join(scratch, "test-"));
}

/** Runs `play` on loopback until the test ends, and returns its address. */
export async function startPlay(test, args) {
  const options = { cwd: newFolder(), env: { LC_ALL: "C" }, stdio: ["ignore", "pipe", "ignore"] };
  const server = spawn(process.env.TOK_REPLAY, ["play", "--no-open", ...args], options);
  const stop = () => server.kill();
  process.on("exit", stop);
  test.after(() => {
    process.off("exit", stop);
    stop();
  });
  const [url] = await once(createInterface(server.stdout), "line");
  return url;
}

// The JSON Schema against real output. It needs no browser, only a validator that is not ours.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import Ajv from "ajv/dist/2020.js";

const project = fileURLToPath(new URL("../..", import.meta.url));

/** The published schema allows new keys. Here it allows none, so that it cannot fall behind. */
function closed(_, value) {
  return value?.type === "object" && value.properties ? { ...value, additionalProperties: false } : value;
}

const schema = JSON.parse(readFileSync(`${project}/grammar/game.schema.json`, "utf8"), closed);

function run(...args) {
  return spawnSync(process.env.TOK_REPLAY, args, { cwd: project, encoding: "utf8", maxBuffer: 1 << 28 });
}

function assertAllFit(lines, definition) {
  const fits = new Ajv().compile({ ...schema, $ref: `#/$defs/${definition}` });
  assert.ok(lines.length > 100);
  for (const line of lines) {
    assert.ok(fits(JSON.parse(line)), JSON.stringify(fits.errors) + line.slice(0, 200));
  }
  assert.ok(!fits(JSON.parse(lines[0].replaceAll('"red"', '"rojo"'))));
}

test("every exported game fits the schema, broken ones too", () => {
  assertAllFit(run("export", "samples", "tests/cases", "src/report").stdout.trim().split("\n"), "game");
});

test("every question to a bot fits it", () => {
  const echo = `echo=sh -c 'while read -r line; do printf "%s\\n" "$line" >&2; echo 0; done'`;
  const { stderr } = run("simulate", "--bot", echo, "--bots", "echo,greedy", "--games", "3", "--rule", "discard-one");
  assertAllFit(stderr.split("\n").filter((line) => line.startsWith("{")), "question");
});

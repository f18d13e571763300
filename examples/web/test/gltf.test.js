// Puts each kind of exported scene before Khronos's validator.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { validateBytes } from "gltf-validator";
import { folder, oddtown, YARDS } from "./program.js";

const ERROR = 0;

/** @param {Uint8Array} bytes */
async function errorsIn(bytes) {
  const { issues } = await validateBytes(new Uint8Array(bytes), { maxIssues: 0 });
  return issues.messages.filter(({ severity }) => severity === ERROR);
}

const options = "--seed 3 --quarters 2 --doors 1 --style canals --quarter-size 110x110";
oddtown("generate", "town", ...options.split(" "), "-o", "canals.town.json");
const towns = { "a written town": YARDS, "a generated town": "canals.town.json" };
const kinds = [[], ["--bake-light"], ["--merge"], ["--merge", "--portable", "--no-collision"]];

for (const [name, town] of Object.entries(towns)) {
  for (const flags of kinds) {
    test(`${name} is valid glTF with ${flags.join(" ") || "no options"}`, async () => {
      oddtown("export", town, ...flags, "-o", "scene.glb");
      assert.deepEqual(await errorsIn(readFileSync(join(folder, "scene.glb"))), []);
    });
  }
}

test("the validator would find damaged geometry", async () => {
  oddtown("export", YARDS, "-o", "scene.glb");
  const bytes = readFileSync(join(folder, "scene.glb"));
  assert.notDeepEqual(await errorsIn(bytes.fill(0xff, bytes.length - 64)), []);
});

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const NOW = "2027-03-10T10:00:00+09:00";

/** @param {string} app */
export const specOf = (app) => join(ROOT, "examples", app, "spec.yaml");

export const APPS = readdirSync(join(ROOT, "examples"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);
assert.ok(APPS.length > 0);

/** @param {string} app */
export const casesOf = (app) => jsonLines(readFileSync(join(ROOT, "examples", app, "cases.jsonl"), "utf8"));

/** @param {string} text */
const jsonLines = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

/**
 * Holds what `play` gave to the Rust program's results for the same requests, the order of keys included.
 * @param {string} app
 * @param {ReturnType<typeof import("./play.js").play>} played
 */
export function assertSameAsProgram(app, { requests, calls, results }) {
  const spec = specOf(app);
  /** @type {[object[], string[], object[]][]} */
  const jobs = [
    [results.parse, ["parse", spec], requests],
    [results.explain, ["parse", spec, "--explain"], requests],
    [results.validate, ["validate", spec], calls],
    [results.extract, ["extract"], requests],
    [results.normalize, ["normalize", "--spec", spec], requests],
  ];
  const lines = (/** @type {object[]} */ values) => values.map((value) => JSON.stringify(value));
  for (const [own, job, input] of jobs) {
    const options = { cwd: ROOT, input: lines(input).join("\n"), maxBuffer: Infinity };
    const printed = execFileSync("cargo", ["run", "--quiet", "--", ...job, "--jsonl"], options);
    assert.deepEqual(lines(own), lines(jsonLines(printed.toString())));
  }
}

// The package as a page loads it, with no bundler.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

import { APPS, assertSameAsProgram, casesOf, NOW, specOf } from "./support.js";

const PAGE = `<!doctype html><script type="importmap">
  {"imports": {"malgwi": "/dist/index.js", "./play.js": "/test/play.js"}}
</script>`;

const server = createServer(({ url = "" }, response) => {
  const [, file, extension] = /^\/((?:dist|wasm|test)\/\w+\.(js|wasm))$/.exec(url) ?? [];
  response.setHeader(
    "Content-Type",
    file ? ({ js: "text/javascript" }[String(extension)] ?? "application/wasm") : "text/html",
  );
  response.end(file ? readFileSync(new URL(`../${file}`, import.meta.url)) : PAGE);
}).listen(0, "127.0.0.1");
await once(server, "listening");

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
const browser = await chromium.launch({ executablePath });
after(async () => {
  await browser.close();
  server.close();
});

/** @param {import("playwright-core").BrowserContextOptions} [options] */
async function open(options) {
  const page = await browser.newPage(options);
  await page.goto(`http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`);
  return page;
}

for (const app of APPS) {
  test(`Chromium gives the program's JSON for ${app}`, async () => {
    const given = { spec: readFileSync(specOf(app), "utf8"), cases: casesOf(app) };
    const json = await (
      await open()
    ).evaluate(async ({ spec, cases }) => {
      const [malgwi, { play }] = await Promise.all([import("malgwi"), import("./play.js")]);
      await malgwi.init();
      return JSON.stringify(play(malgwi, new malgwi.Parser(spec), cases));
    }, given);
    assertSameAsProgram(app, JSON.parse(json));
  });
}

test("the clock and the zone are the browser's", async () => {
  const page = await open({ timezoneId: "America/New_York" });
  await page.clock.setFixedTime(NOW);
  const value = await page.evaluate(async () => {
    const { init, extract } = await import("malgwi");
    await init();
    return JSON.stringify(extract("next Monday at 9am").values[0]?.value);
  });
  // Summer time starts in between, which a fixed offset would miss.
  assert.deepEqual(JSON.parse(value), { at: "2027-03-15T09:00:00-04:00", grain: "hour" });
});

test("use before `init` says so, and a failed `init` can be repeated", async () => {
  const said = await (
    await open()
  ).evaluate(async () => {
    const { init, normalize } = await import("malgwi");
    const attempt = async () => normalize("twenty").normalized;
    const failed = await init(new Uint8Array(8)).catch((error) => error.name);
    const early = await attempt().catch((error) => error.message);
    await Promise.all([init(), init()]);
    return [failed, early, await attempt()];
  });
  assert.deepEqual(said, ["CompileError", "malgwi is not loaded yet: `await init()` first", "20"]);
});

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import * as malgwi from "malgwi";
import { extract, normalize, Parser, RequestError, SpecError, toUtf16 } from "malgwi";

import { play } from "./play.js";
import { APPS, assertSameAsProgram, casesOf, NOW, specOf } from "./support.js";

const CAFE = `
version: 1
lexicons: {drink: menu/drinks.csv}
commands:
  order: {patterns: ["{drink} 주문하다"], params: {drink: {type: choice, lexicon: drink}}}
  cancel: {patterns: ["cancel order {number}"], params: {number: {type: integer}}, confirm: true}
`;
const cafe = () => new Parser(CAFE, { lexiconFiles: { "menu/drinks.csv": "latte,라떼" } });
const camera = Parser.fromPath(specOf("camera"));

for (const app of APPS) {
  test(`Node gives the program's JSON for ${app}`, () => {
    assertSameAsProgram(app, play(malgwi, Parser.fromPath(specOf(app)), casesOf(app)));
  });
}

test("what a browser downloads stays under 1.55 MB gzipped", (t) => {
  const scripts = ["core", "errors", "index", "offsets"].map((name) => `dist/${name}.js`);
  const files = ["wasm/malgwi_bg.wasm", "wasm/malgwi.js", ...scripts];
  const sizes = files.map((file) => gzipSync(readFileSync(new URL(`../${file}`, import.meta.url))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${total} bytes gzipped`);
  assert.ok(total <= 1_550_000, `${total} bytes`);
});

test("lexicon files are given as text, or read beside the spec if they are UTF-8", (t) => {
  assert.deepEqual(cafe().parse("라떼 주문할게요").calls[0]?.params, { drink: "latte" });
  assert.throws(() => new Parser(CAFE), /cannot read the lexicon file .*not in `lexiconFiles`/);

  const folder = mkdtempSync(join(tmpdir(), "malgwi-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const spec = join(folder, "spec.yaml");
  writeFileSync(spec, `\ufeff${CAFE.replaceAll("\n", "\r\n")}`);
  assert.throws(() => Parser.fromPath(spec), /cannot read the lexicon file .*ENOENT/);
  mkdirSync(join(folder, "menu"));
  writeFileSync(join(folder, "menu/drinks.csv"), Buffer.from("latte,\xb6\xf3\xb6\xbc", "latin1"));
  assert.throws(() => Parser.fromPath(spec), /drinks\.csv[^]*save it as UTF-8/);
  writeFileSync(join(folder, "menu/drinks.csv"), "\ufefflatte,라떼\r\n");
  assert.equal(Parser.fromPath(spec).parse("라떼 주문할게요").calls[0]?.params.drink, "latte");
});

test("a faulty spec lists its faults", () => {
  const source = "version: 1\ncommands:\n  greet: {exampels: [hello]}";
  assert.throws(
    () => new Parser(source, { name: "bot.yaml" }),
    (error) => {
      assert.ok(error instanceof SpecError);
      const { file, line, column, hint } = error.faults[0] ?? {};
      assert.deepEqual([file, line, column, hint], ["bot.yaml", 3, 11, "did you mean `examples`?"]);
      return true;
    },
  );
});

test("deep nesting is refused, and does not overflow the module's stack", () => {
  const nested = (/** @type {string} */ open, /** @type {string} */ close) =>
    `${open.repeat(1e5)}a${close.repeat(1e5)}`;
  assert.throws(() => new Parser(`{version: 1, commands: {a: {patterns: ["${nested("(", ")")}"]}}}`), SpecError);
  assert.throws(() => new Parser(`{version: 1, state: {a: ${nested("[", "]")}}}`), SpecError);
  const regex = `{version: 1, commands: {a: {examples: [a], params: {b: {type: text, regex: "${nested("(", ")")}"}}}}}`;
  assert.throws(() => new Parser(regex), SpecError);
  for (const piece of ["(", "내일 ", "1"]) {
    assert.notEqual(camera.parse(piece.repeat(40_000 / piece.length)).status, "ok");
  }
  assert.equal(camera.parse("사람 임계값 0.5").status, "ok");
});

test("a bad request names its cause", () => {
  /** @type {any} */
  const loop = {};
  loop.loop = loop;
  /** @type {[any, any, string, RegExp][]} */
  const requests = [
    [undefined, {}, "bad_request", /no `text`/],
    [{ text: "hello" }, {}, "bad_request", /must be a string/],
    ["가".repeat(40_001), {}, "too_long", /40000 characters/],
    ["hello", { tz: "Mars/Olympus" }, "bad_request", /IANA time zone/],
    ["hello", "staff", "bad_request", /a JSON object/],
    ["hello", { now: new Date("never") }, "bad_request", /`now` is Invalid Date/],
    ["hello", { state: { balance: NaN } }, "bad_request", /`balance` is NaN/],
    ["hello", { state: loop }, "bad_request", /circular/],
  ];
  for (const [text, request, code, message] of requests) {
    assert.throws(() => camera.parse(text, request), { name: "RequestError", code, message });
  }
  assert.throws(
    () => camera.validate("reboot"),
    (error) => error instanceof RequestError && error.code === "unknown_command",
  );
});

test("a request takes JavaScript's own types", () => {
  const [found] = extract("내일", { now: new Date(NOW), tz: "Asia/Seoul" }).values;
  assert.deepEqual(found?.value, { at: "2027-03-11T00:00:00+09:00", grain: "day" });
  assert.equal(camera.parse("버스 임계값 0.5", { state: { targets: new Set(["bus"]) }, user: null }).status, "ok");
});

test("a whole number that JavaScript would round keeps its digits, also while it is pending", () => {
  const [parser, number] = [cafe(), "9007199254740993"];
  const { pending } = parser.parse(`cancel order ${number}`);
  const confirmed = parser.parse("yes", { pending });
  assert.deepEqual([confirmed.status, confirmed.calls[0]?.params], ["ok", { number }]);
  assert.deepEqual(parser.validate("cancel", { number: BigInt(number) }).calls[0]?.params, { number });
  assert.equal(extract("9007199254740991").values[0]?.value, Number.MAX_SAFE_INTEGER);
});

test("questions can be answered by any LLM", () => {
  const text = "타겟에 멧돼지 추가해 줘";
  const answers = Object.fromEntries(camera.parse(text).questions?.map(({ id }) => [id, { value: "boar" }]) ?? []);
  const { status, calls } = camera.parse(text, { answers });
  assert.deepEqual([status, calls[0]?.params], ["confirm", { targets: ["boar"] }]);
});

test("offsets become those of JavaScript's strings, after whole emoji and after halves", () => {
  const text = "🙂👍🏽 \ud83d 25 🙂 3만 원";
  const spans = extract(text).values.map((found) => toUtf16(text, found));
  assert.deepEqual(
    spans.map(({ start, end }) => text.slice(start, end)),
    ["25", "3만 원"],
  );
  assert.deepEqual(toUtf16("a🙂", { start: 1, end: 9 }), { start: 1, end: 3 });
});

test("normalize needs no spec", () => {
  assert.equal(normalize("one point five kg").normalized, "1.5 kg");
});

test("a freed parser says so", () => {
  const parser = cafe();
  parser.free();
  parser.free();
  assert.throws(() => parser.parse("hello"), /freed/);
});

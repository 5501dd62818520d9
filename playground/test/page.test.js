import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, test } from "node:test";

import { Parser } from "malgwi";

import { DESKTOP, PHONE, send, serve, writeSpec } from "./site.js";

/** @import { Page } from "playwright-core" */

const EXAMPLES = new URL("../../examples/", import.meta.url);
const NOTES = `{version: 1, commands: {note: {patterns: ["note {it}"], params: {it: {type: text}}, reply: "Noted: {it}"}}}`;
const FAULTY = "version: 1\ncommands:\n  greet: {description: 🙂🙂, exampels: [wave the flag]}";

const site = await serve();
after(site.close);

/** @type {(page: Page, selector: string) => Promise<string[]>} */
const texts = (page, selector) => page.locator(selector).allTextContents();

test("as one types, the words are coloured and the call and its time are shown", async () => {
  const page = await site.open(DESKTOP);
  await page.fill("#message", "");
  await page.locator("#message").pressSequentially("🙂 사람 임계값");
  assert.deepEqual(await texts(page, "#draft .status"), ["missing"]);
  await page.locator("#message").pressSequentially(" 0.5 말고 영점육으로");
  assert.deepEqual(await texts(page, "#draft .words"), ["🙂 사람 임계값 0.5 말고 영점육으로"]);
  assert.deepEqual(await texts(page, "#draft .value"), ["사람", "영점육으로"]);
  assert.match((await texts(page, "#draft .withdrawn")).join(), /0\.5/);
  assert.deepEqual(await texts(page, "#draft code"), ['set_threshold(target: "person", value: 0.6)']);
  assert.match(await page.innerText("#draft summary"), /^[\d.]+ [µm]s\s+nothing goes to an LLM/);
  const colours = ["value", "command", "withdrawn"].map((role) =>
    page.locator(`#draft .${role} >> nth=0`).evaluate((word) => getComputedStyle(word).color),
  );
  assert.equal(new Set(await Promise.all(colours)).size, 3);
});

test("what would go to an LLM is shown exactly, and nothing leaves the page", async () => {
  const [page, text] = [await site.open(DESKTOP), "타겟에 멧돼지 추가해 줘"];
  /** @type {string[]} */
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await send(page, text);
  const [question] = Parser.fromPath(new URL("camera/spec.yaml", EXAMPLES)).parse(text).questions ?? [];
  assert.deepEqual(await texts(page, ".question pre"), [question?.prompt, JSON.stringify(question?.schema)]);
  assert.deepEqual(await texts(page, "#turns .unread"), ["멧돼지"]);
  assert.deepEqual(requests, []);
});

test("a conversation carries on, until it is cleared", async () => {
  const page = await site.open(DESKTOP);
  await page.selectOption("#application", "booking");
  for (const text of ["헬스장 예약할게요", "모레 오전 11시요", "네", "헬스장 예약할게요"]) await send(page, text);
  assert.deepEqual(await texts(page, "#turns .status"), ["missing", "confirm", "ok", "missing"]);
  assert.match((await texts(page, "#turns .card:nth-child(2) .value")).join(), /모레 오전 11시/);
  await page.click("#clear");
  await send(page, "모레 오전 11시요");
  assert.equal(await page.locator("#turns .card").count(), 1);
  assert.equal(await page.locator("#turns .confirm").count(), 0);
});

test("every example application is on offer, and its first suggestion is settled", async () => {
  const page = await site.open(DESKTOP);
  const names = await page.locator("option").evaluateAll((all) => all.map((own) => own.getAttribute("value")));
  const folders = readdirSync(EXAMPLES, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  assert.deepEqual([...names].sort(), folders.map(({ name }) => name).sort());
  for (const name of names) {
    await page.selectOption("#application", name);
    await page.click("#suggestions button >> nth=0");
    assert.match((await texts(page, "#draft .status")).join(), /^(ok|confirm)(,ok)*$/, String(name));
  }
});

test("the request's keys are used, and a bad one is named", async () => {
  const page = await site.open(DESKTOP);
  await page.fill("#request", '{"state": {"targets": []}}');
  assert.deepEqual(await texts(page, "#draft .status"), ["invalid"]);
  for (const [json, cause] of Object.entries({ "{": /no JSON/, "[1]": /an object/, '{"tz": "Mars"}': /IANA/ })) {
    await page.fill("#request", json);
    assert.match(await page.innerText("#draft .error"), cause);
  }
  await page.press("#message", "Enter");
  assert.notEqual(await page.inputValue("#message"), "");
});

test("a fault is marked in its place, while the last good spec stays in use", async () => {
  const page = await site.open(DESKTOP);
  await writeSpec(page, FAULTY);
  assert.equal(await page.innerText(".cm-lintRange-error"), "exampels");
  assert.match(await page.innerText("#faults"), /Line 3 [^]*did you mean `examples`/);
  assert.match(await page.innerText("#notice"), /1 fault/);
  await send(page, "사람 임계값 0.6");
  assert.deepEqual(await texts(page, "#turns .status"), ["ok"]);
  await page.click("#faults button");
  for (const _ of "exampels") await page.keyboard.press("Delete");
  await page.keyboard.type("examples");
  await page.locator("#faults li").waitFor({ state: "detached" });
  await page.fill("#message", "wave the flag");
  assert.deepEqual(await texts(page, "#draft code"), ["greet()"]);
});

test("edits outlast a change of application and a reload, until they are discarded", async () => {
  const page = await site.open(DESKTOP);
  await writeSpec(page, FAULTY);
  await page.selectOption("#application", "infra");
  await page.reload();
  await page.selectOption("#application", "camera");
  assert.equal(await page.innerText("#spec-state"), "1 fault");
  await page.click("#reset");
  await page.locator("#draft .ok").waitFor();
});

test("whatever a user types stays text", async () => {
  const [page, markup] = [await site.open(DESKTOP), "<img src=x onerror=alert(1)><u>hi</u>"];
  await send(page, `타겟에 ${markup} 추가해 줘`);
  await writeSpec(page, NOTES);
  await page.locator("#reset").waitFor();
  await send(page, `note "${markup}"`);
  await writeSpec(page, `"${markup}": 1`);
  await page.hover(".cm-lintRange-error >> nth=0");
  await page.locator(".cm-tooltip").waitFor();
  await page.fill("#request", JSON.stringify({ tz: markup }));
  await page.fill("#message", "hello");
  for (const place of [".words >> nth=0", ".call code >> nth=-1", ".reply >> nth=-1", "#faults", "#draft .error"]) {
    assert.ok((await page.innerText(place)).replaceAll(/\s/g, "").includes("<imgsrc=xonerror=alert(1)>"), place);
  }
  assert.equal(await page.locator("img[src=x], u").count(), 0);
});

test("on a phone it shows one pane at a time, and nothing sticks out", async () => {
  const page = await site.open(PHONE);
  /** @param {string} selector */
  const overflows = (selector) =>
    page.locator(selector).evaluate((own) => own.scrollWidth > own.clientWidth || own.clientWidth > 360);
  await send(page, `시나리오를 "${"x".repeat(200)}"로 바꿔 줘`);
  await page.fill("#message", "타겟에 멧돼지 추가해 줘");
  assert.deepEqual([await overflows("html"), await overflows("#scroller")], [false, false]);
  const box = await page.locator("#composer button").boundingBox();
  assert.ok(box && box.y + box.height <= PHONE.viewport.height);
  assert.equal(await page.isVisible("#editor"), false);
  await page.tap("nav [value=spec]");
  assert.deepEqual([await page.isVisible("#editor"), await page.isVisible("#message")], [true, false]);
  assert.deepEqual([await overflows("html"), await overflows(".cm-scroller")], [false, false]);
});

test("a message may refer to the last call, and shows its confidence, reason and asides", async () => {
  const page = await site.open(DESKTOP);
  for (const text of ["사람 임계값 0.6으로 맞춰줘", "아니 0.7"]) await send(page, text);
  assert.equal((await texts(page, "#turns code")).at(-1), 'set_threshold(target: "person", value: 0.7)');
  assert.match(await page.innerText("#turns .facts >> nth=-1"), /^confidence 0\.\d+, replaces .*0\.6/);
  await page.fill("#message", "나무는 타겟에서 빼지 마세요");
  assert.equal(await page.innerText("#draft .reason"), "reason: forbidden");
  await page.fill("#message", "안녕하세요, 사람 임계값 0.6으로 맞춰줘");
  assert.equal(await page.innerText("#draft .passed-over"), "passed over: 안녕하세요");
  await page.fill("#message", "타겟에 멧돼지 추가해 줘");
  assert.match(await page.innerText("#draft .rounds"), /later rounds/);
});

test("neither a second tab nor a discard loses an edit", async () => {
  const first = await site.open(DESKTOP);
  const second = await site.openBeside(first);
  await writeSpec(first, NOTES);
  await writeSpec(second, FAULTY);
  await first.reload();
  assert.match(await first.innerText(".cm-content"), /Noted/);
  await first.click("#reset");
  await Promise.all([first.close(), second.close()]);

  const later = await site.openBeside(first);
  const restored = [];
  for (const _ of [NOTES, FAULTY]) {
    await later.click("#restore");
    restored.push(/Noted|exampels/.exec(await later.innerText(".cm-content"))?.[0]);
  }
  assert.deepEqual(restored.sort(), ["Noted", "exampels"]);
});

test("a save that fails is told", async () => {
  const page = await site.open(DESKTOP);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await writeSpec(page, NOTES);
  assert.match(await page.innerText("#unsaved"), /would not save/);
  for (const name of ["infra", "camera"]) await page.selectOption("#application", name);
  assert.match(await page.innerText(".cm-content"), /Noted/);
});

test("after a reload it opens where the user was, and keeps what is typed while it loads", async () => {
  const page = await site.open(DESKTOP);
  await page.selectOption("#application", "booking");
  await page.fill("#request", '{"user": "mina"}');
  const typed = page.waitForEvent("domcontentloaded").then(() => page.fill("#message", "수영장 어디예요"));
  await page.route("**/*.wasm", (route) => typed.then(() => route.continue()));
  await page.reload({ waitUntil: "commit" });
  await typed;
  await page.locator("#draft .card").waitFor();
  const values = ["#application", "#request", "#message"].map((field) => page.inputValue(field));
  assert.deepEqual(await Promise.all(values), ["booking", '{"user": "mina"}', "수영장 어디예요"]);
});

test("it says when an edit has ended the question", async () => {
  const page = await site.open(DESKTOP);
  await send(page, "사람 임계값 바꿔줘");
  assert.match(await page.innerText("#draft"), /is awaited/);
  await writeSpec(page, NOTES);
  await page.locator("#draft", { hasText: "The question has ended" }).waitFor();
});

test("it says when the channel is why a command is not offered, and which key is wrong", async () => {
  const page = await site.open(DESKTOP);
  const commands = "{wave: {examples: [wave the flag]}, bow: {examples: [take a bow]}}";
  await writeSpec(page, `{version: 1, commands: ${commands}, channels: {stage: {commands: [bow]}}}`);
  await page.fill("#request", '{"channel": "stage"}');
  await page.fill("#message", "wave the flag");
  assert.match(await page.innerText("#draft .channel"), /^wave is not offered in the channel stage/);
  for (const [json, key] of Object.entries({ '{"roles": "staff"}': "`roles`", '{"role": ["staff"]}': "`role`" })) {
    await page.fill("#request", json);
    assert.ok((await page.innerText("#draft .error")).includes(key), json);
  }
});

test("on a short screen the result stays in view after Send", async () => {
  const page = await site.open({ ...PHONE, viewport: { width: 390, height: 480 } });
  for (const text of ["사람 임계값 0.6으로 맞춰줘", "타겟에 멧돼지 추가해 줘"]) await send(page, text);
  const [frame, status] = [page.locator("#scroller"), page.locator("#turns .status >> nth=-1")];
  const [outer, inner] = [await frame.boundingBox(), await status.boundingBox()];
  assert.ok(outer && inner && inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height);
});

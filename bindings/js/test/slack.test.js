import assert from "node:assert/strict";
import { test } from "node:test";

import { Parser } from "malgwi";

import { slackHandler } from "../examples/slack.js";
import { specOf } from "./support.js";

const infra = Parser.fromPath(specOf("infra"));
const DEPLOY = "검색 스테이징에 배포해 주세요";

/** A workspace in which users speak, and the bot's calls and posts are noted. */
function workspace(parser = infra) {
  /** @type {unknown[]} */
  const ran = [];
  /** @type {{channel: string, thread_ts: string, text: string}[]} */
  const posts = [];
  const handle = slackHandler({
    parser,
    userId: "UBOT",
    channels: { CDEPLOY: "deploy-notifications", CHELP: "infra-support" },
    rolesOf: async (user) => (user === "UBOSS" ? ["admin"] : []),
    run: async ({ command, params }) => (ran.push([command, params]), "done"),
    post: async (message) => posts.push(message),
  });
  let clock = 1_800_000_000;
  const say = async (/** @type {string} */ text, more = {}) => {
    const ts = `${++clock}.000100`;
    const event = { type: "message", user: "UMINA", channel: "CDEPLOY", channel_type: "channel", ts, text, ...more };
    await handle(/** @type {any} */ (event));
    return event.ts;
  };
  return { ran, posts, say };
}

test("a request is run, and answered in its thread", async () => {
  const { ran, posts, say } = workspace();
  const ts = await say("<@UBOT> 개발계 NAT IP 부탁드려요 :pray:", { channel: "CHELP" });
  assert.deepEqual(ran, [["nat_ip", { env: "dev" }]]);
  assert.deepEqual(posts, [{ channel: "CHELP", thread_ts: ts, text: "done" }]);
});

test("a yes counts only from the same user in the same thread, and only once", async () => {
  const { ran, say } = workspace();
  const thread_ts = await say(DEPLOY);
  await say("네", { thread_ts, user: "UJOON" });
  await say("네");
  assert.deepEqual(ran, []);
  await Promise.all([say("네", { thread_ts }), say("네", { thread_ts })]);
  assert.deepEqual(ran, [["deploy", { service: "search", env: "staging" }]]);
});

test("a later message in the thread may refer to what was run", async () => {
  const { ran, say } = workspace();
  const thread_ts = await say("운영 NAT IP 알려 주세요", { channel: "CHELP" });
  await say("개발은요?", { channel: "CHELP", thread_ts, user: "UJOON" });
  await say("개발은요?", { channel: "CHELP", thread_ts });
  assert.deepEqual(ran.at(-1), ["nat_ip", { env: "dev" }]);
  assert.equal(ran.filter((call) => JSON.stringify(call).includes("dev")).length, 1);
});

test("a yes that comes an hour later runs nothing", async () => {
  const { ran, say } = workspace();
  const thread_ts = await say(DEPLOY);
  await say("네", { thread_ts, ts: String(Number(thread_ts) + 3600) });
  assert.deepEqual(ran, []);
});

test("an event that Slack repeats runs once", async () => {
  const { ran, say } = workspace();
  const ts = await say("운영 NAT IP 알려 주세요", { channel: "CHELP" });
  await say("운영 NAT IP 알려 주세요", { channel: "CHELP", ts });
  assert.equal(ran.length, 1);
});

test("chatter, other channels, bots and edits get no answer, but a mention does", async () => {
  const { posts, say } = workspace();
  await say("검색 배포는 어제 끝났습니다");
  await say(DEPLOY, { channel: "CRANDOM" });
  await say(DEPLOY, { bot_id: "B1" });
  await say(DEPLOY, { subtype: "message_changed" });
  assert.deepEqual(posts, []);
  await say("the zebra report");
  const unmentioned = posts.length;
  await say("<@UBOT> the zebra report");
  assert.deepEqual([unmentioned, posts.length], [0, 1]);
});

test("roles come from the host, and a user's words stay text in a reply", async () => {
  const spec = `
version: 1
commands:
  announce: {patterns: ["announce {it}"], params: {it: {type: text}}, roles: [admin], reply: "Sent: {it}"}`;
  const { ran, posts, say } = workspace(new Parser(spec));
  const text = 'announce "R&amp;D &lt;!channel&gt; is out"';
  await say(text);
  await say(text, { user: "UBOSS" });
  assert.deepEqual(ran, [["announce", { it: "R&D <!channel> is out" }]]);
  assert.equal(posts[1]?.text, "Sent: R&amp;D &lt;!channel&gt; is out\ndone");
});

// A Slack bot's handler of `message` events. With Bolt: `app.message(({ message }) => handle(message))`.
// Do not send it `app_mention` events too: a mention also comes as a message.

/** @import { Call, Context, Parser, Pending } from "malgwi" */
/** @import { MessageEvent } from "@slack/types" */

/** A `pending` and a `context` lapse after this, and Slack has stopped repeating an event. */
const MEMORY_MS = 10 * 60 * 1000;

/**
 * @param {object} bot
 * @param {Parser} bot.parser
 * @param {string} bot.userId The bot's own.
 * @param {Record<string, string>} bot.channels The spec's name for each channel, by Slack's ID.
 * @param {(user: string) => Promise<string[]>} bot.rolesOf
 * @param {(call: Call) => Promise<string>} bot.run Runs one call, minding its `at` and `replaces`, and says what came of it.
 * @param {(message: {channel: string, thread_ts: string, text: string}) => Promise<unknown>} bot.post
 * @returns {(event: MessageEvent) => Promise<void>}
 */
export function slackHandler({ parser, userId, channels, rolesOf, run, post }) {
  /** @type {Map<string, Pending | undefined>} */
  const pending = new Map();
  /** @type {Map<string, Context | undefined>} */
  const context = new Map();
  /** @type {Map<string, true>} */
  const seen = new Map();

  return async (event) => {
    // An edit, a join or another bot's post asks for nothing.
    if (event.subtype !== undefined && event.subtype !== "thread_broadcast" && event.subtype !== "file_share") return;
    if ("bot_id" in event || !event.text || event.user === userId) return;
    const { user, channel, ts, text, thread_ts = ts } = event;
    const roles = await rolesOf(user);

    // Nothing is awaited from here until `pending` is replaced, so two quick yeses cannot both find it.
    if (seen.has(`${channel} ${ts}`)) return;
    remember(seen, `${channel} ${ts}`, true);
    const conversation = `${channel} ${thread_ts} ${user}`;
    const parsed = parser.parse(unescaped(text), {
      user,
      roles,
      channel: channels[channel] ?? channel,
      mentioned: text.includes(`<@${userId}>`),
      now: new Date(Number(ts) * 1000),
      pending: pending.get(conversation),
      context: context.get(conversation),
    });
    remember(pending, conversation, parsed.pending);
    context.delete(conversation);

    const lines = [parsed.reply];
    for (const call of parsed.status === "ok" ? parsed.calls : []) lines.push(await run(call));
    // Only now, since a call that failed cannot be undone or corrected.
    if (parsed.context) remember(context, conversation, parsed.context);
    const reply = lines.filter(Boolean).join("\n");
    if (reply) await post({ channel, thread_ts, text: escaped(reply) });
  };
}

/**
 * @template T
 * @param {Map<string, T>} memory
 * @param {string} key
 * @param {T} value
 */
function remember(memory, key, value) {
  memory.set(key, value);
  setTimeout(() => memory.get(key) === value && memory.delete(key), MEMORY_MS).unref();
}

/** @param {string} text */
function unescaped(text) {
  return text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
}

/**
 * A reply may quote the user, and must not ping `<!channel>` for them.
 * @param {string} text
 */
function escaped(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

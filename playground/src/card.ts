// One message and what came of it.

import { type Call, type Explanation, type Question, toUtf16, type Word } from "malgwi";

import { type Child, element } from "./dom";

const ROLE_LABELS = {
  command: "command",
  value: "",
  grammar: "",
  aside: "aside",
  withdrawn: "replaced",
  unread: "unread",
};

export function card(result: Explanation, microseconds: number, hint?: string): HTMLElement {
  const questions = result.questions ?? [];
  const time = microseconds < 1000 ? `${Math.round(microseconds)} µs` : `${(microseconds / 1000).toFixed(1)} ms`;
  return element(
    "article",
    "card",
    element("p", "words", ...words(result)),
    ...result.calls.map(call),
    result.calls.every(({ status }) => status !== result.status) &&
      element("p", "call", badge(result.status), element("span", "hint", withoutCall(result))),
    result.reason && element("p", "hint reason", `reason: ${result.reason}`),
    ...(result.asides ?? []).map(({ text }) => element("p", "hint passed-over", `passed over: ${text}`)),
    hint && element("p", "hint channel", hint),
    result.reply && element("p", "reply", result.reply),
    ...questions.map(question),
    questions.length > 0 && element("p", "hint rounds", "An answer may lead to further questions, in later rounds."),
    element(
      "details",
      "why",
      element(
        "summary",
        "",
        element("span", "time", time),
        element("span", "", questions.length ? "before the LLM" : "nothing goes to an LLM"),
        element("span", "more", "Details"),
      ),
      element("ul", "", ...result.notes.map((note) => element("li", "", note))),
      element("pre", "", JSON.stringify({ ...result, words: undefined, notes: undefined }, null, 2)),
    ),
  );
}

function withoutCall({ status, calls }: Explanation): string {
  if (status === "ignored") return "nothing to run";
  return calls.length ? "part of the message is unread, so nothing runs" : "perhaps a request, but no command fits";
}

/** The whole text, with each word marked and whatever lies between them as it is. */
function words(result: Explanation): Child[] {
  const { text } = result;
  const pieces: Child[] = [];
  let done = 0;
  for (const own of result.words.length ? result.words : answeringWords(result)) {
    const { start, end } = toUtf16(text, own);
    if (start < done) continue;
    pieces.push(text.slice(done, start), word(own, text.slice(start, end), paramsOf(own, result.calls)));
    done = end;
  }
  return [...pieces, text.slice(done)];
}

/** An answer to a question, or a message that refers to the last calls, is not explained word by word, but its values have evidence. */
function answeringWords({ calls }: Explanation): Word[] {
  const evidence = calls.flatMap((call) => Object.entries(call.evidence));
  return evidence.map(([label, words]): Word => ({ ...words, role: "value", label })).sort((a, b) => a.start - b.start);
}

/** One phrase may fill two parameters, such as a start and a length. */
function paramsOf({ start, end, label }: Word, calls: Call[]): string {
  const evidence = calls.flatMap((call) => Object.entries(call.evidence));
  const names = evidence.filter(([, own]) => start <= own.start && own.end <= end).map(([name]) => name);
  return [...new Set([...names, label])].filter(Boolean).join(", ");
}

function word({ role, label, mended }: Word, typed: string, params: string): HTMLElement {
  const caption = [role === "value" ? params : !mended && ROLE_LABELS[role], mended && `→ ${mended}`]
    .filter(Boolean)
    .join(" ");
  const made = element("span", "word", element("span", role, typed));
  made.dataset.caption = caption;
  made.title = label ? `${role}: ${label}` : role;
  return made;
}

function call({ command, status, params, confidence, at, replaces }: Call): HTMLElement {
  const args = Object.entries(params).map(([name, value], index, all) =>
    element("span", "arg", `${name}: `, element("b", "", JSON.stringify(value)), index + 1 < all.length && ", "),
  );
  const facts = [
    `confidence ${confidence}`,
    at && `at ${at}`,
    replaces && `replaces ${JSON.stringify(replaces.params)}`,
  ];
  return element(
    "p",
    "call",
    badge(status),
    element("code", "", element("strong", "", command), "(", ...args, ")"),
    element("span", "hint facts", facts.filter(Boolean).join(", ")),
  );
}

function badge(status: string): HTMLElement {
  return element("span", `status ${status}`, status);
}

function question({ kind, prompt, schema }: Question): HTMLElement {
  return element(
    "section",
    "question",
    element("h3", "", `What would go to an LLM first, to ask for a ${kind}`),
    element("pre", "prompt", prompt),
    element("pre", "schema", JSON.stringify(schema)),
  );
}

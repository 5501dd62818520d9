// The messages that were sent, and the one that is being typed.

import { type Explanation, type Parser, type Request, RequestError } from "malgwi";

import { card } from "./card";
import { button, element, find } from "./dom";
import { channelHint, keysOf } from "./request";

/** A browser's clock is coarser than one parse, so parses are repeated for this long, and the best round counts. */
const ROUND_MS = 2;
const ROUNDS = 6;
/** A pasted page is timed once, so that typing stays quick. */
const SLOW_MS = 100;

export class Conversation {
  readonly #message = find<HTMLInputElement>("message");
  readonly #request = find<HTMLInputElement>("request");
  #parser: Parser | undefined;
  #kept: Pick<Request, "pending" | "context"> = {};

  constructor() {
    this.#message.addEventListener("input", () => this.#preview());
    this.#request.addEventListener("input", () => this.#preview());
    find("clear").addEventListener("click", () => this.#clear());
    find("composer").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send();
    });
  }

  /** Starts over with another application, whose parser is yet to come. */
  open(request: string, message: string, suggestions: string[]): void {
    this.#request.value = request;
    this.#message.value = message;
    find("suggestions").replaceChildren(...suggestions.map((text) => button("", () => this.#type(text), text)));
    this.use(undefined);
    this.#clear();
  }

  get isReady(): boolean {
    return this.#parser !== undefined;
  }

  use(parser: Parser | undefined): void {
    this.#parser?.free();
    this.#parser = parser;
    this.#preview();
  }

  #type(text: string): void {
    this.#message.value = text;
    this.#preview();
    // On a phone, the keyboard would cover the result.
    if (matchMedia("(pointer: fine)").matches) this.#message.focus();
  }

  #clear(): void {
    this.#kept = {};
    find("turns").replaceChildren();
    this.#preview();
  }

  #send(): void {
    const { view, result } = this.#read();
    if (!result) return;
    this.#kept = { pending: result.pending, context: result.context };
    find("turns").append(view);
    this.#message.value = "";
    this.#preview();
  }

  #preview(): void {
    const { view } = this.#read();
    find("draft").replaceChildren(view);
    const scroller = find("scroller");
    const latest = (!this.#message.value && find("turns").querySelector<HTMLElement>(":scope > :last-child")) || view;
    // To the end, unless that would push the words of a tall card out of sight.
    scroller.scrollTop = Math.min(scroller.scrollHeight, latest.offsetTop - 12);
  }

  #read(): { view: HTMLElement; result?: Explanation } {
    const [parser, text] = [this.#parser, this.#message.value];
    if (!parser) return { view: element("p", "hint", "Waiting for a spec that loads.") };
    try {
      const request = { ...keysOf(this.#request.value, parser), ...this.#kept };
      if (!text.trim()) return { view: element("p", "hint", prompt(parser, request)) };
      const result = parser.explain(text, request);
      const microseconds = microsecondsOf(() => parser.parse(text, request));
      return { view: card(result, microseconds, channelHint(parser, result, request)), result };
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      return { view: element("p", "error", error.message) };
    }
  }
}

function prompt(parser: Parser, request: Request): string {
  if (!request.pending) return "Type a message below.";
  // Only the parser knows whether a `pending` still counts, and it keeps one that does through a pause.
  return parser.parse("hold on", request).pending
    ? "An answer is awaited. Give it, correct it or cancel."
    : "The question has ended: the spec or the Request has changed, or it has lapsed.";
}

function microsecondsOf(job: () => void): number {
  const first = round(job);
  const isSlow = first > 1000 * SLOW_MS;
  return Math.min(first, ...Array.from({ length: isSlow ? 0 : ROUNDS - 1 }, () => round(job)));
}

function round(job: () => void): number {
  const start = performance.now();
  for (let runs = 1; ; runs++) {
    job();
    const elapsed = performance.now() - start;
    if (elapsed >= ROUND_MS) return (1000 * elapsed) / runs;
  }
}

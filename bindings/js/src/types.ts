// The JSON of requests and results. It is the same as that of the command line and the server.

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** What a host knows about a message. Other keys are passed over, and `null` is the same as leaving one out. */
export interface Request {
  /** Echoed in the result. */
  id?: Json;
  /** When it was written: RFC 3339 or a `Date`. The default is the clock. */
  now?: string | Date | null;
  /** An IANA zone. The default is the spec's, else the offset of `now`, else the device's. */
  tz?: string | null;
  /** A BCP 47 tag, which sets separators and the order of dates. */
  locale?: string | null;
  user?: string | number | null;
  channel?: string | number | null;
  /** Whether the message is addressed to the bot. */
  mentioned?: boolean | null;
  roles?: readonly string[] | null;
  /** Replaces the spec's `state`, key by key. */
  state?: Record<string, unknown> | null;
  /** The `pending` of the previous result. */
  pending?: Pending | null;
  /** The `context` of the previous result. */
  context?: Context | null;
  /** An LLM's answers, by the id of the question. */
  answers?: Record<string, unknown> | null;
  /** For `extract`: the kinds wanted. */
  kinds?: readonly ExtractedValue["kind"][] | null;
  /** For `extract`: which way to look for a date with no year. */
  prefer?: "future" | "past" | null;
}

/** Calls that wait for the user's next message. Store it as it is, where users cannot change it. */
export type Pending = Json;

/** The calls that were last ready, which the next message may refer to. Store it as you do a `Pending`. */
export type Context = Json;

/** Offsets in code points of the message, the end exclusive. `toUtf16` makes them fit for `slice`. */
export interface Span {
  start: number;
  end: number;
}

export interface Fragment extends Span {
  /** The words, as typed. */
  text: string;
}

export type CallStatus = "ok" | "confirm" | "missing" | "ambiguous" | "unresolved" | "invalid" | "denied";
export type Status = CallStatus | "ignored";

export type Reason =
  | "chatter"
  | "forbidden"
  | "retracted"
  | "reported"
  | "past"
  | "conditional"
  | "about"
  | "out_of_scope"
  | "unsure"
  | "unread";

/** What a message asks for, and what to answer. */
export interface Parsed {
  id?: Json;
  text: string;
  /** Run the calls when this is `ok`, and only then. */
  status: Status;
  calls: Call[];
  /** What the rules could not read. */
  fragments: Fragment[];
  /** The clauses that were passed over, if any were. */
  asides?: Fragment[];
  /** Why nothing is ready, when the status is `ignored` or `unresolved`. */
  reason?: Reason;
  /** What to tell the user. It is empty when there is nothing to say. */
  reply: string;
  /** Present when an answer is awaited. */
  pending?: Pending;
  /** Present when the next message may refer to calls. Drop it if they failed. */
  context?: Context;
  /** Present when there are fragments, and empty when no answer would help. */
  questions?: Question[];
}

export interface Call {
  /** On a call that a yes released: the same for each replay of that `pending`. */
  id?: string;
  command: string;
  status: CallStatus;
  /** The chance that the command and every value are right. */
  confidence: number;
  by: "pattern" | "examples" | "channel" | "context" | "llm";
  /** The values that passed validation, defaults included. */
  params: Record<string, Json>;
  /** When to run it, in RFC 3339, if not now. */
  at?: string;
  /** The earlier call that it corrects. */
  replaces?: { command: string; params: Record<string, Json>; at?: string };
  /** By parameter, and for a field of an object by its path: `items[1].size`. */
  evidence: Record<string, Evidence>;
  problems: Problem[];
}

/** The words that a value came from. */
export interface Evidence extends Fragment {
  by: "grammar" | "lexicon" | "typo" | "text" | "llm";
  alternatives?: Json[];
}

/** One reason why a call cannot run. */
export interface Problem {
  /** The parameter, or the path of a field: `items[1].size`. */
  param?: string;
  code:
    | "missing"
    | "ambiguous"
    | "unread"
    | "unsure"
    | "out_of_range"
    | "wrong_type"
    | "wrong_unit"
    | "no_such_date"
    | "bad_format"
    | "too_long"
    | "unknown_value"
    | "check_failed"
    | "denied";
  value?: Json;
  options?: Json[];
  message: string;
}

/** Something that any LLM may answer: send `prompt` as one user message, and hold the reply to `schema`. */
export interface Question {
  id: string;
  kind: "route" | "value" | "call";
  prompt: string;
  schema: Record<string, Json>;
}

/** A result together with the reasons for it. */
export interface Explanation extends Parsed {
  words: Word[];
  /** What decided each call. They are for people, and their wording may change. */
  notes: string[];
}

export interface Word extends Fragment {
  role: "command" | "value" | "grammar" | "aside" | "withdrawn" | "unread";
  /** The command or the parameter that it belongs to. */
  label?: string;
  /** What it was read as, if it had a typo. */
  mended?: string;
}

/** A whole number past `Number.MAX_SAFE_INTEGER` is the string of its digits. */
export type Amount = number | string;

export interface Money {
  amount: Amount;
  currency: string;
}

export interface Quantity {
  amount: Amount;
  unit: string;
}

export interface Interval {
  start: string | null;
  end: string | null;
}

export interface Moment {
  at: string;
  grain: "second" | "minute" | "hour" | "day" | "week" | "month" | "quarter" | "year";
}

export interface Range {
  min: Amount | Money | Quantity | null;
  max: Amount | Money | Quantity | null;
  min_exclusive?: true;
  max_exclusive?: true;
}

interface Found<Kind, Value> extends Fragment {
  kind: Kind;
  value: Value;
  alternatives?: Value[];
}

/** One value. Its `kind` tells the type of its `value`. */
export type ExtractedValue =
  | Found<"number" | "ordinal" | "percent", Amount>
  | Found<"quantity", Quantity>
  | Found<"money", Money>
  | Found<"range", Range>
  | Found<"datetime", Moment>
  | Found<"interval", Interval>
  | Found<"duration" | "recurrence" | "email" | "url" | "phone" | "ip", string>;

export interface Extracted {
  id?: Json;
  text: string;
  values: ExtractedValue[];
}

export interface Normalized {
  id?: Json;
  text: string;
  normalized: string;
}

/** One mistake in a spec or in one of its lexicon files. Lines and columns count from 1, in code points. */
export interface SpecFault {
  file: string;
  line: number | null;
  column: number | null;
  message: string;
  hint: string | null;
}

// The Request line, and what it does to a message.

import { type Parsed, type Parser, type Request, RequestError } from "malgwi";

/** Each key that the line may have, with a value as it is written. */
const SAMPLES: Record<string, string> = {
  id: '"m1"',
  now: '"2027-03-10T10:00:00+09:00"',
  tz: '"Asia/Seoul"',
  locale: '"ko-KR"',
  user: '"mina"',
  channel: '"support"',
  mentioned: "true",
  roles: '["staff"]',
  state: '{"targets": []}',
  answers: "{}",
};

/** Throws a `RequestError` that names the key at fault. */
export function keysOf(json: string, parser: Parser): Request {
  let keys: unknown;
  try {
    keys = JSON.parse(json.trim() || "{}");
  } catch (error) {
    throw new RequestError(`the request is no JSON: ${(error as Error).message}`);
  }
  if (keys?.constructor !== Object) throw new RequestError('the request must be an object, such as {"user": "mina"}');
  for (const [key, value] of Object.entries(keys)) {
    if (!Object.hasOwn(SAMPLES, key)) {
      throw new RequestError(`the request has no key \`${key}\`; it takes ${Object.keys(SAMPLES).join(", ")}`);
    }
    try {
      parser.parse("", { [key]: value });
    } catch (error) {
      if (!(error instanceof RequestError) || error.message.includes(`\`${key}\``)) throw error;
      throw new RequestError(`\`${key}\` cannot be ${JSON.stringify(value)}: write it like ${SAMPLES[key]}`);
    }
  }
  return keys as Request;
}

/** Says so if the message asks for a command that only the request's channel keeps from it. */
export function channelHint(parser: Parser, result: Parsed, request: Request): string | undefined {
  if (request.channel == null) return undefined;
  const anywhere = { ...request, channel: null };
  const withheld = parser.parse(result.text, anywhere).calls.find(({ command, status, params }) => {
    const isDenied = (keys: Request) => parser.validate(command, params, keys).status === "denied";
    return status !== "unresolved" && isDenied(request) && !isDenied(anywhere);
  });
  const advice = "List it under `channels` in the spec, or change the Request.";
  return withheld && `${withheld.command} is not offered in the channel ${request.channel}. ${advice}`;
}

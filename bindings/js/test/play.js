// It runs in Node and in the browser alike, so it imports nothing.

/**
 * Plays every turn of every case through every job. Gives the requests, and each job's results.
 * @param {Pick<typeof import("malgwi"), "extract" | "normalize">} malgwi
 * @param {Omit<import("malgwi").Parser, "free">} parser
 * @param {any[]} cases
 */
export function play(malgwi, parser, cases) {
  const requests = cases.flatMap((own) => {
    /** @type {import("malgwi").Pending | undefined} */
    let pending;
    return [...(own.before ?? []), {}].map((turn) => {
      const request = { ...own, ...turn, pending };
      pending = parser.parse(request.text, request).pending;
      return request;
    });
  });
  const parsed = requests.map((request) => parser.parse(request.text, request));
  const calls = parsed.flatMap(({ calls }, at) =>
    calls.map(({ command, params }) => ({ ...requests[at], command, params })),
  );
  return {
    requests,
    calls,
    results: {
      parse: parsed,
      explain: requests.map((request) => parser.explain(request.text, request)),
      validate: calls.map((call) => parser.validate(call.command, call.params, call)),
      extract: requests.map((request) => malgwi.extract(request.text, request)),
      normalize: requests.map((request) => parser.normalize(request.text, request)),
    },
  };
}

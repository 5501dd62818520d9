import type { SpecFault } from "./types.js";

/** A spec does not load. The message reads as a compiler's errors do. */
export class SpecError extends Error {
  override readonly name = "SpecError";

  constructor(
    message: string,
    readonly faults: SpecFault[],
  ) {
    super(message);
  }
}

/** A request is malformed. A message that is not understood is a result, and no error. */
export class RequestError extends Error {
  override readonly name = "RequestError";

  constructor(
    message: string,
    readonly code: "bad_request" | "too_long" | "unknown_command" = "bad_request",
  ) {
    super(message);
  }
}

import type { Span } from "./types.js";

/** Turns a result's offsets, which count code points, into those of JavaScript's strings and of the DOM. */
export function toUtf16(text: string, span: Span): Span {
  const start = advance(text, 0, span.start);
  return { start, end: advance(text, start, span.end - span.start) };
}

function advance(text: string, from: number, points: number): number {
  let at = from;
  for (let left = points; left > 0 && at < text.length; left--) {
    at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
  }
  return at;
}

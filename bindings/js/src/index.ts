// Turns Korean and English chat messages into typed, validated commands.

import * as wasm from "../wasm/malgwi.js";
import { ask, guarded } from "./core.js";
import type { Explanation, Extracted, Normalized, Parsed, Request } from "./types.js";

export { init } from "./core.js";
export { RequestError, SpecError } from "./errors.js";
export { toUtf16 } from "./offsets.js";
export type * from "./types.js";

export interface ParserOptions {
  /** The contents of the lexicon files by the names that the spec has for them, or a function that gives one. */
  lexiconFiles?: Record<string, string | Uint8Array> | ((name: string) => string | Uint8Array);
  /** What faults call the spec. */
  name?: string;
}

/** Turns messages into the commands of one spec. */
export class Parser {
  #core: wasm.Parser | undefined;

  /** From the YAML or JSON of a spec. Throws a `SpecError` with all its faults. */
  constructor(spec: string | Uint8Array, { lexiconFiles = {}, name = "<spec>" }: ParserOptions = {}) {
    this.#core = guarded(() => new wasm.Parser(name, bytesOf(spec), filesOf(lexiconFiles)));
  }

  /** Reads one message. */
  parse(text: string, request: Request = {}): Parsed {
    return this.#ask("parse", text, request);
  }

  /** As `parse`, with what each word was taken for. */
  explain(text: string, request: Request = {}): Explanation {
    return this.#ask("explain", text, request);
  }

  /** Checks a tool call as `parse` checks a message. `text` only sets the language of the reply. */
  validate(command: string, params?: object | string, request: Request & { text?: string } = {}): Parsed {
    return this.#ask("validate", request.text, { ...request, command, params });
  }

  /** As `normalize`, and mends typos in the spec's words too. */
  normalize(text: string, request: Request = {}): Normalized {
    return this.#ask("normalize", text, request);
  }

  /** Gives its memory back now, and not when the garbage collector comes. It cannot be used afterwards. */
  free(): void {
    this.#core?.free();
    this.#core = undefined;
  }

  #ask<T>(job: "parse" | "explain" | "validate" | "normalize", text: unknown, keys: object): T {
    const core = this.#core;
    if (!core) throw new Error("this parser has been freed");
    return ask((text, keys) => core[job](text, keys), text, keys);
  }
}

/** Finds the values in a message, with no spec. */
export function extract(text: string, request: Request = {}): Extracted {
  return ask(wasm.extract, text, request);
}

/** Writes the numbers of a message in digits, and mends typos in the words of its values. */
export function normalize(text: string, request: Request = {}): Normalized {
  return ask(wasm.normalize, text, request);
}

function bytesOf(contents: unknown): Uint8Array {
  if (typeof contents === "string") return new TextEncoder().encode(contents);
  // Not `instanceof`, which fails for an array from another frame or a test runner's sandbox.
  if (ArrayBuffer.isView(contents)) return new Uint8Array(contents.buffer, contents.byteOffset, contents.byteLength);
  throw new TypeError("expected the contents of a file, as a string or a Uint8Array");
}

function filesOf(given: NonNullable<ParserOptions["lexiconFiles"]>): wasm.Files {
  return {
    read(name) {
      try {
        if (typeof given === "function") return bytesOf(given(name));
        if (Object.hasOwn(given, name)) return bytesOf(given[name]);
      } catch (error) {
        throw error instanceof Error ? error.message : String(error);
      }
      throw "it is not in `lexiconFiles`";
    },
  };
}

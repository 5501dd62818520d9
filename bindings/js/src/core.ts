// The way into the WebAssembly module, and its errors' way out.

import load, { initSync } from "../wasm/malgwi.js";
import { RequestError, SpecError } from "./errors.js";

let loading: Promise<void> | undefined;
let isLoaded = false;

/**
 * Loads the WebAssembly module, once. A browser must await it before anything else; in Node it is
 * loaded already. Give `source` if the module is not served beside the package's scripts.
 */
export async function init(source?: string | URL | Response | BufferSource | WebAssembly.Module): Promise<void> {
  if (isLoaded) return;
  loading ??= load({ module_or_path: source ?? new URL("../wasm/malgwi_bg.wasm", import.meta.url) })
    .then(() => void (isLoaded = true))
    .finally(() => (loading = undefined));
  return loading;
}

export function initFromBytes(module: BufferSource): void {
  initSync({ module });
  isLoaded = true;
}

/** The core throws its errors as JSON. */
export function guarded<T>(job: () => T): T {
  if (!isLoaded) throw new Error("malgwi is not loaded yet: `await init()` first");
  try {
    return job();
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const { message, faults, code } = JSON.parse(thrown);
    throw faults ? new SpecError(message, faults) : new RequestError(message, code);
  }
}

export function ask<T>(job: (text: string | undefined, keys: string) => string, text: unknown, keys: object): T {
  if (text != null && typeof text !== "string") throw malformed(`\`text\` must be a string, not ${typeof text}`);
  const json = stringify(keys);
  return JSON.parse(guarded(() => job(text ?? undefined, json)));
}

function stringify(keys: object): string {
  try {
    return JSON.stringify(keys ?? {}, exact) ?? "null";
  } catch (error) {
    throw malformed(error instanceof Error ? error.message : String(error));
  }
}

/** Refuses what `JSON.stringify` would turn into `null` or `{}` in silence: an absent value passes checks. */
function exact(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const isLost = typeof value === "number" ? !Number.isFinite(value) : value === null && this[key] instanceof Date;
  if (isLost) throw new Error(`\`${key}\` is ${String(this[key])}`);
  if (value instanceof Set) return [...value];
  if (value instanceof Map) return Object.fromEntries(value);
  return typeof value === "bigint" ? String(value) : value;
}

function malformed(cause: string): RequestError {
  return new RequestError(`the request cannot be read: ${cause}`);
}

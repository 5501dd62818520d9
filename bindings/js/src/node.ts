// The package as Node sees it: ready at once, and able to read files.

import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";

import { initFromBytes } from "./core.js";
import * as malgwi from "./index.js";

export * from "./index.js";

initFromBytes(readFileSync(new URL("../wasm/malgwi_bg.wasm", import.meta.url)));

export class Parser extends malgwi.Parser {
  /** Only in Node: reads a spec, and the lexicon files beside it. They must be UTF-8. */
  static fromPath(path: string | URL): Parser {
    const name = path instanceof URL ? fileURLToPath(path) : path;
    const lexiconFiles = (file: string) => readFileSync(resolve(dirname(name), file));
    return new Parser(readFileSync(name), { name, lexiconFiles });
  }
}

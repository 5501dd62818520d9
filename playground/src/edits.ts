// A user's edits to the specs, and where they were, which outlast a reload where the browser allows storage.
//
// Each tab has its own text. One that another tab replaces, or that is discarded, goes onto a shelf that all share.

import type { Application } from "./applications";

const PREFIX = "malgwi.playground.v1.";
const PLACE = `${PREFIX}#place`;

/** What the browser would not store. */
const unstored = new Map<string, string>();

/** Even to name a storage may throw. */
function read(storage: "localStorage" | "sessionStorage", key: string): string | undefined {
  try {
    return (storage === "localStorage" ? unstored.get(key) : undefined) ?? window[storage].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

function share(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

/** For this tab, and for those that are opened later. */
function keep(key: string, text: string): void {
  share(key, text);
  try {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, text);
  } catch {
    // The shared copy serves.
  }
}

const recall = (key: string) => read("sessionStorage", key) ?? read("localStorage", key);

function parsed(json: string | undefined): unknown {
  try {
    return JSON.parse(json ?? "null");
  } catch {
    return null;
  }
}

export const isAllStored = () => [...unstored.keys()].every((key) => key === PLACE);

export class Edits {
  readonly #application: Application;
  readonly #key: string;
  /** What this tab last read or wrote. */
  #text: string;

  constructor(application: Application) {
    this.#application = application;
    this.#key = PREFIX + application.name;
    this.#text = this.#orOriginal(recall(this.#key));
  }

  get text(): string {
    return this.#text;
  }

  keep(text: string): void {
    const shared = this.#orOriginal(read("localStorage", this.#key));
    if (shared !== this.#text) this.shelve(shared);
    this.#text = text;
    // No copy of the original is stored, so that a later release of the page can change it.
    keep(this.#key, text === this.#application.spec ? "" : text);
  }

  /** The other texts that are kept, the latest first. */
  get others(): string[] {
    const shared = this.#orOriginal(read("localStorage", this.#key));
    const all = new Set([shared, ...this.#shelf]);
    return [...all].filter((text) => text !== this.#text && text !== this.#application.spec);
  }

  /** Puts a text at the front of the shelf, or at its back. */
  shelve(text: string, isLast = false): void {
    if (text === this.#application.spec) return;
    const rest = this.#shelf.filter((own) => own !== text);
    share(`${this.#key}#shelf`, JSON.stringify(isLast ? [...rest, text] : [text, ...rest]));
  }

  get #shelf(): string[] {
    const shelf = parsed(read("localStorage", `${this.#key}#shelf`));
    return Array.isArray(shelf) ? shelf.filter((text) => typeof text === "string") : [];
  }

  #orOriginal(text: string | undefined): string {
    return text || this.#application.spec;
  }
}

export interface Place {
  application: string;
  request: string;
}

export function lastPlace(): Place | undefined {
  const { application, request } = Object(parsed(recall(PLACE)));
  return typeof application === "string" && typeof request === "string" ? { application, request } : undefined;
}

export function keepPlace(place: Place): void {
  keep(PLACE, JSON.stringify(place));
}

// A user's edits to the specs, which outlast a reload where the browser allows storage.

import type { Application } from "./applications";

const unstored = new Map<string, string>();
const keyOf = ({ name }: Application) => `malgwi.playground.v1.${name}`;

export function editedSpec(application: Application): string {
  const key = keyOf(application);
  try {
    return unstored.get(key) ?? localStorage.getItem(key) ?? application.spec;
  } catch {
    return application.spec;
  }
}

export function keepEdits(application: Application, spec: string): void {
  const key = keyOf(application);
  try {
    if (spec === application.spec) localStorage.removeItem(key);
    else localStorage.setItem(key, spec);
    unstored.delete(key);
  } catch {
    unstored.set(key, spec);
  }
}

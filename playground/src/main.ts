// Ties the choice of application, the editor and the conversation together.

import { init, Parser, SpecError, type SpecFault } from "malgwi";

import { APPLICATIONS } from "./applications";
import { Conversation } from "./conversation";
import { element, find } from "./dom";
import { Editor } from "./editor";
import { Edits, isAllStored, keepPlace, lastPlace } from "./edits";

/** The pause in typing after which the spec is loaded again. */
const QUIET_MS = 250;

function start(): void {
  const choice = find<HTMLSelectElement>("application");
  const chosen = () => APPLICATIONS.find(({ name }) => name === choice.value) ?? APPLICATIONS[0];
  const conversation = new Conversation();
  const [message, request] = [find<HTMLInputElement>("message"), find<HTMLInputElement>("request")];
  let edits: Edits;
  let timer: number | undefined;
  const editor = new Editor(find("editor"), find("faults"), () => {
    edits.keep(editor.text);
    showEdits();
    clearTimeout(timer);
    timer = window.setTimeout(load, QUIET_MS);
  });

  function open(keys = chosen().request, text = chosen().suggestions[0]): void {
    edits = new Edits(chosen());
    editor.open(edits.text);
    conversation.open(keys, text, chosen().suggestions);
    notePlace();
    showEdits();
    load();
  }

  function notePlace(): void {
    keepPlace({ application: chosen().name, request: request.value });
  }

  function showEdits(): void {
    find("reset").hidden = editor.text === chosen().spec;
    find("restore").hidden = edits.others.length === 0;
    find("unsaved").textContent = isAllStored() ? "" : "This browser would not save your edits. Copy them elsewhere.";
  }

  /** The text that gives way is kept, so that each of them comes round again. */
  function restore(): void {
    const [other] = edits.others;
    edits.shelve(editor.text, true);
    if (other !== undefined) editor.replace(other);
  }

  function discard(): void {
    edits.shelve(editor.text);
    editor.replace(chosen().spec);
  }

  function load(): void {
    clearTimeout(timer);
    timer = undefined;
    const begun = performance.now();
    try {
      const parser = new Parser(editor.text, { lexiconFiles: noFiles });
      report([], `loaded in ${Math.ceil(performance.now() - begun)} ms`);
      conversation.use(parser);
    } catch (error) {
      if (!(error instanceof SpecError)) throw error;
      report(error.faults, error.faults.length === 1 ? "1 fault" : `${error.faults.length} faults`);
    }
  }

  function report(faults: SpecFault[], state: string): void {
    editor.show(faults);
    document.body.classList.toggle("faulty", faults.length > 0);
    find("spec-state").textContent = state;
    const isStale = faults.length > 0 && conversation.isReady;
    find("notice").textContent = isStale ? `The spec has ${state}, so the last one that loaded is in use.` : "";
  }

  choice.append(...APPLICATIONS.map(({ name, title }) => new Option(title, name)));
  choice.addEventListener("change", () => open());
  request.addEventListener("input", notePlace);
  find("reset").addEventListener("click", discard);
  // A message must not be read by the spec as it was before the last edit.
  message.addEventListener("focus", () => {
    if (timer !== undefined) load();
  });
  find("restore").addEventListener("click", restore);
  addEventListener("storage", showEdits);
  addEventListener("beforeunload", (event) => isAllStored() || event.preventDefault());

  const place = lastPlace();
  const isKnown = APPLICATIONS.some(({ name }) => name === place?.application);
  if (place && isKnown) choice.value = place.application;
  // Whatever was typed while the module loaded stays.
  open(request.value || (isKnown ? place?.request : undefined), message.value || undefined);
}

function noFiles(): never {
  throw new Error("this page has no files, so write its values into the spec");
}

const tabs = document.querySelectorAll<HTMLButtonElement>("nav button");
for (const tab of tabs) {
  tab.addEventListener("click", () => {
    document.body.dataset.pane = tab.value;
    tabs.forEach((own) => own.setAttribute("aria-pressed", String(own === tab)));
  });
}

init().then(start, (error) => find("draft").replaceChildren(element("p", "error", `malgwi did not load: ${error}`)));

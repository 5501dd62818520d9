// Ties the choice of application, the editor and the conversation together.

import { init, Parser, SpecError, type SpecFault } from "malgwi";

import { APPLICATIONS } from "./applications";
import { Conversation } from "./conversation";
import { element, find } from "./dom";
import { Editor } from "./editor";
import { editedSpec, keepEdits } from "./edits";

/** The pause in typing after which the spec is loaded again. */
const QUIET_MS = 250;

function start(): void {
  const choice = find<HTMLSelectElement>("application");
  const chosen = () => APPLICATIONS.find(({ name }) => name === choice.value) ?? APPLICATIONS[0];
  const conversation = new Conversation();
  let timer: number | undefined;
  const editor = new Editor(find("editor"), find("faults"), () => {
    keepEdits(chosen(), editor.text);
    clearTimeout(timer);
    timer = window.setTimeout(load, QUIET_MS);
  });

  function open(): void {
    const application = chosen();
    editor.open(editedSpec(application));
    conversation.open(application.request, application.suggestions);
    load();
  }

  function load(): void {
    find("reset").hidden = editor.text === chosen().spec;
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
  choice.addEventListener("change", open);
  find("reset").addEventListener("click", () => editor.replace(chosen().spec));
  open();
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

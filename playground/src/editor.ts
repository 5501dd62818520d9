// The spec's editor, with its faults marked in place and listed below.

import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import { type SpecFault, toUtf16 } from "malgwi";

import { button, element } from "./dom";

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--command)" },
  { tag: tags.comment, color: "var(--faint)" },
  { tag: [tags.punctuation, tags.separator, tags.bracket], color: "var(--faint)" },
]);

export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;
  readonly #list: HTMLElement;

  constructor(parent: HTMLElement, list: HTMLElement, onEdit: () => void) {
    this.#view = new EditorView({ parent });
    this.#list = list;
    this.#extensions = [
      minimalSetup,
      yaml(),
      syntaxHighlighting(COLOURS),
      lintGutter(),
      lineNumbers(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "The spec, in YAML" }),
      EditorView.updateListener.of((update) => update.docChanged && onEdit()),
    ];
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Starts afresh, with no history to undo. */
  open(doc: string): void {
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
  }

  /** As an edit, which can be undone. */
  replace(insert: string): void {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
  }

  show(faults: SpecFault[]): void {
    this.#view.dispatch(
      setDiagnostics(
        this.#view.state,
        faults.map((fault) => this.#diagnostic(fault)),
      ),
    );
    this.#list.replaceChildren(...faults.map((fault) => this.#item(fault)));
  }

  #diagnostic(fault: SpecFault): Diagnostic {
    const { doc } = this.#view.state;
    const line = doc.line(Math.min(fault.line ?? 1, doc.lines));
    const column = (fault.column ?? 1) - 1;
    const { start } = toUtf16(line.text, { start: column, end: column });
    const length = /^.?[^\s:,\]}]*/u.exec(line.text.slice(start))?.[0].length ?? 0;
    const message = [fault.message, fault.hint].filter(Boolean).join("\n");
    return { from: line.from + start, to: line.from + start + length, severity: "error", message };
  }

  #item(fault: SpecFault): HTMLElement {
    const go = () => {
      const { from } = this.#diagnostic(fault);
      this.#view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
      this.#view.focus();
    };
    const place = fault.line !== null && element("b", "", `Line ${fault.line} `);
    return element("li", "", button("", go, place, fault.message, fault.hint !== null && element("i", "", fault.hint)));
  }
}

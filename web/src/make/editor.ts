// The text of the scenario, in CodeMirror, and the list of its problems.

import { autocompletion } from "@codemirror/autocomplete";
import * as commands from "@codemirror/commands";
import { type ElementSpec, xml, xmlLanguage } from "@codemirror/lang-xml";
import { HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, type Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { mostScenarioBytes, type Problem } from "../../generated/westerlies";
import { create, find, letterOf } from "../common/dom";
import { tell } from "../common/notices";
import { completeNames } from "./completion";
import { withCursorMark } from "./cursor-mark";
import { wrapWords } from "./wrap-words";

const COLOURS = HighlightStyle.define([
  { tag: tags.tagName, fontWeight: "bold" },
  { tag: tags.attributeName, color: "#1455b4" },
  { tag: tags.attributeValue, color: "#9c3210" },
  { tag: [tags.comment, tags.angleBracket, tags.processingInstruction], color: "#655f51" },
]);

export interface EditorEvents {
  /** The text has changed, by `replace` or at the player's hand. */
  onEdit(): void;
  /** The player has put the cursor on this line. `marked` shows where, if it is in a story's words. */
  onCursor(line: number, marked: string | undefined): void;
}

export class Editor {
  readonly #view = new EditorView({ parent: find("#editor", HTMLElement) });
  readonly #list = find("#problems", HTMLElement);
  readonly #undo = find("#undo", HTMLButtonElement);
  readonly #redo = find("#redo", HTMLButtonElement);
  readonly #language: Extension;
  /** Each scenario that has been left, by its text, so that coming back keeps its undo. */
  readonly #left = new Map<string, EditorState>();
  readonly #events: EditorEvents;

  constructor(elements: ElementSpec[], events: EditorEvents) {
    // A closing tag that wrote itself would be doubled by anyone who copies from the manual.
    this.#language = xml({ elements, autoCloseTags: false });
    this.#events = events;
    this.#undo.onclick = () => commands.undo(this.#view);
    this.#redo.onclick = () => commands.redo(this.#view);
    // A stroke is undone from the map, where the editor does not have the keys.
    find("main", HTMLElement).addEventListener("keydown", (event) => {
      if (event.defaultPrevented) return;
      const key = letterOf(event);
      const isTyping = event.target instanceof HTMLInputElement && event.target.type === "number";
      if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? commands.redo : commands.undo)(this.#view);
    });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Starts on another scenario. */
  open(doc: string): void {
    const extensions = [
      lineNumbers(),
      lintGutter(),
      highlightActiveLine(),
      commands.history(),
      indentOnInput(),
      wrapWords,
      this.#language,
      xmlLanguage.data.of({ autocomplete: completeNames }),
      autocompletion({ icons: false }),
      syntaxHighlighting(COLOURS),
      // Tab is left to move the focus on.
      keymap.of([...commands.standardKeymap, ...commands.historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": "The scenario’s XML", tabindex: "0" }),
      EditorState.transactionFilter.of(refuseOversized),
      // Undoing a stroke leaves the map where it is, under the brush.
      EditorView.scrollHandler.of((view, { head }) => {
        if (!view.hasFocus) queueMicrotask(() => this.#reveal(head, "center"));
        return !view.hasFocus;
      }),
      EditorView.updateListener.of(({ docChanged, selectionSet, state, view }) => {
        this.#showHistory();
        if (docChanged) this.#events.onEdit();
        const { number } = state.doc.lineAt(state.selection.main.head);
        if (selectionSet && (view.hasFocus || !docChanged))
          this.#events.onCursor(number, withCursorMark(state));
      }),
    ];
    if (commands.undoDepth(this.#view.state) > 0) this.#left.set(this.text, this.#view.state);
    this.#view.setState(this.#left.get(doc) ?? EditorState.create({ doc, extensions }));
    this.#view.scrollDOM.scrollTop = 0;
    this.#showHistory();
  }

  /** Makes the text `text` by one edit, which is undone by itself. */
  replace(text: string): void {
    const old = this.text;
    if (text === old) return;
    const shorter = Math.min(old.length, text.length);
    let [from, kept] = [0, 0];
    while (from < shorter && old[from] === text[from]) from++;
    while (kept < shorter - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    this.#view.dispatch({
      changes: { from, to: old.length - kept, insert: text.slice(from, text.length - kept) },
      annotations: commands.isolateHistory.of("full"),
    });
    this.#reveal(from, "center");
  }

  revealLine(line: number): void {
    this.#reveal(this.#offset(line, 1), "start");
  }

  /** Puts the cursor there, and gives the text the focus. */
  goTo(line: number, column: number): void {
    this.#view.focus();
    this.#view.dispatch({
      selection: { anchor: this.#offset(line, column) },
      scrollIntoView: true,
    });
  }

  /** Keeps the cursor in view as the text's room changes, if the player is typing. */
  revealCursor(): void {
    if (this.#view.hasFocus) this.#view.dispatch({ scrollIntoView: true });
  }

  /** Marks each problem at its place and lists them, or with none says `verdict`. */
  showProblems(problems: Problem[], verdict: string): void {
    const diagnostics = problems.map(({ line, column, message, severity }): Diagnostic => {
      const from = this.#offset(line, column);
      const word = /^<?[^\s>]*/.exec(this.#view.state.sliceDoc(from, from + 40))?.[0] ?? "";
      return { from, to: from + word.length, message, severity };
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
    const items = problems.map(({ line, column, message, severity }) => {
      const onclick = () => this.goTo(line, column);
      const place = create("button", { type: "button", onclick }, `Line ${line}`);
      return create("li", { className: severity }, place, create("span", {}, message));
    });
    this.#list.replaceChildren(...(items.length > 0 ? items : [create("li", {}, verdict)]));
  }

  /** The reader counts whole characters, of which some take two of CodeMirror's places. */
  #offset(line: number, column: number): number {
    const { doc } = this.#view.state;
    const { from, text } = doc.line(Math.min(line, doc.lines));
    return from + [...text].slice(0, column - 1).join("").length;
  }

  /** Scrolls the text alone. CodeMirror's own way would move the map from under a finger. */
  #reveal(offset: number, where: "start" | "center"): void {
    const { scrollDOM } = this.#view;
    const { top } = this.#view.lineBlockAt(offset);
    const isInView =
      top > scrollDOM.scrollTop && top < scrollDOM.scrollTop + scrollDOM.clientHeight - 60;
    if (where === "start") scrollDOM.scrollTop = top;
    else if (!isInView) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 4;
  }

  #showHistory(): void {
    this.#undo.disabled = commands.undoDepth(this.#view.state) === 0;
    this.#redo.disabled = commands.redoDepth(this.#view.state) === 0;
  }
}

/** Drops a change that takes the text past the limit, which would replace a draft with no scenario. */
function refuseOversized(change: Transaction): Transaction | [] {
  const { newDoc, startState } = change;
  if (newDoc.length <= startState.doc.length) return change;
  if (new Blob([newDoc.toString()]).size <= mostScenarioBytes()) return change;
  tell(
    `That would take the text over the limit of ${mostScenarioBytes() / 1024} KB, so nothing was changed.`,
  );
  return [];
}

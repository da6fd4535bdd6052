// What completion does beyond the schema: it opens a value, and knows the names in the text.

import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  startCompletion,
} from "@codemirror/autocomplete";
import type { EditorView } from "@codemirror/view";

const TILES = /<tile\b[^<>]*?\sname\s*=\s*"([^"<]+)"/gi;

/** For each attribute that names someone, somewhere or a tile, where the text gives such names. */
const NAMES: Record<string, RegExp> = {
  to: /<town\b[^<>]*?\sname\s*=\s*"([^"<]+)"/gi,
  who: /\swho\s*=\s*"([^"<]+)"/gi,
  type: TILES,
  on: TILES,
  beside: TILES,
};

/** Writes an attribute's name. Unless it has a value, the cursor is then between a new one's quotes. */
export function openValue(view: EditorView, { label }: Completion, from: number, to: number): void {
  const hasValue = view.state.sliceDoc(to, to + 1) === "=";
  view.dispatch({
    changes: { from, to, insert: hasValue ? label : `${label}=""` },
    selection: { anchor: from + label.length + (hasValue ? 0 : 2) },
    userEvent: "input.complete",
  });
  if (!hasValue) startCompletion(view);
}

/** Offers the towns for `to`, the people for `who`, and the scenario's own tiles. */
export function completeNames(context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(/\s(to|who|type|on|beside)="[^"<]*/);
  const [attribute = "", value = ""] = typed?.text.trimStart().split('="') ?? [];
  const pattern = NAMES[attribute];
  if (!pattern) return null;
  // A filter may have a list of tiles.
  const begun = pattern === TILES ? value.replace(/^.*,\s*/, "") : value;
  const names = Array.from(context.state.doc.toString().matchAll(pattern), ([, name = ""]) => name);
  const others = [...new Set(names)].filter((name) => name !== begun);
  const options = others.map((label) => ({ label }));
  const validFor = pattern === TILES ? /^[^"<,]*$/ : /^[^"<]*$/;
  // A list that was asked for afresh at each key would ignore a click meanwhile.
  return { from: context.pos - begun.length, options, validFor };
}

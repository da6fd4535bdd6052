// Wraps the lines that hold attributes or a story's words. Other lines keep their length, as a drawing's rows must.

import { Decoration, EditorView } from "@codemirror/view";

const WRAPPED = Decoration.line({ class: "words" });
/** An attribute, or a line of prose: three words in a row, outside any tag. */
const WORDS = /\w\s*=\s*["']|<\/(prologue|epilogue)\b|^[^<=]*\p{L}{2} \p{L}+ \p{L}{2}/iu;

export const wrapWords = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, at) => doc.line(at + 1));
  return Decoration.set(
    lines.filter(({ text }) => WORDS.test(text)).map(({ from }) => WRAPPED.range(from)),
  );
});

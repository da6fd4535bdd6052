// Marks the cursor's place among a story's words, so that the page which shows them can be found.

import { ensureSyntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import { cursorMark } from "../../generated/westerlies";

/** The text with the mark in it, if the cursor is in a town, a prologue or an epilogue. */
export function withCursorMark(state: EditorState): string | undefined {
  const [text, cursor] = [state.doc.toString(), state.selection.main.head];
  const nameOf = (node: { from: number; to: number } | null) =>
    node && text.slice(node.from, node.to).toLowerCase();
  const insert = (at: number, mark = cursorMark()) => text.slice(0, at) + mark + text.slice(at);
  /** The mark goes after the cursor's word, so that it splits no reference and is on that word's page. */
  const markWithin = (from: number, to: number, place = cursor) => {
    const at = from <= place && place <= to ? place : from + text.slice(from, to).search(/\S|$/);
    return insert(at + text.slice(at, to).search(/\s|$/));
  };
  const tree = ensureSyntaxTree(state, Math.min(text.length, cursor + 20_000));
  for (const side of [1, -1] as const) {
    let element = tree?.resolveInner(cursor, side) ?? null;
    while (element && element.name !== "Element") element = element.parent;
    const tag = element?.firstChild;
    const name = tag?.getChild("TagName");
    if (!element || !tag || !name) continue;
    if (["prologue", "epilogue"].includes(nameOf(name) ?? "")) {
      const end = text.slice(0, element.getChild("CloseTag")?.from ?? tag.to).trimEnd().length;
      return markWithin(tag.to, end, Math.min(cursor, end));
    }
    if (nameOf(name) !== "town") continue;
    const attributes = tag.getChildren("Attribute");
    const [thanks, says] = ["thanks", "says"].map((wanted) =>
      attributes.find((it) => nameOf(it.firstChild) === wanted),
    );
    const isInThanks = thanks && thanks.from <= cursor && cursor <= thanks.to;
    const value = (isInThanks ? thanks : says)?.getChild("AttributeValue");
    return value
      ? markWithin(value.from + 1, value.to - 1)
      : insert(name.to, ` says="${cursorMark()}"`);
  }
  return undefined;
}

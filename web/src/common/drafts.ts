// The scenarios that have been written in this browser. The game lists them too.

import { scenarioName } from "../../generated/westerlies";
import { LocalStore } from "./local-store";
import { tell, withdraw } from "./notices";

export interface Draft {
  name: string;
  text: string;
  seed: number;
}

export const draftStore = new LocalStore("drafts");
/** Those that storage would not take. They last as long as the tab. */
const unsaved = new Map<string, Draft>();

/** Each draft by its key, oldest first. */
export function readDrafts(): Map<string, Draft> {
  const drafts = new Map<string, Draft>();
  for (const [key, json] of draftStore.read()) {
    try {
      const { name, text, seed } = JSON.parse(json);
      drafts.set(key, { name: String(name), text: text.toString(), seed: seed >>> 0 });
    } catch {
      drafts.set(key, { name: "Damaged draft", text: json, seed: 1 });
    }
  }
  return new Map([...drafts, ...unsaved]);
}

/** Stores a draft, or with none deletes it. */
export function writeDraft(key: string, draft: Draft | undefined): void {
  const wasSafe = unsaved.size === 0;
  const trouble = draftStore.write(key, draft && JSON.stringify(draft));
  if (trouble && draft) unsaved.set(key, draft);
  else unsaved.delete(key);
  if (unsaved.size === 0) withdraw("drafts");
  else if (wasSafe) {
    const advice = "Download or share it to keep it.";
    tell(
      `This browser’s storage is ${trouble}, so this draft ends with this tab. ${advice}`,
      "drafts",
    );
  }
}

/** Keeps a scenario from outside, unless a draft is just the same, and returns its key. */
export function addDraft(text: string, seed: number): string {
  const [same] = [...readDrafts()].find(([, it]) => it.text === text && it.seed === seed) ?? [];
  const key = same ?? newDraftKey();
  writeDraft(key, { name: scenarioName(text) ?? "Unnamed", text, seed });
  return key;
}

/** Tries again to store those that storage would not take, and tells whether all are safe. */
export function secureDrafts(): boolean {
  for (const [key, draft] of unsaved) writeDraft(key, draft);
  return unsaved.size === 0;
}

/** A key that no draft has, and that sorts after theirs. */
export function newDraftKey(): string {
  return `${Date.now()}-${Math.random().toString(36).slice(2, 6)}`;
}

/** A name as every kind of disk can hold it. */
export function fileStem(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return words?.join("-") ?? "scenario";
}

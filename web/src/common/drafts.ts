// The scenarios that have been written in this browser. The game lists them too.

import { scenarioName } from "../../generated/westerlies";
import { LocalStore } from "./local-store";
import { tell, withdraw } from "./notices";

export interface Draft {
  name: string;
  text: string;
  seed: number;
  /** What tells it from others of its name, from 1. A draft of version 2 has none. */
  copy?: number;
  /** The name of its pack, and that of its file there, if it is in one. */
  pack?: string;
  file?: string;
}

export const draftStore = new LocalStore("drafts");
const bin = new LocalStore("bin");
/** How many deleted drafts can be brought back. */
const BIN_SIZE = 10;
/** Those that storage would not take. They last as long as the tab. */
const unsaved = new Map<string, Draft>();

/** Each draft by its key, oldest first. */
export function readDrafts(): Map<string, Draft> {
  const drafts = new Map([...parseAll(draftStore.read()), ...unsaved]);
  for (const draft of drafts.values()) draft.copy ??= nextCopy(draft.name, drafts);
  return drafts;
}

/** Likewise, those that were last deleted. */
export function readBin(): Map<string, Draft> {
  return parseAll(bin.read());
}

export function parseAll(stored: Iterable<[string, string]>): Map<string, Draft> {
  const drafts = new Map<string, Draft>();
  for (const [key, json] of stored) {
    try {
      const { name, text, seed, copy, pack, file } = JSON.parse(json);
      drafts.set(key, {
        name: String(name),
        text: text.toString(),
        seed: seed >>> 0,
        copy: copy >>> 0 || undefined,
        ...(pack && { pack: String(pack), file: String(file) }),
      });
    } catch {
      drafts.set(key, { name: "Damaged draft", text: json, seed: 1 });
    }
  }
  return drafts;
}

function nextCopy(name: string, drafts: Map<string, Draft>): number {
  const namesakes = [...drafts.values()].filter((draft) => draft.name === name);
  return 1 + Math.max(0, ...namesakes.map(({ copy }) => copy ?? 0));
}

/** Stores the numbers of drafts that have only their order, before that changes. */
function fixNumbers(): void {
  const stored = parseAll(draftStore.read());
  for (const [key, draft] of readDrafts()) {
    if (!stored.get(key)?.copy) draftStore.write(key, JSON.stringify(draft));
  }
}

/** Stores `draft`, with a number that no other of its name has, and returns it so. */
export function keepDraft(key: string, draft: Draft): Draft {
  const others = readDrafts();
  const old = others.get(key);
  if (old && old.name !== draft.name) fixNumbers();
  others.delete(key);
  const wanted = old ? old.name === draft.name && old.copy : draft.copy;
  const isTaken = [...others.values()].some((it) => it.name === draft.name && it.copy === wanted);
  const kept = { ...draft, copy: wanted && !isTaken ? wanted : nextCopy(draft.name, others) };
  writeDraft(key, kept);
  return kept;
}

/** Moves a draft to the bin, and returns its key there. */
export function deleteDraft(key: string, draft: Draft): string {
  fixNumbers();
  writeDraft(key, undefined);
  for (const old of [...bin.read().keys()].slice(0, 1 - BIN_SIZE)) bin.write(old, undefined);
  const binKey = `${Date.now()}/${key}`;
  bin.write(binKey, JSON.stringify(draft));
  return binKey;
}

/** Brings a draft back from the bin, and returns its key. */
export function restoreDraft(binKey: string, draft: Draft): string {
  const [, oldKey] = binKey.split("/");
  const key = oldKey && !readDrafts().has(oldKey) ? oldKey : newDraftKey();
  keepDraft(key, draft);
  if (!unsaved.has(key)) bin.write(binKey, undefined);
  return key;
}

/** Stores a draft, or with none deletes it. */
function writeDraft(key: string, draft: Draft | undefined): void {
  const wasSafe = unsaved.size === 0;
  const trouble = draftStore.write(key, draft && JSON.stringify(draft));
  if (trouble && draft) unsaved.set(key, draft);
  else unsaved.delete(key);
  if (unsaved.size === 0) withdraw("drafts");
  else if (wasSafe) {
    const advice = "Download or share it to keep it.";
    tell(`This browser’s storage is ${trouble}, so this draft ends with this tab. ${advice}`, {
      topic: "drafts",
    });
  }
}

/** Keeps a scenario from outside, unless a draft in no pack is just the same, and returns its key. */
export function addDraft(text: string, seed: number): string {
  const isSame = (it: Draft) => !it.pack && it.text === text && it.seed === seed;
  const [key = newDraftKey()] = [...readDrafts()].find(([, it]) => isSame(it)) ?? [];
  keepDraft(key, draftOf(text, seed));
  return key;
}

export function draftOf(text: string, seed: number): Draft {
  return { name: scenarioName(text) ?? "Unnamed", text, seed };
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

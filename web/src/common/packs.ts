// Packs of drafts. Each draft holds the name of its pack and of its file, and nothing else is stored.

import {
  compareFileNames,
  type Episode,
  mostEpisodes,
  type Pack,
} from "../../generated/westerlies";
import { type Draft, draftOf, keepDraft, newDraftKey, readDrafts } from "./drafts";
import { diskName, stemOf, unusedFile, unusedName } from "./file-names";

/** An episode, with the key and the name of its draft. */
export type KeptEpisode = Episode & { key: string; name: string };

/** A pack, with its episodes in order. */
export interface KeptPack extends Pack {
  episodes: KeptEpisode[];
}

/** The packs that these drafts are in. A draft that has come back from the bin may need a new name. */
export function packsIn(drafts = readDrafts()): KeptPack[] {
  const members = new Map<string, KeptEpisode[]>();
  for (const [key, { name, text, seed, pack, file = "" }] of drafts) {
    if (pack) members.set(pack, [...(members.get(pack) ?? []), { key, name, file, text, seed }]);
  }
  const packs = Array.from(members, ([name, episodes]) => ({ name, episodes: inOrder(episodes) }));
  return packs.sort((one, other) => compareFileNames(one.name, other.name));
}

/** Keeps a pack from outside, unless one with the same files is here, and returns it. */
export function addPack(pack: Pack): KeptPack {
  const files = (it: Pack) =>
    JSON.stringify(inOrder(it.episodes).map(({ file, text }) => [file, text]));
  const [name, wanted] = [diskName(pack.name, "Pack"), files(pack)];
  const same = packsIn().find((it) => it.name.startsWith(name) && files(it) === wanted);
  return same ?? createPack(pack);
}

/** Keeps `pack` as new drafts, under a name that no other has. */
export function createPack(pack: Pack): KeptPack {
  const name = unusedPackName(pack.name);
  const episodes = inOrder(pack.episodes).map(({ file, text, seed }) => {
    const key = newDraftKey();
    return { ...keepDraft(key, { ...draftOf(text, seed), pack: name, file }), key, file };
  });
  return { name, episodes };
}

export function unusedPackName(wanted: string): string {
  return unusedName(
    diskName(wanted, "My story"),
    packsIn().map(({ name }) => name),
  );
}

/** It throws if another pack has that name, since the two would become one. */
export function renamePack({ name: old, episodes }: KeptPack, wanted: string): void {
  const name = diskName(wanted, old);
  if (name.toLowerCase() !== old.toLowerCase() && unusedPackName(name) !== name) {
    throw new Error(`Another pack is called “${name}”.`);
  }
  for (const { key, file } of episodes) place(key, { pack: name, file });
}

/**
 * Makes the draft with this `key` the last episode of the pack called `name`, which may be new. Its
 * file is named by a number and `words`.
 */
export function putInPack(key: string, name: string, words = readDrafts().get(key)?.name): void {
  const pack = packsIn().find((it) => it.name === name) ?? { name, episodes: [] };
  checkCount(pack.episodes.length + 1);
  const files = pack.episodes.map(({ file }) => file);
  const number = 1 + Math.max(0, ...files.map((file) => Number.parseInt(file, 10) || 0));
  const file = unusedFile(`${number} ${words}`, files);
  if (files.every((other) => compareFileNames(other, file) < 0)) place(key, { pack: name, file });
  else reorder(name, [...pack.episodes, { key, file }]);
}

export function checkCount(count: number): void {
  if (count > mostEpisodes()) throw new Error(`A pack has at most ${mostEpisodes()} episodes.`);
}

/** Leaves it a draft of its own. */
export function takeOut(key: string): void {
  place(key, { pack: undefined, file: undefined });
}

export function renameFile({ name, episodes }: KeptPack, key: string, wanted: string): void {
  const others = episodes.filter((it) => it.key !== key).map(({ file }) => file);
  place(key, { pack: name, file: unusedFile(wanted, others) });
}

/** Numbers the files of these `episodes` from 1, in place of any numbers that they start with. */
export function reorder(pack: string, episodes: { key: string; file: string }[]): void {
  for (const [at, { key, file }] of episodes.entries()) {
    const words = stemOf(file).replace(/^\d+[ ._-]*/, "");
    place(key, { pack, file: unusedFile(`${at + 1} ${words}`, []) });
  }
}

function place(key: string, where: Pick<Draft, "pack" | "file">): void {
  const draft = readDrafts().get(key);
  if (draft) keepDraft(key, { ...draft, ...where });
}

/** Sorts `episodes` as the game would, and gives each file a sound name of its own. */
function inOrder<T extends Episode>(episodes: T[]): T[] {
  const named: T[] = [];
  for (const it of episodes) {
    named.push({
      ...it,
      file: unusedFile(
        it.file,
        named.map(({ file }) => file),
      ),
    });
  }
  return named.sort((one, other) => compareFileNames(one.file, other.file));
}

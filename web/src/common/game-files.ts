// The drafts as files in the game's folder of scenarios, where a pack is a folder.

import { strToU8 } from "fflate";
import type { Episode, NamedFile, Pack } from "../../generated/westerlies";
import { fileStem, readDrafts } from "./drafts";
import { unusedFile } from "./file-names";
import { packsIn } from "./packs";

export function draftFiles(): NamedFile[] {
  const drafts = readDrafts();
  // The game takes a file of this name for its own.
  const names = ["example.xml"];
  const loose = [...drafts.values()].filter(({ pack }) => !pack);
  const files = loose.map(({ name, text }) => {
    const path = unusedFile(fileStem(name), names);
    names.push(path);
    return fileAt(path, text);
  });
  return [...files, ...packsIn(drafts).flatMap(packFiles)];
}

export function packFiles(pack: Pack): NamedFile[] {
  return pack.episodes.map((episode) => fileAt(pathOf(pack, episode), episode.text));
}

/** Where an episode stands within that folder. */
export function pathOf({ name }: Pack, episode: Episode | undefined): string {
  return `${name}/${episode?.file}`;
}

function fileAt(path: string, text: string): NamedFile {
  return { name: `scenarios/${path}`, bytes: strToU8(text) };
}

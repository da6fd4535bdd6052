// Moves saves between the browser and a Playdate's or a desktop's data folder.

import { unzipSync, zipSync } from "fflate";
import { type NamedFile, sortSaves } from "../../generated/westerlies";
import { download, pickFiles } from "../common/disk";
import { tell } from "../common/notices";

/** A slot, in any folder of a zip. */
const SLOT = /(^|\/)(voyage|profile)-[ab]\.sav$/i;
/** Far more than the largest save, and than the slots of one data folder. */
const MOST_BYTES = 1 << 20;
const MOST_FILES = 64;

export function downloadSaves(files: NamedFile[]): void {
  if (files.length === 0) throw new Error("Nothing has been saved yet.");
  const bytes = zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])));
  download({ name: "westerlies-saves.zip", bytes });
}

/** Asks for files, and returns `present()` with them in it, unless the player thinks better of it. */
export async function loadSaves(present: () => NamedFile[]): Promise<NamedFile[] | undefined> {
  const picked = (await pickFiles()).flatMap(unpack);
  if (picked.length === 0) return undefined;
  const { files, replaced, subjects, refusals } = sortSaves(picked);
  if (files.length === 0) throw new Error([...refusals, "Nothing was changed."].join("\n"));
  const what = subjects.join(", and ");
  const kept = present().filter(({ name }) => !replaced.includes(name));
  const question = `Replace ${what} in this browser? To keep yours too, cancel and download them.`;
  if (kept.length < present().length && !confirm([...refusals, question].join("\n"))) {
    return undefined;
  }
  tell([...refusals, `Loaded ${what}.`].join("\n"));
  return [...kept, ...files];
}

function unpack(file: NamedFile): NamedFile[] {
  if (!/\.zip$/i.test(file.name)) return [file];
  let entries: [string, Uint8Array<ArrayBuffer>][];
  let count = 0;
  try {
    const unzipped = unzipSync(file.bytes, {
      filter({ name, originalSize }) {
        if (!SLOT.test(name)) return false;
        if (originalSize > MOST_BYTES || ++count > MOST_FILES) throw new Error("it holds too much");
        return true;
      },
    });
    entries = Object.entries(unzipped);
  } catch (error) {
    throw new Error(`${file.name} cannot be unzipped: ${(error as Error).message}.`);
  }
  if (entries.length === 0) throw new Error(`${file.name} has no saves in it.`);
  return entries.map(([name, bytes]) => ({ name, bytes }));
}

// Moves saves and flights between the browser and a data folder, and drafts with them between two browsers.

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { type NamedFile, sortSaves } from "../../generated/westerlies";
import { download } from "../common/disk";
import { addDraft, parseAll, readDrafts } from "../common/drafts";
import { addPack, packsIn } from "../common/packs";

/** A slot, in any folder of a zip. */
const SLOT = /(^|\/)(voyage|round|profile)-[ab]\.sav$/i;
/** The logbook's flight or a friend's, but not the hidden file that a Mac puts beside one. */
const FLIGHT = /(^|\/)(flights\/[^./][^/]*|[^./][^/]*\.flight)$/i;
/** A draft as storage has it. A Playdate takes no notice of these. */
const DRAFT = /(^|\/)drafts\/\d+\.json$/;
/** Far more than the largest save, and than the slots of one data folder or a browser's storage. */
const MOST_BYTES = 1 << 20;
const MOST_SLOTS = 64;
const MOST_FLIGHTS = 1000;
const MOST_BYTES_IN_ALL = 16 << 20;

/** Saves that a player has brought. */
export interface Loaded {
  files: NamedFile[];
  /** The names of the files that they replace. */
  replaced: string[];
  report: string;
}

export function downloadSaves(files: NamedFile[]): void {
  const entries = [
    ...files.map(({ name, bytes }) => [name, bytes]),
    ...[...readDrafts().values()].map((it, at) => [
      `drafts/${at + 1}.json`,
      strToU8(JSON.stringify(it)),
    ]),
  ];
  if (entries.length === 0) throw new Error("Nothing has been saved yet.");
  download({ name: "westerlies-saves.zip", bytes: zipSync(Object.fromEntries(entries)) });
}

/** Adds any drafts among `picked`, and returns the saves, unless the player would keep `present`. */
export function loadSaves(picked: NamedFile[], present: NamedFile[]): Loaded | undefined {
  const all = picked.flatMap(unpack);
  const stored = all.filter(({ name }) => DRAFT.test(name));
  const drafts = parseAll(stored.map(({ name, bytes }, at) => [`${at} ${name}`, strFromU8(bytes)]));
  const { files, replaced, subjects, friends, refusals } = sortSaves(
    all.filter((it) => !stored.includes(it)),
    present,
  );
  if (files.length + drafts.size === 0)
    throw new Error([...refusals, "Nothing was changed."].join("\n"));
  const question = `Replace ${subjects.join(", and ")} in this browser? To keep yours too, cancel and download them.`;
  const wouldLose = present.some(({ name }) => replaced.includes(name));
  if (wouldLose && !confirm([...refusals, question].join("\n"))) return undefined;
  for (const { text, seed, pack } of drafts.values()) if (!pack) addDraft(text, seed);
  for (const pack of packsIn(drafts)) addPack(pack);
  const what = [
    ...subjects,
    ...(drafts.size > 0 ? ["the drafts"] : []),
    ...(friends > 0 ? ["the flights to race, which are under More, Flights"] : []),
  ].join(", and ");
  return { files, replaced, report: [...refusals, `Loaded ${what}.`].join("\n") };
}

function unpack(file: NamedFile): NamedFile[] {
  if (!/\.zip$/i.test(file.name)) return [file];
  let entries: [string, Uint8Array<ArrayBuffer>][];
  let [slots, flights, total] = [0, 0, 0];
  try {
    const unzipped = unzipSync(file.bytes, {
      filter({ name, originalSize }) {
        if (SLOT.test(name)) slots++;
        else if (FLIGHT.test(name)) flights++;
        else if (!DRAFT.test(name)) return false;
        total += originalSize;
        const areMany = slots > MOST_SLOTS || flights > MOST_FLIGHTS;
        if (originalSize > MOST_BYTES || areMany || total > MOST_BYTES_IN_ALL)
          throw new Error("it holds too much");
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

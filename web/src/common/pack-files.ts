// A pack on the player's disk: a zip, or some scenarios that are picked together.

import { strToU8, unzipSync, zipSync } from "fflate";
import {
  decodeFile,
  isScenarioPath,
  mostScenarioBytes,
  type NamedFile,
  type Pack,
} from "../../generated/westerlies";
import { scenarioFile, withPlainLineEnds } from "./disk";
import { messageOf } from "./notices";
import { checkCount } from "./packs";

const GAME = /\.pdx$/i;

/** Each episode's file, by its name in the pack. */
export function filesOf({ episodes }: Pack): NamedFile[] {
  return episodes.map(({ file, text }) => ({ ...scenarioFile("", text), name: file }));
}

/** A zip of one folder, which has the pack's name. */
export function zipOf(pack: Pack): NamedFile {
  const entries = filesOf(pack).map(({ name, bytes }) => [`${pack.name}/${name}`, bytes]);
  return { name: `${pack.name}.zip`, bytes: zipSync(Object.fromEntries(entries)) };
}

/** The pack that `files` are, if they are one. It throws if any of its files cannot be opened. */
export function packInFiles(files: NamedFile[]): Pack | undefined {
  const [first] = files;
  if (first && files.length === 1 && /\.zip$/i.test(first.name)) return unzip(first);
  const scenarios = files.filter(({ name }) => isScenarioPath(name));
  const hasOther = files.some(({ name }) => /\.(tmx|zip)$/i.test(name));
  return scenarios.length > 1 && !hasOther ? packOf("My story", scenarios) : undefined;
}

function unzip(zip: NamedFile): Pack {
  let [entries, count] = [[] as [string, Uint8Array<ArrayBuffer>][], 0];
  try {
    const unzipped = unzipSync(zip.bytes, {
      filter({ name, originalSize }) {
        const path = pathOf(name);
        if (!isScenarioPath(path) || /(^|\/)__MACOSX\//.test(path)) return false;
        checkCount(++count);
        // UTF-16 takes twice the room, after its mark.
        if (originalSize <= 2 * mostScenarioBytes() + 2) return true;
        throw new Error(`${path} is over the limit of ${mostScenarioBytes() / 1024} KB.`);
      },
    });
    entries = Object.entries(unzipped);
  } catch (error) {
    throw new Error(`${zip.name} cannot be unzipped: ${messageOf(error)}`);
  }
  if (entries.length === 0) throw new Error(`${zip.name} has no scenario’s .xml file in it.`);
  // The pack is the innermost folder that has them all, or else the game that was made of it.
  const paths = entries.map(([name]) => pathOf(name).split("/"));
  let name = zip.name.replace(/\.zip$/i, "");
  while (paths.every((path) => path.length > 1 && path[0] === paths[0]?.[0])) {
    const [folder = name] = paths.map((path) => path.shift());
    if (!GAME.test(name) || GAME.test(folder)) name = folder;
  }
  const files = entries.map(([, bytes], at) => ({ name: paths[at]?.join("/") ?? "", bytes }));
  return packOf(name.replace(GAME, ""), files);
}

/** Windows may part folders with a backslash, and a Mac does not say that its names are UTF-8. */
function pathOf(entry: string): string {
  const isBytes = [...entry].every((letter) => letter <= "\xff");
  const decoded = isBytes ? new TextDecoder().decode(strToU8(entry, true)) : entry;
  const path = decoded.includes("\ufffd") ? entry : decoded;
  return path.replaceAll("\\", "/").replace(/^\.?\//, "");
}

function packOf(name: string, files: NamedFile[]): Pack {
  checkCount(files.length);
  const episodes = files.map((file) => ({
    file: file.name,
    text: withPlainLineEnds(decodeFile(file)),
    seed: 1,
  }));
  return { name, episodes };
}

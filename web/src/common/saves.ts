// The game's save files, each under its own name in storage, with a character for each byte.

import { strFromU8, strToU8 } from "fflate";
import type { NamedFile } from "../../generated/westerlies";
import { tell, withdraw } from "./notices";
import { Shelf } from "./shelf";

export const saveShelf = new Shelf("data");

export class Saves {
  /** What storage held when this tab last read or wrote it. */
  readonly #stored = saveShelf.read();
  #hasWarned = false;
  /** The newest saves, whether or not storage took them. */
  files: NamedFile[] = Array.from(this.#stored, ([name, text]) => ({
    name,
    bytes: strToU8(text, true),
  }));

  /** Whether another tab has saved since. */
  isStale(): boolean {
    const now = saveShelf.read();
    const differs = (name: string) => now.get(name) !== this.#stored.get(name);
    return [...now.keys(), ...this.#stored.keys()].some(differs);
  }

  /** Makes storage hold just `files`, unless that would undo another tab's save. */
  keep(files: NamedFile[]): void {
    this.files = files;
    if (this.isStale()) return;
    const wanted = new Map(files.map(({ name, bytes }) => [name, strFromU8(bytes, true)]));
    // A file that the game moves aside must have its new name before its old one is reused.
    const added = [...wanted.keys()].filter((name) => !this.#stored.has(name));
    for (const name of new Set([...added, ...wanted.keys(), ...this.#stored.keys()])) {
      const text = wanted.get(name);
      if (text === this.#stored.get(name)) continue;
      const trouble = saveShelf.write(name, text);
      if (trouble) {
        this.#warn(trouble);
        return;
      }
      if (text === undefined) this.#stored.delete(name);
      else this.#stored.set(name, text);
    }
    this.#hasWarned = false;
    withdraw("saves");
  }

  /** Tells the player at once if nothing could be saved. */
  probe(): void {
    const trouble = saveShelf.write("probe", undefined);
    if (trouble) this.#warn(trouble);
  }

  #warn(trouble: string): void {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    tell(
      `This browser’s storage is ${trouble}, so your progress ends with this tab. ` +
        "You can play on, and Download saves will keep it.",
      "saves",
    );
  }
}

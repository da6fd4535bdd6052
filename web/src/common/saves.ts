// The game's saves and flights, each under its own name in storage, with a character for each byte.

import { strFromU8, strToU8 } from "fflate";
import type { NamedFile } from "../../generated/westerlies";
import { LocalStore } from "./local-store";
import { tell, withdraw } from "./notices";

export const saveStore = new LocalStore("data");

export class Saves {
  /** What storage held when this tab last read or wrote it. */
  readonly #stored = saveStore.read();
  #warning?: string;
  /** The newest saves, whether or not storage took them. */
  files: NamedFile[] = Array.from(this.#stored, ([name, text]) => ({
    name,
    bytes: strToU8(text, true),
  }));
  /** Whether storage took them. If not, this tab has the only copy. */
  areStored = true;

  /** Whether another tab has saved since. Storage that has been emptied holds no newer save. */
  isStale(): boolean {
    const now = saveStore.read();
    if (now.size === 0) this.#stored.clear();
    const differs = (name: string) => now.get(name) !== this.#stored.get(name);
    return [...now.keys(), ...this.#stored.keys()].some(differs);
  }

  /** Makes storage hold just `files`, unless that would undo another tab's save. */
  keep(files = this.files): void {
    this.files = files;
    const trouble = this.isStale() ? "taken by another tab’s game" : this.#write();
    this.areStored = !trouble;
    if (files.length > 0) this.#warn(trouble);
  }

  /** Tells the player at once if nothing could be saved. */
  probe(): void {
    const scratch = new LocalStore("scratch");
    this.#warn(scratch.write("probe", "?") ?? scratch.write("probe", undefined));
  }

  #write(): string | undefined {
    const wanted = new Map(this.files.map(({ name, bytes }) => [name, strFromU8(bytes, true)]));
    // A file that the game moves aside must have its new name before its old one is reused.
    const added = [...wanted.keys()].filter((name) => !this.#stored.has(name));
    for (const name of new Set([...added, ...wanted.keys(), ...this.#stored.keys()])) {
      const text = wanted.get(name);
      const trouble = text === this.#stored.get(name) ? undefined : saveStore.write(name, text);
      if (trouble) return trouble;
      if (text === undefined) this.#stored.delete(name);
      else this.#stored.set(name, text);
    }
    return undefined;
  }

  /** Says it once, until it changes or passes. */
  #warn(trouble: string | undefined): void {
    if (!trouble) withdraw("saves");
    else if (trouble !== this.#warning) {
      const advice = "You can play on, and Download saves will keep it.";
      tell(
        `This browser’s storage is ${trouble}, so your progress ends with this page. ${advice}`,
        { topic: "saves" },
      );
    }
    this.#warning = trouble;
  }
}

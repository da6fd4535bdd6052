// Names for a pack and its files that every disk can hold, and that the game lists.

/** Two of these and an ending fit in the longest path that the game can open. */
const MOST_BYTES = 110;
const ENDING = /\.xml(\.txt)?$/i;

/** `name` without what some disk would refuse or hide, or else `otherwise`. */
export function diskName(name: string, otherwise: string): string {
  const plain = name
    .toWellFormed()
    .normalize()
    .replace(/[\p{Cc}\s/\\:*?"<>|]+/gu, " ");
  const { read } = new TextEncoder().encodeInto(plain, new Uint8Array(MOST_BYTES));
  return plain.slice(0, read).replace(/^[. ]+|[. ]+$/g, "") || otherwise;
}

/** The name of a scenario's file, without its ending. */
export function stemOf(file: string): string {
  return diskName(file.replace(ENDING, ""), "scenario");
}

/** `name`, with a number after it if one of the `others` is the same but for case. */
export function unusedName(name: string, others: string[]): string {
  const taken = new Set(others.map((other) => other.toLowerCase()));
  let unused = name;
  for (let number = 2; taken.has(unused.toLowerCase()); number++) unused = `${name} ${number}`;
  return unused;
}

/** A name like `file` for a scenario, which none of the `others` has. */
export function unusedFile(file: string, others: string[]): string {
  const stems = others.map((other) => other.replace(ENDING, ""));
  return `${unusedName(stemOf(file), stems)}.xml`;
}

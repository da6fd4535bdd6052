// Files to and from the player's disk.

import type { NamedFile } from "../../generated/westerlies";
import { create } from "./dom";

/** Far more than any scenario, Tiled map or zip of saves. */
const MOST_MEGABYTES = 64;

export function download({ name, bytes }: NamedFile): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The files that the player picks, which are none if they cancel. */
export async function pickFiles(): Promise<NamedFile[]> {
  // Phones grey out any ending that they do not know, so no kind of file is asked for.
  const input = create("input", { type: "file", multiple: true, hidden: true });
  document.body.append(input);
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  input.remove();
  return Promise.all(Array.from(input.files ?? [], read));
}

async function read(file: File): Promise<NamedFile> {
  if (file.size > MOST_MEGABYTES << 20) {
    throw new Error(`${file.name} is over the limit of ${MOST_MEGABYTES} MB.`);
  }
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

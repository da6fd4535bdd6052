// Files to and from the player's disk.

import type { NamedFile } from "../../generated/westerlies";
import { create } from "./dom";
import { attempt } from "./notices";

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

/** Gives `take` the files that are dropped anywhere on the page, and lets nothing else have them. */
export function onDrop(take: (files: NamedFile[]) => unknown): void {
  const catchFiles = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    const files = [...event.dataTransfer.files];
    if (event.type === "drop") attempt(async () => take(await Promise.all(files.map(read))));
  };
  addEventListener("dragover", catchFiles, { capture: true });
  addEventListener("drop", catchFiles, { capture: true });
}

/** A scenario's file. It is UTF-8, whatever the file that its text came from declared. */
export function scenarioFile(stem: string, text: string): NamedFile {
  const declared = text.replace(
    /^(\s*<\?xml\s[^>]*?encoding\s*=\s*["'])(?!utf-8["'])[^"'>]*/i,
    "$1UTF-8",
  );
  return { name: `${stem}.xml`, bytes: new TextEncoder().encode(declared) };
}

/** A file's text as the editor will hold it. */
export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

async function read(file: File): Promise<NamedFile> {
  if (file.size > MOST_MEGABYTES << 20) {
    throw new Error(`${file.name} is over the limit of ${MOST_MEGABYTES} MB.`);
  }
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

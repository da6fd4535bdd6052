// Worlds, flights and packs in the fragments of links.

import { strFromU8, strToU8, zlibSync } from "fflate";
import {
  codeOf,
  type FileWorld,
  holdsFlight,
  type Link,
  type Pack,
  readLink,
  readPack,
} from "../../generated/westerlies";
import { find, IS_FRAMED } from "./dom";

export type Page = "index.html" | "make.html";

/** Whatever a link can hold. */
export type Shared = Link | { pack: Pack };

/** What this page's address names, if anything. It throws if that is faulty. */
export function linkInAddress(): Shared | undefined {
  return linkIn(fieldsOf(location.hash));
}

/** The code, flight, link or whole result in `text`. It throws if there is none, or it is faulty. */
export function linkInText(text: string): Shared {
  const [world = ""] = /[#&](code|seed|scenario|pack)=\S*/i.exec(text) ?? [];
  const [fields, rest] = [fieldsOf(world), text.replace(world, "")];
  // A mail program may have broken a flight's line, so it does not end at a space.
  if (holdsFlight(rest) || /#flight=/i.test(rest)) fields.set("flight", rest);
  const link = linkIn(fields) ?? { code: text.slice(text.lastIndexOf(":") + 1).trim() };
  try {
    if (!("pack" in link)) codeOf(link);
  } catch (error) {
    if (fields.size > 0) throw error;
    const cause = (error as Error).message.replace(/^.*?\. /, "");
    throw new Error(`That is no flight, link or world code. ${cause}`);
  }
  return link;
}

/** The scenario that comes with a link, if one does. */
export function fileOf(link: Shared): FileWorld | undefined {
  return "scenario" in link ? link.scenario : "flight" in link ? link.flight.world : undefined;
}

function fieldsOf(fragment: string): Map<string, string> {
  // It may have been typed in capitals, or copied with the end of its sentence.
  return new Map(
    Array.from(new URLSearchParams(fragment.slice(1)), ([name, value]) => [
      name.toLowerCase(),
      value.replace(/[^\p{L}\p{N}_-]{1,9}$/u, ""),
    ]),
  );
}

function linkIn(fields: Map<string, string>): Shared | undefined {
  const pack = fields.get("pack");
  if (pack !== undefined) return { pack: readPack(pack) };
  const [flight, code, seed, packed] = ["flight", "code", "seed", "scenario"].map((name) =>
    fields.get(name),
  );
  return readLink(flight, code, seed, packed);
}

/** Takes the link out of the address, so that a reload does not follow it again. */
export function forgetLink(): void {
  if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
}

/** Where the site stands for everyone, if its build was told. */
export function publicAddress(): string | undefined {
  const { content } = find('meta[name="public-address"]', HTMLMetaElement);
  return content ? content.replace(/(\/index\.html|\/)?$/, "/") : undefined;
}

/** Where shared links point. A frame's own address has another profile, and may not last. */
export function siteAddress(): string | undefined {
  return publicAddress() ?? (IS_FRAMED ? undefined : new URL(".", location.href).href);
}

export function addressOf(page: Page, link: Shared, site = location.href): string {
  const file = fileOf(link);
  const fields = [
    ...("code" in link ? [`code=${link.code}`] : []),
    ...("flight" in link ? [`flight=${encodeURIComponent(link.flight.line)}`] : []),
    ...(file ? [fileFields(file)] : []),
    ...("pack" in link ? [packField(link.pack)] : []),
  ];
  return new URL(`${page}#${fields.join("&")}`, site).href;
}

/** A `result` whose link also carries any file that its `world` is made from. */
export function withFile(result: string, world: Link | undefined): string {
  const file = world && fileOf(world);
  if (!file || !siteAddress()) return result;
  return result.replace(/#code=\S*$|(#flight=\S*)$/, (_, flight?: string) =>
    flight ? `${flight}&${fileFields(file)}` : `#${fileFields(file)}`,
  );
}

function fileFields({ text, seed }: FileWorld): string {
  return `seed=${seed}&scenario=${packed(text, (it) => readLink(null, null, String(seed), it))}`;
}

function packField({ name, episodes }: Pack): string {
  const plain = episodes.map(({ file, text, seed }) => ({ file, text: text.toWellFormed(), seed }));
  return `pack=${packed(JSON.stringify({ name, episodes: plain }), readPack)}`;
}

/** `text` as a link's last value. `read` throws for one that would be refused when it was opened. */
function packed(text: string, read: (value: string) => unknown): string {
  const base64 = btoa(strFromU8(zlibSync(strToU8(text), { level: 9 }), true));
  const value = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  read(value);
  // Chat programs leave a last "-" or "_" out of a link, so a field that means nothing follows it.
  return /[-_]$/.test(value) ? `${value}&end` : value;
}

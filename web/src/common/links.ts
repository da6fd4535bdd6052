// Worlds in the fragments of links, and the dialog that offers them.

import { strFromU8, strToU8, zlibSync } from "fflate";
import { codeOf, type Link, readLink, scenarioName } from "../../generated/westerlies";
import { download, scenarioFile } from "./disk";
import { create, find, IS_FRAMED } from "./dom";
import { fileStem } from "./drafts";

type Page = "index.html" | "make.html";

/** The world that this page's address names, if any. It throws if the link is faulty. */
export function linkInAddress(): Link | undefined {
  // It may have been typed in capitals, or copied with the end of its sentence.
  const fields = new Map(
    Array.from(new URLSearchParams(location.hash.slice(1)), ([name, value]) => [
      name.toLowerCase(),
      value.replace(/[^\p{L}\p{N}_-]{1,9}$/u, ""),
    ]),
  );
  return readLink(fields.get("code"), fields.get("seed"), fields.get("scenario"));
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

export function addressOf(page: Page, link: Link, site = location.href): string {
  const fragment = "code" in link ? `code=${link.code}` : pack(link.scenario);
  return new URL(`${page}#${fragment}`, site).href;
}

function pack({ text, seed }: { text: string; seed: number }): string {
  const base64 = btoa(strFromU8(zlibSync(strToU8(text), { level: 9 }), true));
  const packed = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // This throws for a link that would be refused when it was opened.
  readLink(null, String(seed), packed);
  // Chat programs leave a last "-" or "_" out of a link, so a field that means nothing follows it.
  return `seed=${seed}&scenario=${packed}${/[-_]$/.test(packed) ? "&end" : ""}`;
}

/** Opens the dialog, with a link to each page under its label. */
export function offer(link: Link, pages: Record<string, Page>): void {
  const site = publicAddress();
  // A frame's own address has another profile, and may not last.
  const rows =
    IS_FRAMED && !site
      ? withoutAddress(link, Object.values(pages).includes("index.html"))
      : Object.entries(pages).map(([label, page]) => copyable(label, addressOf(page, link, site)));
  find("#links", HTMLElement).replaceChildren(...rows);
  find("#sharing", HTMLDialogElement).showModal();
}

function withoutAddress(link: Link, canBeFlown: boolean): HTMLElement[] {
  const code = canBeFlown ? [copyable("Its world code", codeOf(link))] : [];
  if ("code" in link) return code;
  const { text } = link.scenario;
  const onclick = () => download(scenarioFile(fileStem(scenarioName(text) ?? ""), text));
  const button = create("button", { type: "button", onclick }, "Download its file");
  return [...code, create("p", { className: "row" }, button, "A friend opens it in Make a world.")];
}

function copyable(label: string, value: string): HTMLElement {
  const field = create("input", { value, readOnly: true, onfocus: () => field.select() });
  const copy = create("button", { type: "button", className: "primary" }, "Copy");
  copy.onclick = async () => {
    try {
      await navigator.clipboard.writeText(value);
      copy.textContent = "Copied";
    } catch {
      // A page in a frame may have no clipboard.
      field.focus();
      copy.textContent = "Copy it by hand";
    }
  };
  return create("div", { className: "link" }, create("label", {}, label, field), copy);
}

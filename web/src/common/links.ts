// Worlds in the fragments of links, and the dialog that offers them.

import { strFromU8, strToU8, zlibSync } from "fflate";
import { type Link, readLink } from "../../generated/westerlies";
import { create, find } from "./dom";

/** The world that this page's address names, if any. It throws if the link is faulty. */
export function linkInAddress(): Link | undefined {
  const fields = new URLSearchParams(location.hash.slice(1));
  return readLink(fields.get("code"), fields.get("seed"), fields.get("scenario"));
}

/** Takes the link out of the address, so that a reload does not follow it again. */
export function forgetLink(): void {
  if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
}

export function addressOf(page: "index.html" | "make.html", link: Link): string {
  const fragment = "code" in link ? `code=${link.code}` : pack(link.scenario);
  return new URL(`${page}#${fragment}`, location.href).href;
}

function pack({ text, seed }: { text: string; seed: number }): string {
  const base64 = btoa(strFromU8(zlibSync(strToU8(text), { level: 9 }), true));
  const packed = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // This throws for a link that would be refused when it was opened.
  readLink(null, String(seed), packed);
  // Chat programs leave a last "-" or "_" out of a link, so a field that means nothing follows it.
  return `seed=${seed}&scenario=${packed}${/[-_]$/.test(packed) ? "&end" : ""}`;
}

/** Opens the dialog, with each address under its label. */
export function offerLinks(addresses: Record<string, string>): void {
  const rows = Object.entries(addresses).map(([label, value]) => {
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
  });
  find("#links", HTMLElement).replaceChildren(...rows);
  find("#sharing", HTMLDialogElement).showModal();
}

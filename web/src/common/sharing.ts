// The clipboard, and the dialog that offers a world's links or a result to be copied.

import { codeOf, type NamedFile, scenarioName } from "../../generated/westerlies";
import { download, scenarioFile } from "./disk";
import { create, find } from "./dom";
import { fileStem } from "./drafts";
import { addressOf, fileOf, type Page, type Shared, siteAddress } from "./links";
import { messageOf } from "./notices";
import { zipOf } from "./pack-files";

/** The longest message that some chat programs send whole. */
const LONG_LINK = 2000;
const PACK_SEEDS =
  'In a pack, an episode is a new world each time. To keep the one that you see, write its seed in the text: <scenario seed="1">.';

/** Something to share, and the pages that open it by their labels. */
export type Offer = [Shared, Record<string, Page>];

/** Opens the dialog, with a link to each page under its label. */
export function offer(...offers: Offer[]): void {
  show(offers.flatMap(rowsOf));
}

/** Opens the dialog on a result, and returns the button that copies it. */
export function offerResult(result: string): HTMLButtonElement {
  const row = copyable("Your result", result);
  show([row]);
  return find("button", HTMLButtonElement, row);
}

/** Copies `text` and tells at once whether it did, which the newer `navigator.clipboard` cannot. */
export function copyNow(text: string): boolean {
  let isGiven = false;
  const give = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    isGiven = event.clipboardData !== null;
  };
  addEventListener("copy", give);
  const isAllowed = document.execCommand("copy");
  removeEventListener("copy", give);
  return isAllowed && isGiven;
}

function show(rows: HTMLElement[]): void {
  find("#links", HTMLElement).replaceChildren(...rows);
  find("#sharing", HTMLDialogElement).showModal();
}

function rowsOf([link, pages]: Offer): HTMLElement[] {
  const site = siteAddress();
  if (!site) {
    const hasCode = !("pack" in link) && Object.values(pages).includes("index.html");
    const code = hasCode ? [copyable("Its world code", codeOf(link))] : [];
    return [...code, ...asFile(link, "A friend opens it in Make a world.")];
  }
  let rows: [string, string][];
  try {
    rows = Object.entries(pages).map(([label, page]) => [label, addressOf(page, link, site)]);
  } catch (error) {
    return asFile(link, `${messageOf(error)} Send this instead.`);
  }
  const length = Math.max(...rows.map(([, address]) => address.length));
  const warning = `The link is very long (${length.toLocaleString("en")} characters), and some chat programs would cut it. If so, send this.`;
  return [
    ...rows.map((row) => copyable(...row)),
    ...("pack" in link ? [create("p", {}, PACK_SEEDS)] : []),
    ...(length > LONG_LINK ? asFile(link, warning) : []),
  ];
}

/** A button that downloads any files that `link` holds, with some `advice`. */
function asFile(link: Shared, advice: string): HTMLElement[] {
  const row = (label: string, file: () => NamedFile) => {
    const button = create("button", { type: "button", onclick: () => download(file()) }, label);
    return [create("p", { className: "instead" }, create("span", {}, advice), button)];
  };
  if ("pack" in link) return row("Download its zip", () => zipOf(link.pack));
  const text = fileOf(link)?.text;
  if (text === undefined) return [];
  return row("Download its file", () => scenarioFile(fileStem(scenarioName(text) ?? ""), text));
}

function copyable(label: string, value: string): HTMLElement {
  const field = value.includes("\n") ? create("textarea", { rows: 6 }) : create("input");
  Object.assign(field, { value, readOnly: true, onfocus: () => field.select() });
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

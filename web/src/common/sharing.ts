// The clipboard, and the dialog that offers a world's links or a result to be copied.

import { codeOf, type Link, scenarioName } from "../../generated/westerlies";
import { download, scenarioFile } from "./disk";
import { create, find } from "./dom";
import { fileStem } from "./drafts";
import { addressOf, fileOf, type Page, siteAddress } from "./links";

/** Opens the dialog, with a link to each page under its label. */
export function offer(link: Link, pages: Record<string, Page>): void {
  const site = siteAddress();
  show(
    site
      ? Object.entries(pages).map(([label, page]) => copyable(label, addressOf(page, link, site)))
      : withoutAddress(link, Object.values(pages).includes("index.html")),
  );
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

function withoutAddress(link: Link, canBeFlown: boolean): HTMLElement[] {
  const code = canBeFlown ? [copyable("Its world code", codeOf(link))] : [];
  const text = fileOf(link)?.text;
  if (text === undefined) return code;
  const onclick = () => download(scenarioFile(fileStem(scenarioName(text) ?? ""), text));
  const button = create("button", { type: "button", onclick }, "Download its file");
  return [...code, create("p", { className: "row" }, button, "A friend opens it in Make a world.")];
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

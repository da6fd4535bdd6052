// Works the editor's page.

import type { Page } from "@playwright/test";
import { download, expect, pictureIn, upload } from "./site";

export const ISLE = `<!-- Keep me. -->
<scenario name="Isle">
  <map name="isle">
    <clear/> <town at="@(5,5)" name="Ely"/> <town at="@(14,9)"/> <!-- And me. -->
    <fill type="field"/>
  </map>
</scenario>
`;

export class Maker {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** Opens the page, and then the scenario `text` from a file. */
  static async open(page: Page, text?: string): Promise<Maker> {
    const maker = new Maker(page);
    await page.goto("make.html");
    await maker.drawn();
    if (text) await maker.load({ "mine.xml": text });
    return maker;
  }

  get editor() {
    return this.page.getByRole("textbox", { name: "XML" });
  }

  get problems() {
    return this.page.getByRole("list", { name: "Problems" });
  }

  get summary() {
    return this.page.locator("#summary");
  }

  get chosen() {
    return this.page.locator("#scenario option:checked");
  }

  async load(files: Record<string, Uint8Array | string>): Promise<void> {
    const before = await this.page.locator("#scenario").inputValue();
    await upload(this.page, "Open…", files);
    await expect(this.page.locator("#scenario")).not.toHaveValue(before);
    await this.drawn();
  }

  async startFrom(label: string): Promise<void> {
    await this.page.getByRole("combobox").selectOption({ label });
    await this.drawn();
  }

  async drawn(): Promise<void> {
    await expect(this.page.locator("#world")).toHaveAttribute("aria-busy", "false");
  }

  /** Types over the whole text. */
  async write(text: string): Promise<void> {
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  /** The whole text, of which the editor shows only what is in view. */
  async text(): Promise<string> {
    return (await this.download("XML")).bytes.toString();
  }

  async download(format: string) {
    await this.page.getByRole("button", { name: "Download…" }).click();
    const file = await download(this.page, format);
    await this.page.getByRole("button", { name: "Done" }).click();
    return file;
  }

  async picture(): Promise<Buffer> {
    await this.drawn();
    return pictureIn(this.page, "#map-picture");
  }

  /** The middle of a tile of the flight map, on the page. */
  async place(x: number, y: number): Promise<[number, number]> {
    const box = await this.page.locator("#map-picture").boundingBox();
    if (!box) throw new Error("The map is not in view.");
    return [box.x + ((x + 0.5) * box.width) / 20, box.y + ((y + 0.5) * box.height) / 15];
  }

  async read(x: number, y: number): Promise<string> {
    await this.drawn();
    await this.page.mouse.move(...(await this.place(x, y)));
    return this.page.locator("#readout").innerText();
  }

  async pick(...choices: string[]): Promise<void> {
    for (const name of choices) await this.page.getByRole("radio", { name, exact: true }).check();
    await this.drawn();
  }

  /** Drags the pointer through these tiles. */
  async stroke(...tiles: [number, number][]): Promise<void> {
    for (const [index, tile] of tiles.entries()) {
      await this.page.mouse.move(...(await this.place(...tile)));
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
    await this.drawn();
  }
}

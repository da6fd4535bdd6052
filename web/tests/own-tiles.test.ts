import { readFileSync, writeFileSync } from "node:fs";
import type { Download } from "@playwright/test";
import { ISLE, Maker } from "./maker";
import { desktop, expect, test } from "./site";

const BOARD = ISLE.replace(
  "<map",
  `<tile name="goldmine" like="mountain" symbol="G" colour="#fc0"/>\n  <map`,
);

test("a scenario's own tiles are painted, picked and named", async ({ page }) => {
  const maker = await Maker.open(page, BOARD);
  await maker.pick("goldmine");
  await maker.stroke([8, 2], [9, 2]);
  await maker.pick("mountain");
  await maker.stroke([10, 2]);
  expect(await maker.read(8, 2)).toContain("goldmine · like mountain");
  expect(await maker.read(10, 2)).not.toContain("goldmine");
  const text = await maker.text();
  expect(text).toContain("\n      ????????GGM?????????\n");

  const brush = (name: string) => page.getByRole("radio", { name, exact: true });
  await page.locator('#tools [value="pick"]').check();
  await maker.stroke([9, 2]);
  await expect(brush("goldmine")).toBeChecked();

  await maker.write(text.replace("<map", '<tile name="quarry" like="sand"/><map'));
  await expect(brush("quarry")).toBeAttached();
  await expect(brush("goldmine")).toBeChecked();
  await expect(maker.editor).toBeFocused();
  await maker.write(ISLE);
  await expect(brush("goldmine")).toHaveCount(0);
  await expect(brush("look")).toBeChecked();
});

test("their names are completed, alone and in a list", async ({ page }) => {
  const maker = await Maker.open(page, BOARD);
  const complete = async (typed: string, wanted: string) => {
    await page.keyboard.type(typed);
    await page.getByRole("listbox").getByRole("option", { name: wanted }).first().click();
  };
  await maker.editor.getByText("fill").click();
  await page.keyboard.press("End");
  await page.keyboard.type(" <settile");
  await complete(" ty", "type");
  await complete("gol", "goldmine");
  await page.keyboard.press("ArrowRight");
  await complete(" besi", "beside");
  await complete("sand,gol", "goldmine");
  await page.keyboard.press("ArrowRight");
  await complete(" on", "on");
  await complete("fie", '"field"');
  await page.keyboard.type("/>");
  expect(await maker.text()).toContain(
    '<settile type="goldmine" beside="sand,goldmine" on="field"/>',
  );
});

test("their tileset is downloaded with the game's, as the map names it", async ({ page }, info) => {
  const maker = await Maker.open(page, BOARD);
  writeFileSync(info.outputPath("board.xml"), BOARD);
  desktop("maps", "--scenario", info.outputPath("board.xml"), "--out", info.outputPath("a.tmx"));
  const tmx = readFileSync(info.outputPath("a.tmx"), "utf8");
  expect((await maker.download("TMX")).bytes.toString()).toBe(tmx);
  const downloads: Download[] = [];
  page.on("download", (download) => downloads.push(download));
  await maker.download("Tileset");
  const named = Array.from(tmx.matchAll(/source="(.*?)"/g), ([, name]) => name);
  expect(named).toHaveLength(2);
  await expect.poll(() => downloads.map((it) => it.suggestedFilename())).toEqual(named);
});

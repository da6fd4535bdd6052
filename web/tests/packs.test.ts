// A pack is made, sent, opened, played and bundled.

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { Game } from "./game";
import { ISLE, Maker } from "./maker";
import { download, expect, FIRST_LESSON, leave, notices, parOf, test, upload } from "./site";

const isle = (name: string) => ISLE.replace("Isle", name);
const episodesOf = (page: Page, pack: string) =>
  page.locator(`optgroup[label="Pack: ${pack}"] option`);

function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

async function startAfresh(page: Page): Promise<void> {
  await leave(page);
  await page.evaluate(() => localStorage.clear());
}

test("a pack is put together, and comes whole through a link, a zip and the saves", async ({
  page,
}) => {
  const name = "Île & <co>";
  const maker = await Maker.open(page, isle("Loose"));
  await press(page, "Pack…");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Draft");
  await press(page, "Start with a new episode");
  await expect(maker.problems).toHaveText("No problems.");
  await maker.write(isle("&lt;b id='x'>One"));
  await press(page, "Pack…");
  await press(page, "New episode");
  await press(page, "Pack…");
  await page.getByLabel("Add a draft").selectOption("Loose (draft)");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill(name);
  await page.getByRole("button", { name: "Move up" }).last().click();
  await expect(episodesOf(page, "Île & co")).toHaveText([
    "1. <b id='x'>One",
    "2. Loose",
    "3. Episode 2",
  ]);
  await page.getByLabel("File name").first().fill("10 last");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Take out" }).nth(1).click();
  const order = ["1. Loose", "2. <b id='x'>One"];
  await expect(episodesOf(page, "Île & co")).toHaveText(order);
  await expect(page.locator('[label="Your drafts"] option')).toHaveText("Episode 2 (draft)");
  await expect(page.locator("#x")).toHaveCount(0);

  const zip = await download(page, "Zip");
  const files = Object.entries(unzipSync(zip.bytes)).map(([path, it]) => [path, strFromU8(it)]);
  expect([zip.name, files]).toEqual([
    "Île & co.zip",
    [
      ["Île & co/2 Loose.xml", isle("Loose")],
      ["Île & co/10 last.xml", isle("&lt;b id='x'>One")],
    ],
  ]);
  await press(page, "Links");
  const link = await page.getByLabel("To change the whole pack").inputValue();
  await expect(page.getByRole("dialog")).not.toContainText("very long");
  await press(page, "Done");

  // The same pack is not doubled, and one that has been changed is not overwritten.
  await upload(page, "Open…", { [zip.name]: zip.bytes });
  await expect(notices(page)).toContainText("“Île & co”");
  await maker.write(isle("Changed"));
  await page.goto(link);
  await expect(episodesOf(page, "Île & co 2")).toHaveText(order);
  await Game.open(page);
  const saves = await download(page, "Download saves");
  await startAfresh(page);
  await Game.open(page);
  await upload(page, "Load saves…", { [saves.name]: saves.bytes });
  await expect(notices(page)).toContainText("the drafts");
  await page.goto("make.html");
  await expect(episodesOf(page, "Île & co")).toHaveText(["1. Changed", "2. <b id='x'>One"]);
  await expect(episodesOf(page, "Île & co 2")).toHaveText(order);

  const bomb = deflateSync(" ".repeat(2_000_000)).toString("base64url");
  await page.goto(link.slice(0, -9));
  await expect(notices(page)).toContainText("cut short");
  await page.goto(`make.html#pack=${bomb}`);
  await expect(notices(page)).toContainText("over the limit of 1024 KB");
});

test("zips and files open as people make them, and a bad one changes nothing", async ({ page }) => {
  const maker = await Maker.open(page);
  const [one, two, ten] = [strToU8(isle("One")), strToU8(isle("Two")), strToU8(isle("Ten"))];
  const litter = strToU8("\0\x05\x16\x07");
  await maker.load({
    "Archive.zip": zipSync({
      "Odyssey/10.xml": ten,
      "Odyssey/2.XML": Buffer.from(`\ufeff${isle("Two").replaceAll("\n", "\r\n")}`, "utf16le"),
      "Odyssey/.DS_Store": litter,
      "Odyssey/notes.txt": litter,
      "__MACOSX/Odyssey/._10.xml": litter,
    }),
  });
  await expect(episodesOf(page, "Odyssey")).toHaveText(["1. Two", "2. Ten"]);
  expect(await maker.text()).toBe(isle("Two"));
  await maker.load({ "Odyssey.zip": zipSync({ "b.xml": two, "a.xml.txt": one }) });
  await expect(episodesOf(page, "Odyssey 2")).toHaveText(["1. One", "2. Two"]);
  await maker.load({ "10.xml": ten, "1.xml": one, "2.xml": two });
  await expect(episodesOf(page, "My story")).toHaveText(["1. One", "2. Two", "3. Ten"]);

  for (const [bytes, cause] of [
    [zipSync({ "1.xml": one }).slice(0, -30), "bad.zip cannot be unzipped"],
    [zipSync({ "notes.txt": one }), "has no scenario"],
    [zipSync({ "1.xml": one, "2.xml": Buffer.from(isle("Île"), "latin1") }), "2.xml, line 2"],
    [zipSync({ "1.xml": one, "2.xml": new Uint8Array(1 << 20) }), "2.xml is over the limit"],
  ] as const) {
    await upload(page, "Open…", { "bad.zip": bytes });
    await expect(notices(page)).toContainText(cause);
  }
  await expect(page.locator('optgroup[label^="Pack: "] option')).toHaveCount(7);

  // An edit to the game's own story gives a copy of the whole of it.
  const story = page.locator('optgroup[label^="Built-in story"] option');
  await page.getByRole("combobox").selectOption((await story.nth(1).getAttribute("value")) ?? "");
  await maker.write(
    `${isle("Mine")}<!-- ${readFileSync("../LICENSE").toString("base64")} ${readFileSync("../NOTICE.txt").toString("base64")} -->`,
  );
  await expect(episodesOf(page, "Return to Sender")).toHaveCount(5);
  await expect(maker.chosen).toHaveText("2. Mine");
  await press(page, "Share");
  await expect(page.getByRole("dialog")).toContainText("The link is very long");
});

test("a test flight goes on to the next episode, and a friend's link opens on the pack", async ({
  page,
}) => {
  const { par } = parOf(FIRST_LESSON);
  const puzzle = readFileSync(FIRST_LESSON, "utf8");
  // They differ only in their words, and so have the same code.
  const told = puzzle.replace("</scenario>", "<prologue>Again.</prologue></scenario>");
  const game = await Game.open(page);
  const maker = await Maker.open(page);
  await maker.load({ "1.xml": puzzle, "2.xml": told });
  await press(page, "Fly it");
  await game.runUntil("WorldReady");
  await game.solve(par);
  await game.run(60);
  await game.press("x");
  await game.runUntil("Story");
  await press(page, "Back to the map");
  await press(page, "Share");
  const link = await page.getByLabel("To play the whole pack").inputValue();

  await startAfresh(page);
  await page.goto(link);
  await (await game.started()).runUntil("Picker");
  await game.press("ArrowDown", "x");
  await game.runUntil("Story");
  const ofEpisode = await game.sharedLink();
  await startAfresh(page);
  await page.goto(ofEpisode);
  await (await game.started()).runUntil("Story");
});

test("a pack becomes a Playdate game, once its fault is mended", async ({ page }) => {
  const game = { "Westerlies.pdx.zip": readFileSync("../dist/Westerlies.pdx.zip") };
  const maker = await Maker.open(page);
  const files = { "1.xml": strToU8(ISLE), "2.xml": strToU8(isle("Two").replace("field", "feild")) };
  await maker.load({ "Odyssey.zip": zipSync(files) });
  await press(page, "Pack…");
  await upload(page, "Make a Playdate game…", { "other.zip": zipSync(files) });
  await expect(notices(page)).toContainText("other.zip will not do");
  await upload(page, "Make a Playdate game…", game);
  await expect(notices(page)).toContainText("2.xml, line 5");
  await press(page, "Go to it");
  await expect(page.locator(".cm-activeLine")).toContainText("feild");

  await maker.write(isle("Two"));
  await press(page, "Pack…");
  const coming = page.waitForEvent("download");
  await upload(page, "Make a Playdate game…", game);
  const made = await coming;
  await expect(notices(page)).toContainText("play.date/account/sideload");
  expect(made.suggestedFilename()).toBe("Odyssey.pdx.zip");
  const bundle = unzipSync(readFileSync(await made.path()));
  const textOf = (path: string) => strFromU8(bundle[`Odyssey.pdx/${path}`] ?? new Uint8Array());
  expect(textOf("pdxinfo")).toContain("name=Odyssey\n");
  expect(textOf("pack/2.xml")).toBe(isle("Two"));

  await startAfresh(page);
  await (await Maker.open(page)).load({ "Download.zip": readFileSync(await made.path()) });
  await expect(notices(page)).toContainText("Opened the pack “Odyssey”");
});

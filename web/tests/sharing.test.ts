import { readFileSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { CODE, Game, inPuzzle } from "./game";
import { ISLE, Maker } from "./maker";
import { codeOf, desktop, download, expect, leave, notices, pixelsOf, test, upload } from "./site";

async function share(maker: Maker) {
  const { page } = maker;
  await page.getByRole("button", { name: "Share" }).click();
  const links = {
    fly: await page.getByLabel("To fly it").inputValue(),
    edit: await page.getByLabel("To see it").inputValue(),
  };
  await page.getByRole("button", { name: "Done" }).click();
  return links;
}

test("a shared link opens the same text and seed, beside the friend's own draft", async ({
  page,
}) => {
  const maker = await Maker.open(page, ISLE);
  await page.getByLabel("Seed").fill("4294967295");
  const { fly, edit } = await share(maker);
  await page.evaluate(() => localStorage.clear());
  await leave(page);
  await Maker.open(page, ISLE.replace("Isle", "My own"));

  await page.goto(edit);
  await expect(maker.chosen).toHaveText("Isle (draft)");
  await expect(page.getByLabel("Seed")).toHaveValue("4294967295");
  expect(await maker.text()).toBe(ISLE);
  await expect(page.locator("optgroup").first().locator("option")).toHaveCount(2);

  await page.evaluate(() => localStorage.clear());
  const game = await Game.open(page, new URL(fly).hash);
  await game.takeOff();
  await page.reload();
  await (await game.started()).runUntil("Title");
  expect(await game.sharedLink(), "a code alone would not do for a friend").toBe(fly);
});

test("a link never ends in a mark that chat programs leave out", async ({ page }) => {
  const text = `<scenario name="Isle 89">
<map>
<clear/> <town at="@(5,5)"/> <town at="@(14,9)"/>
<fill type="field"/>
</map>
</scenario>
`;
  const maker = await Maker.open(page, text);
  const { edit } = await share(maker);
  expect(edit).toMatch(/[-_]&end$/);
  await page.evaluate(() => localStorage.clear());
  await leave(page);
  await page.goto(edit);
  await expect(maker.chosen).toHaveText("Isle 89 (draft)");
  expect(await maker.text()).toBe(text);
});

test("a link in capitals, or with the end of its sentence, still opens", async ({ page }) => {
  const { hash } = new URL((await share(await Maker.open(page, ISLE))).fly);
  for (const fragment of [`#CODE=${CODE}`, `#code=${CODE}.`, `${hash}).`]) {
    await leave(page);
    await (await Game.open(page, fragment)).runUntil("WorldReady");
  }
});

test("a framed page shares its public address, or else the code and the file", async ({ page }) => {
  const frame = page.frameLocator("iframe");
  const shareInFrame = async () => {
    await leave(page);
    await page.setContent('<iframe src="make.html" width="1200" height="700"></iframe>');
    await expect(frame.locator("#summary")).toContainText("Par ");
    await frame.getByRole("button", { name: "Share" }).click();
  };
  await Maker.open(page, ISLE);
  await shareInFrame();
  writeFileSync(test.info().outputPath("isle.xml"), ISLE);
  await expect(frame.getByLabel("world code")).toHaveValue(
    codeOf(test.info().outputPath("isle.xml"), 1),
  );
  const file = await download(page, frame.getByRole("button", { name: "Download its file" }));
  expect(file.bytes.toString()).toBe(ISLE);

  const html = readFileSync("../dist/web/make.html", "utf8");
  const body = html.replace(/(name="public-address" content=")/, "$1https://example.com/game");
  await page.route("**/make.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await shareInFrame();
  await expect(frame.getByLabel("To fly it")).toHaveValue(
    /^https:..example.com.game.index.html#seed/,
  );
});

test("a puzzle of the school can be shared", async ({ page }) => {
  const game = await inPuzzle(page);
  const link = await game.sharedLink();
  await leave(page);
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await (await game.started()).runUntil("WorldReady");
  await game.press("x");
  expect(await game.scene()).toBe("Puzzle");
});

test("the site's messages name no flag that it lacks", async ({ page }) => {
  const maker = await Maker.open(page, ISLE.replace("<map ", '<map width="30" '));
  await expect(maker.problems).toContainText("cannot be flown");
  await expect(maker.problems).not.toContainText("--");
});

test("a link that is cut short or too large gets a clear message on both pages", async ({
  page,
}) => {
  const { hash } = new URL((await share(await Maker.open(page, ISLE))).edit);
  const bomb = `#seed=1&scenario=${deflateSync(" ".repeat(20_000_000)).toString("base64url")}`;
  for (const name of ["make.html", "index.html"]) {
    for (const [fragment, cause] of [
      [hash.slice(0, -1), "cut short"],
      [bomb, "over the limit of 64 KB"],
      [hash.slice(0, 12), "cut short"],
    ]) {
      await leave(page);
      await page.goto(name + fragment);
      await expect(notices(page)).toContainText(`${cause}`);
    }
  }
});

test("a name is text wherever it is shown", async ({ page }) => {
  const name = "<b id='x'>Ely & co</b>";
  const written = name.replace("&", "&amp;").replaceAll("<", "&lt;");
  const text = ISLE.replace('"Isle"', `"${written}"`)
    .replace('name="isle"', `title="${written}"`)
    .replace('"Ely"', `"${written}"`);
  const maker = await Maker.open(page, text);
  await page.goto((await share(maker)).edit);
  await expect(maker.chosen).toHaveText(`${name} (draft)`);
  await expect(page.locator("#ring")).toHaveText(name);
  expect(await maker.read(5, 5)).toContain(name);
  await maker.write(text.replace("field", written));
  await expect(maker.problems).toContainText("<b id='x'>");
  await expect(page.locator("#x")).toHaveCount(0);
  expect((await maker.download("XML")).name).toBe("b-id-x-ely-co-b.xml");
});

test("each download is the desktop's file, and the Tiled map opens again", async ({
  page,
}, info) => {
  const maker = await Maker.open(page);
  await maker.startFrom("Short hop");
  await page.getByLabel("Seed").fill("7");
  await maker.pick("Mid");
  const desktops = (name: string, ...flags: string[]) => {
    desktop("maps", "--scenario=short-hop", "--seed=7", "--out", info.outputPath(name), ...flags);
    return readFileSync(info.outputPath(name));
  };
  expect(await maker.text()).toBe(readFileSync("../assets/scenarios/short-hop.xml", "utf8"));
  const tmx = desktops("short-hop-7.tmx", "--winds=mid");
  expect(await maker.download("TMX")).toEqual({ name: "short-hop-7.tmx", bytes: tmx });
  expect((await maker.download("JSON")).bytes).toEqual(desktops("ring.json"));
  const drawn = desktops("ring.xml").toString();
  expect((await maker.download("XML, drawn")).bytes.toString()).toBe(drawn);
  const isSame = async (one: Buffer, other: Buffer) =>
    (await pixelsOf(page, one)).rgba.equals((await pixelsOf(page, other)).rgba);
  expect(
    await isSame((await maker.download("PNG")).bytes, desktops("ring.png", "--winds=mid")),
  ).toBe(true);
  const tileset = await maker.download("Tileset");
  expect(await isSame(tileset.bytes, readFileSync(info.outputPath(tileset.name)))).toBe(true);

  await page.getByLabel("Seed").fill("99");
  await maker.load({ "ring.tmx": tmx });
  await expect(page.getByLabel("Seed")).toHaveValue("7");
  expect(await maker.text()).toBe(drawn);
  await page.getByRole("button", { name: "Download…" }).click();
  await expect(page.getByRole("dialog")).toContainText(
    "Data/games.westerlies.westerlies/scenarios",
  );
});

test("a file opens as Notepad saves it, and one that cannot leaves the draft alone", async ({
  page,
}) => {
  const maker = await Maker.open(page);
  const text = `<?xml version="1.0" encoding="UTF-16"?>${ISLE.replace("Ely", "Île")}`;
  await maker.load({
    "isle.xml.txt": Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  });
  for (const [files, cause] of [
    [{ "old.xml": Buffer.from(text, "latin1") }, "old.xml, line 4"],
    [{ "big.xml": " ".repeat(70_000) }, "64 KB"],
    [{ "cut.tmx": "<map><layer" }, "cut.tmx"],
  ] as const) {
    await upload(page, "Open…", files);
    await expect(notices(page)).toContainText(cause);
  }
  expect(await maker.text()).toBe(text.replace("UTF-16", "UTF-8"));
});

test("Fly it plays the text at once, and leaves the saved voyage alone", async ({ page }) => {
  const game = await Game.open(page, `#code=${codeOf("short-hop", 7)}`);
  await game.takeOff();
  const maker = await Maker.open(page, ISLE);
  const saved = await game.savedVoyage();
  await page.getByRole("button", { name: "Fly it" }).click();
  await game.runUntil("WorldReady");
  await game.press("x");
  expect(await game.scene(), "there is no voyage to give up").toBe("Landed");
  await game.press("x", "Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await game.savedVoyage()).toBe(saved);

  await maker.write("<scenario>");
  await maker.drawn();
  await page.getByRole("button", { name: "Fly it" }).click();
  await expect(notices(page)).toContainText("Line 1: ");
});

test("the game finds a draft's world by its code", async ({ page }, info) => {
  await Maker.open(page, ISLE);
  writeFileSync(info.outputPath("isle.xml"), ISLE);
  const game = await Game.open(page, `#code=${codeOf(info.outputPath("isle.xml"), 3)}`);
  await game.takeOff();
  expect(await game.sharedLink()).toContain("#seed=3&scenario=");
});

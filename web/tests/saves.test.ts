import { readdirSync, readFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import { CODE, Game, inFlight } from "./game";
import { codeOf, download, expect, leave, notices, test, upload } from "./site";

const OTHER_CODE = codeOf("expedition", 8);

async function continueVoyage(game: Game): Promise<void> {
  await game.runUntil("Title");
  await game.press("x");
  expect(await game.scene()).toBe("Paused");
}

test("hiding the tab pauses and saves, and a reload resumes there", async ({ page }) => {
  const game = await inFlight(page);
  const atTakeOff = await game.savedVoyage();
  await game.hide();
  expect(await game.scene()).toBe("Paused");
  const hidden = await game.savedVoyage();
  expect(hidden).not.toBe(atTakeOff);

  await game.press("x");
  await game.run(70);
  await page.reload();
  const reloaded = await game.savedVoyage();
  expect(reloaded, "leaving the page saves too").not.toBe(hidden);
  await continueVoyage(await game.started());
  await game.hide();
  expect(await game.savedVoyage()).toBe(reloaded);
  expect(await game.sharedLink()).toContain(CODE);
});

test("a voyage passes between two tabs with no step lost", async ({ page, context }) => {
  const first = await inFlight(page);
  const atTakeOff = await first.savedVoyage();
  const second = await Game.open(await context.newPage());
  await expect(page.getByText("open in another tab")).toBeVisible();
  await expect.poll(() => second.savedVoyage()).not.toBe(atTakeOff);
  const handedOver = await second.savedVoyage();
  await continueVoyage(second);
  await second.hide();
  expect(await second.savedVoyage(), "it went on from the first tab's last step").toBe(handedOver);

  await second.press("x");
  await second.run(100);
  await first.run(100);
  await first.hide();
  expect(await first.savedVoyage(), "a tab that has given way writes nothing").toBe(handedOver);
  await page.getByRole("button", { name: "Play here" }).click();
  await expect(second.page.getByText("open in another tab")).toBeVisible();
  await expect.poll(() => first.savedVoyage()).not.toBe(handedOver);
  const handedBack = await first.savedVoyage();
  await continueVoyage(first);
  await first.hide();
  expect(await first.savedVoyage()).toBe(handedBack);
});

test("with storage blocked it says so, plays on, and still gives its saves", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  const game = await inFlight(page);
  await expect(notices(page)).toContainText("storage is blocked");
  expect(await game.scene()).toBe("Flight");
  const { bytes } = await download(page, "Download saves");
  expect(Object.keys(unzipSync(bytes))).toContain("voyage-a.sav");
});

test("with storage full it says so, and saves again once there is room", async ({ page }) => {
  await leave(page);
  await page.evaluate(() => {
    for (let [size, filler] = [1 << 23, ""]; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });
  const game = await inFlight(page);
  await expect(notices(page)).toContainText("storage is full");
  expect([await game.scene(), await game.savedVoyage()]).toEqual(["Flight", undefined]);
  await game.hide();

  const asked = page.waitForEvent("dialog").then((question) => question.dismiss());
  await page.getByRole("link", { name: "Make a world" }).click({ noWaitAfter: true });
  await asked;
  const second = await Game.open(await page.context().newPage());
  await second.runUntil("Title");
  await game.run(2);
  await expect(page.getByText("open in another tab"), "it has the only copy").toBeHidden();
  await second.page.close();

  await page.evaluate(() => localStorage.removeItem("filler"));
  await page.reload();
  await continueVoyage(await game.started());
  await expect(notices(page)).toHaveCount(0);
});

test("a game whose storage is emptied under it writes its saves back", async ({
  page,
  context,
}) => {
  const game = await inFlight(page);
  const [saved, other] = [await game.savedVoyage(), await context.newPage()];
  await leave(other);
  await other.evaluate(() => localStorage.clear());
  await expect.poll(() => new Game(other).savedVoyage()).toBe(saved);
  await game.run(2);
  expect(await game.scene()).toMatch(/Flight|Paused/);
});

test("downloaded saves load again, after asking, and bad files change nothing", async ({
  page,
}) => {
  const game = await inFlight(page);
  // A change of height ends the first hint, which gives the profile something to keep.
  await game.press("ArrowUp");
  const zip = await download(page, "Download saves");
  const [mine, files] = [await game.savedVoyage(), unzipSync(zip.bytes)];
  expect(Buffer.from(files["voyage-a.sav"] ?? []).toString("latin1", 0, 4)).toBe("WSTV");
  await leave(page);
  await page.evaluate(() => localStorage.clear());
  await (await inFlight(page, OTHER_CODE)).hide();
  const other = await game.savedVoyage();

  for (const [picked, cause] of [
    [{ "voyage-a.sav": files["voyage-a.sav"]?.slice(0, 99) ?? "" }, "voyage-a.sav is damaged"],
    [{ "saves.zip": zip.bytes.subarray(0, 99) }, "saves.zip cannot be unzipped"],
    [{ "notes.zip": zipSync({ "notes.txt": new Uint8Array() }) }, "has no saves"],
    [{ "big.zip": zipSync({ "voyage-a.sav": new Uint8Array(2 << 20) }) }, "too much"],
  ] as const) {
    await upload(page, "Load saves…", picked);
    await expect(notices(page)).toContainText(cause);
  }
  const declined = page.waitForEvent("dialog").then((question) => question.dismiss());
  await upload(page, "Load saves…", { [zip.name]: zip.bytes });
  await declined;
  expect(await game.savedVoyage()).toBe(other);

  page.once("dialog", (question) => question.accept());
  const fromMac = zipSync({ Data: files, __MACOSX: { "._voyage-a.sav": new Uint8Array(9) } });
  await upload(page, "Load saves…", { "Data.zip": fromMac });
  await expect(notices(page)).toContainText(/Loaded the logbook.*the voyage/);
  expect(await game.savedVoyage()).toBe(mine);
  await continueVoyage(game);
  expect(await game.sharedLink()).toContain(CODE);
});

test("the saves of the first release load", async ({ page }) => {
  const folder = "../tests/saves/version-1";
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const voyage = names.sort().find((name) => /voyage.*\.sav$/.test(name)) ?? "";
  const game = await Game.open(page);
  await upload(page, "Load saves…", { "voyage-b (1).sav": readFileSync(`${folder}/${voyage}`) });
  await expect(notices(page)).toContainText("Loaded the voyage.");
  await game.runUntil("Title");
  await game.press("x");
  expect(await game.scene()).toMatch(/Paused|Landed/);
});

test("a link is used once, and no habit gives up a voyage for it", async ({ page }) => {
  const game = await inFlight(page);
  await game.hide();
  const mine = await game.savedVoyage();
  await page.goto(`./#code=${OTHER_CODE.toLowerCase()}`);
  await game.runUntil("WorldReady");
  expect(page.url()).not.toContain("#");
  await game.press("x");
  expect(await game.scene()).toBe("Notice");
  await game.press("x");
  expect(await game.scene(), "Keep it returns to the voyage").toBe("Paused");
  await page.reload();
  await continueVoyage(await game.started());
  await game.hide();
  expect(await game.savedVoyage()).toBe(mine);

  await game.pasteInBox(OTHER_CODE);
  await game.runUntil("WorldReady");
  await game.press("x", "ArrowRight", "x");
  expect(await game.sharedLink()).toContain(OTHER_CODE);
});

test("loaded saves outlast another tab's parting save", async ({ page, context }) => {
  const game = await inFlight(page);
  // A change of height ends the first hint, which gives the profile something to keep.
  await game.press("ArrowUp");
  const zip = await download(page, "Download saves");
  const loaded = await game.savedVoyage();
  await game.run(2);
  await game.press("x");
  await game.run(200);
  await game.hide();
  const parting = await page.evaluate(() => Object.entries(localStorage));
  expect(await game.savedVoyage()).not.toBe(loaded);
  page.once("dialog", (question) => question.accept());
  await upload(page, "Load saves…", { [zip.name]: zip.bytes });
  await expect(notices(page)).toContainText("Loaded");

  const slow = await context.newPage();
  await leave(slow);
  await slow.evaluate((entries) => {
    for (const [key, value] of entries) localStorage.setItem(key, value);
  }, parting);
  await expect.poll(() => new Game(slow).savedVoyage()).toBe(loaded);
  await continueVoyage(game);
});

test("the card about another tab takes A, and goes when that tab closes", async ({
  page,
  context,
}) => {
  const first = await inFlight(page);
  const second = await Game.open(await context.newPage());
  const card = (game: Game) => game.page.getByText("open in another tab");
  await expect(card(first)).toBeVisible();
  await page.keyboard.press("x");
  await expect(card(second)).toBeVisible();
  await expect(card(first)).toBeHidden();
  await page.close({ runBeforeUnload: true });
  await expect(card(second)).toBeHidden();
  await continueVoyage(second);
});

test("a mistyped code says so, and the game starts", async ({ page }) => {
  const game = await Game.open(page, `#code=${CODE.slice(0, -2)}`);
  await expect(notices(page)).toContainText("A code has twelve letters and digits");
  await game.runUntil("Title");
});

// No press, drop or paste loses a draft.

import { Game } from "./game";
import { ISLE, Maker } from "./maker";
import { expect, leave, notices, test } from "./site";

test("drafts keep their names, and a delete can be undone, even after a reload", async ({
  page,
}) => {
  await leave(page);
  // As version 2 stored them.
  await page.evaluate((text) => {
    for (const seed of [1, 2, 3]) {
      localStorage[`westerlies/drafts/${seed}`] = JSON.stringify({ name: "Isle", text, seed });
    }
  }, ISLE);
  const maker = await Maker.open(page);
  const [names, remove] = [page.locator('[label="Your drafts"] option'), page.locator("#delete")];
  await maker.startFrom("Isle (draft 2)");
  await remove.click();
  await expect(names).toHaveText(["Isle (draft)", "Isle (draft 3)"]);
  await expect(remove).toBeDisabled();
  await page.getByRole("button", { name: "Bring it back" }).click();
  await expect(maker.chosen).toHaveText("Isle (draft 2)");

  await remove.click();
  await page.reload();
  await expect(names).toHaveText(["Isle (draft)", "Isle (draft 3)"]);
  await maker.startFrom("Isle (draft 2)");
  await expect(names).toHaveText(["Isle (draft)", "Isle (draft 2)", "Isle (draft 3)"]);
  await expect(page.getByLabel("Seed")).toHaveValue("2");
});

test("a file that is dropped anywhere opens as a new draft", async ({ page }) => {
  const maker = await Maker.open(page, ISLE);
  for (const [name, selector] of [
    ["Eyot", ".cm-content"],
    ["Holm", "h1"],
  ] as const) {
    const text = ISLE.replace("Isle", name);
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "dropped.xml"));
      return transfer;
    }, text);
    await page.locator(selector).dispatchEvent("drop", { dataTransfer });
    await expect(maker.chosen).toHaveText(`${name} (draft)`);
    expect(await maker.text()).toBe(text);
  }
  await maker.startFrom("Isle (draft)");
  expect(await maker.text()).toBe(ISLE);
});

test("an oversized paste is refused, and the draft outlives a reload", async ({ page }) => {
  const maker = await Maker.open(page, ISLE);
  await maker.write("é".repeat(40_000));
  await expect(notices(page)).toContainText("over the limit of 64 KB");
  await page.reload();
  await maker.drawn();
  expect(await maker.text()).toBe(ISLE);
});

test("a scenario that is typed key by key has each closing tag once", async ({ page }) => {
  const maker = await Maker.open(page, ISLE);
  await maker.editor.press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  await page.keyboard.type(ISLE);
  expect((await maker.text()).replace(/\s+/g, " ")).toBe(ISLE.replace(/\s+/g, " "));
});

test("holding the seed's arrow asks nothing of the history, which WebKit rations", async ({
  page,
}) => {
  const maker = await Maker.open(page);
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new Error("too many calls");
    };
  });
  for (let presses = 0; presses < 20; presses++) await page.getByLabel("Seed").press("ArrowUp");
  await page.reload();
  await maker.drawn();
  await expect(page.getByLabel("Seed")).toHaveValue("21");
});

test("a draft that is in no pack is flown straight from the game's list", async ({ page }) => {
  await Maker.open(page, ISLE);
  const game = await Game.open(page);
  await game.runUntil("Title");
  await game.press("z", "ArrowDown", "x");
  await game.runUntil("Picker");
  // Above the first choice is the game's story, and then the list wraps.
  await game.press("ArrowUp", "ArrowUp", "x");
  await game.takeOff();
  expect(await game.sharedLink()).toContain("&scenario=");
});

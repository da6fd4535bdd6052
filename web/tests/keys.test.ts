// Keyboards, wheels and gamepads of other kinds than the usual.

import type { Page } from "@playwright/test";
import { CODE, Game, inFlight, inPuzzle, SCREEN, voyageAfter } from "./game";
import { ISLE, Maker } from "./maker";
import { codeOf, download, expect, FIRST_LESSON, parOf, test } from "./site";

/** Sends the event of a key that a US keyboard does not have. */
function send(page: Page, type: string, init: KeyboardEventInit, selector = SCREEN) {
  return page.locator(selector).dispatchEvent(type, { ...init });
}

async function roll(game: Game, deltaY: number, selector = ".bay"): Promise<void> {
  await game.page.locator(selector).evaluate((it, deltaY) => {
    const event = new WheelEvent("wheel", { deltaY, bubbles: true, cancelable: true });
    // Each comes a second after the last.
    it.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: 1000 * window.pad.polls }));
  }, deltaY);
  await game.run(30);
}

async function atDial(page: Page): Promise<Game> {
  const game = await Game.open(page);
  await game.runUntil("Title");
  await game.press("z", "ArrowUp", "x", "ArrowDown", "ArrowDown", "ArrowDown", "x");
  await game.runUntil("Dial");
  return game;
}

test("after a click on one of the page's buttons, Enter is A again", async ({ page }) => {
  const game = await inFlight(page);
  await download(page, "Download saves");
  await game.run(2);
  expect(await game.scene()).toBe("Paused");
  await game.press("Enter");
  expect(await game.scene()).toBe("Flight");
  await expect(page.locator(SCREEN)).toBeInViewport({ ratio: 0.99 });
});

test("the legend follows the screen, and a click on the picture points to it", async ({ page }) => {
  await inPuzzle(page);
  const legend = page.locator(".keys");
  await expect(legend).toContainText("→ step");
  await expect(legend).not.toContainText("drop");
  await page.locator(SCREEN).click();
  await expect(page.getByText("Use the keys")).toBeVisible();
  await inFlight(page, codeOf("expedition", 8));
  await expect(legend).toContainText("← drop");
});

test("the wheel works beside the picture, and a Mac's slow click is a notch", async ({ page }) => {
  const climbed = await voyageAfter(page, (game) => game.press("ArrowUp").then(() => game.run(26)));
  expect(await voyageAfter(page, (game) => roll(game, -4.000244140625))).toBe(climbed);
  expect(await voyageAfter(page, (game) => roll(game, -1))).not.toBe(climbed);
});

test("the wheel steps the same way as Right, in a puzzle, its review and the Atlas", async ({
  page,
}) => {
  const stepsOn = async (game: Game) => {
    await game.press("ArrowRight");
    await game.run(30);
    const ahead = await game.picture();
    await game.press("ArrowLeft");
    await game.run(30);
    expect((await game.picture()).equals(ahead)).toBe(false);
    await roll(game, -120);
    expect((await game.picture()).equals(ahead)).toBe(true);
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  const game = await inPuzzle(page);
  await stepsOn(game);
  await game.press("ArrowLeft");
  await game.solve(parOf(FIRST_LESSON).par);
  await game.press("ArrowUp", "ArrowUp", "x");
  await game.runUntil("Review");
  await expect(page.locator(".keys")).toContainText("←→ stepWheel step");
  await stepsOn(game);
  await game.press("m", "ArrowUp", "x", "ArrowUp", "x", "ArrowUp", "ArrowUp", "x");
  await game.runUntil("Picker");
  await game.press("x", "Enter");
  await game.runUntil("Atlas");
  await stepsOn(game);
});

test("a code can be typed, and Backspace takes back one symbol", async ({ page }) => {
  const game = await atDial(page);
  await expect(page.locator(".keys")).toContainText("Enter A");
  await game.press(..."xzm", "Backspace", "Backspace", "Backspace", ...CODE.toLowerCase(), "Enter");
  await game.runUntil("WorldReady");
  expect(await game.sharedLink()).toContain(CODE);
});

test("a code or its link can be pasted, and Esc goes back", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  const game = await atDial(page);
  const paste = async (text: string) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await game.press("ControlOrMeta+v");
  };
  await game.press("Escape");
  expect(await game.scene()).toBe("Title");
  await game.press("x");
  await game.runUntil("Dial");
  await paste("half a code");
  expect(await game.scene()).toBe("Notice");
  await game.press("x");
  await paste(`(${page.url()}#code=${CODE}).\n`);
  await game.press("Enter");
  await game.runUntil("WorldReady");
  expect(await game.sharedLink()).toContain(CODE);
});

test("A and B are neighbours on QWERTZ and Dvorak, and the legend names them", async ({ page }) => {
  const game = await inFlight(page);
  const press = async (code: string, key: string) => {
    for (const type of ["keydown", "keyup"]) await send(page, type, { code, key });
    await game.run(4);
  };
  for (const [b, a] of ["yx", ";q"]) {
    await press("KeyZ", `${b}`);
    expect(await game.scene()).toBe("Chart");
    await press("KeyZ", `${b}`);
    await game.hide();
    await press("KeyX", `${a}`);
    expect(await game.scene()).toBe("Flight");
    await expect(page.locator(".keys")).toContainText(`${b} B${a} A`.toUpperCase());
  }
});

test("a key that is let go under Command does not stick", async ({ page }) => {
  const game = await inFlight(page);
  await send(page, "keydown", { code: "KeyZ", key: "z" });
  await game.run(20);
  expect(await game.scene()).toBe("Chart");
  await game.press("Meta");
  expect(await game.scene()).toBe("Flight");
});

test("an idle device with no standard mapping holds nothing", async ({ page }) => {
  const idle = async (game: Game) => {
    await page.evaluate(() => Object.assign(window.pad, { mapping: "", axes: [0, -1] }));
    await game.run(4);
  };
  expect(await voyageAfter(page, idle)).toBe(await voyageAfter(page, (game) => game.run(4)));
});

test("Ctrl+Z undoes a stroke on a Russian layout", async ({ page }) => {
  const maker = await Maker.open(page, ISLE);
  await maker.pick("snow");
  await maker.stroke([8, 2]);
  expect(await maker.text()).not.toBe(ISLE);
  await send(page, "keydown", { code: "KeyZ", key: "я", ctrlKey: true }, "#map");
  expect(await maker.text()).toBe(ISLE);
});

// Small screens, and fingers.

import { CODE, Game, inFlight, inPuzzle, SCREEN, voyageAfter } from "./game";
import { ISLE, Maker } from "./maker";
import { expect, fingers, PHONE, placeOn, test } from "./site";

for (const [width, height] of [
  [375, 553],
  [360, 640],
  [667, 331],
  [568, 270],
] as const) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ ...PHONE, deviceScaleFactor: 2, viewport: { width, height } });

    test("the game and the map fill their room, with the editor's tools in view", async ({
      page,
    }) => {
      const share = async (part: string, room: string) => {
        const [own, all] = await Promise.all(
          [part, room].map((it) => page.locator(it).boundingBox()),
        );
        return own && all
          ? Math.max(own.width / all.width, own.height / Math.min(all.height, height))
          : 0;
      };
      await Game.open(page, `#code=${CODE}`);
      expect(await share(SCREEN, ".bay")).toBeGreaterThan(0.9);

      const maker = await Maker.open(page, ISLE);
      await page.evaluate(() => scrollTo(0, 0));
      expect(await share("#map-picture", "#map-room")).toBeGreaterThan(0.9);
      await expect(page.locator("#map-picture")).toBeInViewport({ ratio: 0.9 });
      await expect(page.getByRole("radio", { name: "sand" })).toBeInViewport({ ratio: 1 });
      const [undo, remove] = [await placeOn(page, "#undo"), await placeOn(page, "#delete")];
      expect(remove[0] - undo[0]).toBeGreaterThan(200);
      await maker.write(`${ISLE}<`);
      await page.evaluate(() => scrollTo(0, 0));
      await expect(page.getByRole("button", { name: "Line 8" })).toBeInViewport({ ratio: 1 });
    });
  });
}

test.describe("by touch", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("no swipe scrolls a flight away, and one that is out of view is paused", async ({
    page,
  }) => {
    const [game, touch] = [await inFlight(page), await fingers(page)];
    const swipe = async ([x, y]: [number, number]) => {
      for (let moved = 0; moved <= 100; moved += 20) await touch([x, y - moved]);
      await touch();
      return page.evaluate(() => scrollY);
    };
    expect(await swipe(await placeOn(page, SCREEN))).toBe(0);
    expect(await swipe(await placeOn(page, ".crank", 0.54))).toBe(0);
    await page.evaluate(() => scrollTo(0, 600));
    await expect.poll(() => game.run(1).then(() => game.scene())).toBe("Paused");
    await page.evaluate(() => scrollTo(0, 0));
    expect(await swipe(await placeOn(page, SCREEN)), "now the page may scroll").toBeGreaterThan(0);
  });

  test("a thumb slides across the d-pad", async ({ page }) => {
    const slide = async (game: Game) => {
      const touch = await fingers(page);
      for (const [east, south] of [
        [0.33, 0],
        [0, -0.33],
      ])
        await touch(await placeOn(page, ".d-pad", east, south));
      await expect(page.getByRole("button", { name: "Up", exact: true })).toHaveClass("down");
      await touch();
      await game.run(4);
    };
    expect(await voyageAfter(page, slide)).toBe(
      await voyageAfter(page, (game) => game.press("ArrowUp")),
    );
  });

  test("turning the phone with a finger on the crank takes no step", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const [game, touch] = [await inPuzzle(page), await fingers(page)];
    await game.press("ArrowRight", "ArrowRight");
    await game.run(30);
    const [before, [x, y]] = [await game.picture(), await placeOn(page, ".crank", 0.3, -0.2)];
    await touch([x, y]);
    await page.setViewportSize({ width: 750, height: 560 });
    await touch([x + 30, y]);
    await touch();
    await game.run(30);
    expect((await game.picture()).equals(before)).toBe(true);
  });

  test("a tap on the picture points to the buttons", async ({ page }) => {
    await Game.open(page);
    await page.locator(SCREEN).tap();
    await expect(page.getByText("Use the arrows, A and B")).toBeVisible();
  });

  test("a second finger ends no stroke, and a pinch paints nothing", async ({ page }) => {
    const [maker, touch] = [await Maker.open(page, ISLE), await fingers(page)];
    await maker.pick("snow");
    const at = (x: number, y = 3) => maker.place(x, y);
    await touch(await at(2));
    await touch(await at(6));
    await touch(await at(6), await at(10, 12));
    await touch(await at(9), await at(11, 12));
    await touch(await at(9));
    await touch(await at(12));
    await touch();
    await expect(maker.chosen).toHaveText("Isle (draft)");
    await maker.drawn();
    const painted = await maker.text();
    expect(painted.match(/S+/g)).toEqual(["S".repeat(11)]);

    await page.locator("#map").scrollIntoViewIfNeeded();
    await touch(await at(8, 7));
    await touch(await at(8, 7), await at(11, 7));
    await touch(await at(7, 7), await at(12, 7));
    await touch();
    await maker.drawn();
    await expect(page.locator("#redo")).toBeDisabled();
    expect(await page.evaluate(() => Object.values(localStorage).join())).toContain(
      JSON.stringify(painted),
    );
  });
});

import { writeFileSync } from "node:fs";
import { ISLE, Maker } from "./maker";
import { desktop, expect, notices, PHONE, pictureIn, test } from "./site";

test("ground, towns, winds and weather are written as drawings, and undone", async ({ page }) => {
  const maker = await Maker.open(page, ISLE);
  await maker.pick("mountain");
  await maker.stroke([8, 2], [11, 2]);
  await maker.pick("town");
  await maker.stroke([3, 11], [4, 11]);
  await maker.pick("Mid", "south");
  await maker.stroke([9, 6]);
  await maker.pick("Weather", "storm");
  await maker.stroke([16, 3], [16, 4]);
  expect(await maker.read(10, 2)).toContain("mountain");
  expect(await maker.read(3, 11)).toContain("town");
  expect(await maker.read(4, 11)).toContain("field");
  expect(await maker.read(9, 6)).toContain("Mid S");
  expect(await maker.read(16, 4)).toContain("storm");

  const text = await maker.text();
  expect(text).toContain("\n      ????????MMMM????????\n");
  expect(text.match(/<draw.*>/g)).toEqual([
    "<draw>",
    '<draw layer="mid">',
    '<draw layer="weather">',
  ]);
  expect(text.replace(/ *<draw[^/]*<\/draw>\n/g, "")).toBe(ISLE);

  await page.locator("#map").press("ControlOrMeta+z");
  expect(await maker.read(16, 4)).not.toContain("storm");
  expect(await maker.read(9, 6)).toContain("Mid S");
  for (const _ of ["wind", "town", "ground"]) await maker.editor.press("ControlOrMeta+z");
  expect(await maker.text()).toBe(ISLE);
});

test("a puzzle's par follows the brush, before it is lifted", async ({ page }, info) => {
  const maker = await Maker.open(page);
  await maker.startFrom("First Flight");
  await expect(maker.summary).toContainText("Par 10 steps");
  await maker.pick("Mid", "east");
  await page.mouse.move(...(await maker.place(6, 7)));
  await page.mouse.down();
  await page.mouse.move(...(await maker.place(12, 7)));
  await expect(maker.summary).toContainText("Par 8 steps");
  await page.keyboard.press("Space");
  await page.mouse.up();
  await expect(maker.chosen).toHaveText("First Flight (draft)");
  writeFileSync(info.outputPath("painted.xml"), await maker.text());
  expect(desktop("check", info.outputPath("painted.xml"))).toContain("par 8 steps");
});

test("painting goes on through a map that cannot be flown", async ({ page }) => {
  const maker = await Maker.open(page, ISLE);
  await maker.pick("sand");
  await maker.stroke([5, 5], [14, 5], [14, 9]);
  await expect(maker.summary).toContainText("No world");
  await maker.pick("town");
  await maker.stroke([8, 8]);
  expect(await maker.read(8, 8)).toContain("home");
});

test("a first stroke that takes the world away stays over the last good picture", async ({
  page,
}) => {
  const maker = await Maker.open(page, ISLE.replace('<town at="@(14,9)"/>', ""));
  await maker.pick("sand");
  const bare = await pictureIn(page, "#map-marks");
  await maker.stroke([5, 5]);
  await expect(maker.summary).toContainText("last good one");
  await expect(page.locator("#map-note")).toContainText(/leaves no world.*town/);
  expect((await pictureIn(page, "#map-marks")).equals(bare)).toBe(false);
});

test("a map with no town shows its terrain, and painting one makes it a world", async ({
  page,
}) => {
  const maker = await Maker.open(
    page,
    '<scenario><map><clear/><fill type="field"/></map></scenario>',
  );
  await expect(maker.summary).toContainText("No world yet");
  await expect(maker.problems).toContainText("town");
  await maker.pick("mountain");
  await maker.stroke([8, 2], [11, 2]);
  expect(await maker.read(10, 2)).toBe("(10,2) mountain");
  await maker.pick("town");
  await maker.stroke([8, 8]);
  await expect(maker.summary).toContainText("Par ");
  expect(await maker.read(8, 8)).toContain("home");
});

test("a new map's terrain takes the place of the last good picture when asked", async ({
  page,
}) => {
  const maker = await Maker.open(page, ISLE);
  const [good, show] = [await maker.picture(), page.getByRole("button", { name: "Show terrain" })];
  await maker.write(`${ISLE}<`);
  await expect(maker.summary).toContainText("last good one");
  await expect(show, "a text that cannot be read has none").toBeHidden();
  await maker.write(
    ISLE.replace("</map>", '</map>\n<map name="new"><clear/><fill type="sand"/></map>'),
  );
  expect(await maker.picture()).toEqual(good);
  await show.click();
  expect(await maker.read(6, 6)).toBe("(6,6) sand");
  await maker.pick("town");
  await maker.stroke([6, 6]);
  await expect(maker.summary).toContainText("Par ");
  expect(await maker.read(6, 6)).toContain("town");
  await expect(show).toBeHidden();
});

test("a stroke that cannot show says why, and changes nothing", async ({ page }) => {
  const maker = await Maker.open(page, ISLE);
  await maker.pick("snow");
  await maker.stroke([0, 3], [0, 6]);
  await expect(notices(page)).toContainText('edge="land"');
  await maker.write(`${ISLE}<`);
  await maker.stroke([4, 4]);
  await expect(notices(page)).toContainText("Mend line 8");
  expect(await maker.text()).toBe(`${ISLE}<`);

  const withNewMap = ISLE.replace("<map ", "<map><clear/></map><map ");
  await maker.write(withNewMap);
  await maker.stroke([4, 4]);
  await expect(notices(page), "the old picture is now of another map").toContainText("changed");
  expect(await maker.text()).toBe(withNewMap);
});

test("a stroke changes only what was painted, or says why beside the map", async ({ page }) => {
  const text = "<scenario><map><clear/><town/><country/></map></scenario>";
  const maker = await Maker.open(page, text);
  writeFileSync(test.info().outputPath("one.xml"), text);
  const json = desktop(
    "maps",
    "--scenario",
    test.info().outputPath("one.xml"),
    "--seed=1",
    "--format=json",
  );
  const { x, y } = JSON.parse(json).maps[0].towns[0];
  await maker.pick("sand");
  await maker.stroke([x, y]);
  await expect(page.locator("#map-note")).toContainText("a map needs a town");
  expect(await maker.text()).toBe(text);

  await maker.write(
    text
      .replace("<clear/>", `<clear/><draw>${"???? ".repeat(4)}</draw>`)
      .replace("<town/>", '<town at="@(9,9)"/>'),
  );
  await maker.pick("town");
  await maker.stroke([2, 2]);
  expect(await maker.read(2, 2)).toContain("town");
  expect(await maker.read(9, 9)).toContain("home");
});

test("the eyedropper takes up a tile's brush, and fill stays within its shore", async ({
  page,
}) => {
  const maker = await Maker.open(page, ISLE);
  await maker.pick("mountain");
  await maker.stroke([9, 1], [9, 13]);
  await maker.pick("snow", "Fill", "Pick");
  await maker.stroke([9, 4]);
  await expect(page.getByRole("radio", { name: "mountain" })).toBeChecked();
  await maker.stroke([3, 3]);
  for (const [x, y, ground] of [
    [1, 13, "mountain"],
    [5, 5, "town"],
    [10, 3, "field"],
    [0, 3, "ocean"],
  ] as const) {
    expect(await maker.read(x, y)).toContain(ground);
  }
});

test("Undo stays on the map that is being painted", async ({ page }) => {
  const maker = await Maker.open(page);
  await page.locator("#ring input").nth(1).check();
  await maker.pick("snow");
  await maker.stroke([8, 7]);
  await page.getByRole("button", { name: "Undo" }).click();
  expect(await maker.read(8, 7)).not.toContain("snow");
  await expect(page.locator("#ring input").nth(1)).toBeChecked();
});

test("the keyboard alone can type, leave the editor, and paint", async ({ page }) => {
  const maker = await Maker.open(page, ISLE);
  const tabTo = async (selector: string) => {
    const isThere = () => page.evaluate((it) => document.activeElement?.matches(it), selector);
    for (let tabs = 0; tabs < 30 && !(await isThere()); tabs++) await page.keyboard.press("Tab");
    expect(await isThere(), selector).toBe(true);
  };
  await tabTo(".cm-content");
  await page.keyboard.press("Enter");
  await tabTo("[name=brush]");
  await page.keyboard.press("ArrowRight");
  for (const key of ["Shift+Tab", "Shift+Tab", "ArrowUp", "ArrowLeft", "Enter"])
    await page.keyboard.press(key);
  await expect(page.locator("#readout")).toContainText("(8,6) ocean");
  expect(await maker.text()).toMatch(/^\n<!-- Keep me.*\?{8}~\?{11}/s);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("a finger paints a small map in its own coordinates", async ({ page }) => {
    const maker = await Maker.open(page);
    await page.getByRole("radio", { name: "lava" }).tap();
    await page.locator("#map").scrollIntoViewIfNeeded();
    await page.touchscreen.tap(...(await maker.place(10, 7)));
    await expect(page.locator("#readout")).toContainText("(8,6) lava");
  });

  test("the map stays under the finger when a stroke takes its world away", async ({ page }) => {
    const maker = await Maker.open(page, ISLE);
    await maker.pick("sand");
    await page.locator("#map").scrollIntoViewIfNeeded();
    const before = await maker.place(5, 5);
    await maker.stroke([5, 5], [14, 5], [14, 9]);
    await expect(page.getByRole("button", { name: "Show terrain" })).toBeVisible();
    expect(await maker.place(5, 5)).toEqual(before);
  });
});

test("a round shows its forks and fronts, and a borrowed map can be painted", async ({ page }) => {
  const maps = ["home", "polders", "steppe"].map((name) => `<map from="expedition/${name}"/>`);
  const xml = `<scenario name="Mine" rules="round">\n${maps[0]}\n<fork>\n${maps[1]}\n${maps[2]}\n</fork>\n</scenario>\n`;
  const maker = await Maker.open(page, xml);
  await page.getByRole("radio", { name: /South: The Steppe/ }).check();
  await maker.drawn();
  await expect(page.locator("#readout")).toContainText(/need \d+, front \d+, pace 5/);
  await maker.pick("Weather", "storm");
  await maker.stroke([1, 1]);
  expect(await maker.read(1, 1)).toContain("storm");
  expect(await maker.text()).toContain(`${maps[1]}\n<map from="expedition/steppe">`);
});

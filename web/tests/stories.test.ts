// A story's scenes beside its text, and outposts on its map.

import { ISLE, Maker } from "./maker";
import { expect, notices, pictureIn, test } from "./site";

const STORY = `<scenario name="Odyssey" rules="expedition">
  <prologue who="Athena" face="duchess">Ten years.

    No letter.</prologue>
  <map>
    <clear/>
    <town at="@(5,5)" name="Ithaca"/>
    <town at="@(9,3)" name="Aeolia" to="&lt;b id='x'>Far" thanks="You opened it."/>
    <town at="@(14,9)" name="&lt;b id='x'>Far" says="Go home."/>
    <fill type="field"/>
  </map>
  <epilogue>The end.</epilogue>
</scenario>
`;

test("a scene follows the cursor, the typing and the pointer, page by page", async ({ page }) => {
  const maker = await Maker.open(page, STORY);
  const scene = page.locator("#scene");
  const shown = async (title: string, place: string) => {
    await expect(scene.locator("summary")).toHaveText(`Scene: ${title}`);
    await expect(scene.getByRole("status")).toHaveText(place);
    await expect(scene).toHaveAttribute("aria-busy", "false");
    return pictureIn(page, "#scene-picture");
  };
  await expect(scene).toBeHidden();
  await maker.editor.getByText("No letter.").click();
  const second = await shown("Prologue", "2 of 2");
  await page.getByRole("button", { name: "Previous page" }).click();
  expect(await shown("Prologue", "1 of 2")).not.toEqual(second);
  await maker.editor.getByText("The end.").click();
  await shown("Epilogue", "1 of 1");

  // Thanks are given where the mail arrives, before that town has its say.
  await maker.editor.getByText("You opened it.").click();
  const thanks = await shown("<b id='x'>Far", "1 of 2");
  await maker.editor.getByText("Go home.").click();
  const says = await shown("<b id='x'>Far", "2 of 2");
  // It is one edit, since the space alone would give a new picture.
  await page.keyboard.insertText(" & ");
  await expect(maker.problems).toContainText("Line 9");
  expect(await shown("<b id='x'>Far", "2 of 2"), "a fault keeps the picture").toEqual(says);
  await page.keyboard.press("Backspace");
  await page.keyboard.type("amp; ");
  expect(await shown("<b id='x'>Far", "2 of 2")).not.toEqual(says);
  await expect(page.locator("#x")).toHaveCount(0);

  await maker.read(5, 5);
  await shown("Ithaca", "1 of 1");
  await maker.read(14, 9);
  expect(await shown("<b id='x'>Far", "1 of 2")).toEqual(thanks);

  await maker.editor.getByText("fill").click();
  await page.keyboard.press("End");
  for (const [typed, wanted] of [
    [" <town fa", "face"],
    ["duc", '"duchess"'],
    [" parcel=", '"souffle"'],
    ["/> <outp", "outpost"],
    [' kind="li', '"lighthouse"'],
  ] as const) {
    await page.keyboard.type(typed);
    await page.keyboard.press("Control+Space");
    await page.getByRole("listbox").getByRole("option", { name: wanted }).click();
  }
  await expect(maker.editor).toContainText('parcel="souffle"/> <outpost kind="lighthouse"');
});

test("outposts are placed, moved and erased, or refused with the reason", async ({ page }) => {
  const maker = await Maker.open(page, ISLE);
  await maker.pick("outpost");
  await maker.stroke([8, 8]);
  await expect(notices(page)).toContainText('Outposts need rules="expedition"');

  const bare = STORY.replace("<fill", '<wind layer="low" dir="E"/><fill');
  await maker.write(bare);
  const tilesThat = async (words: string, count: number) => {
    const found: [number, number][] = [];
    for (let at = 0; found.length < count; at++) {
      const tile: [number, number] = [19 - (at % 20), 7 + Math.floor(at / 20)];
      if ((await maker.read(...tile)).includes(words)) found.push(tile);
    }
    return found as [[number, number], [number, number], [number, number]];
  };
  const [[first, second, third], [blind]] = [
    await tilesThat("Can be hit", 3),
    await tilesThat("Cannot be hit", 1),
  ];
  await expect(page.locator("#map-targets")).toBeVisible();
  await maker.stroke(blind);
  await expect(notices(page)).toContainText("No packet can come down there");

  const withOutposts = (...tags: string[]) =>
    bare.replace("  </map>", `${tags.map((it) => `    <outpost ${it}/>\n`).join("")}  </map>`);
  await maker.stroke(first);
  expect(await maker.text()).toBe(withOutposts(`at="@(${first})"`));
  const sirens = (tile: number[]) => `name="Sirens" at="@(${tile})" says="Sing? Us?"`;
  await maker.write(withOutposts(sirens(first)));
  expect(await maker.read(...first)).toContain("Sirens");
  await maker.stroke(first, second);
  await maker.stroke(first);
  const both = withOutposts(sirens(second), `at="@(${first})"`);
  await maker.stroke(third);
  await expect(notices(page)).toContainText("at most 2 outposts");
  expect(await maker.text()).toBe(both);

  // Enter picks one up, and puts it down.
  await maker.read(...second);
  await page.locator("#map").press("Enter");
  const moves = [
    ...Array(third[1] - second[1]).fill("ArrowDown"),
    ...Array(Math.abs(third[0] - second[0])).fill(
      third[0] < second[0] ? "ArrowLeft" : "ArrowRight",
    ),
  ];
  for (const key of [...moves, "Enter"]) await page.keyboard.press(key);
  await expect(maker.editor).toContainText(sirens(third));
  await page.keyboard.press("ControlOrMeta+z");
  expect(await maker.text()).toBe(both);

  await maker.pick("eraser");
  await expect(page.locator("#map-targets")).toBeHidden();
  await maker.stroke(first);
  expect(await maker.text()).toBe(withOutposts(sirens(second)));
});

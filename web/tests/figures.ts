// Gives the manual its figures and its picture. Times are no test, so CI does not run this.

import { Maker } from "./maker";
import { codeSizes, test } from "./site";

const EDITS = 40;

test("sizes", () => {
  const sizes = codeSizes();
  console.table({ ...sizes, all: Object.values(sizes).reduce((sum, size) => sum + size) });
});

for (const scenario of ["Eighty days", "Expedition"]) {
  test(`from a key to the redrawn ring of ${scenario}`, async ({ page }) => {
    const maker = await Maker.open(page);
    await maker.startFrom(scenario);
    await page.evaluate(() => {
      const world = document.querySelector("#world") ?? document.body;
      addEventListener("keydown", () => performance.mark("key"), true);
      new MutationObserver(() => {
        if (world.ariaBusy === "false") performance.measure("redraw", "key");
      }).observe(world, { attributeFilter: ["aria-busy"] });
    });
    await maker.editor.press("ControlOrMeta+End");
    await page.waitForTimeout(1000);
    for (let edit = 0; edit < EDITS; edit++) {
      await page.keyboard.press("Space");
      // Some pauses are long enough for the check of other seeds to be running.
      await page.waitForTimeout(edit % 2 ? 600 : 250);
    }
    const times = await page.evaluate(() =>
      performance.getEntriesByName("redraw").map((it) => it.duration),
    );
    const [first, sorted] = [times[0], times.toSorted((one, other) => one - other)];
    console.log({ edits: times.length, first, median: sorted[EDITS / 2], slowest: sorted.at(-1) });
  });
}

test("the manual's picture", async ({ page }) => {
  const maker = await Maker.open(page);
  await maker.startFrom("Earth");
  await page.getByLabel("Par’s route").check();
  await maker.pick("Japan", "mountain");
  await maker.read(11, 7);
  await maker.problems.getByText("No problems.").waitFor();
  await page.screenshot({ path: "../dist/editor.png" });
});

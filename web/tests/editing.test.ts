import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { ISLE, Maker } from "./maker";
import { desktop, expect, notices, PROGRAM, test } from "./site";

const HEAVY = `<scenario><map width="512" height="512">
  <repeat times="900"><stamp count="1000" radius="100"/></repeat></map></scenario>`;

test("typing redraws the map, a fault keeps the last picture, and undo mends it", async ({
  page,
}) => {
  const maker = await Maker.open(page, ISLE);
  const fields = await maker.picture();
  await maker.editor.getByText('"field"').dblclick();
  await page.keyboard.insertText("snow");
  const snow = await maker.picture();
  expect(snow.equals(fields)).toBe(false);
  expect(await maker.read(9, 3)).toContain("(9,3) snow");

  await page.keyboard.press("Home");
  await page.keyboard.insertText("<!-- 😀 --><smoth/>");
  await expect(maker.problems).toHaveText(/^Line 5Unknown element .*smoth.*Did you mean .*smooth/);
  await expect(page.locator(".cm-lintRange-error")).toHaveText("<smoth/");
  expect((await maker.picture()).equals(snow)).toBe(true);
  await maker.pick("Mid");
  expect((await maker.picture()).equals(snow), "the old world still shows its winds").toBe(false);

  await maker.pick("Ground");
  await maker.editor.press("ControlOrMeta+z");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(maker.problems).toHaveText("No problems.");
  expect((await maker.picture()).equals(fields)).toBe(true);
});

test("elements, attributes and values are completed, with their meanings", async ({ page }) => {
  const maker = await Maker.open(page, ISLE);
  const complete = async (typed: string, wanted: string) => {
    await page.keyboard.type(typed);
    await page.getByRole("listbox").getByRole("option", { name: wanted }).first().click();
  };
  await maker.editor.getByText("fill").click();
  await page.keyboard.press("End");
  await page.keyboard.type(" <wea");
  await expect(page.locator(".cm-completionInfo")).toContainText(/patch/i);
  await complete("t", "weather");
  await complete(" ki", "kind");
  await complete("sto", '"storm"');
  await page.keyboard.type('/> <town name="Spoon End"/> <town');
  await complete(" to", "to");
  await complete("Sp", "Spoon End");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type("/>");
  expect(await maker.text()).toContain(
    '<fill type="field"/> <weather kind="storm"/> <town name="Spoon End"/> <town to="Spoon End"/>',
  );
});

test("an endless puzzle has a grade for each seed, and says so of one with no solution", async ({
  page,
}) => {
  const text = ISLE.replace("<scenario", '<scenario rules="endless"');
  const maker = await Maker.open(page, text);
  await page.getByLabel("Seed").fill("20270103");
  await expect(maker.summary).toContainText("grade 7 of 7");
  await maker.editor.getByText("fill").click();
  await page.keyboard.press("End");
  await page.keyboard.type(" <group gr");
  await expect(page.locator(".cm-completionInfo")).toContainText("A Monday's is 1");
  await maker.write(text.replace("<scenario", '<scenario tank="1"'));
  await expect(maker.problems).toContainText(/cannot be solved.*\(seed \d+\)/);
});

test("the warnings are those of `check`, at their lines", async ({ page }, info) => {
  const text = ISLE.replace("<fill", "<country/>\n<fill").replace('"Isle"', '"Остров"');
  const file = info.outputPath("doubtful.xml");
  writeFileSync(file, text);
  const printed = spawnSync(PROGRAM, ["check", file], { encoding: "utf8" })
    .stderr.trim()
    .split("\n");
  expect(printed).toHaveLength(2);
  const maker = await Maker.open(page, text);
  const wanted = printed.map((line) => line.replace(/.*?:(\d+):\d+: warning: /, "Line $1"));
  await expect(maker.problems.getByRole("listitem")).toHaveText(wanted);
  await page.getByRole("button", { name: "Line 6" }).click();
  await expect(page.locator(".cm-activeLine")).toContainText("<fill");
});

test("the seed, layers, par and readout show the desktop's world", async ({ page }) => {
  const maker = await Maker.open(page);
  await maker.startFrom("Short hop");
  await page.getByLabel("Seed").fill("7");
  const world = JSON.parse(desktop("maps", "--scenario=short-hop", "--seed=7", "--format=json"));
  await expect(maker.summary).toContainText(`Par ${world.par.length} steps`);
  const titles = world.maps.map((map: { title: string }) => map.title);
  await expect(page.locator("#ring label")).toHaveText(titles);

  await maker.pick(titles[2]);
  const { towns, winds } = world.maps[2];
  const { x, y, name } = towns[0];
  const [low, mid, high] = [winds.low, winds.mid, winds.high].map((rows) => rows[y][x]);
  expect(await maker.read(x, y)).toContain(
    `town · ${name} · Low ${low}, Mid ${mid}, High ${high} · par's step`,
  );

  const pictures = new Set([(await maker.picture()).toString("base64")]);
  for (const layer of ["Low", "Mid", "High"]) {
    await maker.pick(layer);
    pictures.add((await maker.picture()).toString("base64"));
  }
  await page.getByLabel("Par’s route").check();
  pictures.add((await maker.picture()).toString("base64"));
  expect(pictures.size).toBe(5);
});

test("the slider goes through a map's steps, and the cursor chooses the map", async ({ page }) => {
  const maker = await Maker.open(page);
  const [slider, name] = [page.getByRole("slider"), page.locator("#step-name")];
  const pictures = new Set<string>();
  await slider.press("Home");
  for (const step of ["blank", "1 of 5: clear", "2 of 5: river", "3 of 5: town"]) {
    await expect(name).toHaveText(step);
    pictures.add((await maker.picture()).toString("base64"));
    await slider.press("ArrowRight");
  }
  expect(pictures.size).toBe(4);
  await maker.editor.getByText("continent").click();
  await expect(page.locator("#ring input").nth(1)).toBeChecked();
  await expect(name).toHaveText("finished");
});

test("every built-in scenario, puzzle and example of the manual can be started from", async ({
  page,
}) => {
  const maker = await Maker.open(page);
  const count = (group: string) => page.locator(`optgroup[label^="${group}"] option`).count();
  const manual = readFileSync("../docs/manual/scenarios.md", "utf8");
  expect(await count("From the manual")).toBe(manual.split("\n```xml").length - 1);
  expect(await count("Puzzles")).toBe(readdirSync("../assets/puzzles").length);
  expect(await count("Built in")).toBe(8);
  const options = await page
    .locator("option")
    .evaluateAll((all: HTMLOptionElement[]) => all.map(({ label, value }) => ({ label, value })));
  expect(new Set(options.map(({ value }) => value)).size).toBe(options.length);
  for (const { label, value } of options) {
    await page.getByRole("combobox").selectOption({ value });
    const usual = /round$/i.test(label) ? "A round of" : "Par ";
    const wanted = { Isle: "No world.", "A continent to print": "Terrain alone" }[label] ?? usual;
    await expect(maker.summary, label).toContainText(wanted);
  }
});

test("large terrain fills its canvas, and downloads as a page for printing", async ({ page }) => {
  const maker = await Maker.open(
    page,
    `<scenario><map width="480" height="24"><fill type="field"/></map></scenario>`,
  );
  const size = (png: Buffer) => [png.readUInt32BE(16), png.readUInt32BE(20)];
  const [width = 0, height = 0] = size(await maker.picture());
  expect(width).toBe(20 * height);
  expect(size((await maker.download("PNG")).bytes)[0]).toBeGreaterThan(2400);
});

test("a file that would take hours never stops the page", async ({ page }) => {
  const maker = await Maker.open(page, ISLE);
  await maker.write(HEAVY);
  await expect(page.locator("#world")).toHaveAttribute("aria-busy", "true");
  await expect(page.locator("#ring label")).toHaveCount(1);
  await expect(maker.problems).toHaveText("Checking…");
  await page.getByRole("button", { name: "Download…" }).click();
  await page.getByRole("button", { name: "PNG" }).click();
  await page.keyboard.press("Escape");
  await maker.write(ISLE.replace("field", "sand"));
  expect((await maker.download("JSON")).bytes.toString()).toContain("sand");
  expect(await maker.read(9, 3)).toContain("sand");
  await expect(maker.problems).toHaveText("No problems.");
});

test("drafts survive a reload, follow another tab, and can be deleted", async ({
  page,
  context,
}) => {
  const maker = await Maker.open(page);
  await maker.startFrom("Monsoon");
  await page.getByLabel("Seed").fill("44");
  await page.reload();
  await expect(maker.chosen, "an example is no draft until it is edited").toHaveText("Monsoon");
  await expect(page.getByLabel("Seed")).toHaveValue("44");
  await maker.write(`${ISLE}<unfinished`);
  await page.reload();
  await expect(maker.chosen).toHaveText("Isle (draft)");
  expect(await maker.text()).toBe(`${ISLE}<unfinished`);

  const other = await Maker.open(await context.newPage());
  const renamed = ISLE.replace("Isle", "Eyot");
  await other.write(renamed);
  await expect(maker.chosen).toHaveText("Eyot (draft)");
  expect(await maker.text()).toBe(renamed);
  await other.page.close();

  await page.getByRole("button", { name: "Delete" }).click();
  await page.reload();
  await expect(maker.chosen).toHaveText("There and back");
});

test("with storage blocked, a draft is kept for the tab and it says so", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
  });
  const maker = await Maker.open(page, ISLE);
  await expect(notices(page)).toContainText("storage is blocked");
  await maker.write("<oops/>");
  await maker.startFrom("Earth");
  await maker.startFrom("Isle (draft)");
  await page.getByRole("button", { name: "Undo" }).click();
  expect(await maker.text()).toBe(ISLE);
});

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import type axe from "axe-core";
import { ISLE, Maker } from "./maker";
import { codeSizes, expect, leave, PHONE, pixelsOf, test } from "./site";

/** Whatever lacks a label or contrast, or sticks out at the side. */
async function faults(page: Page): Promise<string[]> {
  await page.evaluate(readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
  return page.evaluate(async () => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      runOnly: tags,
    });
    const { scrollWidth, clientWidth } = document.documentElement;
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    return scrollWidth > clientWidth ? [...found, "the page is too wide"] : found;
  });
}

test("the code is at most 1.5 MB gzipped", () => {
  const sizes = codeSizes();
  expect(Object.keys(sizes).some((name) => name.endsWith(".wasm"))).toBe(true);
  expect(Object.values(sizes).reduce((sum, size) => sum + size)).toBeLessThanOrEqual(1536 * 1024);
});

for (const [name, options] of Object.entries({
  desktop: {},
  phone: { ...PHONE, viewport: { width: 360, height: 640 } },
  "narrow phone": { ...PHONE, viewport: { width: 320, height: 568 } },
})) {
  test.describe(`on a ${name}`, () => {
    test.use(options);

    test("both pages and their dialogs are labelled and fit", async ({ page }) => {
      await page.goto("./");
      await expect(page.locator("[data-scene=Title]")).toBeVisible();
      expect(await faults(page)).toEqual([]);
      const maker = await Maker.open(page, ISLE.replace("<fill", "<country/><fill"));
      await expect(maker.problems).toContainText("Line 5");
      expect(await faults(page)).toEqual([]);
      await page.getByRole("button", { name: "Pack…" }).click();
      expect(await faults(page)).toEqual([]);
      await page.getByRole("button", { name: "Start with a new episode" }).click();
      await maker.editor.getByText("A blank line").click();
      await expect(page.locator("#scene")).toBeVisible();
      expect(await faults(page)).toEqual([]);
      for (const button of ["Pack…", "Download…", "Share", "Fly it"]) {
        await page.getByRole("button", { name: button }).click();
        await expect(page.getByRole("dialog")).toBeVisible();
        expect(await faults(page), button).toEqual([]);
        await page.keyboard.press("Escape");
      }
    });
  });
}

test("in a frame that may not scroll, the saves can still be reached", async ({ page }) => {
  await leave(page);
  await page.setContent('<iframe src="./" width="960" height="600" scrolling="no"></iframe>');
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("[data-scene=Title]")).toBeVisible();
  await page.mouse.move(20, 300);
  await page.mouse.wheel(0, 400);
  await expect(frame.getByRole("button", { name: "Download saves" })).toBeInViewport();
});

test("each page says that it is loading, and from a disk says why it cannot", async ({
  page,
  browser,
}) => {
  const onDisk = await browser.newPage();
  for (const name of ["index.html", "make.html"]) {
    let deliver = () => {};
    const delivered = new Promise<void>((resolve) => {
      deliver = resolve;
    });
    await page.route("**/*.wasm", (route) => delivered.then(() => route.continue()), { times: 1 });
    await page.goto(name);
    await expect(page.getByText("Loading…")).toBeVisible();
    await expect(page.getByText("needs a web server")).toBeHidden();
    deliver();
    await expect(page.getByText("Loading…")).toBeHidden();
    await onDisk.goto(pathToFileURL(`../dist/web/${name}`).href);
    await expect(onDisk.getByText("needs a web server")).toBeInViewport();
  }
  await onDisk.close();
});

test.describe("in forced colours", () => {
  test.use({
    ...PHONE,
    deviceScaleFactor: 1,
    viewport: { width: 390, height: 664 },
    forcedColors: "active",
  });

  test("whatever is drawn with backgrounds still shows", async ({ page }) => {
    const colours = async (selector: string) => {
      const { rgba, width, height } = await pixelsOf(
        page,
        await page.locator(selector).screenshot(),
      );
      const inside = (at: number) =>
        [(at % width) / width, at / width / height].every((it) => it > 0.25 && it < 0.75);
      return new Set(new Uint32Array(new Uint8Array(rgba).buffer).filter((_, at) => inside(at)))
        .size;
    };
    await page.goto("./");
    for (const part of ['.d-pad [value="up"]', ".arm"])
      expect(await colours(part), part).toBeGreaterThan(1);
    const maker = await Maker.open(page, ISLE);
    expect(await colours("span.eraser")).toBeGreaterThan(1);
    for (const [name, selector] of [
      ["sand", '[title="sand"]'],
      ["Mid", 'label:has([value="mid"])'],
    ] as const) {
      const before = await page.locator(selector).screenshot();
      await maker.pick(name);
      expect((await page.locator(selector).screenshot()).equals(before), name).toBe(false);
    }
  });
});

// One short test of each page in Firefox. Playwright drives only its own patched build of that.

import { test as base, expect } from "@playwright/test";
import { launch, type Page } from "puppeteer-core";
import { CODE, SCREEN } from "./game";

const test = base.extend<{ fox: Page }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  fox: async ({}, use) => {
    const executablePath = process.env.WESTERLIES_FIREFOX ?? "/usr/bin/firefox-esr";
    const defaultViewport = { width: 1280, height: 800 };
    const browser = await launch({ browser: "firefox", executablePath, defaultViewport });
    const [page, errors] = [await browser.newPage(), [] as unknown[]];
    page.setDefaultTimeout(0);
    page.on("pageerror", (error) => errors.push(error));
    await use(page);
    await browser.close();
    expect(errors).toEqual([]);
  },
});

test("a link's world is flown, and resumed after a reload", async ({ fox, baseURL }) => {
  const reach = (scene: string) => fox.waitForSelector(`${SCREEN}[data-scene="${scene}"]`);
  await fox.goto(`${baseURL}#code=${CODE}`);
  await reach("WorldReady");
  await fox.keyboard.press("x");
  await reach("Landed");
  await fox.keyboard.press("x");
  await reach("Flight");
  await fox.reload();
  await reach("Title");
  await fox.keyboard.press("x");
  await reach("Paused");
});

test("a stroke outlives a reload, and the tick boxes agree with the picture", async ({
  fox,
  baseURL,
}) => {
  const drawn = () => fox.waitForSelector('#world[aria-busy="false"]');
  const underPointer = async () => {
    await drawn();
    await fox.hover("#summary");
    await fox.hover("#map-picture");
    return fox.$eval("#readout", (it) => it.textContent);
  };
  await fox.goto(`${baseURL}make.html`);
  expect(await underPointer()).not.toContain("lava");
  await fox.click('#brushes [aria-label="lava"]');
  await fox.click("#map-picture");
  await expect.poll(underPointer).toContain("lava");
  await fox.click("#par");
  await fox.waitForSelector("#par-key:not([hidden])");

  await fox.reload();
  expect(await underPointer()).toContain("lava");
  const isKeyHidden = await fox.$eval("#par-key", (it) => it.hasAttribute("hidden"));
  expect(await fox.$eval("input#par", (it) => it.checked)).toBe(!isKeyHidden);
});

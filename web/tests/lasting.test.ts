// Storage that may not last, and the site as an installed program.

import type { Page } from "@playwright/test";
import { Game, inFlight } from "./game";
import { ISLE, Maker } from "./maker";
import { download, expect, leave, notices, test, upload } from "./site";

const SAFARI = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Safari/604.1";
/** A sound header of version 99, with no body. */
const NEWER_VOYAGE = "57535456630000000100000000000000055dcc02df8f15e9";

const stored = (page: Page) =>
  page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the site can be installed, and both pages run offline", async ({ page, context }) => {
    await Game.open(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    await session.send("Network.clearBrowserCache");
    await context.route("**", (route) => route.abort());
    await context.setOffline(true);
    await inFlight(await context.newPage());
    await expect((await Maker.open(await context.newPage(), ISLE)).summary).toContainText("Par ");
  });
});

test("the first save asks for lasting storage, and the page gives the answer", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => true;
  });
  const game = await Game.open(page);
  await game.runUntil("Title");
  await expect(page.locator("#lasting")).toContainText("may clear them");
  await inFlight(page);
  await expect(page.locator("#lasting")).toContainText("keeps them");
});

test("a game that meets a newer save touches nothing, and updates itself", async ({ page }) => {
  await inFlight(page);
  await leave(page);
  await page.evaluate((header) => {
    localStorage["westerlies/data/voyage-a.sav"] = header;
  }, Buffer.from(NEWER_VOYAGE, "hex").toString("latin1"));
  const before = await stored(page);
  await page.goto("./");
  await expect(page.getByText("from a newer version")).toBeVisible();
  await page.keyboard.press("x");
  expect(await stored(page)).toBe(before);

  const body = '<link rel="icon" href="data:,"><p>The next version</p>';
  await page.route("./", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByText("The next version")).toBeVisible();
  expect(await stored(page)).toBe(before);
});

test.describe("in Safari", () => {
  test.use({ userAgent: SAFARI });

  test("both pages warn before there is anything to lose, until that is dismissed", async ({
    page,
  }) => {
    for (const name of ["make.html", "./"]) {
      await page.goto(name);
      await expect(notices(page)).toContainText(/after a week.*Add to Home Screen/);
    }
    await page.getByRole("button", { name: "OK" }).click();
    await page.reload();
    await expect(page.locator("#lasting")).toContainText("after a week");
    await expect(notices(page)).toHaveCount(0);
  });

  test("a frame has its own warning", async ({ page }) => {
    await leave(page);
    await page.setContent('<iframe src="./" width="960" height="600"></iframe>');
    await expect(page.frameLocator("iframe").getByRole("alert")).toContainText("when it closes");
  });

  test("an installed copy offers to take over the saves and the drafts", async ({ page }) => {
    await Maker.open(page, ISLE);
    const game = await inFlight(page);
    const zip = await download(page, "Download saves");
    const mine = await game.savedVoyage();
    await leave(page);
    await page.evaluate(() => localStorage.clear());
    await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await page.goto("./");
    await expect(notices(page)).toContainText("storage of its own");
    await upload(page, notices(page).getByRole("button", { name: "Load saves…" }), {
      [zip.name]: zip.bytes,
    });
    await expect(notices(page)).toContainText(/Loaded .*the voyage, and the drafts/);
    expect(await game.savedVoyage()).toBe(mine);
    const maker = await Maker.open(page);
    await maker.startFrom("Isle (draft)");
    expect(await maker.text()).toBe(ISLE);
  });
});

import { readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { CODE, Game, inFlight } from "./game";
import { ISLE, Maker } from "./maker";
import {
  codeOf,
  desktop,
  download,
  expect,
  FIRST_LESSON,
  leave,
  notices,
  PHONE,
  parOf,
  test,
  upload,
} from "./site";

const DAILY = parOf("daily-puzzle");
const LESSON = parOf(FIRST_LESSON);

/** A game that has raced a friend through a puzzle, to its result. */
async function atResult(page: Page, { line, par } = LESSON): Promise<Game> {
  const game = await Game.open(page, `#flight=${line}`);
  await game.runUntil("Challenge");
  await game.press("x");
  await game.solve(par);
  return game;
}

function pasteOnPage(page: Page, text: string): Promise<void> {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.activeElement?.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true }),
    );
  }, text);
}

function storedFlights(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    Object.keys(localStorage)
      .filter((it) => /logbook|flights/.test(it))
      .sort(),
  );
}

test("a flight's link opens however it was copied, and a faulty one says why", async ({ page }) => {
  const { line } = DAILY;
  for (const fragment of [`#FLIGHT=${line.toLowerCase()}`, `#flight=${line}).`]) {
    await leave(page);
    await (await Game.open(page, fragment)).runUntil("Challenge");
    expect(page.url()).not.toContain("#");
  }
  await page.goto(`make.html#flight=${line}`);
  await (await new Game(page).started()).runUntil("Challenge");
  for (const [fragment, cause] of [
    [line.slice(0, -1), "cut short"],
    ["W", "cut short"],
    [line.slice(0, -1) + (line.endsWith("0") ? "1" : "0"), "altered"],
    [line.replace("WF1", "WF9"), "newer version"],
  ]) {
    await leave(page);
    const game = await Game.open(page, `#flight=${fragment}`);
    await expect(notices(page)).toContainText(`${cause}`);
    await game.runUntil("Title");
  }
});

test("a flight is pasted anywhere on the page, and other text leaves the game alone", async ({
  page,
}) => {
  const game = await inFlight(page);
  for (const [text, cause] of [
    ["<b>Hello</b>", "That is no flight, link or world code. No code has '<'"],
    [DAILY.line.slice(0, -2), "cut short"],
    [`${DAILY.line} ${DAILY.line}`, "more than one"],
    [DAILY.line + " ".repeat(20_000), "16 KB"],
  ]) {
    await pasteOnPage(page, `${text}`);
    await expect(notices(page)).toContainText(`${cause}`);
    await game.run(1);
    expect(await game.scene()).toBe("Flight");
  }
  const broken = `${DAILY.line.slice(0, 20)}\r\n${DAILY.line.slice(20)}`;
  await pasteOnPage(
    page,
    `Westerlies: Daily puzzle\nRace it: https://example.com/#flight=${broken}`,
  );
  await game.runUntil("Challenge");
  await expect(notices(page)).toHaveCount(0);
  await pasteOnPage(page, `Fly it: ${CODE}`);
  await game.runUntil("WorldReady");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("the box takes a flight's line, and the game comes back into view", async ({ page }) => {
    const game = await Game.open(page);
    await game.pasteInBox(DAILY.line);
    await game.runUntil("Challenge");
    await expect(page.getByRole("application")).toBeInViewport({ ratio: 0.99 });
  });
});

test("a result is copied by A or by the page's button, and its link races it", async ({
  page,
  context,
  baseURL,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  const copy = page.getByRole("button", { name: "Copy my result" });
  await Game.open(page);
  await copy.click();
  await expect(notices(page)).toContainText("Finish a puzzle or a voyage");
  await leave(page);

  const game = await atResult(page, DAILY);
  const site = (process.env.WESTERLIES_SITE || `${baseURL}`).replace(/\/$/, "");
  const steps = DAILY.par.length;
  const result = `Westerlies: Endless, grade 1\n★★★ ${steps} steps, par ${steps}\nRace it: ${site}/#flight=${DAILY.line}`;
  await copy.click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  expect(await clipboard()).toBe(result);
  await page.getByRole("button", { name: "Done" }).click();
  await page.evaluate(() => navigator.clipboard.writeText("Something else"));

  await (await game.started()).press("ArrowUp", "x");
  expect(await game.scene()).toBe("Share");
  await game.press("x");
  expect(await clipboard()).toBe(result);
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.keyboard.press("ControlOrMeta+v");
  await game.runUntil("Challenge");
});

test("a result that the browser will not copy is shown, ready to be selected", async ({ page }) => {
  await page.addInitScript(() => {
    document.execCommand = () => false;
    navigator.clipboard.writeText = () => Promise.reject(new Error("Refused"));
  });
  const game = await atResult(page);
  await game.press("ArrowUp", "x", "x");
  await page.getByRole("button", { name: "Copy", exact: true }).click();
  await expect(page.getByRole("button", { name: "Copy it by hand" })).toBeVisible();
  const field = page.getByLabel("Your result");
  await expect(field).toBeFocused();
  await expect(field).toHaveValue(new RegExp(`#flight=${LESSON.line}$`));
});

test("a frame with no public address shares the bare line", async ({ page }) => {
  await page.addInitScript(() =>
    document.addEventListener("readystatechange", () => {
      document.querySelector('meta[name="public-address"]')?.setAttribute("content", "");
    }),
  );
  await Game.open(page);
  await leave(page);
  await page.setContent(
    `<iframe src="./#flight=${LESSON.line}" width="1000" height="700"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await frame.getByRole("application").click();
  const game = new Game(page, page.frames()[1]);
  await game.runUntil("Challenge");
  await game.press("x");
  await game.solve(LESSON.par);
  await frame.getByRole("button", { name: "Copy my result" }).click();
  await expect(frame.getByLabel("Your result")).toHaveValue(new RegExp(`Race it: ${LESSON.line}$`));
});

test("a flight through a draft carries that file in its link", async ({ page }, info) => {
  const text = ISLE.replace("<scenario", '<scenario rules="puzzle"');
  writeFileSync(info.outputPath("isle.xml"), text);
  await Maker.open(page, text);
  await atResult(page, parOf(info.outputPath("isle.xml")));
  await page.getByRole("button", { name: "Copy my result" }).click();
  const result = await page.getByLabel("Your result").inputValue();
  expect(result).toMatch(/#flight=WF1-[\w-]+&seed=1&scenario=/);

  await leave(page);
  await page.evaluate(() => localStorage.clear());
  const friend = await Game.open(page, /#flight=[\w-]+/.exec(result)?.[0]);
  await friend.runUntil("Notice");
  await friend.pasteInBox(result);
  await friend.runUntil("Challenge");
  await page.goto("make.html");
  await expect(page.getByRole("option", { name: "Isle (draft)" })).toHaveCount(1);
});

test("the logbook's flights outlast the page, and travel with the saves", async ({
  page,
}, info) => {
  const path = (name: string) => info.outputPath(name);
  const [file, inputs, flight] = [path("a.xml"), path("inputs.txt"), path("par.flight")];
  writeFileSync(file, ISLE);
  desktop("fly", "--scenario", file, "--inputs", inputs, "--flight", flight);
  await Maker.open(page, ISLE);
  const game = await Game.replay(page, readFileSync(inputs, "utf8"));
  await expect(page.locator(".keys")).toContainText("↑ look back↓ share");
  await page.reload();
  await (await game.started()).runUntil("Title");
  const name = `logbook/${codeOf(file, 1)}-1.flight`;
  expect(await storedFlights(page)).toEqual([`westerlies/data/${name}`]);
  const zip = await download(page, "Download saves");
  expect(Buffer.from(unzipSync(zip.bytes)[name] ?? [])).toEqual(readFileSync(flight));

  await leave(page);
  await page.evaluate(() => {
    localStorage.clear();
    localStorage.setItem("westerlies/data/logbook/earlier.flight", "WF1-");
  });
  await Game.open(page);
  await upload(page, "Load saves…", { "ann.flight": DAILY.line, "torn.flight": "WF1-1" });
  await expect(notices(page)).toContainText(
    /torn.flight: That flight is cut short.*Loaded the flights/s,
  );
  page.once("dialog", (question) => question.accept());
  await upload(page, "Load saves…", { [zip.name]: zip.bytes });
  await expect(notices(page)).toContainText("Loaded the logbook");
  expect(await storedFlights(page)).toEqual([
    "westerlies/data/flights/ann.flight",
    `westerlies/data/${name}`,
  ]);
  await game.runUntil("Title");
  await game.press("ArrowUp", "x", "ArrowUp", "ArrowUp", "ArrowUp", "x");
  expect(await game.scene()).toBe("Flights");
  await game.press("x");
  await game.runUntil("Challenge");
});

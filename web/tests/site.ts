// What every test shares: a watch on the page's errors and requests, and the desktop program.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

/** Any test fails if a page throws, logs an error, or asks for anything outside the site. */
export const test = base.extend({
  context: async ({ context, baseURL }, use) => {
    const troubles: string[] = [];
    context.on("weberror", (error) => troubles.push(String(error.error())));
    context.on("console", (line) => line.type() === "error" && troubles.push(line.text()));
    context.on("request", (request) => {
      const address = request.url();
      if (!address.startsWith(`${baseURL}`) && !/^(blob|data):/.test(address))
        troubles.push(address);
    });
    await use(context);
    expect(troubles).toEqual([]);
  },
});

export const PROGRAM = process.env.WESTERLIES_PROGRAM ?? "../target/debug/westerlies";
export const FIRST_LESSON = "../assets/puzzles/01-first-flight.xml";
export const PHONE = { hasTouch: true, isMobile: true, deviceScaleFactor: 3 };

/** Runs `westerlies`, and returns what it prints. */
export function desktop(...words: string[]): string {
  return execFileSync(PROGRAM, words, { encoding: "utf8", maxBuffer: 1 << 26, stdio: "pipe" });
}

export function codeOf(scenario: string, seed: number): string {
  return JSON.parse(desktop("maps", `--scenario=${scenario}`, `--seed=${seed}`, "--format=json"))
    .code;
}

/** Par's flight through a scenario's first world, and par's settings. */
export function parOf(scenario: string): { line: string; par: string } {
  const line = desktop("fly", `--scenario=${scenario}`, "--flight=-").trim();
  return { line, par: JSON.parse(desktop("maps", `--scenario=${scenario}`, "--format=json")).par };
}

/** Goes to an empty page that shares the site's storage. */
export async function leave(page: Page): Promise<void> {
  const body = '<link rel="icon" href="data:,">';
  await page.route("**/empty", (route) => route.fulfill({ contentType: "text/html", body }), {
    times: 1,
  });
  await page.goto("empty");
}

export function notices(page: Page) {
  return page.getByRole("alert");
}

/** Presses a button, and returns the file that it downloads. */
export async function download(page: Page, button: string | Locator) {
  const coming = page.waitForEvent("download");
  await (typeof button === "string"
    ? page.getByRole("button", { name: button, exact: true })
    : button
  ).click();
  const file = await coming;
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Presses a button, and picks these files when it asks. */
export async function upload(
  page: Page,
  button: string | Locator,
  files: Record<string, Uint8Array | string>,
) {
  const coming = page.waitForEvent("filechooser");
  await (typeof button === "string" ? page.getByRole("button", { name: button }) : button).click();
  const picked = Object.entries(files).map(([name, bytes]) => ({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(bytes),
  }));
  await (await coming).setFiles(picked);
}

/** The size and the bytes of a PNG's pixels, as the browser decodes it. */
export async function pixelsOf(page: Page, png: Buffer) {
  const { width, height, base64 } = await page.evaluate(async (file) => {
    const bytes = Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context?.drawImage(image, 0, 0);
    const data = context?.getImageData(0, 0, width, height).data ?? [];
    return {
      width,
      height,
      base64: btoa(Array.from(data, (it) => String.fromCharCode(it)).join("")),
    };
  }, png.toString("base64"));
  return { width, height, rgba: Buffer.from(base64, "base64") };
}

/** What a canvas holds, as a PNG. With a `width`, it is reduced to that. */
export async function pictureIn(page: Page, selector: string, width?: number): Promise<Buffer> {
  const address = await page
    .locator(selector)
    .evaluate((it: HTMLCanvasElement, width = it.width) => {
      const copy = Object.assign(document.createElement("canvas"), {
        width,
        height: (it.height * width) / it.width,
      });
      const context = Object.assign(copy.getContext("2d") ?? {}, { imageSmoothingEnabled: false });
      (context as CanvasRenderingContext2D).drawImage(it, 0, 0, copy.width, copy.height);
      return copy.toDataURL();
    }, width);
  return Buffer.from(address.split(",")[1] ?? "", "base64");
}

export type Point = [x: number, y: number];

/** Fingers on a touch screen. Each call gives where all that are down now are, in a fixed order. */
export async function fingers(
  page: Page,
): Promise<(...points: (Point | undefined)[]) => Promise<void>> {
  const session = await page.context().newCDPSession(page);
  let down: { x: number; y: number; id: number }[] = [];
  return async (...points) => {
    const now = points.flatMap((it, id) => (it ? [{ x: it[0], y: it[1], id }] : []));
    const lifted = down.filter(({ id }) => !points[id]);
    const type =
      lifted.length > 0 ? "touchEnd" : now.length > down.length ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: lifted.length > 0 ? lifted : now,
    });
    down = now;
  };
}

/** The place that is so many of its widths east and south of an element's middle. */
export async function placeOn(page: Page, selector: string, east = 0, south = 0): Promise<Point> {
  const box = await page.locator(selector).boundingBox();
  if (!box) throw new Error(`${selector} is not shown.`);
  return [box.x + box.width * (0.5 + east), box.y + box.height / 2 + box.width * south];
}

/** The gzipped size of each file of the site that is not a sound, a picture or a document. */
export function codeSizes(): Record<string, number> {
  const files = readdirSync("../dist/web", { recursive: true, encoding: "utf8" });
  const code = files.filter((file) => /\.(html|css|js|wasm)$/.test(file));
  const size = (file: string) => gzipSync(readFileSync(`../dist/web/${file}`), { level: 9 }).length;
  return Object.fromEntries(code.map((file) => [file, size(file)]));
}

// Plays the game on a display whose refreshes the test gives out, so that no test waits on a clock.

import type { Frame, Page } from "@playwright/test";
import { codeOf, expect, leave, pictureIn, pixelsOf } from "./site";

declare global {
  interface Window {
    /** Refreshes the display so many times, at this rate. */
    refresh(times: number, hertz?: number): void;
    /** What the gamepad is doing, and how often the game has asked, which is once a frame. */
    pad: { buttons: { pressed: boolean }[]; axes: number[]; mapping: string; polls: number };
  }
}

export const SCREEN = ".glass canvas";
export const CODE = codeOf("short-hop", 7);
const TWICE_THE_SCREEN = { width: 840, height: 800 };

function fakeDevices(unixSeconds: number): void {
  const waiting = new Map<number, FrameRequestCallback>();
  let [now, requests] = [0, 0];
  window.requestAnimationFrame = (callback) => {
    waiting.set(++requests, callback);
    return requests;
  };
  window.cancelAnimationFrame = (request) => waiting.delete(request);
  window.refresh = (times, hertz = 30) => {
    for (let time = 0; time < times; time++) {
      const callbacks = [...waiting.values()];
      waiting.clear();
      now += 1000 / hertz;
      for (const callback of callbacks) callback(now);
    }
  };
  window.pad = { buttons: [], axes: [], mapping: "standard", polls: 0 };
  navigator.getGamepads = () => {
    window.pad.polls++;
    return [null, window.pad as unknown as Gamepad];
  };
  Date.now = () => unixSeconds * 1000;
}

export class Game {
  readonly page: Page;
  readonly #frame: Frame;

  constructor(page: Page, frame = page.mainFrame()) {
    this.page = page;
    this.#frame = frame;
  }

  /** Opens the play page, with the clock standing `clock` seconds into 2000. */
  static async open(page: Page, fragment = "", clock = 7): Promise<Game> {
    await page.addInitScript(fakeDevices, 946_684_800 + clock);
    await page.goto(`./${fragment}`);
    return new Game(page).started();
  }

  /** Plays a recording of the desktop program's from a first launch, on a gamepad. */
  static async replay(page: Page, recording: string): Promise<Game> {
    const [clock, ...lines] = recording.trim().split("\n");
    // Painting is most of a frame's cost. It is least at a whole scale, and on a slow display.
    await page.setViewportSize(TWICE_THE_SCREEN);
    const game = await Game.open(page, "", Number(clock?.split(" ")[1]));
    await page.evaluate((lines) => {
      /** The gamepad's button for each bit of a recording. */
      const buttons = [14, 15, 12, 13, 1, 0];
      const poll = navigator.getGamepads;
      let [frame, degrees] = [0, 0];
      navigator.getGamepads = () => {
        const [held = 0, crank = 0] = lines[frame++]?.split(" ").map(Number) ?? [];
        degrees += crank;
        for (const [bit, button] of buttons.entries()) {
          window.pad.buttons[button] = { pressed: (held & (1 << bit)) !== 0 };
        }
        const angle = (degrees * Math.PI) / 180;
        window.pad.axes = [0, 0, Math.cos(angle), Math.sin(angle)];
        return poll();
      };
      // The first refresh runs one frame, and each at 10 Hz runs three.
      window.refresh(1);
      window.refresh(Math.floor((lines.length - 1) / 3), 10);
      window.refresh((lines.length - 1) % 3);
      navigator.getGamepads = poll;
    }, lines);
    return game;
  }

  /** Waits for the game to take the focus, which it does as it starts. */
  async started(): Promise<Game> {
    await expect(this.page.locator(SCREEN)).toBeFocused();
    return this;
  }

  async run(frames: number): Promise<void> {
    await this.#frame.evaluate((times) => window.refresh(times), frames);
  }

  scene(): Promise<string | null> {
    return this.#frame.locator(SCREEN).getAttribute("data-scene");
  }

  async runUntil(scene: string): Promise<void> {
    for (let tries = 0; tries < 60 && (tries === 0 || (await this.scene()) !== scene); tries++) {
      await this.run(10);
    }
    expect(await this.scene()).toBe(scene);
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.run(4);
    }
  }

  /** From a link's world, presses A by `pressA` until the balloon is in the air. */
  async takeOff(pressA = () => this.press("x")): Promise<void> {
    await this.runUntil("WorldReady");
    for (let tries = 0; tries < 20 && (await this.scene()) !== "Flight"; tries++) await pressA();
    expect(await this.scene()).toBe("Flight");
  }

  /** From a puzzle's start, flies these settings, each `L`, `M` or `H`, to its result. */
  async solve(settings: string): Promise<void> {
    if ((await this.scene()) === "WorldReady") await this.press("x");
    const keys = {
      L: ["ArrowDown", "ArrowDown"],
      M: ["ArrowUp", "ArrowUp", "ArrowDown"],
      H: ["ArrowUp", "ArrowUp"],
    };
    for (const [step, setting] of [...settings].entries()) {
      if (setting !== settings[step - 1]) await this.press(...keys[setting as keyof typeof keys]);
      await this.press("ArrowRight");
    }
    await this.runUntil("Result");
  }

  /** Gives the page what a friend has sent. */
  async pasteInBox(text: string): Promise<void> {
    await this.page.getByLabel("Paste their flight").fill(text);
    await this.page.getByRole("button", { name: "Fly there" }).click();
    await this.started();
  }

  /** Whether the screen has the picture `png` anywhere on it. Blank rows round that do not count. */
  async shows(png: Buffer): Promise<boolean> {
    const rowsOf = async (file: Buffer) => {
      const { width, rgba } = await pixelsOf(this.page, file);
      const bits = rgba
        .filter((_, at) => at % 4 === 0)
        .map((red) => red >> 7)
        .join("");
      return bits.match(new RegExp(`.{${width}}`, "g")) ?? [];
    };
    const [screen, rows] = [await rowsOf(await this.picture()), await rowsOf(png)];
    const isInked = (row: string) => row.includes("0");
    const part = rows.slice(rows.findIndex(isInked), rows.findLastIndex(isInked) + 1);
    const isAt = (x: number, y: number) =>
      part.every((row, down) => screen[y + down]?.startsWith(row, x));
    return part.length > 0 && screen.some((row, y) => [...row].some((_, x) => isAt(x, y)));
  }

  /** Hides the tab, as switching to another does. A headless browser never would. */
  async hide(): Promise<void> {
    await this.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      Reflect.deleteProperty(document, "hidden");
    });
    await this.run(2);
  }

  /** The body of the newest voyage in storage. */
  async savedVoyage(): Promise<string | undefined> {
    const slots = await this.page.evaluate(() =>
      ["a", "b"].map((slot) => localStorage.getItem(`westerlies/data/voyage-${slot}.sav`)),
    );
    const files = slots.flatMap((text) => (text ? [Buffer.from(text, "latin1")] : []));
    files.sort((one, other) => other.readUInt32LE(8) - one.readUInt32LE(8));
    return files[0]?.subarray(24).toString("base64");
  }

  /** The link that *Share this world* gives. */
  async sharedLink(): Promise<string> {
    await this.page.getByRole("button", { name: "Share this world" }).click();
    const link = await this.page.getByLabel("To fly it").inputValue();
    await this.page.getByRole("button", { name: "Done" }).click();
    await this.started();
    await this.run(2);
    return link;
  }

  picture(): Promise<Buffer> {
    return pictureIn(this.page, SCREEN, 400);
  }
}

/** A game in mid-air, some steps after its last save. */
export async function inFlight(page: Page, code = CODE): Promise<Game> {
  const game = await Game.open(page, `#code=${code}`);
  await game.takeOff();
  await game.run(100);
  return game;
}

/** A game in the school's first puzzle. */
export async function inPuzzle(page: Page): Promise<Game> {
  const game = await Game.open(page);
  await game.runUntil("Title");
  await game.press("x");
  await game.runUntil("WorldReady");
  await game.press("x");
  expect(await game.scene()).toBe("Puzzle");
  return game;
}

/** The voyage that is saved after taking off, doing `steer`, and flying three steps. */
export async function voyageAfter(page: Page, steer: (game: Game) => Promise<void>) {
  await leave(page);
  await page.evaluate(() => localStorage.clear());
  const game = await Game.open(page, `#code=${CODE}`);
  await game.takeOff();
  await steer(game);
  await game.run(100);
  await game.hide();
  return game.savedVoyage();
}

// Plays the game on a display whose refreshes the test gives out, so that no test waits on a clock.

import type { Page } from "@playwright/test";
import { codeOf, expect, leave, pictureIn } from "./site";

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

  constructor(page: Page) {
    this.page = page;
  }

  /** Opens the play page, with the clock standing `clock` seconds into 2000. */
  static async open(page: Page, fragment = "", clock = 7): Promise<Game> {
    await page.addInitScript(fakeDevices, 946_684_800 + clock);
    await page.goto(`./${fragment}`);
    return new Game(page).started();
  }

  /** Waits for the game to take the focus, which it does as it starts. */
  async started(): Promise<Game> {
    await expect(this.page.locator(SCREEN)).toBeFocused();
    return this;
  }

  async run(frames: number): Promise<void> {
    await this.page.evaluate((times) => window.refresh(times), frames);
  }

  scene(): Promise<string | null> {
    return this.page.locator(SCREEN).getAttribute("data-scene");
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

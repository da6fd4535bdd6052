import { readFileSync } from "node:fs";
import { CODE, Game, voyageAfter } from "./game";
import { codeOf, desktop, expect, PHONE, pixelsOf, test } from "./site";

const LINK = `#code=${CODE}`;

for (const scenario of ["expedition", "round"]) {
  test(`a whole ${scenario} replayed on a gamepad ends on the desktop's frame`, async ({
    page,
  }, info) => {
    const [inputs, lastFrame] = [info.outputPath("inputs.txt"), info.outputPath("last.png")];
    desktop(
      "fly",
      `--scenario=${scenario}`,
      "--seed=7",
      "--inputs",
      inputs,
      "--last-frame",
      lastFrame,
    );
    const game = await Game.replay(page, readFileSync(inputs, "utf8"));
    expect(await game.scene()).toBe("Result");
    const oneBit = async (png: Buffer) => (await pixelsOf(page, png)).rgba.map((it) => it >> 7);
    const [here, there] = [
      await oneBit(await game.picture()),
      await oneBit(readFileSync(lastFrame)),
    ];
    expect(Buffer.compare(here, there)).toBe(0);
  });
}

test("the keys lead from a first launch into the air, the chart and the menu", async ({ page }) => {
  const game = await Game.open(page);
  await game.runUntil("Title");
  await game.press("z", "ArrowDown", "Enter");
  await game.runUntil("Picker");
  await game.press("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Space");
  await game.takeOff();
  await game.press("Backspace");
  expect(await game.scene()).toBe("Chart");
  await game.press("z", "m");
  expect(await game.scene()).toBe("SystemMenu");
  await game.press("ArrowUp", "x");
  expect(await game.scene(), "the last line is the title, not quit").toBe("Title");
  expect(await game.sharedLink()).toContain(`#code=${codeOf("eighty-days", 7)}`);
});

test("a notch of the wheel, a bumper and the left stick each climb as Up does", async ({
  page,
}) => {
  const climbed = await voyageAfter(page, (game) => game.press("ArrowUp"));
  expect(await voyageAfter(page, (game) => game.run(4))).not.toBe(climbed);
  const wheel = async (game: Game) => {
    await page.mouse.move(640, 400);
    const turned = page.evaluate(
      () => new Promise((done) => addEventListener("wheel", () => done(0))),
    );
    await page.evaluate(() => 0);
    await page.mouse.wheel(0, -120);
    await turned;
    await game.run(4);
  };
  const pad = (state: Partial<Window["pad"]>) => async (game: Game) => {
    await page.evaluate((state) => Object.assign(window.pad, state), state);
    await game.run(4);
    await page.evaluate(() => Object.assign(window.pad, { buttons: [], axes: [] }));
  };
  const bumper = Array.from({ length: 6 }, (_, number) => ({ pressed: number === 5 }));
  for (const steer of [wheel, pad({ buttons: bumper }), pad({ axes: [0.1, -0.9] })]) {
    expect(await voyageAfter(page, steer)).toBe(climbed);
  }
});

for (const [held, width, height] of [
  ["upright", 390, 664],
  ["on its side", 750, 342],
] as const) {
  test.describe(`on a phone held ${held}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("the buttons and the crank are in view, and work by touch", async ({ page }) => {
      const tap = (game: Game, name: string) => async () => {
        await page.getByRole("button", { name, exact: true }).tap();
        await game.run(4);
      };
      const game = await Game.open(page, LINK);
      await game.takeOff(tap(game, "A"));
      for (const part of await page.locator("#console button, .crank, .glass canvas").all()) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      await tap(game, "B")();
      expect(await game.scene()).toBe("Chart");
      await tap(game, "Menu")();
      expect(await game.scene()).toBe("SystemMenu");

      const crank = (degrees: number) => async (game: Game) => {
        const box = await page.locator(".crank").boundingBox();
        const { x, y, width } = box ?? { x: 0, y: 0, width: 0 };
        const fingers = await page.context().newCDPSession(page);
        for (const part of [0, 0.25, 0.5, 0.75, 1]) {
          // This passes due west, where the angle wraps round.
          const angle = ((150 + part * degrees) * Math.PI) / 180;
          const [east, south] = [Math.cos(angle), Math.sin(angle)].map(
            (it) => width * (0.5 + it / 3),
          );
          const touchPoints = [{ x: x + (east ?? 0), y: y + (south ?? 0) }];
          await fingers.send("Input.dispatchTouchEvent", {
            type: part ? "touchMove" : "touchStart",
            touchPoints,
          });
        }
        await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
        await game.run(4);
      };
      const [up, down] = [
        await voyageAfter(page, (game) => tap(game, "Up")()),
        await voyageAfter(page, (game) => tap(game, "Down")()),
      ];
      expect(up).not.toBe(down);
      expect(await voyageAfter(page, crank(60))).toBe(up);
      expect(await voyageAfter(page, crank(-60))).toBe(down);
    });
  });
}

test("the game runs 30 frames a second at any refresh rate, and forgives a stall", async ({
  page,
}) => {
  const game = await Game.open(page);
  await game.run(1);
  const framesIn = (seconds: number, hertz: number) =>
    page.evaluate(
      ([times = 0, hertz]) => {
        const before = window.pad.polls;
        window.refresh(times, hertz);
        return window.pad.polls - before;
      },
      [seconds * hertz, hertz],
    );
  for (const hertz of [24, 30, 50, 60, 75, 90, 120, 144, 240]) {
    expect(await framesIn(4, hertz), `at ${hertz} Hz`).toBe(120);
  }
  expect(await framesIn(10, 0.1)).toBe(3);
});

for (const deviceScaleFactor of [1, 1.25, 2.625]) {
  test(`the game fills its room, and each pixel has a solid core, at ${deviceScaleFactor} to the point`, async ({
    playwright,
    launchOptions,
    baseURL,
  }) => {
    // An emulated display lays the page out in points, and a real one in its own pixels.
    const display = [`--force-device-scale-factor=${deviceScaleFactor}`, "--window-size=1001,903"];
    const browser = await playwright.chromium.launch({
      ...launchOptions,
      args: [...(launchOptions.args ?? []), ...display],
    });
    const page = await browser.newPage({ baseURL, viewport: null });
    const game = await Game.open(page);
    await game.runUntil("Title");
    const frame = await pixelsOf(page, await game.picture());
    const shot = await pixelsOf(page, await page.screenshot());
    const box = await page.locator(".glass canvas").boundingBox();
    if (!box) throw new Error("The game is not in view.");
    const middle = (pixel: number, points: number) =>
      Math.floor((pixel + 0.5) * points * deviceScaleFactor);
    expect(box.width).toBeGreaterThan(0.9 * (await page.evaluate(() => innerWidth)));
    const isAt = (left: number, top: number) => {
      for (let at = 0; at < 400 * 240; at++) {
        const [x, y] = [
          middle(at % 400, box.width / 400),
          middle(Math.floor(at / 400), box.height / 240),
        ];
        const shown = shot.rgba[4 * ((top + y) * shot.width + left + x)] ?? -1;
        if (Math.abs(shown - (frame.rgba[4 * at] ?? 0)) > 24) return false;
      }
      return true;
    };
    const near = (points: number) =>
      [-1, 0, 1].map((it) => it + Math.round(points * deviceScaleFactor));
    expect(near(box.x).some((left) => near(box.y).some((top) => isAt(left, top)))).toBe(true);
    await browser.close();
  });
}

test("reduced motion holds the chart's dashes still", async ({ page }) => {
  const game = await Game.open(page, LINK);
  await game.takeOff();
  await game.press("z");
  const moves = async () => {
    await game.run(30);
    const before = await game.picture();
    await game.run(5);
    return !before.equals(await game.picture());
  };
  expect(await moves()).toBe(true);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await moves()).toBe(false);
});

test("the title needs no editor or sound, and sound follows the first gesture", async ({
  page,
}) => {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      document.body.dataset.heard += ` ${this.loop ? "loop" : "once"}:${Math.floor(this.buffer?.duration ?? 0)}`;
      start.apply(this, when);
    };
  });
  const game = await Game.open(page, LINK);
  await game.runUntil("WorldReady");
  expect(asked.filter((address) => /make|worker|examples|\.xsd|\.wav/.test(address))).toEqual([]);
  await game.press("ArrowLeft");
  const body = page.locator("body");
  await expect(body, "the title's tune has waited").toHaveAttribute("data-heard", /once:11/);
  expect(asked.filter((address) => address.includes("music-"))).toEqual([]);
  await game.takeOff();
  await game.run(60);
  await expect(body, "the wind").toHaveAttribute("data-heard", /loop:[1-4]\b/);
  await expect(body, "the music").toHaveAttribute("data-heard", /loop:4\d/);
  expect(asked.filter((address) => address.includes("music-"))).toHaveLength(1);
});

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { Game } from "./game";
import { desktop, expect, test } from "./site";

/** `crates/emulator/examples/share_puzzle.rs`, which plays the ARM binary in `dist/`. */
const DEVICE = process.env.WESTERLIES_DEVICE ?? "../target/debug/examples/share_puzzle";

function run(program: string, ...words: string[]): string {
  return execFileSync(program, words, { encoding: "utf8", stdio: "pipe" }).trim();
}

test("a puzzle solved on the ARM binary is read from its QR code and raced here", async ({
  page,
}, info) => {
  const picture = (name: string) => readFileSync(info.outputPath(name));
  mkdirSync(info.outputDir, { recursive: true });
  const [steps = "", par = ""] = run(DEVICE, info.outputDir).split(" ");
  expect(Number(steps)).toBeGreaterThan(par.length);
  const scanned = run("zbarimg", "--quiet", "--raw", "--nodbus", info.outputPath("share.png"));
  expect(desktop("replay", scanned)).toContain(`grade 7: solved in ${steps} steps`);

  // A link names the public site, which this copy stands in for. A bare line has to be pasted.
  const link = process.env.WESTERLIES_SITE ? new URL(scanned) : undefined;
  const game = await Game.open(page, link?.hash);
  if (!link) await game.pasteInBox(scanned);
  await game.runUntil("Challenge");
  expect(await game.shows(picture("challenge.png")), "the friend's steps").toBe(true);
  expect(await game.shows(picture("outcome.png"))).toBe(false);
  await game.press("x");
  await game.solve(par);
  expect(await game.shows(picture("outcome.png")), "by how much par won").toBe(true);
});

// The keyboard and the mouse wheel.

import type { Button } from "../../generated/westerlies";
import type { InputCollector } from "./input";

const BUTTONS: Record<string, Button> = {
  arrowleft: "left",
  arrowright: "right",
  arrowup: "up",
  arrowdown: "down",
  x: "a",
  enter: "a",
  " ": "a",
  z: "b",
  backspace: "b",
  m: "menu",
  escape: "menu",
};
/** A touchpad's scroll that counts as a notch. A wheel's notch is more, but counts as one. */
const PIXELS_PER_NOTCH = 50;

/** Listens to the whole window for as long as `isPlaying`. */
export function listenToKeys(
  input: InputCollector,
  root: HTMLElement,
  isPlaying: () => boolean,
): void {
  addEventListener("keydown", (event) => {
    // In a layout of another script, a letter is where a US keyboard has it.
    const key = /^[ -~]/.test(event.key) ? event.key : event.code.replace("Key", "");
    const button = BUTTONS[key.toLowerCase()];
    if (!button || !isPlaying() || belongsToPage(event, root)) return;
    event.preventDefault();
    if (!event.repeat) input.hold(event.code, button);
  });
  addEventListener("keyup", (event) => input.hold(event.code, undefined));
}

export function listenToWheel(input: InputCollector, screen: HTMLElement): void {
  const turn = (event: WheelEvent) => {
    // With Ctrl it zooms the page.
    if (event.ctrlKey) return;
    event.preventDefault();
    const isPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    const notches = -event.deltaY / (isPixels ? PIXELS_PER_NOTCH : 1);
    input.roll(Math.max(-1, Math.min(1, notches)));
  };
  screen.addEventListener("wheel", turn, { passive: false });
}

/** Whether a key is a shortcut, or is meant for a dialog, a link or a button. */
function belongsToPage(event: KeyboardEvent, root: HTMLElement): boolean {
  const dialog = document.querySelector("dialog[open]");
  const isOnControl = event.target instanceof Element && event.target.matches("a, button");
  return (
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    (dialog !== null && (event.key === "Escape" || !dialog.contains(root))) ||
    (isOnControl && (event.key === "Enter" || event.key === " "))
  );
}

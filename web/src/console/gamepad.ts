// Gamepads, by the standard mapping.

import type { Button } from "../../generated/westerlies";
import { direction, type InputCollector } from "./input";

const BUTTONS: [number, Button][] = [
  [0, "a"],
  [1, "b"],
  [9, "menu"],
  [12, "up"],
  [13, "down"],
  [14, "left"],
  [15, "right"],
];
/** The bumpers, and the notches that each is worth. */
const BUMPERS = [
  [4, -1],
  [5, 1],
] as const;
/** How far a stick must be pushed to count. */
const PUSHED = 0.6;

const bumpersDown = new Set<number>();

/** Reads them all as one. With none connected, that lets everything go. */
export function pollGamepads(input: InputCollector): void {
  const pads = connected();
  const isDown = (number: number) => pads.some((pad) => pad.buttons[number]?.pressed);
  for (const [number, button] of BUTTONS) {
    input.hold(`pad ${number}`, isDown(number) ? button : undefined);
  }
  for (const [number, notches] of BUMPERS) {
    if (isDown(number) && !bumpersDown.has(number)) input.roll(notches);
    if (isDown(number)) bumpersDown.add(number);
    else bumpersDown.delete(number);
  }
  const stick = (axis: number) =>
    pads
      .map(({ axes }) => [axes[axis] ?? 0, axes[axis + 1] ?? 0] as const)
      .find(([east, south]) => Math.hypot(east, south) > PUSHED);
  const [left, right] = [stick(0), stick(2)];
  input.hold("left stick", left && direction(...left));
  if (right) input.grip("right stick", ...right);
  else input.ungrip("right stick");
}

function connected(): Gamepad[] {
  try {
    // With no mapping, a pedal or a lever at rest would hold a direction.
    return navigator
      .getGamepads()
      .filter((pad): pad is Gamepad => pad !== null && pad.mapping !== "");
  } catch {
    // A frame may forbid them, and so may plain HTTP.
    return [];
  }
}

// The buttons and the crank on the page.

import type { Button } from "../../generated/westerlies";
import { find } from "../common/dom";
import { direction, type InputCollector } from "./input";

/** So near the hub, as a share of the crank's width, a finger's angle means nothing. */
const HUB = 0.08;
/** Likewise for the middle of the d-pad. */
const NO_DIRECTION = 0.1;

export function listenToFingers(input: InputCollector, root: HTMLElement): void {
  const buttons = [...root.querySelectorAll("button")];
  const held = new Map<string, Button | undefined>();
  const hold = (finger: string, button: Button | undefined) => {
    input.hold(finger, button);
    if (button) held.set(finger, button);
    else held.delete(finger);
    const down = [...held.values()];
    for (const it of buttons) it.classList.toggle("down", down.includes(it.value as Button));
  };
  const pad = find(".d-pad", HTMLElement, root);
  for (const element of buttons) {
    const button = element.value as Button;
    if (!pad.contains(element)) follow(element, (finger, at) => hold(finger, at && button));
    // A press by keyboard or screen reader comes with no pointer.
    element.addEventListener("click", (event) => event.detail === 0 && input.tap(button));
  }
  follow(pad, (finger, at) =>
    hold(finger, at && Math.hypot(...at) > NO_DIRECTION ? direction(...at) : undefined),
  );

  const arm = find(".arm", HTMLElement, root);
  follow(find(".crank", HTMLElement, root), (finger, at) => {
    if (!at || Math.hypot(...at) < HUB) return input.ungrip(finger);
    input.grip(finger, ...at);
    arm.style.rotate = `${Math.atan2(at[0], -at[1])}rad`;
  });
}

/**
 * Tells `listener` how far each finger that came down on `element` is from its middle, in widths,
 * and then that it has gone. It has also gone if the element moves, as when the phone is turned.
 */
function follow(
  element: HTMLElement,
  listener: (finger: string, at?: [east: number, south: number]) => void,
): void {
  const layouts = new Map<number, string>();
  const layout = () => JSON.stringify([element.getBoundingClientRect(), screen.orientation?.angle]);
  const report = ({ pointerId, clientX, clientY }: PointerEvent) => {
    if (layouts.get(pointerId) !== layout()) layouts.delete(pointerId);
    const { x, y, width, height } = element.getBoundingClientRect();
    const [east, south] = [(clientX - x - width / 2) / width, (clientY - y - height / 2) / width];
    listener(`finger ${pointerId}`, layouts.has(pointerId) ? [east, south] : undefined);
  };
  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    layouts.set(event.pointerId, layout());
    report(event);
  });
  element.addEventListener("pointermove", (event) => layouts.has(event.pointerId) && report(event));
  element.addEventListener("lostpointercapture", (event) => {
    if (event.target === element && layouts.delete(event.pointerId)) report(event);
  });
  // A long press must not open a menu, and a click must not take the keys from the game.
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  element.addEventListener("mousedown", (event) => event.preventDefault());
}

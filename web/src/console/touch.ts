// The buttons and the crank on the page.

import type { Button } from "../../generated/westerlies";
import { find } from "../common/dom";
import type { InputCollector } from "./input";

/** So near the hub, as a share of the crank's width, a finger's angle means nothing. */
const HUB = 0.08;

export function listenToFingers(input: InputCollector, root: HTMLElement): void {
  for (const element of root.querySelectorAll("button")) {
    const button = element.value as Button;
    follow(element, (finger, at) => {
      input.hold(finger, at && button);
      element.classList.toggle("down", at !== undefined);
    });
    // A press by keyboard or screen reader comes with no pointer.
    element.addEventListener("click", (event) => event.detail === 0 && input.tap(button));
  }

  const crank = find(".crank", HTMLElement, root);
  const arm = find(".arm", HTMLElement, root);
  follow(crank, (finger, at) => {
    const { left, top, width } = crank.getBoundingClientRect();
    const east = at ? at.clientX - left - width / 2 : 0;
    const south = at ? at.clientY - top - width / 2 : 0;
    if (Math.hypot(east, south) < HUB * width) return input.ungrip(finger);
    input.grip(finger, east, south);
    arm.style.rotate = `${Math.atan2(east, -south)}rad`;
  });
}

/** Tells `listener` where each finger that came down on `element` is, and then that it has gone. */
function follow(element: HTMLElement, listener: (finger: string, at?: PointerEvent) => void): void {
  const finger = (event: PointerEvent) => `finger ${event.pointerId}`;
  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    listener(finger(event), event);
  });
  element.addEventListener("pointermove", (event) => {
    if (element.hasPointerCapture(event.pointerId)) listener(finger(event), event);
  });
  element.addEventListener("lostpointercapture", (event) => listener(finger(event)));
  // A long press must not open a menu, and a click must not take the keys from the game.
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  element.addEventListener("mousedown", (event) => event.preventDefault());
}

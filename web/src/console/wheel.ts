// A mouse's wheel or a touchpad, as the crank.

import type { InputCollector } from "./input";

/** A touchpad's scroll that counts as a notch. Most wheels' notches are more, but count as one. */
const PIXELS_PER_NOTCH = 50;
/** A slow click of a wheel on a Mac. A touchpad starts with less, and sends a stream of them. */
const SLOW_CLICK_PIXELS = 4;
const STREAM_MILLISECONDS = 50;

/** Takes the wheel over `root` whenever it `isWanted` at that place. Otherwise the page scrolls. */
export function listenToWheel(
  input: InputCollector,
  root: HTMLElement,
  isWanted: (target: Node) => boolean,
): void {
  let last = Number.NEGATIVE_INFINITY;
  const turn = (event: WheelEvent) => {
    // With Ctrl it zooms the page.
    if (event.ctrlKey || !isWanted(event.target as Node)) return;
    event.preventDefault();
    const isAlone = event.timeStamp - last > STREAM_MILLISECONDS;
    last = event.timeStamp;
    const isClick =
      event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL ||
      Math.abs(event.deltaY) >= (isAlone ? SLOW_CLICK_PIXELS : PIXELS_PER_NOTCH);
    input.roll(isClick ? -Math.sign(event.deltaY) : -event.deltaY / PIXELS_PER_NOTCH);
  };
  root.addEventListener("wheel", turn, { passive: false });
}

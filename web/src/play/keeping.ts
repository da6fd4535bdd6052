// Says how long the saves will last, and offers the ways to make them last longer.

import { find } from "../common/dom";
import { askToLast, expiry, IS_INSTALLED, tellOnce } from "../common/lasting";
import { onPress } from "../common/notices";

/** Asks for lasting storage, now that there is something to keep. */
export function noteSave(): void {
  askToLast().then(showLasting, () => {});
}

export function offerKeeping(isEmpty: boolean, load: () => unknown): void {
  showLasting(false);
  navigator.storage?.persisted?.().then(showLasting, () => {});
  if (IS_INSTALLED && isEmpty) {
    const steps = "Choose Download saves there, and load that file here.";
    tellOnce("carrying", `Played in the browser? This copy has storage of its own. ${steps}`, {
      "Load saves…": load,
    });
  }
}

/** Shows a button whenever the browser offers to install the site. */
export function offerInstalling(): void {
  addEventListener("beforeinstallprompt", (event) => {
    const button = find("#install", HTMLElement);
    button.hidden = false;
    onPress("install", () => {
      button.hidden = true;
      return (event as Event & { prompt(): Promise<unknown> }).prompt();
    });
  });
}

function showLasting(isGranted: boolean): void {
  find("#lasting", HTMLElement).textContent =
    expiry() ??
    (isGranted
      ? "This browser keeps them until you clear its data."
      : "This browser may clear them if it runs short of room, so install the game or download a copy.");
}

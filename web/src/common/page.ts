// How either page starts.

import { find, IS_FRAMED } from "./dom";
import { warnOfExpiry } from "./lasting";
import { tellError } from "./notices";
import { workOffline } from "./offline";

/** Runs `main`, and says that the page is loading until that ends. */
export function startPage(main: () => Promise<void>): void {
  // A frame, as on itch.io, may forbid the page to scroll, but not its body.
  document.documentElement.classList.toggle("framed", IS_FRAMED);
  warnOfExpiry();
  main()
    .then(workOffline, tellError)
    .finally(() => find("#loading", HTMLElement).remove());
}

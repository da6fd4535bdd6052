// What passes between friends: a world or a result going out, and whatever is pasted in.

import { holdsFlight } from "../../generated/westerlies";
import { find } from "../common/dom";
import { linkInText, type Shared } from "../common/links";
import { attempt, onPress } from "../common/notices";
import { offer, offerResult } from "../common/sharing";
import type { Console } from "../console/console";
import { isInField } from "../console/keyboard";

export function offerSharing(game: Console): void {
  onPress("share", () => {
    const link = game.link();
    if (!link) throw new Error("Start a voyage first, and there will be a world to share.");
    game.pause();
    offer([link, { "To fly it": "index.html" }]);
  });
  onPress("copy-result", () => {
    const result = game.result();
    if (!result)
      throw new Error("Finish a puzzle or a voyage, and copy its result while it shows.");
    offerResult(result).click();
  });
  find("#sharing", HTMLDialogElement).onclose = () => game.focus();
}

/** Gives `open` what is put in the box or pasted on the page. Faulty text leaves the game alone. */
export function takePasting(game: Console, open: (link: Shared) => void): void {
  const box = find("#pasted", HTMLInputElement);
  find("#from-friend", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    attempt(() => {
      open(linkInText(box.value.toWellFormed()));
      box.value = "";
    });
  };
  const onPaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text").toWellFormed() ?? "";
    const isForDial = game.scene === "Dial" && !holdsFlight(text) && !/#pack=/i.test(text);
    if (!text || isForDial || isInField(event) || document.querySelector("dialog[open]")) return;
    event.stopPropagation();
    attempt(() => open(linkInText(text)));
  };
  addEventListener("paste", onPaste, { capture: true });
}

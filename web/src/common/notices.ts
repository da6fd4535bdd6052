// Messages for the player, at the top of the page or of the dialog that is open.

import { create, find } from "./dom";

const shown = new Map<string, HTMLElement>();

/** Shows `message` until it is dismissed, in place of the last one on that `topic`. */
export function tell(message: string, topic = "latest"): void {
  withdraw(topic);
  const close = create("button", { type: "button", onclick: () => withdraw(topic) }, "OK");
  const notice = create("div", { className: "notice", role: "alert" }, create("p", {}, message));
  notice.append(close);
  shown.set(topic, notice);
  (document.querySelector("dialog[open]") ?? find("#notices", HTMLElement)).prepend(notice);
}

export function withdraw(topic = "latest"): void {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

export function tellError(error: unknown): void {
  tell(error instanceof Error ? error.message : String(error));
}

/** Runs `action` when the button with this `id` is pressed, and tells of any failure. */
export function onPress(id: string, action: () => unknown): void {
  const button = find(`#${id}`, HTMLElement);
  button.onclick = () => attempt(action, button);
}

/** Runs `action`, showing any `button` as busy meanwhile, and tells of any failure. */
export function attempt(action: () => unknown, button?: HTMLElement): void {
  withdraw();
  button?.classList.add("busy");
  (async () => action())()
    .catch(tellError)
    .finally(() => button?.classList.remove("busy"));
}

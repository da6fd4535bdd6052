// Messages for the player, at the top of the page or of the dialog that is open.

import { create, find } from "./dom";

const shown = new Map<string, HTMLElement>();

export interface Telling {
  /** It takes the place of the last one on this. */
  topic?: string;
  /** Buttons besides OK, by their labels. Each dismisses it too. */
  actions?: Record<string, () => unknown>;
  onDismiss?: () => void;
  /** Where it stands, if it is about one part of the page. */
  beside?: HTMLElement;
}

/** Shows `message` until it is dismissed. */
export function tell(message: string, telling: Telling = {}): void {
  const { topic = "latest", actions, onDismiss, beside } = telling;
  withdraw(topic);
  const buttons = Object.entries({ ...actions, OK: onDismiss }).map(([label, action]) => {
    const onclick = () => {
      withdraw(topic);
      if (action) attempt(action);
    };
    return create("button", { type: "button", onclick }, label);
  });
  const notice = create("div", { className: "notice", role: "alert" }, create("p", {}, message));
  notice.append(...buttons);
  shown.set(topic, notice);
  (beside ?? document.querySelector("dialog[open]") ?? find("#notices", HTMLElement)).prepend(
    notice,
  );
  // A long dialog may have been scrolled to its foot.
  if (notice.closest("dialog")) notice.scrollIntoView({ block: "nearest" });
}

export function withdraw(topic = "latest"): void {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

export function tellError(error: unknown): void {
  tell(messageOf(error));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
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

// Whether this browser will keep what is stored, and what to do where it will not.

import { IS_FRAMED } from "./dom";
import { publicAddress } from "./links";
import { LocalStore } from "./local-store";
import { tell } from "./notices";

const told = new LocalStore("told");

export const IS_INSTALLED =
  matchMedia("(display-mode: standalone)").matches ||
  ("standalone" in navigator && navigator.standalone === true);

/** Safari, and every browser on an iPhone. Nothing that a page can ask tells of their limits. */
const IS_WEBKIT = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);

/** Why storage here is bound to be erased, and how to avoid that. */
export function expiry(): string | undefined {
  if (!IS_WEBKIT || IS_INSTALLED) return undefined;
  return IS_FRAMED
    ? "In a frame like this, Safari erases saves and drafts when it closes. Download them before you go."
    : "Safari erases saves and drafts after a week away. To keep them, choose Share, then Add to Home Screen (or Dock).";
}

/** Says so, until the player has dismissed that once. */
export function warnOfExpiry(): void {
  const [warning, site] = [expiry(), publicAddress()];
  const actions = IS_FRAMED && site ? { "Open in its own tab": () => open(site) } : undefined;
  if (warning) tellOnce("expiry", warning, actions);
}

export function tellOnce(
  topic: string,
  message: string,
  actions?: Record<string, () => unknown>,
): void {
  if (told.read().has(topic)) return;
  tell(message, { topic, actions, onDismiss: () => told.write(topic, "yes") });
}

let asked: Promise<boolean> | undefined;

/** Asks for storage that is never cleared for room. Firefox asks the player, so it waits for a save. */
export function askToLast(): Promise<boolean> {
  asked ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
  return asked;
}

// The keyboard and the clipboard.

import type { Button, Typed } from "../../generated/westerlies";
import { letterOf } from "../common/dom";
import type { InputCollector } from "./input";

/** By place, so that they are neighbours in every layout. */
const PLACES: Record<string, Button> = { KeyZ: "b", KeyX: "a" };
const LETTERS: Record<string, Button> = {
  arrowleft: "left",
  arrowright: "right",
  arrowup: "up",
  arrowdown: "down",
  x: "a",
  enter: "a",
  " ": "a",
  z: "b",
  backspace: "b",
  m: "menu",
  escape: "menu",
};

/** More characters than any flight's result has. */
const MOST_PASTED = 4000;

export interface KeyboardUser {
  isRunning(): boolean;
  /** Whether letters now spell a code. */
  isTyping(): boolean;
  type(typed: Typed): void;
  /** A key has been taken for the game. */
  onKey(event: KeyboardEvent): void;
}

export function buttonOf(event: KeyboardEvent): Button | undefined {
  return (event.key.length === 1 ? PLACES[event.code] : undefined) ?? LETTERS[letterOf(event)];
}

/** Listens to the whole window for as long as the game runs. */
export function listenToKeys(input: InputCollector, root: HTMLElement, user: KeyboardUser): void {
  addEventListener("keydown", (event) => {
    if (!user.isRunning() || belongsToPage(event, root)) return;
    const [typed, button] = [user.isTyping() && typedBy(event), buttonOf(event)];
    if (typed) user.type(typed);
    else if (!button) return;
    else if (!event.repeat) input.hold(`key ${event.code}`, button);
    event.preventDefault();
    user.onKey(event);
  });
  addEventListener("keyup", (event) => {
    // A Mac says nothing of keys that come up while Command is down.
    if (event.key === "Meta") input.release("key ");
    else input.hold(`key ${event.code}`, undefined);
  });
  addEventListener("paste", (event) => {
    if (!user.isRunning() || !user.isTyping() || isInField(event)) return;
    user.type({
      paste: event.clipboardData?.getData("text").slice(-MOST_PASTED).toWellFormed() ?? "",
    });
  });
}

function typedBy(event: KeyboardEvent): Typed | undefined {
  if (event.key === "Backspace") return "erase";
  if (event.key === "Escape") return "cancel";
  const character = letterOf(event);
  return character.length === 1 ? { character } : undefined;
}

export function isInField({ target }: Event): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

/** Whether a key is a shortcut, or is meant for a dialog, a field, a link or a button. */
export function belongsToPage(event: KeyboardEvent, root: HTMLElement): boolean {
  const dialog = document.querySelector("dialog[open]");
  const isOnControl = event.target instanceof Element && event.target.matches("a, button");
  return (
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    isInField(event) ||
    (dialog !== null && (event.key === "Escape" || !dialog.contains(root))) ||
    (isOnControl && (event.key === "Enter" || event.key === " "))
  );
}

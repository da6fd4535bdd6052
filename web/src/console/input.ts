// Gathers what every control does between one frame and the next.

import type { Button, FrameInput } from "../../generated/westerlies";

export class InputCollector {
  /** What each key, finger or gamepad button is holding. */
  readonly #held = new Map<string, Button>();
  #tapped: Button[] = [];
  /** Where each finger or stick on the crank last was, in degrees. */
  readonly #grips = new Map<string, number>();
  #degrees = 0;
  #notches = 0;

  /** Notes that `source` holds `button`, or with none that it has let go. */
  hold(source: string, button: Button | undefined): void {
    if (button && this.#held.get(source) !== button) this.#tapped.push(button);
    if (button) this.#held.set(source, button);
    else this.#held.delete(source);
  }

  tap(button: Button): void {
    this.#tapped.push(button);
  }

  /** Notes that `source` has the crank at this offset from its hub. */
  grip(source: string, east: number, south: number): void {
    const angle = (Math.atan2(south, east) * 180) / Math.PI;
    const turn = ((angle - (this.#grips.get(source) ?? angle) + 540) % 360) - 180;
    this.#grips.set(source, angle);
    this.#degrees += turn;
  }

  ungrip(source: string): void {
    this.#grips.delete(source);
  }

  /** Notes notches of a wheel, away from the player. Parts of one add up. */
  roll(notches: number): void {
    // What is left of a turn one way must not swallow the first notch back.
    if (notches * this.#notches < 0) this.#notches = Math.trunc(this.#notches);
    this.#notches += notches;
  }

  /** Lets go of all that sources whose names start so are holding. */
  release(prefix: string): void {
    for (const source of this.#held.keys())
      if (source.startsWith(prefix)) this.#held.delete(source);
  }

  /** Forgets everything, for when the releases will go elsewhere. */
  letGo(): void {
    this.take();
    this.#held.clear();
    this.#grips.clear();
  }

  /** One frame's input. */
  take(): FrameInput {
    const frame = {
      held: [...this.#held.values()],
      tapped: this.#tapped,
      crank: Math.round(this.#degrees),
      notches: Math.trunc(this.#notches),
    };
    this.#tapped = [];
    this.#degrees -= frame.crank;
    this.#notches -= frame.notches;
    return frame;
  }
}

/** The way that a stick or a thumb is pushed. */
export function direction(east: number, south: number): Button {
  if (Math.abs(east) > Math.abs(south)) return east > 0 ? "right" : "left";
  return south > 0 ? "down" : "up";
}

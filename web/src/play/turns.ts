// Lets one tab at a time run the game, so that two never save over each other.

export interface TurnEvents {
  /** Another tab has taken its turn. */
  onTaken(): void;
  /** The tab whose turn it was has closed. */
  onFree(): void;
}

export class Turns {
  readonly #channel = new BroadcastChannel("westerlies/turn");

  constructor(events: TurnEvents) {
    this.#channel.onmessage = ({ data }) => (data === "free" ? events.onFree() : events.onTaken());
  }

  take(): void {
    this.#channel.postMessage("mine");
  }

  end(): void {
    this.#channel.postMessage("free");
  }
}

/** Waits until the tab is in view. One that opens in the background must not stop another. */
export async function untilVisible(): Promise<void> {
  while (document.hidden) {
    await new Promise((resolve) => {
      document.addEventListener("visibilitychange", resolve, { once: true });
    });
  }
}

// Lets one tab at a time run the game, so that two never save over each other.

/** Calls `giveWay` whenever another tab takes its turn. The result takes this tab's. */
export function takeTurns(giveWay: () => void): () => void {
  const channel = new BroadcastChannel("westerlies/turn");
  channel.onmessage = giveWay;
  return () => channel.postMessage("mine");
}

/** Waits until the tab is in view. One that opens in the background must not stop another. */
export async function untilVisible(): Promise<void> {
  while (document.hidden) {
    await new Promise((resolve) => {
      document.addEventListener("visibilitychange", resolve, { once: true });
    });
  }
}

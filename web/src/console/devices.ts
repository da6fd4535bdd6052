// What the game asks of the browser.

import type { Devices } from "../../generated/westerlies";
import { siteAddress } from "../common/links";
import type { Speaker } from "./speaker";

export function devices(speaker: Speaker, copy: Devices["copy"]): Devices {
  let wakeLock: Promise<WakeLockSentinel | undefined> | undefined;
  return {
    play: (sound) => speaker.play(sound),
    stop: (sound) => speaker.stop(sound),
    setWind: (sound) => speaker.setWind(sound),
    setMusic: (sound, volume) => speaker.setMusic(sound, volume),
    setMuted: (isMuted) => speaker.setMuted(isMuted),
    keepAwake(isAwake) {
      wakeLock?.then((lock) => lock?.release()).catch(() => {});
      // If it is refused, the screen dims as it would on any page.
      wakeLock = isAwake ? navigator.wakeLock?.request().catch(() => undefined) : undefined;
    },
    prefersReducedMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
    site: siteAddress,
    copy,
    unixSeconds: () => Date.now() / 1000,
    secondsAheadOfUtc: () => -60 * new Date().getTimezoneOffset(),
    milliseconds: () => performance.now(),
  };
}

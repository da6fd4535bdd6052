// Runs a game on the page: its screen, its controls and its pace.

import {
  type Link,
  type NamedFile,
  Player,
  type Showing,
  type Start,
} from "../../generated/westerlies";
import { FittedCanvas, watchSize } from "../common/canvas";
import { find } from "../common/dom";
import { withFile } from "../common/links";
import { tell } from "../common/notices";
import { copyNow, offerResult } from "../common/sharing";
import markup from "./console.html?raw";
import { devices } from "./devices";
import { pollGamepads } from "./gamepad";
import { InputCollector } from "./input";
import { listenToKeys } from "./keyboard";
import { Legend } from "./legend";
import { Speaker } from "./speaker";
import { listenToFingers } from "./touch";
import { listenToWheel } from "./wheel";

/** A frame may run this early, or a 60 Hz display's jitter would make it skip and then double. */
const EARLY_MILLISECONDS = 2;
/** After a longer stall than this many frames, the game does not try to catch up. */
const MOST_FRAMES_OWED = 3;
const POINTING_MILLISECONDS = 4000;

export class Console {
  readonly #root: HTMLElement;
  readonly #screen: HTMLCanvasElement;
  readonly #picture: FittedCanvas;
  readonly #legend: Legend;
  readonly #input = new InputCollector();
  readonly #speaker = new Speaker();
  readonly #devices = devices(this.#speaker, (result) => this.#copy(result));
  readonly #onSave: (saves: NamedFile[]) => void;
  #player?: Player;
  #showing?: Showing;
  /** The world on the Share screen. The game cannot be asked while it is copying a result. */
  #sharedWorld?: Link;
  /** The display's next refresh, while the game runs. */
  #request?: number;

  /** Fills `root`. `onSave` is given all the saves whenever one changes. */
  constructor(root: HTMLElement, onSave: (saves: NamedFile[]) => void = () => {}) {
    root.innerHTML = markup;
    this.#root = root;
    this.#onSave = onSave;
    this.#screen = find("canvas", HTMLCanvasElement, root);
    const [bay, glass] = [find(".bay", HTMLElement, root), find(".glass", HTMLElement, root)];
    const keys = find(".keys", HTMLElement, root);
    this.#picture = new FittedCanvas(this.#screen);
    this.#legend = new Legend(keys);
    watchSize(bay, () => {
      const [frame, legend] = [2 * glass.clientTop, keys.offsetHeight];
      this.#picture.fit(bay.clientWidth - frame, bay.clientHeight - frame - legend);
    });
    listenToKeys(this.#input, root, {
      isRunning: () => this.isRunning,
      isTyping: () => this.#showing?.isTyping ?? false,
      type: (typed) => this.#player?.takeTyping(typed),
      onKey: (event) => {
        this.#legend.learn(event);
        this.#screen.scrollIntoView({ block: "nearest" });
      },
    });
    // In a menu, the wheel beside the picture is the way down the page.
    listenToWheel(this.#input, root, (target) => this.#showing?.isInPlay || glass.contains(target));
    pointToControls(root);
    // After a click, Enter and Space are the game's again.
    addEventListener("click", ({ detail, target }) => {
      const button = target instanceof Element && target.closest("button:not(dialog *)");
      if (detail > 0 && button && this.isRunning) this.#screen.focus({ preventScroll: true });
    });
    const pauseUnseen = (entries: IntersectionObserverEntry[]) => {
      if (this.#showing?.isInTheAir && (entries.at(-1)?.intersectionRatio ?? 1) < 0.5) this.pause();
    };
    new IntersectionObserver(pauseUnseen, { threshold: 0.5 }).observe(this.#screen);
    listenToFingers(this.#input, root);
    for (const gesture of ["keydown", "pointerup"]) {
      addEventListener(gesture, () => this.isRunning && this.#speaker.wake());
    }
    addEventListener("blur", () => this.pause());
    addEventListener("pagehide", () => this.pause());
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.pause();
      this.#speaker.setAsleep(document.hidden);
    });
  }

  get isRunning(): boolean {
    return this.#request !== undefined;
  }

  /** The name of what is on the screen. */
  get scene(): string | undefined {
    return this.#showing?.scene;
  }

  /** The link for the world in view, or else that of the last voyage. It throws if none would do. */
  link(): Link | undefined {
    return this.#player?.link();
  }

  /** The result on the screen, if one is, as the lines that a player copies. */
  result(): string | undefined {
    const result = this.#player?.result();
    return result && withFile(result, this.#worldIfKnown());
  }

  /** Starts afresh, dropping any game unsaved. It throws if `start` has a faulty link. */
  start(start: Start): void {
    const player = new Player(this.#devices, start);
    this.discard();
    this.#player = player;
    this.#speaker.setMuted(false);
    this.resume();
  }

  /** Ends any game, unsaved. */
  discard(): void {
    this.#halt();
    this.#player?.free();
    this.#player = undefined;
    this.#showing = undefined;
  }

  /** Pauses any flight, and saves. */
  pause(): void {
    if (!this.isRunning) return;
    this.#input.letGo();
    this.#player?.lock();
    this.#save();
  }

  /** Saves, and runs no more frames until `resume`. */
  stop(): void {
    this.pause();
    this.#halt();
  }

  resume(): void {
    if (this.isRunning) return;
    const period = 1000 / Player.frameRate();
    let [owed, last] = [period, Number.POSITIVE_INFINITY];
    const refresh = (now: number) => {
      this.#request = requestAnimationFrame(refresh);
      owed = Math.min(owed + Math.max(0, now - last), MOST_FRAMES_OWED * period);
      last = now;
      const frames = Math.floor((owed + EARLY_MILLISECONDS) / period);
      owed -= frames * period;
      try {
        if (frames > 0) this.#run(frames);
      } catch (error) {
        this.#halt();
        tell(`The game has stopped. Reload to go on from your last save. (${error})`);
      }
    };
    this.#input.letGo();
    this.#request = requestAnimationFrame(refresh);
    this.focus();
  }

  focus(): void {
    this.#screen.focus({ preventScroll: true });
    // A page that has only just loaded in a frame must not scroll the one that holds it.
    if (navigator.userActivation?.isActive) this.#screen.scrollIntoView({ block: "nearest" });
  }

  #run(frames: number): void {
    if (!this.#player) return;
    let hasChanged = false;
    for (let frame = 0; frame < frames; frame++) {
      pollGamepads(this.#input);
      const input = this.#input.take();
      // A gamepad's press is a gesture that sends no event.
      if (input.tapped.length > 0) this.#speaker.wake();
      hasChanged = this.#player.update(input) || hasChanged;
    }
    if (hasChanged) this.#picture.show(this.#player.picture());
    const showing = this.#player.showing();
    if (showing.scene !== this.#showing?.scene) {
      this.#showing = showing;
      this.#screen.dataset.scene = showing.scene;
      this.#root.classList.toggle("in-the-air", showing.isInTheAir);
      this.#legend.show(showing);
      if (showing.scene === "Share") this.#sharedWorld = this.#worldIfKnown();
    }
    this.#save();
  }

  #copy(result: string): boolean {
    const text = withFile(result, this.#sharedWorld);
    if (copyNow(text)) return true;
    // The dialog takes the keyboard, and the game must have ended its frame by then.
    queueMicrotask(() => offerResult(text));
    return false;
  }

  /** A result is still worth sharing if its draft has since been changed or deleted. */
  #worldIfKnown(): Link | undefined {
    try {
      return this.link();
    } catch {
      return undefined;
    }
  }

  #save(): void {
    const saves = this.#player?.changedSaves();
    if (saves) this.#onSave(saves);
  }

  #halt(): void {
    cancelAnimationFrame(this.#request ?? 0);
    this.#request = undefined;
    this.#speaker.stopAll();
    this.#devices.keepAwake(false);
  }
}

/** The game's menus look like buttons, so a press on them says where the real ones are. */
function pointToControls(root: HTMLElement): void {
  const [glass, pointer] = [find(".glass", HTMLElement, root), find(".pointer", HTMLElement, root)];
  let timer: number | undefined;
  const hide = () => {
    pointer.hidden = true;
  };
  glass.onclick = () => {
    pointer.hidden = false;
    clearTimeout(timer);
    timer = window.setTimeout(hide, POINTING_MILLISECONDS);
  };
  addEventListener("keydown", hide);
  addEventListener("pointerdown", hide);
}

// Runs a game on the page: its screen, its controls and its pace.

import { type Link, type NamedFile, Player, type Start } from "../../generated/westerlies";
import { fit, show, watchSize } from "../common/canvas";
import { find } from "../common/dom";
import { tell } from "../common/notices";
import markup from "./console.html?raw";
import { devices } from "./devices";
import { pollGamepads } from "./gamepad";
import { InputCollector } from "./input";
import { listenToKeys, listenToWheel } from "./keyboard";
import { Speaker } from "./speaker";
import { listenToFingers } from "./touch";

/** A frame may run this early, or a 60 Hz display's jitter would make it skip and then double. */
const EARLY_MILLISECONDS = 2;
/** After a longer stall than this many frames, the game does not try to catch up. */
const MOST_FRAMES_OWED = 3;

export class Console {
  readonly #screen: HTMLCanvasElement;
  readonly #input = new InputCollector();
  readonly #speaker = new Speaker();
  readonly #devices = devices(this.#speaker);
  readonly #onSave: (saves: NamedFile[]) => void;
  #player?: Player;
  /** The display's next refresh, while the game runs. */
  #request?: number;

  /** Fills `root`. `onSave` is given all the saves whenever one changes. */
  constructor(root: HTMLElement, onSave: (saves: NamedFile[]) => void = () => {}) {
    root.innerHTML = markup;
    this.#onSave = onSave;
    this.#screen = find("canvas", HTMLCanvasElement, root);
    const [bay, glass] = [find(".bay", HTMLElement, root), find(".glass", HTMLElement, root)];
    const keys = find(".keys", HTMLElement, root);
    watchSize(bay, () => {
      // The frame may run off the sides, if that lets the screen be a size larger.
      fit(
        this.#screen,
        bay.clientWidth,
        bay.clientHeight - 2 * glass.clientTop - keys.offsetHeight,
      );
    });
    listenToKeys(this.#input, root, () => this.isRunning);
    listenToWheel(this.#input, glass);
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

  /** The link for the world in view, or else that of the last voyage. It throws if none would do. */
  link(): Link | undefined {
    return this.#player?.link();
  }

  /** Starts afresh, dropping any game unsaved. It throws if `start` has a faulty link. */
  start(start: Start): void {
    const player = new Player(this.#devices, start);
    this.#halt();
    this.#player?.free();
    this.#player = player;
    this.#speaker.setMuted(false);
    this.resume();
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
    if (hasChanged) show(this.#screen, this.#player.picture());
    const scene = this.#player.scene();
    if (this.#screen.dataset.scene !== scene) this.#screen.dataset.scene = scene;
    this.#save();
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

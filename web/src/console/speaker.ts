// The game's sounds. None is fetched before the first gesture, and music not until it is wanted.

const FILES = import.meta.glob<string>(["../../../assets/sounds/*.wav", "!**/launch.wav"], {
  query: "?url",
  import: "default",
  eager: true,
});
const ADDRESSES = new Map(
  Object.entries(FILES).map(([path, address]) => [path.replace(/.*\/|\.wav$/g, ""), address]),
);
const isMusic = (sound: string) => /^music-|-tune$/.test(sound);
/** An effect that could not start sooner than this is dropped. A tune waits. */
const LATE_MILLISECONDS = 250;
const WIND_FADE_SECONDS = 0.3;

interface Voice {
  source: AudioBufferSourceNode;
  gain: GainNode;
  /** When it would have started, had it played from its beginning. */
  start: number;
}

export class Speaker {
  #output?: { context: AudioContext; master: GainNode };
  readonly #buffers = new Map<string, AudioBuffer>();
  readonly #fetched = new Set<string>();
  /** The sounds that are to be heard, and those of them that have started. */
  readonly #wanted = new Map<string, { volume: number; loop: boolean; since: number }>();
  readonly #voices = new Map<string, Voice>();
  /** How many seconds into it each loop was paused. */
  readonly #places = new Map<string, number>();
  #wind?: string;
  #isMuted = false;

  /** Starts the sound if the player has made a gesture. */
  wake(): void {
    if (!this.#output && navigator.userActivation?.hasBeenActive !== false) {
      const context = new AudioContext();
      const master = new GainNode(context, { gain: this.#isMuted ? 0 : 1 });
      master.connect(context.destination);
      this.#output = { context, master };
      for (const sound of ADDRESSES.keys()) {
        if (!isMusic(sound) || this.#wanted.has(sound)) this.#fetch(sound);
      }
    }
    // A phone suspends it again for a call.
    if (this.#output?.context.state !== "running") this.setAsleep(false);
  }

  play(sound: string): void {
    this.stop(sound);
    this.#want(sound, 1, false);
  }

  stop(sound: string, fadeSeconds = 0): void {
    const [voice, now] = [this.#voices.get(sound), this.#output?.context.currentTime ?? 0];
    this.#wanted.delete(sound);
    this.#voices.delete(sound);
    if (voice?.source.loop) this.#places.set(sound, now - voice.start);
    voice?.gain.gain.setTargetAtTime(0, now, fadeSeconds / 3);
    voice?.source.stop(now + 2 * fadeSeconds);
  }

  stopAll(): void {
    for (const sound of this.#wanted.keys()) this.stop(sound);
  }

  /** Holds every sound where it is, for a tab that is hidden, or lets them go on. */
  setAsleep(isAsleep: boolean): void {
    const context = this.#output?.context;
    (isAsleep ? context?.suspend() : context?.resume())?.catch(() => {});
  }

  setWind(sound: string | undefined): void {
    if (this.#wind) this.stop(this.#wind, WIND_FADE_SECONDS);
    this.#wind = sound;
    if (sound) this.#want(sound, 1, true);
  }

  setMusic(sound: string, volume: number): void {
    if (volume > 0) this.#want(sound, volume / 100, true);
    else this.stop(sound);
  }

  setMuted(isMuted: boolean): void {
    this.#isMuted = isMuted;
    if (this.#output) this.#output.master.gain.value = isMuted ? 0 : 1;
  }

  #want(sound: string, volume: number, loop: boolean): void {
    this.#wanted.set(sound, { volume, loop, since: performance.now() });
    const voice = this.#voices.get(sound);
    if (voice) voice.gain.gain.value = volume;
    else if (this.#buffers.has(sound)) this.#start(sound);
    else this.#fetch(sound);
  }

  #fetch(sound: string): void {
    const [context, address] = [this.#output?.context, ADDRESSES.get(sound)];
    if (!context || !address || this.#fetched.has(sound)) return;
    this.#fetched.add(sound);
    fetch(address)
      .then(async (response) => {
        this.#buffers.set(sound, await context.decodeAudioData(await response.arrayBuffer()));
        this.#start(sound);
      })
      // A lost sound is no reason to stop the game. It is tried again when next it is wanted.
      .catch(() => setTimeout(() => this.#fetched.delete(sound), 5000));
  }

  #start(sound: string): void {
    const [wanted, buffer] = [this.#wanted.get(sound), this.#buffers.get(sound)];
    if (!wanted || !buffer || !this.#output) return;
    const [{ volume, loop, since }, { context, master }] = [wanted, this.#output];
    if (!loop && !isMusic(sound) && performance.now() - since > LATE_MILLISECONDS) return;
    const isWind = sound === this.#wind;
    const source = new AudioBufferSourceNode(context, { buffer, loop });
    const gain = new GainNode(context, { gain: isWind ? 0 : volume });
    if (isWind) gain.gain.setTargetAtTime(volume, context.currentTime, WIND_FADE_SECONDS / 3);
    const place = loop ? (this.#places.get(sound) ?? 0) % buffer.duration : 0;
    source.connect(gain).connect(master);
    source.start(0, place);
    this.#voices.set(sound, { source, gain, start: context.currentTime - place });
  }
}

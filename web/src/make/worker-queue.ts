// A worker that does one job at a time, and is replaced if an unwanted one goes on too long.

import { type Remote, wrap } from "comlink";
import type { Jobs } from "./worker";

type Job<T> = (jobs: Remote<Jobs>) => Promise<T>;

export class WorkerQueue {
  readonly #module: WebAssembly.Module;
  readonly #patience: number;
  #worker?: { thread: Worker; jobs: Remote<Jobs>; failure: Promise<never> };
  #last: Promise<unknown> = Promise.resolve();
  /** Tells the latest job that it has been replaced. */
  #replace = () => {};

  /** `patience` is the milliseconds for which a job may keep a newer one waiting. */
  constructor(module: WebAssembly.Module, patience = 200) {
    this.#patience = patience;
    this.#module = module;
  }

  /** Runs `job` in place of the last one, which may then come to nothing. */
  run<T>(job: Job<T>): Promise<T | undefined> {
    this.cancel();
    let isReplaced = false;
    const replaced = new Promise<void>((resolve) => {
      this.#replace = () => {
        isReplaced = true;
        setTimeout(resolve, this.#patience);
      };
    });
    const unlessReplaced: Job<T | undefined> = async (jobs) => {
      if (isReplaced) return undefined;
      const outcome = await Promise.race([job(jobs).then((value) => ({ value })), replaced]);
      if (!outcome) this.#discard();
      return outcome?.value;
    };
    const result = this.#last.then(() => this.#start(unlessReplaced));
    this.#last = result.catch(() => {});
    return result;
  }

  /** Gives up on the last job that was given. */
  cancel(): void {
    this.#replace();
  }

  async #start<T>(job: Job<T>): Promise<T> {
    this.#worker ??= this.#spawn();
    try {
      return await Promise.race([job(this.#worker.jobs), this.#worker.failure]);
    } catch (error) {
      // Rust throws a plain Error to refuse. Any other kind may have left the module unsound.
      if ((error as Error).name !== "Error") this.#discard();
      throw error;
    }
  }

  #spawn() {
    const thread = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const jobs = wrap<Jobs>(thread);
    const failure = new Promise<never>((_, reject) => {
      const fail = () => reject(new TypeError("The map maker could not start. Try a reload."));
      thread.onerror = fail;
      jobs.load(this.#module).catch(fail);
    });
    return { thread, jobs, failure };
  }

  #discard(): void {
    this.#worker?.thread.terminate();
    this.#worker = undefined;
  }
}

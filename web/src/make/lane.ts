// A worker that does one job at a time, and is replaced if an unwanted one goes on too long.

import { type Remote, wrap } from "comlink";
import type { Jobs } from "./worker";

type Job<T> = (jobs: Remote<Jobs>) => Promise<T>;

/** How long a job may keep a newer one waiting. A new worker takes about as long to start. */
const PATIENCE_MILLISECONDS = 200;

export class Lane {
  readonly #module: WebAssembly.Module;
  #worker?: { thread: Worker; jobs: Remote<Jobs>; failure: Promise<never> };
  #last: Promise<unknown> = Promise.resolve();
  /** Tells the latest job that it has been replaced. */
  #replace = () => {};

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  /** Runs `job` after those before it. */
  queue<T>(job: Job<T>): Promise<T> {
    const result = this.#last.then(() => this.#run(job));
    this.#last = result.catch(() => {});
    return result;
  }

  /** Runs `job` in place of the last one given here, which may then come to nothing. */
  latest<T>(job: Job<T>): Promise<T | undefined> {
    this.cancel();
    let isReplaced = false;
    const replaced = new Promise<void>((resolve) => {
      this.#replace = () => {
        isReplaced = true;
        setTimeout(resolve, PATIENCE_MILLISECONDS);
      };
    });
    return this.queue(async (jobs) => {
      if (isReplaced) return undefined;
      const outcome = await Promise.race([job(jobs).then((value) => ({ value })), replaced]);
      if (!outcome) this.#discard();
      return outcome?.value;
    });
  }

  /** Gives up on the last job that `latest` was given. */
  cancel(): void {
    this.#replace();
  }

  async #run<T>(job: Job<T>): Promise<T> {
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

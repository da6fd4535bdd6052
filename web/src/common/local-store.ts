// A part of the browser's local storage, which may be blocked or full.
//
// Local storage is used because it is written at once, even by a tab that is closing.

export class LocalStore {
  readonly #prefix: string;
  readonly #area: "localStorage" | "sessionStorage";

  /** One that is `forThisTab` lasts through a reload, and no other tab sees it. */
  constructor(name: string, { forThisTab = false } = {}) {
    this.#area = forThisTab ? "sessionStorage" : "localStorage";
    // Other sites may share the origin, as they do on itch.io.
    this.#prefix = `westerlies/${name}/`;
  }

  /** All that it holds, which is nothing if storage is blocked. */
  read(): Map<string, string> {
    try {
      const storage = window[this.#area];
      const own = Object.keys(storage).filter((key) => key.startsWith(this.#prefix));
      const entry = (key: string) => [key.slice(this.#prefix.length), storage[key]] as const;
      return new Map(own.sort().map(entry));
    } catch {
      return new Map();
    }
  }

  /** Stores or removes a value, and says why if that fails. */
  write(key: string, value: string | undefined): "full" | "blocked" | undefined {
    try {
      if (value === undefined) window[this.#area].removeItem(this.#prefix + key);
      else window[this.#area].setItem(this.#prefix + key, value);
      return undefined;
    } catch (error) {
      return error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  /** Calls `listener` when another tab changes it. */
  watch(listener: () => void): void {
    addEventListener("storage", ({ key }) => {
      if (key === null || key.startsWith(this.#prefix)) listener();
    });
  }
}

// The line under the picture that says what each key now does.

import type { Showing } from "../../generated/westerlies";
import { create } from "../common/dom";

interface LayoutReader {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

export class Legend {
  readonly #line: HTMLElement;
  /** What the keys for B and A are marked with, as far as is known. */
  readonly #caps = new Map([
    ["KeyZ", "Z"],
    ["KeyX", "X"],
  ]);
  #showing?: Showing;

  constructor(line: HTMLElement) {
    this.#line = line;
    (navigator as LayoutReader).keyboard
      ?.getLayoutMap()
      .then((layout) => {
        for (const [code, key] of layout) this.learn({ code, key });
      })
      .catch(() => {});
  }

  /** Notes what a key types. Only Chromium says before it is pressed. */
  learn({ code, key }: { code: string; key: string }): void {
    const cap = key.toUpperCase();
    if (!this.#caps.has(code) || key.length > 1 || this.#caps.get(code) === cap) return;
    this.#caps.set(code, cap);
    if (this.#showing) this.show(this.#showing);
  }

  show(showing: Showing): void {
    this.#showing = showing;
    const entry = (key: string, meaning: Node | string) =>
      create("span", {}, create("kbd", {}, key), " ", meaning);
    const [b = "", a = ""] = showing.isTyping ? ["Esc", "Enter"] : this.#caps.values();
    this.#line.replaceChildren(
      ...showing.legend.map(([key, meaning]) => entry(key, meaning)),
      entry(b, create("b", {}, "B")),
      entry(a, create("b", {}, "A")),
      ...(showing.isTyping ? [] : [entry("M", "menu")]),
    );
  }
}

// The seed, the layer in view, and what is drawn over it.

import type { RingPreview, View } from "../../generated/westerlies";
import { find } from "../common/dom";
import type { Palette } from "./palette";

export interface ControlEvents {
  onSeed(): void;
  onLook(): void;
}

export class Controls {
  readonly #seedField = find("#seed", HTMLInputElement);
  readonly #anotherSeed = find("#another-seed", HTMLButtonElement);
  readonly #layers = find("#layers", HTMLFieldSetElement);
  readonly #par = find("#par", HTMLInputElement);
  readonly #names = find("#names", HTMLInputElement);
  readonly #palette: Palette;
  /** The seed that was asked for. While a scenario has its own, the field shows that. */
  #seed = 1;

  constructor(palette: Palette, events: ControlEvents) {
    this.#palette = palette;
    const choose = (seed: number) => {
      this.setSeed(seed);
      events.onSeed();
    };
    this.#seedField.oninput = () =>
      this.#seedField.reportValidity() && choose(this.#seedField.valueAsNumber);
    this.#anotherSeed.onclick = () => choose(Math.floor(Math.random() * 100_000));
    this.#names.onchange = events.onLook;
    this.#par.onchange = () => {
      find("#par-key", HTMLElement).hidden = !this.#par.checked;
      events.onLook();
    };
    this.#layers.onchange = () => {
      palette.showLayer(this.look.layer);
      this.#names.disabled = !["ground", "weather"].includes(this.look.layer);
      events.onLook();
    };
    palette.showLayer(this.look.layer);
  }

  get look(): Omit<View, "text"> {
    return {
      seed: this.#seed,
      layer: find(":checked", HTMLInputElement, this.#layers).value,
      par: this.#par.checked,
      names: this.#names.checked,
    };
  }

  setSeed(seed: number): void {
    this.#seed = seed;
    this.#showSeed(undefined);
  }

  /** Offers only what can change the picture of `ring`. */
  suit({ fixedSeed, isTerrain, ownBrushes }: RingPreview): void {
    this.#palette.offerOwn(ownBrushes);
    if (fixedSeed !== undefined || this.#seedField.disabled) this.#showSeed(fixedSeed);
    if (isTerrain) find('[value="ground"]', HTMLInputElement, this.#layers).click();
    this.#layers.disabled = this.#par.disabled = isTerrain;
  }

  #showSeed(fixed: number | undefined): void {
    const seed = fixed ?? this.#seed;
    if (this.#seedField.valueAsNumber !== seed) this.#seedField.valueAsNumber = seed;
    this.#seedField.disabled = this.#anotherSeed.disabled = fixed !== undefined;
  }
}

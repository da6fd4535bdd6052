// The ring's maps in a row, the choice of one, and the slider through its steps.

import type { MapPreview, RingPreview, View } from "../../generated/westerlies";
import { show } from "../common/canvas";
import { create, find } from "../common/dom";
import { tellError } from "../common/notices";
import type { MapCanvas } from "./map-canvas";
import type { WorkerQueue } from "./worker-queue";

export class Ring {
  readonly #row = find("#ring", HTMLElement);
  readonly #slider = find("#step", HTMLInputElement);
  readonly #stepName = find("#step-name", HTMLElement);
  readonly #mapCanvas: MapCanvas;
  readonly #queue: WorkerQueue;
  readonly #onChoose: (map: MapPreview) => void;
  #preview?: RingPreview;
  #view?: View;
  #chosen = 0;

  /** `onChoose` hears of a map that the player picks from the row. */
  constructor(mapCanvas: MapCanvas, queue: WorkerQueue, onChoose: (map: MapPreview) => void) {
    this.#mapCanvas = mapCanvas;
    this.#queue = queue;
    this.#onChoose = onChoose;
    this.#slider.oninput = () => this.#showStep().catch(tellError);
  }

  /** What is shown, which is the last that gave a picture. */
  get view(): View | undefined {
    return this.#view;
  }

  /** Whether that is terrain alone, if anything is shown. */
  get isTerrain(): boolean | undefined {
    return this.#preview?.isTerrain;
  }

  get #maps(): MapPreview[] {
    return this.#preview?.maps ?? [];
  }

  show(ring: RingPreview, view: View): void {
    this.#preview = ring;
    this.#view = view;
    // The buttons stay, so that the one with the focus keeps it.
    while (this.#row.children.length > ring.maps.length) this.#row.lastChild?.remove();
    for (const [index, { picture, title }] of ring.maps.entries()) {
      const label = this.#row.children[index] ?? this.#row.appendChild(this.#thumbnail(index));
      show(find("canvas", HTMLCanvasElement, label), picture);
      Object.assign(find("span", HTMLElement, label), { textContent: title, title });
    }
    this.#choose(Math.min(this.#chosen, ring.maps.length - 1));
  }

  clear(): void {
    this.#preview = undefined;
    this.#view = undefined;
    this.#row.replaceChildren();
    this.#choose(0);
  }

  /** Chooses the map that is written on this line, if the ring has it. */
  followLine(line: number): void {
    const holds = (map: MapPreview) => map.line <= line && line < (map.nextLine ?? line + 1);
    const index = this.#maps.findIndex(holds);
    if (index >= 0 && index !== this.#chosen) this.#choose(index);
  }

  #thumbnail(index: number): HTMLElement {
    const input = create("input", { type: "radio", name: "map" });
    input.onchange = () => {
      const map = this.#choose(index);
      if (map) this.#onChoose(map);
    };
    return create("label", {}, input, create("canvas"), create("span"));
  }

  #choose(index: number): MapPreview | undefined {
    const [map, input] = [this.#maps[index], this.#row.querySelectorAll("input")[index]];
    this.#chosen = index;
    if (input) input.checked = true;
    // The last stop is the finished map, with its weather and names.
    this.#slider.max = String(map ? map.steps + 1 : 0);
    this.#slider.value = this.#slider.max;
    this.#slider.disabled = !map;
    this.#mapCanvas.show(map);
    this.#nameStep(map ? "finished" : "");
    return map;
  }

  async #showStep(): Promise<void> {
    const [view, index, steps] = [this.#view, this.#chosen, this.#slider.valueAsNumber];
    const map = this.#maps[index];
    if (!view || !map || steps > map.steps) {
      this.#choose(index);
      return;
    }
    const step = await this.#queue.run((jobs) => jobs.drawStep(view, index, steps));
    const isWanted = map === this.#maps[this.#chosen] && this.#slider.valueAsNumber <= map.steps;
    if (!step || !isWanted) return;
    this.#mapCanvas.showPicture(step.picture);
    this.#nameStep(step.name ? `${steps} of ${map.steps}: ${step.name}` : "blank");
  }

  #nameStep(name: string): void {
    this.#stepName.textContent = name;
    this.#slider.ariaValueText = name;
  }
}

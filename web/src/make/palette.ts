// The brushes of the layer in view, and what the pointer does with them.

import { type BrushSample, brushes } from "../../generated/westerlies";
import { show } from "../common/canvas";
import { create, find } from "../common/dom";

export interface Brush {
  /** Its place among all the brushes. */
  number: number;
  isSingle: boolean;
  isOutpost: boolean;
  /** One tile of its paint. An eraser has none. */
  sample: HTMLCanvasElement | undefined;
}

export type Tool = "draw" | "fill" | "pick";

export class Palette {
  readonly #box = find("#brushes", HTMLElement);
  readonly #tools = find("#tools", HTMLElement);
  readonly #caption = find("#brush-name", HTMLElement);
  readonly #brushes = brushes();
  /** The brushes for the scenario's own tiles. */
  #own: BrushSample[] = [];
  #layer = "";
  /** The tool that the eyedropper gives way to. */
  #painter: Tool = "draw";
  /** The brush in hand. With none, the pointer only looks. */
  brush?: Brush;
  /** It is called when that changes. */
  onBrush = () => {};

  constructor() {
    this.#tools.onchange = () => {
      if (this.tool !== "pick") this.#painter = this.tool;
    };
  }

  get tool(): Tool {
    return find(":checked", HTMLInputElement, this.#tools).value as Tool;
  }

  /** Takes up the brush with this `number`, if the layer has it, and is ready to paint with it. */
  pick(number: number | undefined): void {
    this.#box.querySelector<HTMLInputElement>(`[value="${number}"]`)?.click();
  }

  /** Offers the brushes of `layer`, with none in hand. */
  showLayer(layer: string): void {
    this.#layer = layer;
    const all = [...this.#brushes, ...this.#own];
    const choices = all.flatMap(({ layer: own, name, picture, ...kind }, number) => {
      const sample = picture && show(create("canvas"), picture);
      return own === layer ? [this.#choice(name, { ...kind, number, sample })] : [];
    });
    const look = this.#choice("look", undefined);
    this.#box.replaceChildren(this.#caption, look, ...choices);
    // A click on its label would take the focus from the text.
    find("input", HTMLInputElement, look).click();
  }

  /** Offers the brushes for the scenario's `own` tiles too. The one in hand stays, if it can. */
  offerOwn(own: BrushSample[]): void {
    if (JSON.stringify(own) === JSON.stringify(this.#own)) return;
    const held = this.#box.querySelector(":checked")?.ariaLabel;
    this.#own = own;
    this.showLayer(this.#layer);
    const inputs = Array.from(this.#box.querySelectorAll("input"));
    inputs.find((input) => input.ariaLabel === held)?.click();
  }

  #choice(name: string, brush: Brush | undefined): HTMLElement {
    const input = create("input", {
      type: "radio",
      name: "brush",
      ariaLabel: name,
      value: `${brush?.number ?? name}`,
    });
    input.onchange = () => {
      this.brush = brush;
      this.#caption.textContent = brush ? `Paint: ${name}` : "Pick a brush";
      find("#map", HTMLElement).classList.toggle("painting", brush !== undefined);
      this.onBrush();
    };
    input.onclick = () => {
      find(`[value="${this.#painter}"]`, HTMLInputElement, this.#tools).checked = true;
    };
    const face = brush?.sample ?? create("span", { className: name });
    return create("label", { title: name }, input, face);
  }
}

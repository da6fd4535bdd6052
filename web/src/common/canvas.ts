// Puts Rust's pictures on canvases, and keeps them sharp at any size.

import type { Pixels } from "../../generated/westerlies";

/** A whole number of the display's pixels to each of a picture's is worth this much of its width. */
const NEARLY_FULL = 0.96;

export function show(
  canvas: HTMLCanvasElement,
  { width, height, rgba }: Pixels,
): HTMLCanvasElement {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const image = new ImageData(new Uint8ClampedArray(rgba.buffer), width, height);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/**
 * A canvas that fills its room. Between whole sizes, a picture is enlarged to the next one and
 * then smoothly reduced, so that its pixels are all alike and only their rims are blended.
 */
export class FittedCanvas {
  /** The picture at its own size. */
  readonly source = document.createElement("canvas");
  readonly #canvas: HTMLCanvasElement;
  #zoom = 1;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    Object.assign(this.source, { width: canvas.width, height: canvas.height });
  }

  /** Shows `picture`, or nothing. */
  show(picture: Pixels | undefined): void {
    if (picture) show(this.source, picture);
    else this.source.getContext("2d")?.reset();
    this.#draw();
  }

  fit(width: number, height: number): void {
    const { source } = this;
    const most = Math.min(width / source.width, height / source.height) * devicePixelRatio;
    const isWhole = Math.floor(most) >= Math.max(1, most * NEARLY_FULL);
    const scale = isWhole ? Math.floor(most) : Math.max(0, most);
    const points = (pixels: number) => `${Math.floor(pixels * scale) / devicePixelRatio}px`;
    this.#zoom = isWhole ? 1 : Math.max(1, Math.ceil(most));
    this.#canvas.style.width = points(source.width);
    this.#canvas.style.height = points(source.height);
    this.#canvas.style.imageRendering = isWhole ? "pixelated" : "auto";
    this.#draw();
  }

  #draw(): void {
    const [canvas, context] = [this.#canvas, this.#canvas.getContext("2d")];
    const [width, height] = [this.source.width * this.#zoom, this.source.height * this.#zoom];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    if (!context) return;
    context.imageSmoothingEnabled = false;
    context.globalCompositeOperation = "copy";
    context.drawImage(this.source, 0, 0, width, height);
  }
}

/** Calls `refit` when `room` changes size, or the window moves to another kind of display. */
export function watchSize(room: Element, refit: () => void): void {
  new ResizeObserver(() => requestAnimationFrame(refit)).observe(room);
  const watchDisplay = () => {
    refit();
    const display = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    display.addEventListener("change", watchDisplay, { once: true });
  };
  addEventListener("resize", refit);
  watchDisplay();
}

export async function png(picture: Pixels): Promise<Uint8Array<ArrayBuffer>> {
  const canvas = show(document.createElement("canvas"), picture);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error("The picture is too large for this browser.");
  return new Uint8Array(await blob.arrayBuffer());
}

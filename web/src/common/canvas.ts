// Puts Rust's pictures on canvases, at a whole number of the display's pixels to each of theirs.

import type { Pixels } from "../../generated/westerlies";

export function show(
  canvas: HTMLCanvasElement,
  { width, height, rgba }: Pixels,
): HTMLCanvasElement {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const image = new ImageData(new Uint8ClampedArray(rgba.buffer), width, height);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/** Enlarges `canvas` as far as whole pixels fit in this room. If none do, it shrinks. */
export function fit(canvas: HTMLCanvasElement, width: number, height: number): void {
  const most = Math.min(width / canvas.width, height / canvas.height) * devicePixelRatio;
  const scale = Math.max(0, Math.floor(most) || most) / devicePixelRatio;
  canvas.style.width = `${canvas.width * scale}px`;
  canvas.style.height = `${canvas.height * scale}px`;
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

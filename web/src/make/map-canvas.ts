// The chosen map at full size: what is under the pointer, and the strokes that it paints.

import type { MapPreview, Pixels, PointerPath } from "../../generated/westerlies";
import { fit, show, watchSize } from "../common/canvas";
import { find } from "../common/dom";
import type { Brush, Palette } from "./palette";

type Tile = [x: number, y: number];

const ARROWS: Record<string, Tile> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const HINT = "Point at a tile to read it.";

export interface MapCanvasEvents {
  /** A stroke has begun or grown. */
  onDrag(path: PointerPath): void;
  onLift(path: PointerPath): void;
}

export class MapCanvas {
  readonly #room = find("#map-room", HTMLElement);
  readonly #area = find("#map", HTMLElement);
  readonly #picture = find("#map-picture", HTMLCanvasElement);
  /** Paint that no world shows yet, because it is on its way or has left the map unflyable. */
  readonly #marks = find("#map-marks", HTMLCanvasElement);
  readonly #cursor = find("#map-cursor", HTMLElement);
  readonly #readout = find("#readout", HTMLElement);
  readonly #palette: Palette;
  readonly #events: MapCanvasEvents;
  #map?: MapPreview;
  #tile?: Tile;
  #stroke?: { path: PointerPath; brush: Brush };

  constructor(palette: Palette, events: MapCanvasEvents) {
    this.#palette = palette;
    this.#events = events;
    this.#area.tabIndex = 0;
    watchSize(this.#room, () => this.#fit());
    this.#area.onpointerdown = (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      this.#area.setPointerCapture(event.pointerId);
      this.#pointAt(this.#tileUnder(event));
      this.#begin();
    };
    this.#area.onpointermove = (event) => event.isPrimary && this.#moveTo(this.#tileUnder(event));
    this.#area.onlostpointercapture = () => this.#lift();
    this.#area.onpointerleave = (event) =>
      event.pointerType === "mouse" && this.#pointAt(undefined);
    this.#area.onkeydown = (event) => this.#press(event);
  }

  /** Shows `map`, or that there is none. */
  show(map: MapPreview | undefined): void {
    this.#map = map;
    if (!map) this.#stroke = undefined;
    this.#area.classList.toggle("empty", !map);
    if (map) this.showPicture(map.picture);
    else this.#picture.getContext("2d")?.reset();
    this.#pointAt(this.#tile);
  }

  /** Shows the same map at another stage. */
  showPicture(picture: Pixels): void {
    show(this.#picture, picture);
    this.clearMarks();
    this.#fit();
  }

  focus(): void {
    this.#area.focus();
  }

  clearMarks(): void {
    Object.assign(this.#marks, { width: this.#picture.width, height: this.#picture.height });
  }

  #fit(): void {
    fit(this.#picture, this.#room.clientWidth, Math.max(innerHeight * 0.8, 240));
  }

  #press(event: KeyboardEvent): void {
    const [move, [x, y]] = [ARROWS[event.key], this.#tile ?? [9, 7]];
    if (!move && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (this.#stroke) return;
    this.#pointAt(move ? [x + move[0], y + move[1]] : [x, y]);
    if (move) return;
    this.#begin();
    this.#lift();
  }

  #tileUnder({ clientX, clientY }: PointerEvent): Tile {
    const { left, top, width, height } = this.#picture.getBoundingClientRect();
    const [columns, rows] = this.#map?.size ?? [0, 0];
    return [
      Math.floor(((clientX - left) / width) * columns),
      Math.floor(((clientY - top) / height) * rows),
    ];
  }

  /** Passes over each tile on the way, side by side, so that a quick stroke has no gaps. */
  #moveTo(target: Tile): void {
    if (!this.#stroke || this.#stroke.brush.isSingle || !this.#tile) {
      this.#pointAt(target);
      return;
    }
    const [[x0, y0], [x1, y1]] = [this.#tile, this.#clamped(target)];
    const [across, down] = [Math.abs(x1 - x0), Math.abs(y1 - y0)];
    for (let [i, j] = [0, 0]; i < across || j < down; ) {
      if ((i + 0.5) * down < (j + 0.5) * across) i++;
      else j++;
      this.#pointAt([x0 + i * Math.sign(x1 - x0), y0 + j * Math.sign(y1 - y0)]);
      this.#mark();
    }
    if (across + down > 0) this.#events.onDrag(this.#stroke.path);
  }

  #clamped([x, y]: Tile): Tile {
    const [columns, rows] = this.#map?.size ?? [1, 1];
    return [Math.max(0, Math.min(x, columns - 1)), Math.max(0, Math.min(y, rows - 1))];
  }

  #pointAt(tile: Tile | undefined): void {
    this.#tile = tile && this.#clamped(tile);
    this.#cursor.hidden = !this.#tile || !this.#map;
    if (!this.#tile || !this.#map) {
      this.#readout.textContent = this.#map ? HINT : "";
      return;
    }
    const [[x, y], { size, origin, tiles, words }] = [this.#tile, this.#map];
    const [width, height] = [100 / size[0], 100 / size[1]];
    this.#cursor.style.cssText = `left: ${x * width}%; top: ${y * height}%; width: ${width}%; height: ${height}%`;
    const said = words[tiles[y * size[0] + x] ?? 0];
    this.#readout.textContent = `(${x - origin[0]},${y - origin[1]}) ${said}`;
  }

  #begin(): void {
    const { brush } = this.#palette;
    if (!brush || !this.#map || this.#stroke) return;
    this.#stroke = {
      brush,
      path: { brush: brush.number, map: this.#map.number, outline: this.#map.outline, tiles: [] },
    };
    this.#mark();
    this.#events.onDrag(this.#stroke.path);
  }

  #mark(): void {
    const context = this.#marks.getContext("2d");
    if (!this.#stroke || !this.#tile || !this.#map || !context) return;
    const [[x, y], { size, origin }, { path, brush }] = [this.#tile, this.#map, this.#stroke];
    path.tiles.push([x - origin[0], y - origin[1]]);
    const side = this.#marks.width / size[0];
    context.fillStyle = "#f4f1e8c0";
    context.fillRect(x * side, y * side, side, side);
    if (brush.sample) context.drawImage(brush.sample, x * side, y * side, side, side);
  }

  #lift(): void {
    const stroke = this.#stroke;
    this.#stroke = undefined;
    if (stroke) this.#events.onLift(stroke.path);
  }
}

// The chosen map at full size: what is under the pointer, and the strokes that it paints.

import type { MapPreview, Pixels, PointerPath } from "../../generated/westerlies";
import { FittedCanvas, watchSize } from "../common/canvas";
import { find } from "../common/dom";
import { OutpostHand } from "./outpost-hand";
import type { Brush, Palette } from "./palette";
import { line, region, type Tile } from "./tiles";

const ARROWS: Record<string, Tile> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** The height of the bar that stays above the map on a small screen, with a margin. */
const CHROME_HEIGHT = 56;
const HINT = "Point at a tile to read it.";
/** A second finger that lands before a stroke has passed this many tiles makes it a pinch. */
const PINCH_TILES = 2;

export interface MapCanvasEvents {
  /** The pointer has come to a town, by its map's place in the ring and its own in that map. */
  onTown(map: number, town: number): void;
  /** A stroke has begun or grown. */
  onDrag(path: PointerPath): void;
  onLift(path: PointerPath): void;
  /** It was no stroke after all. */
  onCancel(path: PointerPath): void;
}

export class MapCanvas {
  readonly #room = find("#map-room", HTMLElement);
  readonly #area = find("#map", HTMLElement);
  readonly #canvas = find("#map-picture", HTMLCanvasElement);
  readonly #picture = new FittedCanvas(this.#canvas);
  /** Paint that no world shows yet, because it is on its way or has left the map unflyable. */
  readonly #marks = find("#map-marks", HTMLCanvasElement);
  readonly #cursor = find("#map-cursor", HTMLElement);
  readonly #readout = find("#readout", HTMLElement);
  readonly #hand = new OutpostHand();
  readonly #palette: Palette;
  readonly #events: MapCanvasEvents;
  #map?: MapPreview;
  #tile?: Tile;
  /** One that is `isWhole` from its first press does not grow with a drag. */
  #stroke?: { path: PointerPath; brush: Brush; isWhole: boolean };
  #pointer?: number;

  constructor(palette: Palette, events: MapCanvasEvents) {
    this.#palette = palette;
    this.#events = events;
    this.#area.tabIndex = 0;
    palette.onBrush = () => this.#followMap();
    watchSize(this.#room, () => this.#fit());
    this.#area.onpointerdown = (event) => {
      if (event.button !== 0 || !event.isPrimary || this.#stroke) return;
      this.#pointer = event.pointerId;
      this.#area.setPointerCapture(event.pointerId);
      this.#moveTo(this.#tileUnder(event));
      this.#begin(event.altKey);
    };
    this.#area.onpointermove = (event) => {
      if (!this.#stroke || event.pointerId === this.#pointer) this.#moveTo(this.#tileUnder(event));
    };
    this.#area.onlostpointercapture = ({ pointerId }) =>
      pointerId === this.#pointer && this.#lift();
    this.#area.onpointercancel = () => this.#cancelIfShort();
    addEventListener("pointerdown", ({ isPrimary }) => isPrimary || this.#cancelIfShort());
    // The browser would take the fingers for a zoom of its own.
    const keepStroke = (event: TouchEvent) =>
      this.#stroke && event.cancelable && event.preventDefault();
    find("main", HTMLElement).addEventListener("touchmove", keepStroke, { passive: false });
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
    else this.#picture.show(undefined);
    this.#followMap();
  }

  /** Shows the same map at another stage. */
  showPicture(picture: Pixels): void {
    this.#picture.show(picture);
    this.clearMarks();
    this.#fit();
  }

  focus(): void {
    this.#area.focus();
  }

  clearMarks(): void {
    const { width, height } = this.#picture.source;
    Object.assign(this.#marks, { width, height });
  }

  #followMap(): void {
    this.#hand.show(this.#palette.brush?.isOutpost ? this.#map : undefined);
    this.#pointAt(this.#tile);
  }

  #fit(): void {
    this.#picture.fit(this.#room.clientWidth, Math.max(innerHeight - CHROME_HEIGHT, 200));
  }

  #press(event: KeyboardEvent): void {
    const [move, [x, y]] = [ARROWS[event.key], this.#tile ?? [9, 7]];
    if (event.key === "Escape") this.#hand.letGo();
    if (!move && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (this.#stroke) return;
    this.#moveTo(move ? [x + move[0], y + move[1]] : [x, y]);
    if (move) return;
    this.#begin(event.altKey);
    this.#lift();
  }

  #tileUnder({ clientX, clientY }: PointerEvent): Tile {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    const [columns, rows] = this.#map?.size ?? [0, 0];
    return [
      Math.floor(((clientX - left) / width) * columns),
      Math.floor(((clientY - top) / height) * rows),
    ];
  }

  #moveTo(target: Tile): void {
    const passed =
      this.#tile && this.#stroke?.isWhole === false
        ? [...line(this.#tile, this.#clamped(target))]
        : [];
    const before = `${this.#tile}`;
    this.#pointAt(target);
    if (passed.length > 0) this.#extend(passed);
    if (!this.#map || !this.#tile || this.#stroke || before === `${this.#tile}`) return;
    const town = this.#map.towns.indexOf(this.#tile[1] * this.#map.size[0] + this.#tile[0]);
    if (town >= 0) this.#events.onTown(this.#map.index, town);
  }

  #clamped([x, y]: Tile): Tile {
    const [columns, rows] = this.#map?.size ?? [1, 1];
    return [Math.max(0, Math.min(x, columns - 1)), Math.max(0, Math.min(y, rows - 1))];
  }

  #pointAt(tile: Tile | undefined): void {
    this.#tile = tile && this.#clamped(tile);
    this.#cursor.hidden = !this.#tile || !this.#map;
    if (!this.#tile || !this.#map) {
      this.#readout.textContent = this.#map ? this.#hand.hint() || this.#map.terms || HINT : "";
      return;
    }
    const [[x, y], { size, origin, tiles, words }] = [this.#tile, this.#map];
    const [width, height] = [100 / size[0], 100 / size[1]];
    this.#cursor.style.cssText = `left: ${x * width}%; top: ${y * height}%; width: ${width}%; height: ${height}%`;
    const said = [this.#hand.hint(this.#tile), words[tiles[y * size[0] + x] ?? 0]]
      .filter(Boolean)
      .join(" · ");
    this.#readout.textContent = `(${x - origin[0]},${y - origin[1]}) ${said}`;
  }

  #begin(isPicking: boolean): void {
    const [{ brush, tool }, map, tile] = [this.#palette, this.#map, this.#tile];
    if (!map || !tile) return;
    if (isPicking || tool === "pick") {
      this.#palette.pick(map.brushes[tile[1] * map.size[0] + tile[0]]);
    } else if (brush) {
      const path = { brush: brush.number, map: map.number, outline: map.outline, tiles: [] };
      const fills = tool === "fill" && !brush.isSingle;
      this.#stroke = { brush, path, isWhole: fills || brush.isSingle || brush.isOutpost };
      if (brush.isOutpost) this.#hand.press(tile);
      else this.#extend(fills ? region(map.brushes, map.size[0], tile) : [tile]);
    }
  }

  #extend(tiles: Tile[]): void {
    const context = this.#marks.getContext("2d");
    if (!this.#stroke || !this.#map || !context) return;
    const [{ size, origin }, { path, brush }] = [this.#map, this.#stroke];
    const side = this.#marks.width / size[0];
    context.fillStyle = "#f4f1e8c0";
    for (const [x, y] of tiles) {
      path.tiles.push([x - origin[0], y - origin[1]]);
      context.fillRect(x * side, y * side, side, side);
      if (brush.sample) context.drawImage(brush.sample, x * side, y * side, side, side);
    }
    this.#events.onDrag(path);
  }

  #cancelIfShort(): void {
    const stroke = this.#stroke;
    if (!stroke || (!stroke.isWhole && stroke.path.tiles.length > PINCH_TILES)) return;
    this.#stroke = undefined;
    this.clearMarks();
    this.#hand.letGo();
    this.#events.onCancel(stroke.path);
  }

  #lift(): void {
    const stroke = this.#stroke;
    if (stroke?.brush.isOutpost && this.#tile) {
      const tiles = this.#hand.release(this.#tile);
      if (tiles.length > 0) this.#extend(tiles);
      this.#pointAt(this.#tile);
    }
    this.#stroke = undefined;
    if (stroke?.path.tiles.length) this.#events.onLift(stroke.path);
  }
}

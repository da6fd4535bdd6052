// What the outposts' brush does: it marks the tiles that can be hit, and picks an outpost up.

import type { MapPreview } from "../../generated/westerlies";
import { find } from "../common/dom";
import type { Tile } from "./tiles";

/** The overlay's pixels along a tile. */
const SIDE = 16;

export class OutpostHand {
  readonly #overlay = find("#map-targets", HTMLCanvasElement);
  /** The map, while the brush is in hand. */
  #map?: MapPreview;
  /** The tile of the outpost that is picked up, and whether the press in progress did that. */
  #held?: { tile: Tile; isFresh: boolean };

  /** Works on `map`, or with none puts the brush away. A new picture of the same map drops nothing. */
  show(map: MapPreview | undefined): void {
    const isSame = map?.number === this.#map?.number;
    this.#map = map;
    if (isSame && this.#held && this.#has("outposts", this.#held.tile)) this.#draw();
    else this.letGo();
  }

  letGo(): void {
    this.#held = undefined;
    this.#draw();
  }

  /** What a press on `tile` would do, or with no tile how the brush is used. */
  hint(tile?: Tile): string {
    if (!this.#map) return "";
    if (!tile) return "Click a green square, or drag your outpost. The eraser removes it.";
    if (this.#has("outposts", tile))
      return this.#held ? "Choose its new tile" : "Drag or click to move";
    return this.#has("targets", tile) ? "Can be hit" : "Cannot be hit";
  }

  press(tile: Tile): void {
    if (this.#held) this.#held.isFresh = false;
    else if (this.#has("outposts", tile)) this.#held = { tile, isFresh: true };
    this.#draw();
  }

  /** The path for a press that ends on `tile`. One that only picks an outpost up has none. */
  release(tile: Tile): Tile[] {
    const held = this.#held;
    const isInPlace = `${held?.tile}` === `${tile}`;
    if (!isInPlace || !held?.isFresh) this.letGo();
    return isInPlace ? [] : held ? [held.tile, tile] : [tile];
  }

  #has(list: "outposts" | "targets", [x, y]: Tile): boolean {
    return this.#map?.[list].includes(y * this.#map.size[0] + x) ?? false;
  }

  #draw(): void {
    const [map, context] = [this.#map, this.#overlay.getContext("2d")];
    this.#overlay.hidden = !map;
    if (!map || !context) return;
    // Large terrain has no targets, and would need a vast canvas.
    const [columns, rows] = map.targets.length > 0 ? map.size : [1, 1];
    Object.assign(this.#overlay, { width: columns * SIDE, height: rows * SIDE });
    Object.assign(context, { fillStyle: "#1fbf5a30", strokeStyle: "#1fbf5a" });
    for (const at of map.targets) {
      const [left, top] = [(at % columns) * SIDE, Math.floor(at / columns) * SIDE];
      context.rect(left + 1.5, top + 1.5, SIDE - 3, SIDE - 3);
    }
    context.fill();
    context.stroke();
    if (!this.#held) return;
    const [x, y] = this.#held.tile;
    Object.assign(context, { strokeStyle: "#2a7de1", lineWidth: 2 });
    context.strokeRect(x * SIDE - 2, y * SIDE - 2, SIDE + 4, SIDE + 4);
  }
}

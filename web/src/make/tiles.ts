// Which tiles a stroke covers.

export type Tile = [x: number, y: number];

/** Each tile after `from` on the way to `to`, side by side, so that a quick stroke has no gaps. */
export function* line([x0, y0]: Tile, [x1, y1]: Tile): Generator<Tile> {
  const [across, down] = [Math.abs(x1 - x0), Math.abs(y1 - y0)];
  for (let [i, j] = [0, 0]; i < across || j < down; ) {
    if ((i + 0.5) * down < (j + 0.5) * across) i++;
    else j++;
    yield [x0 + i * Math.sign(x1 - x0), y0 + j * Math.sign(y1 - y0)];
  }
}

/** The tiles that are joined to `start` by ones of its kind. `kinds` is in rows of `columns`. */
export function region(kinds: number[], columns: number, [x, y]: Tile): Tile[] {
  const found = new Set([y * columns + x]);
  for (const at of found) {
    const [west, east] = [at % columns > 0 ? at - 1 : at, (at + 1) % columns > 0 ? at + 1 : at];
    for (const next of [west, east, at - columns, at + columns]) {
      if (kinds[next] === kinds[at]) found.add(next);
    }
  }
  return Array.from(found, (at) => [at % columns, Math.floor(at / columns)]);
}

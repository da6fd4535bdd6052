//! Paints [`Streams`] over quiet land and sea, and the dashes that run along them.

use euclid::vec2;
use worldgen::{Direction, Layer, MAP_HEIGHT, MAP_WIDTH, Map, Spot, Weather};

use super::patch::{Overlay, Patch};
use super::streams::{DASH_TILES, Streams};
use super::surroundings::Surroundings;
use super::tiles::plain_ground;
use crate::{Canvas, Ink, TILE, art, point, table};

/// Sixteen coasts that are charted, and sixteen that are not.
static QUIET_COAST: [Patch; 32] = table!("quiet-coast");
static QUIET_PEAK: Overlay = table!("quiet-peak");
/// A storm under a line and with none, in the colours that it has before they are swapped; a
/// thermal likewise; and the ring that goes over a thermal's line.
static QUIET_WEATHER: [Overlay; 5] = table!("quiet-weather");
/// Sixteen thin lines and sixteen bold, with a bit for each side that the line reaches.
static STREAM: [Overlay; 32] = table!("stream");
static STREAM_END: [Overlay; 4] = table!("stream-end");

/// The frames in which a dash crosses a tile.
const DASH_FRAMES: u32 = 8;

impl Streams {
    /// Paints the ground and the lines of the `map` and `layer` that were traced, without towns.
    pub fn paint(&self, canvas: &mut Canvas, map: &Map, layer: Layer) {
        let has_weather = !self.sky.is_clear();
        for y in 0..MAP_HEIGHT {
            let around = Surroundings::of(map, y);
            for spot in (0..MAP_WIDTH).filter_map(|x| Spot::new(x, y)) {
                let sheet = &QUIET_COAST[if self.charted.contains(spot) { 0 } else { 16 }..];
                let mut patch = plain_ground(sheet, &around, spot.x());
                let is_peak = layer == Layer::Low && map.no_low.contains(spot);
                let weather = if has_weather { self.sky.at(spot) } else { Weather::Clear };
                if weather != Weather::Clear {
                    let is_thermal = weather == Weather::Thermal;
                    let is_bare = self.tiles[y][spot.x()].wind.is_none();
                    patch.cover(&QUIET_WEATHER[2 * usize::from(is_thermal) + usize::from(is_bare)]);
                }
                if is_peak && weather != Weather::Thermal {
                    if weather == Weather::Storm {
                        // There is no room for the bolt too.
                        patch = Patch([u32::MAX; _]);
                    }
                    patch.cover(&QUIET_PEAK);
                }
                self.add_lines(&mut patch, spot);
                if weather == Weather::Storm {
                    patch.0 = patch.0.map(|pixels| !pixels);
                } else if weather == Weather::Thermal {
                    patch.cover(&QUIET_WEATHER[4]);
                }
                patch.paint(canvas, spot.x(), y);
            }
        }
    }

    /// Draws the dashes as they stand in `frame`. Each moves two pixels from one to the next.
    pub fn draw_dashes(&self, canvas: &mut Canvas, frame: u32) {
        let beat = (frame / DASH_FRAMES % u32::from(DASH_TILES)) as u8;
        let phase = frame % DASH_FRAMES;
        for (y, row) in (0..).zip(&self.tiles) {
            for (x, stream) in (0..).zip(row).filter(|(_, stream)| stream.beat == beat) {
                let Some(wind) = stream.wind else { continue };
                let is_dark = Spot::new(x as usize, y as usize)
                    .is_some_and(|it| self.sky.storms().contains(it));
                let ink = if is_dark { Ink::White } else { Ink::Black };
                let mut draw = |heading: Direction, bold: bool| {
                    let turns = [heading, heading.right(), heading.left()];
                    if let Some(turn) = turns.iter().position(|&way| way == wind) {
                        let row = (usize::from(bold) * 4 + heading as usize) * 3 + turn;
                        let image = &art::DASH[row * DASH_FRAMES as usize + phase as usize];
                        canvas.stencil(image, point(x, y) * TILE - vec2(8, 8), ink);
                    }
                };
                stream.feeders().for_each(|(side, bold)| draw(side.opposite(), bold));
                if stream.is_source() && phase >= DASH_FRAMES / 2 {
                    draw(wind, stream.bold);
                }
            }
        }
    }

    fn add_lines(&self, patch: &mut Patch, spot: Spot) {
        let stream = self.tiles[spot.y()][spot.x()];
        let Some(wind) = stream.wind else {
            return;
        };
        let line = |side: Direction, bold: bool| {
            &STREAM[usize::from(bold) << 4 | 1 << side as u8 | 1 << wind as u8]
        };
        if stream.is_source() {
            patch.cover(line(wind, stream.bold));
        } else {
            patch.cover_with_all(stream.feeders().map(|(side, bold)| line(side, bold)));
        }
        // A scrap of line may be too short to have a dash on it.
        if spot.step(wind).is_some_and(|next| !self.charted.contains(next)) && stream.is_source() {
            patch.cover(&STREAM_END[wind as usize]);
        }
    }
}

//! Paints [`WindLines`] over plain land and sea, and the dashes that run along them.

use euclid::vec2;
use rules::{Direction, Layer, MAP_HEIGHT, MAP_WIDTH, Map, Spot};

use super::surroundings::Surroundings;
use super::tiles::plain_ground;
use super::weather::art_for;
use super::wind_lines::{DASH_TILES, WindLines};
use crate::art::{CHART_COAST, CHART_PEAK, CHART_WEATHER, DASH, WIND_LINE, WIND_LINE_END};
use crate::patch::Patch;
use crate::{Canvas, Ink, corner_of};

/// The frames in which a dash crosses a tile.
const DASH_FRAMES: u32 = 8;

impl WindLines {
    /// Paints the ground and the lines of the `map` and `layer` that were traced, without towns.
    pub fn paint(&self, canvas: &mut Canvas, map: &Map, layer: Layer) {
        for y in 0..MAP_HEIGHT {
            let around = Surroundings::of(map, y);
            for spot in (0..MAP_WIDTH).filter_map(|x| Spot::new(x, y)) {
                let sheet = if self.charted.contains(spot) { 0 } else { 16 };
                let mut patch =
                    plain_ground(&CHART_COAST.as_flattened()[sheet..], &around, spot.x());
                self.cover_ground(
                    &mut patch,
                    spot,
                    layer == Layer::Low && map.no_low.contains(spot),
                );
                patch.paint(canvas, spot);
            }
        }
    }

    /// Draws the dashes as they stand in `frame`. Each moves two pixels from one to the next.
    pub fn draw_dashes(&self, canvas: &mut Canvas, frame: u32) {
        let beat = (frame / DASH_FRAMES % u32::from(DASH_TILES)) as u8;
        let phase = frame % DASH_FRAMES;
        for (y, row) in (0..).zip(&self.tiles) {
            for (x, line) in (0..).zip(row).filter(|(_, line)| line.beat == beat) {
                let Some(wind) = line.wind else { continue };
                let Some(spot) = Spot::new(x, y) else { continue };
                let weather = art_for(self.sky.at(spot), &CHART_WEATHER);
                let is_dark = weather.is_some_and(|[.., swapped]| !swapped.is_blank());
                let ink = if is_dark { Ink::White } else { Ink::Black };
                let mut draw = |heading: Direction, bold: bool| {
                    let turns = [heading, heading.right(), heading.left()];
                    if let Some(turn) = turns.iter().position(|&way| way == wind) {
                        let row = (usize::from(bold) * 4 + heading as usize) * 3 + turn;
                        let image = &DASH[row][phase as usize];
                        canvas.stencil(image, corner_of(spot) - vec2(8, 8), ink);
                    }
                };
                line.feeders().for_each(|(side, bold)| draw(side.opposite(), bold));
                if line.is_source() && phase >= DASH_FRAMES / 2 {
                    draw(wind, line.bold);
                }
            }
        }
    }

    /// Adds a tile's peak, weather and lines to its ground.
    fn cover_ground(&self, patch: &mut Patch, spot: Spot, is_peak: bool) {
        match art_for(self.sky.at(spot), &CHART_WEATHER) {
            None if is_peak => patch.cover(&CHART_PEAK),
            None => self.add_lines(patch, spot),
            Some([under_line, without_line, on_peak, over, swapped]) => {
                patch.cover(match self.tiles[spot.y()][spot.x()].wind {
                    Some(_) => under_line,
                    None if is_peak => on_peak,
                    None => without_line,
                });
                self.add_lines(patch, spot);
                patch.cover(over);
                patch.invert(swapped);
            }
        }
    }

    fn add_lines(&self, patch: &mut Patch, spot: Spot) {
        let line = self.tiles[spot.y()][spot.x()];
        let Some(wind) = line.wind else {
            return;
        };
        let piece = |side: Direction, bold: bool| {
            &WIND_LINE[usize::from(bold)][1 << side as u8 | 1 << wind as u8]
        };
        if line.is_source() {
            patch.cover(piece(wind, line.bold));
        } else {
            patch.cover_with_all(line.feeders().map(|(side, bold)| piece(side, bold)));
        }
        // A scrap of line may be too short to have a dash on it.
        if spot.step(wind).is_some_and(|next| !self.charted.contains(next)) && line.is_source() {
            patch.cover(&WIND_LINE_END[wind as usize]);
        }
    }
}

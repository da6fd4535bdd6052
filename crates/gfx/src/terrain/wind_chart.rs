//! Paints [`WindLines`] in black on white, and the dashes that run along them.

use euclid::vec2;
use rules::{Direction, Layer, Map, Spot};

use super::weather::art_for;
use super::wind_lines::{DASH_TILES, WindLines};
use crate::art::{CHART_PEAK, CHART_WEATHER, DASH, WIND_LANE, WIND_LINE, WIND_LINE_END};
use crate::{Canvas, Ink, MAP_AREA, centre_of, corner_of, rect};

/// The frames in which a dash crosses a tile.
const DASH_FRAMES: u32 = 8;

impl WindLines {
    /// Paints the lines of the `map` and `layer` that were traced, with its peaks and weather.
    /// [`invert_water`](super::invert_water) then makes a chart of them.
    pub fn paint(&self, canvas: &mut Canvas, map: &Map, layer: Layer) {
        canvas.fill(MAP_AREA, Ink::White);
        for spot in Spot::all() {
            let (corner, weather) = (corner_of(spot), art_for(self.sky.at(spot), &CHART_WEATHER));
            let has_line = self.tiles[spot.y()][spot.x()].wind.is_some();
            let is_peak = layer == Layer::Low && map.no_low.contains(spot);
            if let Some([under_line, without_line, _]) = weather {
                canvas.image(if has_line || is_peak { under_line } else { without_line }, corner);
            }
            if has_line {
                self.paint_lines(canvas, spot, weather.is_some());
            } else if is_peak {
                canvas.image(&CHART_PEAK, corner);
            } else if weather.is_none() && !self.charted.contains(spot) {
                let centre = centre_of(spot);
                canvas.fill(rect(centre.x - 1, centre.y - 1, 1, 1), Ink::Black);
            }
            if let Some([.., over]) = weather {
                canvas.image(over, corner);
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
                let mut draw = |heading: Direction, bold: bool| {
                    let turns = [heading, heading.right(), heading.left()];
                    if let Some(turn) = turns.iter().position(|&way| way == wind) {
                        let row = (usize::from(bold) * 4 + heading as usize) * 3 + turn;
                        let image = &DASH[row][phase as usize];
                        canvas.stencil(image, corner_of(spot) - vec2(8, 8), Ink::Black);
                    }
                };
                line.feeders().for_each(|(side, bold)| draw(side.opposite(), bold));
                if line.is_source() && phase >= DASH_FRAMES / 2 {
                    draw(wind, line.bold);
                }
            }
        }
    }

    fn paint_lines(&self, canvas: &mut Canvas, spot: Spot, has_weather: bool) {
        let (line, corner) = (self.tiles[spot.y()][spot.x()], corner_of(spot));
        let Some(wind) = line.wind else {
            return;
        };
        let pieces = || {
            let feeders = line.feeders().chain(line.is_source().then_some((wind, line.bold)));
            feeders.map(|(side, bold)| (1 << side as u8 | 1 << wind as u8, usize::from(bold)))
        };
        if has_weather {
            pieces().for_each(|(sides, _)| canvas.stencil(&WIND_LANE[sides], corner, Ink::White));
        }
        for (sides, weight) in pieces() {
            canvas.stencil(&WIND_LINE[weight][sides], corner, Ink::Black);
        }
        // A scrap of line may be too short to have a dash on it.
        if line.is_source() && spot.step(wind).is_some_and(|next| !self.charted.contains(next)) {
            canvas.image(&WIND_LINE_END[wind as usize], corner);
        }
    }
}

//! The wind chart: an arrow on every tile whose wind is known, and streaks that ride them.

use worldgen::{Direction, Layer, MAP_HEIGHT, MAP_WIDTH, Spot};

use super::compositor::{Compositor, Sprite, slot};
use super::pins::Pins;
use super::wind_streaks::heading;
use super::{centre_of, marks};
use crate::draw::terrain::{self, Style};
use crate::draw::{Canvas, Rect, TILE, art};
use crate::flight::readout::Marks;
use crate::flight::{FlightState, VoyageData};
use crate::ui::{button, wind_arrows};

const RIDERS: usize = slot::STREAKS.end - slot::STREAKS.start;
/// Frames that a streak takes to cross a tile.
const TILE_FRAMES: u32 = 8;
/// Tiles that a streak rides before it starts again elsewhere: enough to turn a gyre's corners.
const LIFE_TILES: u32 = 10;
/// Tiles between one start and the next. It shares no factor with 300, so all get their turn.
const START_STRIDE: usize = 127;

/// The chart's moving parts.
pub struct ChartSheet {
    frames: u32,
    next_start: usize,
    /// Each streak's last tile, and the wind that it is riding from there.
    riders: [Option<(Spot, Direction)>; RIDERS],
}

impl ChartSheet {
    pub const fn new() -> Self {
        Self { frames: 0, next_start: 0, riders: [None; RIDERS] }
    }

    /// Paints one layer of one map on `canvas`, and shows its marks.
    pub fn paint(
        &mut self,
        canvas: &mut Canvas,
        compositor: &mut Compositor,
        (index, layer): (usize, Layer),
        state: &FlightState,
        data: &VoyageData,
    ) {
        *self = Self::new();
        let map = &data.world.maps[index];
        let style = if data.profile.options.old_hand { Style::Scenery } else { Style::Chart };
        terrain::paint(canvas, map, style, index == 0);
        if !data.profile.options.old_hand {
            wind_arrows(canvas, map, |spot| known_wind((index, layer), spot, data));
        }
        // A plaque lifts each town out of the arrows.
        for town in &map.towns {
            let centre = centre_of(town.spot);
            button(canvas, Rect::new(centre, centre).inflate(11, 11), false);
        }
        marks::show_towns(compositor, map, index);
        let place = state.readout.place;
        let here = Sprite::centred(&art::BALLOON_PIN, centre_of(place.aloft.spot));
        let mut plaque = Rect::zero();
        if place.map_index(data.world) == index {
            plaque = here.bounds().inflate(3, 3);
            button(canvas, plaque, true);
            compositor.show(slot::EFFECT, Some(here));
        }
        let marks = Marks::of(data.world, data.voyage, index);
        Pins::new().show(compositor, map, marks, [plaque, Rect::zero()]);
    }

    /// Moves the streaks on by a frame.
    pub fn animate(
        &mut self,
        compositor: &mut Compositor,
        sheet: (usize, Layer),
        data: &VoyageData,
    ) {
        let (tiles, within_tile) = (self.frames / TILE_FRAMES, self.frames % TILE_FRAMES);
        self.frames = self.frames.wrapping_add(1);
        for (number, rider) in self.riders.iter_mut().enumerate() {
            if within_tile == 0 {
                let lives_on = !(tiles + number as u32).is_multiple_of(LIFE_TILES);
                let onward = rider.filter(|_| lives_on).and_then(|(spot, wind)| spot.step(wind));
                let spot = onward.or_else(|| {
                    self.next_start = (self.next_start + START_STRIDE) % (MAP_WIDTH * MAP_HEIGHT);
                    Spot::new(self.next_start % MAP_WIDTH, self.next_start / MAP_WIDTH)
                });
                *rider = spot.and_then(|spot| Some((spot, known_wind(sheet, spot, data)?)));
            }
            let travelled = within_tile as i32 * TILE / TILE_FRAMES as i32;
            let sprite = rider.map(|(spot, wind)| {
                Sprite::centred(
                    &art::TRAIL[wind as usize],
                    centre_of(spot) + heading(wind) * travelled,
                )
            });
            compositor.show(slot::STREAKS.start + number, sprite);
        }
    }
}

fn known_wind((index, layer): (usize, Layer), spot: Spot, data: &VoyageData) -> Option<Direction> {
    let known = !data.profile.options.old_hand && data.voyage.chart.knows(index, layer, spot);
    known.then(|| data.world.maps[index].wind(layer, spot))?
}

//! What the map says about the voyage: towns, their flags, and the forecast trail.

use euclid::vec2;
use worldgen::{Layer, Map, Move, Town};

use super::centre_of;
use super::compositor::{Compositor, Sprite, slot};
use crate::draw::{art, terrain};
use crate::flight::animation::Animation;
use crate::flight::forecast::forecast;
use crate::flight::{FlightState, VoyageData};
use crate::voyage::Place;

/// The frame of a step at which the shadow reaches the arrow on the next tile.
const SHADOW_ARRIVES: i32 = 12;

/// What the marks on show were last made from.
pub struct MapMarks {
    has_towns: bool,
    /// The trail's first tile, how the balloon stands to it, and the setting.
    trail: Option<(Place, Start, Layer)>,
}

/// How the balloon stands to the trail's first tile. An arrow there must not hide its shadow.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Start {
    Ahead,
    UnderShadow,
    Landed,
}

impl MapMarks {
    pub const fn new() -> Self {
        Self { has_towns: false, trail: None }
    }

    /// Brings the marks of map number `index` up to date, and says whether the trail changed.
    pub fn show(
        &mut self,
        compositor: &mut Compositor,
        index: usize,
        state: &FlightState,
        data: &VoyageData,
    ) -> bool {
        let map = &data.world.maps[index];
        if !core::mem::replace(&mut self.has_towns, true) {
            show_towns(compositor, map, index);
            compositor.show_all(slot::FLAGS, map.towns.iter().map(|town| flag(map, town, 0)));
        }
        let start = match state.animation {
            Animation::Gliding(glide) | Animation::Sliding(glide) if glide.runs_dry => None,
            Animation::Gliding(_) | Animation::Sliding(_) if state.tick < SHADOW_ARRIVES => {
                Some(Start::Ahead)
            }
            Animation::Gliding(_) | Animation::Sliding(_) | Animation::Hovering => {
                Some(Start::UnderShadow)
            }
            Animation::Waiting(_) | Animation::Lifting => Some(Start::Landed),
            _ => None,
        };
        let wanted = start.filter(|_| !data.profile.options.old_hand);
        let trail = wanted.map(|start| (state.readout.place, start, state.lever.setting));
        let changed = core::mem::replace(&mut self.trail, trail) != trail;
        if changed {
            show_trail(compositor, trail, data);
        }
        changed
    }
}

/// Puts the towns of map number `index` in front of all that moves.
pub fn show_towns(compositor: &mut Compositor, map: &Map, index: usize) {
    let towns = map.towns.iter().enumerate().map(|(number, town)| {
        Some(Sprite::centred(terrain::town_image(map, number, index == 0), centre_of(town.spot)))
    });
    compositor.show_all(slot::TOWNS, towns);
}

/// Moves the flags in the row of tiles whose turn it is.
pub fn flutter(compositor: &mut Compositor, map: &Map, row: usize, phase: u32) {
    for (slot, town) in slot::FLAGS.zip(&map.towns).filter(|(_, town)| town.spot.y() == row) {
        compositor.show(slot, flag(map, town, phase));
    }
}

fn flag(map: &Map, town: &Town, phase: u32) -> Option<Sprite> {
    let image = &art::FLAG[map.wind(Layer::Low, town.spot)? as usize * 2 + phase as usize % 2];
    Some(Sprite::centred(image, centre_of(town.spot) + vec2(8, -12)))
}

/// An arrow on each of the next three tiles, for the wind that will be ridden from it.
fn show_trail(
    compositor: &mut Compositor,
    trail: Option<(Place, Start, Layer)>,
    data: &VoyageData,
) {
    let Some((first, start, setting)) = trail else {
        return compositor.show_all(slot::TRAIL, core::iter::empty());
    };
    let mut steps = forecast(data, first, start == Start::Landed, setting).peekable();
    steps.next_if(|(_, step)| start != Start::Ahead && matches!(step, Move::Ride { .. }));
    let markers = steps.take_while(|(place, _)| place.leg == first.leg).map(|(place, step)| {
        let image = match step {
            Move::Land(_) => &art::TRAIL_LAND,
            // An arrow would hide the town, and the next one shows the way well enough.
            Move::Ride { .. } if place.town(data.world).is_some() => return None,
            Move::Ride { wind, .. } => &art::TRAIL[wind as usize],
        };
        Some(Sprite::centred(image, centre_of(place.aloft.spot)))
    });
    compositor.show_all(slot::TRAIL, markers);
}

//! An expedition's marks along a route: where it spoils a parcel, and where a drop would hit.

use euclid::vec2;
use gfx::art::{PARCEL_SPOILED, TRAIL_DROP};
use gfx::centre_of;
use rules::{Direction, ParcelKind, Place, Spot, Step, Voyage};

use super::MAP_AREA;
use super::route::Route;
use super::sprite::Sprite;
use crate::play::forecast::aim::Aim;

/// The most marks on show.
pub const MOST_NOTES: usize = 10;
/// How far a mark steps aside from a town, the balloon or another mark.
const ASIDE: i32 = 20;

/// Gathers the marks of several routes, the most pressing first.
pub struct Notes<'a> {
    route: Route<'a>,
    voyage: &'a Voyage,
    /// The tiles that the balloon or its ghost hides.
    hidden: [Option<Spot>; 2],
    marks_drops: bool,
    marks: heapless::Vec<(Note, Spot, Sprite), MOST_NOTES, u8>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Note {
    Spoils(ParcelKind),
    Hits,
}

impl<'a> Notes<'a> {
    /// For the flight, in which the `balloon` hides its tile and the one to the north. No drop is
    /// marked while a packet is on show, so that it can be watched.
    pub fn in_flight(route: Route<'a>, voyage: &'a Voyage, balloon: Place, has_fall: bool) -> Self {
        let spot = balloon.aloft.spot;
        let hidden = [Some(spot), spot.step(Direction::North)];
        Self { route, voyage, hidden, marks_drops: !has_fall, marks: heapless::Vec::new() }
    }

    /// For the chart, on which the `ghost` hides one tile.
    pub const fn on_chart(route: Route<'a>, voyage: &'a Voyage, ghost: Place) -> Self {
        let hidden = [Some(ghost.aloft.spot), None];
        Self { route, voyage, hidden, marks_drops: true, marks: heapless::Vec::new() }
    }

    /// Marks a route that the player has chosen.
    pub fn add(&mut self, steps: &[Step]) {
        let (world, voyage) = (self.route.world, self.voyage);
        let has_packets =
            self.marks_drops && voyage.airdrops.packets_left(world, self.route.map) > 0;
        for step in steps.iter().take_while(|step| has_packets || !step.from.basket.is_empty()) {
            for (carried, _) in step.spoiled() {
                self.put(Note::Spoils(carried.parcel.kind), place_of(step));
            }
            let to = step.to.place;
            // Set aside, this mark would name the wrong tile. The balloon's own mark takes over.
            let shows =
                has_packets && !step.to.is_landed && !step.to.is_dry() && !self.is_hidden(to);
            if shows && Aim::from(to, world, voyage).is_some_and(|aim| aim.hits()) {
                self.put(Note::Hits, to);
            }
        }
    }

    /// Marks what another route would spoil, if that is not on show already and there is room.
    pub fn add_aside(&mut self, steps: &[Step]) {
        for step in steps.iter().take_while(|step| !step.from.basket.is_empty()) {
            for (carried, _) in step.spoiled() {
                let (note, place) = (Note::Spoils(carried.parcel.kind), place_of(step));
                let is_news = self.marks.iter().all(|&(other, ..)| other != note);
                if is_news && !self.is_hidden(place) {
                    self.put(note, place);
                }
            }
        }
    }

    /// The marks, from back to front.
    pub fn sprites(&self) -> impl Iterator<Item = Sprite> {
        self.marks.iter().rev().map(|&(.., sprite)| sprite)
    }

    /// Whether the balloon or its ghost stands in front of the tile at `place`.
    fn is_hidden(&self, place: Place) -> bool {
        self.hidden.contains(&Some(place.aloft.spot))
    }

    fn put(&mut self, note: Note, place: Place) {
        let spot = place.aloft.spot;
        let on_this_tile = self.marks.iter().filter(|(_, other, _)| *other == spot);
        if on_this_tile.clone().any(|&(other, ..)| other == note) {
            return;
        }
        let is_built_on = self.route.is_built_on(place);
        let steps = on_this_tile.count() as i32 + i32::from(is_built_on || self.is_hidden(place));
        let inwards = if centre_of(spot).x < MAP_AREA.center().x { ASIDE } else { -ASIDE };
        let image = match note {
            Note::Spoils(kind) => &PARCEL_SPOILED[kind as usize],
            Note::Hits => &TRAIL_DROP,
        };
        if let Some(sprite) = self.route.centred(image, place, vec2(steps * inwards, 0)) {
            // Any that find no room are the furthest off.
            let _ = self.marks.push((note, spot, sprite));
        }
    }
}

/// The last tile that a `step` has on the map where it starts.
const fn place_of(step: &Step) -> Place {
    if step.leaves_map() { step.from.place } else { step.to.place }
}

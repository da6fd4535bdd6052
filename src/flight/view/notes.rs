//! An expedition's marks along a route: where it spoils a parcel, and where a drop would hit.

use euclid::vec2;
use worldgen::{Direction, ParcelKind};

use super::compositor::{MAP_AREA, slot};
use super::route::Route;
use super::sprite::Sprite;
use crate::draw::art::expedition::{PARCEL_SPOILED, TRAIL_DROP};
use crate::draw::{Image, centre_of};
use crate::flight::aim::Aim;
use crate::voyage::{FullVoyage, Place, Step};

/// How far a mark steps aside from a town, the balloon or another mark.
const ASIDE: i32 = 20;

/// Gathers the marks of several routes, the most pressing first.
pub struct Notes<'a> {
    route: Route<'a>,
    voyage: &'a FullVoyage,
    /// Where the balloon is in flight, when it hides its own tile and the one to the north.
    balloon: Option<Place>,
    ghost: Option<Place>,
    marks: heapless::Vec<(Note, Place, Sprite), { slot::NOTES.end - slot::NOTES.start }, u8>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Note {
    Spoils(ParcelKind),
    Hits,
}

impl<'a> Notes<'a> {
    pub const fn new(route: Route<'a>, voyage: &'a FullVoyage, balloon: Option<Place>) -> Self {
        Self { route, voyage, balloon, ghost: None, marks: heapless::Vec::new() }
    }

    /// With the chart's ghost, which hides one tile, at `place`.
    pub fn clear_of_ghost(self, place: Place) -> Self {
        Self { ghost: Some(place), ..self }
    }

    /// Marks a route that the player has chosen.
    pub fn add(&mut self, steps: &[Step]) {
        self.mark(steps, true);
    }

    /// Marks one that they have not, but for a loss that is on show already.
    pub fn add_aside(&mut self, steps: &[Step]) {
        self.mark(steps, false);
    }

    /// The marks, from back to front.
    pub fn sprites(&self) -> impl Iterator<Item = Sprite> {
        self.marks.iter().rev().map(|&(.., sprite)| sprite)
    }

    fn mark(&mut self, steps: &[Step], is_chosen: bool) {
        let (world, voyage) = (self.route.world, self.voyage);
        let has_packets = voyage.packets_left(world, self.route.map) > 0;
        for step in steps.iter().take_while(|step| has_packets || step.from.load.whole != 0) {
            for carried in voyage.spoiled_by(world, step) {
                let (kind, to) = (carried.parcel.kind, step.to.place);
                let note = Note::Spoils(kind);
                if is_chosen || self.marks.iter().all(|&(other, ..)| other != note) {
                    let place = if step.leaves_map() { step.from.place } else { to };
                    self.put(note, place, &PARCEL_SPOILED[kind as usize]);
                }
            }
            let can_drop = has_packets && !step.to.landed && !step.to.is_dry();
            if can_drop && Aim::from(step.to.place, world, voyage).is_some_and(Aim::hits) {
                self.put(Note::Hits, step.to.place, &TRAIL_DROP);
            }
        }
    }

    fn put(&mut self, note: Note, place: Place, image: &'static Image) {
        let (world, spot) = (self.route.world, place.aloft.spot);
        let on_this_tile = self.marks.iter().filter(|(_, other, _)| other.aloft.spot == spot);
        if on_this_tile.clone().any(|&(other, ..)| other == note) {
            return;
        }
        let is_hidden = self.balloon.is_some_and(|Place { aloft, .. }| {
            aloft.spot == spot || aloft.spot.step(Direction::North) == Some(spot)
        });
        let is_under_ghost = self.ghost.is_some_and(|ghost| ghost.aloft.spot == spot);
        let mut outposts = world.additions(self.route.map).outposts.iter();
        let is_built_on = place.town(world).is_some() || outposts.any(|it| it.spot == spot);
        if note == Note::Hits && is_under_ghost {
            // The mark of the ghost's own drop says it.
            return;
        }
        let steps =
            on_this_tile.count() as i32 + i32::from(is_hidden || is_under_ghost || is_built_on);
        let inwards = if centre_of(spot).x < MAP_AREA.center().x { ASIDE } else { -ASIDE };
        if let Some(sprite) = self.route.centred(image, place, vec2(steps * inwards, 0)) {
            // Any that find no room are the furthest off.
            let _ = self.marks.push((note, place, sprite));
        }
    }
}

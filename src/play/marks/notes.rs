//! An expedition's marks along a route: where it spoils a parcel, and where a drop would hit.

use euclid::vec2;
use gfx::art::{PARCEL_SPOILED, TRAIL_DROP};
use gfx::terrain::{Lens, Scale};
use gfx::{Canvas, MAP_AREA, Point};
use rules::{FullWorld, ParcelKind, Place, Spot, Step, Voyage};

use crate::play::forecast::aim::Aim;

/// The most marks on show.
const MOST_NOTES: usize = 10;
/// How far a mark steps aside from a town, the balloon or another mark.
const ASIDE: i32 = 20;

/// The marks of several routes over one map, the most pressing first.
pub struct Notes {
    map: usize,
    /// The tile of the balloon or its marker.
    balloon: Spot,
    /// Each with its tile, and the number of things there that it must step aside from.
    marks: heapless::Vec<(Note, Spot, u8), MOST_NOTES, u8>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Note {
    /// On a route that the player has chosen, or on another.
    Spoils {
        kind: ParcelKind,
        is_chosen: bool,
    },
    Hits,
}

impl Notes {
    /// None yet for map number `map`, where the `balloon` or its marker is.
    pub const fn new(map: usize, balloon: Spot) -> Self {
        Self { map, balloon, marks: heapless::Vec::new() }
    }

    /// Marks what a route that the player has chosen would spoil.
    pub fn add_losses(&mut self, steps: &[Step], world: &FullWorld) {
        for (kind, place) in losses(steps) {
            self.put(Note::Spoils { kind, is_chosen: true }, place, world);
        }
    }

    /// Marks what another route would spoil, if that is not on show already.
    pub fn add_other_losses(&mut self, steps: &[Step], world: &FullWorld) {
        for (kind, place) in losses(steps) {
            let is_news = !self
                .marks
                .iter()
                .any(|mark| matches!(mark.0, Note::Spoils { kind: it, .. } if it == kind));
            if is_news && place.aloft.spot != self.balloon {
                self.put(Note::Spoils { kind, is_chosen: false }, place, world);
            }
        }
    }

    /// Marks the places on a route from which a packet would hit.
    pub fn add_hits(&mut self, steps: &[Step], world: &FullWorld, voyage: &Voyage) {
        // Set aside, this mark would name the wrong tile. The balloon's own mark takes over.
        let balloon = self.balloon;
        let aloft = steps.iter().map(|step| step.to).filter(|to| !to.is_landed && !to.is_dry());
        for place in aloft.map(|to| to.place).filter(|place| place.aloft.spot != balloon) {
            if Aim::from(place, world, voyage).is_some_and(|aim| aim.hits()) {
                self.put(Note::Hits, place, world);
            }
        }
    }

    pub fn draw_losses(&self, canvas: &mut Canvas, lens: Lens) {
        for &(note, spot, asides) in self.marks.iter().rev() {
            let Note::Spoils { kind, is_chosen } = note else { continue };
            // Close up there is room to leave the trail in sight.
            let is_beside = lens.scale == Scale::Close && (is_chosen || asides > 0);
            let (asides, rise) = if is_beside { (asides.max(1), ASIDE) } else { (asides, 0) };
            let centre = aside(lens.centre_of(spot), asides) - vec2(0, rise);
            canvas.image_centred(&PARCEL_SPOILED[kind as usize], centre);
        }
    }

    pub fn draw_hits(&self, canvas: &mut Canvas, lens: Lens) {
        for &(_, spot, asides) in self.marks.iter().filter(|mark| mark.0 == Note::Hits) {
            let asides = if lens.scale == Scale::Close { 0 } else { asides };
            canvas.image_centred(&TRAIL_DROP, aside(lens.centre_of(spot), asides));
        }
    }

    fn put(&mut self, note: Note, place: Place, world: &FullWorld) {
        let spot = place.aloft.spot;
        let on_this_tile = self.marks.iter().filter(|(_, other, _)| *other == spot);
        let is_marked = on_this_tile.clone().any(|&(other, ..)| other == note);
        if place.map_index(world) == self.map && !is_marked {
            let mut outposts = place.map(world).outposts.iter();
            let is_taken = spot == self.balloon
                || place.town(world).is_some()
                || outposts.any(|outpost| outpost.spot == spot);
            let asides = on_this_tile.count() as u8 + u8::from(is_taken);
            // Any that find no room are the furthest off.
            let _ = self.marks.push((note, spot, asides));
        }
    }
}

/// So many `steps` from `centre` towards the middle of the view.
fn aside(centre: Point, steps: u8) -> Point {
    centre + vec2(i32::from(steps) * if centre.x < MAP_AREA.center().x { ASIDE } else { -ASIDE }, 0)
}

/// Each parcel that `steps` spoil, and the last tile that its step has on the map where it starts.
fn losses(steps: &[Step]) -> impl Iterator<Item = (ParcelKind, Place)> {
    steps.iter().take_while(|step| !step.from.basket.is_empty() && !step.is_caught).flat_map(
        |step| {
            let place = if step.leaves_map() { step.from.place } else { step.to.place };
            step.spoiled().map(move |(carried, _)| (carried.parcel.kind, place))
        },
    )
}

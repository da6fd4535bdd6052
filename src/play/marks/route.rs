//! Draws steps over a map: the line of a trail or of the plan, and the marks along it.

use euclid::default::Vector2D;
use euclid::vec2;
use gfx::terrain::{Lens, Scale};
use gfx::{Canvas, Image, Ink, Point, Rect, art};
use rules::{FullWorld, Layer, Place, Step};

use crate::play::forecast::plan;
use crate::ui;

/// Lays routes over one map.
#[derive(Clone, Copy)]
pub struct Route<'a> {
    pub world: &'a FullWorld,
    pub map: usize,
    pub lens: Lens,
}

/// What a route is drawn with.
#[derive(Clone, Copy)]
pub struct Line {
    /// Half the width of its middle, and of the whole with its edges.
    core: i32,
    casing: i32,
    /// The colour of its middle.
    ink: Ink,
}

impl Line {
    /// The plan, over the land.
    pub const HOLLOW: Self = Self { core: 2, casing: 3, ink: Ink::White };
    /// The trail over the whole map.
    pub const BOLD: Self = Self { core: 2, casing: 4, ink: Ink::Black };
    /// The trail in the close view, and a course on the chart.
    pub const BOLDEST: Self = Self { core: 3, casing: 5, ink: Ink::Black };

    /// Joins the ends of each of the `legs`, which run along rows and columns.
    pub fn draw(self, canvas: &mut Canvas, legs: impl Iterator<Item = [Point; 2]> + Clone) {
        for (reach, ink) in [(self.casing, self.ink.opposite()), (self.core, self.ink)] {
            for [from, to] in legs.clone() {
                canvas.fill(Rect::new(from.min(to), from.max(to)).inflate(reach, reach), ink);
            }
        }
    }
}

impl<'a> Route<'a> {
    /// Where on the screen each of the `steps` that ride over this map starts and ends. One that
    /// leaves it ends at its edge.
    pub fn legs(self, steps: &'a [Step]) -> impl Iterator<Item = [Point; 2]> + Clone {
        steps.iter().filter_map(move |step| {
            let from = self.centre_of(step.from.place)?;
            let edge = from + vec2(self.lens.scale.tile() / 2, 0);
            let to = if step.leaves_map() { edge } else { self.centre_of(step.to.place)? };
            (to != from).then_some([from, to])
        })
    }

    /// Rings each town at which `steps` land: boldly if they are `chosen`.
    pub fn draw_landings(self, canvas: &mut Canvas, steps: &[Step], chosen: bool) {
        let (rings, rise) = match self.lens.scale {
            Scale::Close => (&art::CLOSE_RING, 3),
            Scale::Whole => (&art::RING, 2),
        };
        for step in steps.iter().filter(|step| step.to.is_landed) {
            self.mark(canvas, &rings[usize::from(!chosen)], step.to.place, vec2(0, -rise));
        }
    }

    /// Marks where a plan's `steps` need the lever moved from `lever`, use a fitting, leave the map or go
    /// wrong.
    pub fn draw_turns(self, canvas: &mut Canvas, steps: &[Step], lever: Layer) {
        for step in plan::turns(steps, lever) {
            self.mark_beside_town(canvas, &art::PLAN_TURN[step.setting as usize], step.from.place);
        }
        for step in steps {
            self.mark_end(canvas, step);
            if let (Some(trick), Some(centre)) = (step.trick, self.centre_of(step.from.place)) {
                ui::badge(canvas, &art::FITTING[trick.fitting as usize], centre, Ink::White);
            }
        }
    }

    /// Puts the sign of the fitting that makes `step` where that leads, or on the town that it serves.
    /// The one that `is_chosen` is on black.
    pub fn mark_result(self, canvas: &mut Canvas, step: &Step, is_chosen: bool) {
        let place = step.served.map_or(step.to.place, |town| Place::at(town, self.world));
        if let (Some(trick), Some(centre)) = (step.trick, self.centre_of(place)) {
            ui::badge(
                canvas,
                &art::FITTING[trick.fitting as usize],
                centre,
                if is_chosen { Ink::White } else { Ink::Black },
            );
        }
    }

    /// Marks a `step` that goes wrong or leaves the map, on the last tile that it has here, and tells
    /// whether it is one.
    pub fn mark_end(self, canvas: &mut Canvas, step: &Step) -> bool {
        let image = mishap(step).unwrap_or(&art::TRAIL_LEAVE);
        if step.leaves_map() {
            let east = (self.lens.scale.tile() - image.width()) / 2;
            self.mark(canvas, image, step.from.place, vec2(east.max(0), 0));
        } else if step.goes_wrong() {
            self.mark_beside_town(canvas, image, step.to.place);
        }
        step.leaves_map() || step.goes_wrong()
    }

    /// Puts `image` on the tile at `place`, or at the shoulder of a town that stands there.
    pub fn mark_beside_town(self, canvas: &mut Canvas, image: &Image, place: Place) {
        let offset = if place.town(self.world).is_some() { vec2(-14, -12) } else { vec2(0, 0) };
        self.mark(canvas, image, place, offset);
    }

    /// Puts `image` at an `offset` from the tile at `place`, if that is on this map.
    pub fn mark(self, canvas: &mut Canvas, image: &Image, place: Place, offset: Vector2D<i32>) {
        if let Some(centre) = self.centre_of(place) {
            canvas.image_centred(image, centre + offset);
        }
    }

    fn centre_of(self, place: Place) -> Option<Point> {
        (place.map_index(self.world) == self.map).then(|| self.lens.centre_of(place.aloft.spot))
    }
}

/// The mark of a `step` that goes wrong.
pub fn mishap(step: &Step) -> Option<&'static Image> {
    step.goes_wrong().then_some(if step.is_caught { &art::TRAIL_CAUGHT } else { &art::TRAIL_DRY })
}

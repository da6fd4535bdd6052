//! Where the two settings that are not chosen would lead: a few dots, and a tag with the letter.

use euclid::vec2;
use gfx::terrain::Scale;
use gfx::{Canvas, Rect, art};
use rules::{Direction, Layer, Spot, Step};

use crate::play::data::VoyageData;
use crate::play::forecast::sight::{STEPS_IN_SIGHT, trail};
use crate::play::marks::route::{self, Route};

/// How far aside a way runs in the close view: from the other one, and from the chosen trail.
const LANE: i32 = 8;
const WIDE_LANE: i32 = 16;
const DOT_PITCH: i32 = 8;

/// Those that part from the chosen trail within sight, the lower first.
pub struct OtherWays(heapless::Vec<Way, 2, u8>);

struct Way {
    layer: Layer,
    /// From where it leaves the chosen trail, to the last step that ends clear of that.
    steps: heapless::Vec<Step, { STEPS_IN_SIGHT + 1 }, u8>,
    /// How far south-east of the middle of its tiles it runs, so as not to lie on another.
    lane: i32,
}

impl OtherWays {
    pub const NONE: Self = Self(heapless::Vec::new());

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Finds them, beside the `chosen` trail of `setting`.
    pub fn foresee(&mut self, setting: Layer, chosen: &[Step], data: &VoyageData) {
        let here = data.voyage.balloon.place.aloft.spot;
        let is_clear = |step: &Step| {
            tile(step)
                .is_none_or(|spot| spot != here && chosen.iter().all(|it| tile(it) != Some(spot)))
        };
        for layer in Layer::ALL.into_iter().filter(|&layer| layer != setting) {
            let mut shared = chosen.iter().map(tile);
            let own = trail(data, layer, STEPS_IN_SIGHT)
                .skip_while(|step| shared.next() == Some(tile(step)));
            let mut way = Way { layer, steps: own.collect(), lane: 0 };
            let last = way.steps.iter().rposition(is_clear);
            way.steps.truncate(last.unwrap_or(0) + 1);
            way.lane = if last.is_some() { 0 } else { WIDE_LANE };
            self.0.extend((!way.steps.is_empty()).then_some(way));
        }
        if let [lower, upper] = &mut *self.0
            && lower.steps.iter().any(|step| upper.steps.iter().any(|it| tile(it) == tile(step)))
        {
            (lower.lane, upper.lane) = (lower.lane.max(LANE), -upper.lane.max(LANE));
        }
    }

    /// The steps that are shown of each.
    pub fn steps(&self) -> impl Iterator<Item = &[Step]> {
        self.0.iter().map(|way| &*way.steps)
    }

    pub fn draw_dots(&self, canvas: &mut Canvas, route: Route) {
        let tile = route.lens.scale.tile();
        for Way { steps, lane, .. } in &self.0 {
            let (dots, lane) = (tile / DOT_PITCH, vec2(*lane, *lane) * tile / Scale::Close.tile());
            for [from, to] in route.legs(steps) {
                for dot in 1..=dots {
                    canvas.image_centred(&art::TRAIL_DOT, from + (to - from) * dot / dots + lane);
                }
            }
            route.draw_landings(canvas, steps, false);
        }
    }

    /// Tags keep in view, and clear of the `balloon`, which they would seem to label. At a landing
    /// one stands by the ring, off any trail. `drawn` is given the area of each.
    pub fn draw_tags(
        &self,
        canvas: &mut Canvas,
        route: Route,
        balloon: Rect,
        mut drawn: impl FnMut(Rect),
    ) {
        let tile = route.lens.scale.tile();
        let (taken, view) = (balloon.inflate(8, 4), canvas.clip().inflate(-10, -10));
        for &Way { layer, ref steps, lane } in &self.0 {
            let Some(step) = steps.last() else { continue };
            let (place, heading, offset) = match step.wind {
                Some(wind) if step.leaves_map() => (step.from.place, wind, vec2(0, 2 * lane)),
                Some(wind) => (step.to.place, wind, vec2(lane, lane)),
                None if layer == Layer::Low => {
                    (step.to.place, Direction::East, vec2(-tile - 4, tile / 2 + 4))
                }
                None => (step.to.place, Direction::West, vec2(tile + 4, tile / 2 + 4)),
            };
            let mut centre = route.lens.centre_of(place.aloft.spot) + offset;
            if taken.contains(centre) {
                centre.x = if centre.x < taken.center().x { taken.min.x } else { taken.max.x };
            }
            let tag = &art::TRAIL_TAG[layer as usize][heading as usize];
            let image = route::mishap(step).unwrap_or(tag);
            let corner = image.corner(centre.clamp(view.min, view.max));
            canvas.image(image, corner);
            drawn(image.bounds(corner));
        }
    }
}

/// The tile that `step` rides to. A landing has none.
fn tile(step: &Step) -> Option<Spot> {
    step.wind.map(|_| step.to.place.aloft.spot)
}

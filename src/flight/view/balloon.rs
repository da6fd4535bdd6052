//! The balloon and its shadow, and how it keeps from hiding the way ahead.

use worldgen::{Layer, Map};

use super::compositor::{Compositor, Sprite, slot};
use super::pose::{Pose, height_of};
use super::{centre_of, effects};
use crate::draw::{Canvas, Point, Rect, art, rect};
use crate::flight::animation::Animation;
use crate::flight::forecast::forecast;
use crate::flight::{FlightState, VoyageData};
use crate::voyage::Place;

/// How far the balloon swings aside to uncover its trail, its shadow or the town it stands at.
const LEAN: i32 = 19;

/// The rows of the balloon below its envelope.
const BASKET_HEIGHT: i32 = 13;

/// The part of the balloon's look that carries over from frame to frame.
pub struct Balloon {
    /// Pixels by which it is east of its shadow.
    lean: i32,
    /// The animation, setting and lean that it is heading for; worked out once a step.
    goal: Option<(Animation, Layer, i32)>,
    /// What it and its shadow will pass over in this animation.
    pub path: [Rect; 2],
    last_tick: i32,
}

impl Balloon {
    pub const fn new() -> Self {
        Self { lean: 0, goal: None, path: [rect(0, 0, 0, 0); 2], last_tick: 0 }
    }

    /// Shows the balloon and its effects.
    pub fn show(
        &mut self,
        compositor: &mut Compositor,
        map: &Map,
        state: &FlightState,
        data: &VoyageData,
        clock: u32,
    ) -> Pose {
        let pose = Pose::of(state, data);
        self.swing(state, data);
        let corner = pose.upright(self.lean).at;
        let sway = if pose.height == 0 { 1 } else { [1, 0, 1, 2][clock as usize / 12 % 4] };
        let mut sprite = Sprite::new(&art::BALLOON[pose.size() * 3 + sway], corner);
        // Towns are drawn in front, and one would be lost against the envelope's stripes.
        let mut envelope = sprite.bounds();
        envelope.max.y -= BASKET_HEIGHT;
        if pose.height > 0 && map.towns.iter().any(|town| envelope.contains(centre_of(town.spot))) {
            sprite = Sprite::new(&art::BALLOON_GHOST[pose.size()], corner);
        }
        compositor.show(slot::BALLOON, Some(sprite));
        compositor.show(slot::SHADOW, (pose.height > 0).then(|| pose.shadow()));

        compositor.show(slot::FLAME, effects::flame(state, corner));
        compositor.show(slot::TUG, effects::tug(state, corner));
        compositor.show(slot::EFFECT, effects::on_the_ground(state, pose.ground, self.lean));
        pose
    }

    /// Draws the balloon straight on to a slide that has gone `offset` pixels.
    pub fn draw_sliding(
        &self,
        canvas: &mut Canvas,
        state: &FlightState,
        data: &VoyageData,
        offset: i32,
    ) {
        let mut pose = Pose::of(state, data);
        pose.ground.x -= offset;
        pose.shadow().draw(canvas);
        pose.upright(self.lean).draw(canvas);
    }

    /// Moves the lean towards its goal, in step with the balloon's own movement.
    fn swing(&mut self, state: &FlightState, data: &VoyageData) {
        let setting = state.lever.setting;
        let goal = match self.goal {
            Some((animation, for_setting, goal))
                if animation == state.animation && for_setting == setting =>
            {
                goal
            }
            _ => self.plan(state, data),
        };
        let (before, now) = (core::mem::replace(&mut self.last_tick, state.tick), state.tick);
        let passed = |period: i32| {
            if now < before { 1 } else { now / period - before / period }
        };
        let wanted = goal - self.lean;
        let most = match state.animation {
            Animation::Waiting(_) | Animation::Delivering(_) => 2 * LEAN,
            Animation::Hovering if state.paused => 2 * LEAN,
            // Swinging against the wind at full speed would make the balloon seem to stop.
            Animation::Gliding(glide) if glide.wind.offset().0 * wanted < 0 => passed(4),
            Animation::Gliding(glide) if glide.wind.offset().0 != 0 => passed(2),
            Animation::Gliding(_) => 2 * passed(2),
            _ => passed(1),
        };
        self.lean += wanted.clamp(-most, most);
    }

    /// Works out the goal and the path of this animation, and returns the lean to head for.
    fn plan(&mut self, state: &FlightState, data: &VoyageData) -> i32 {
        let (place, landed) = match state.animation {
            Animation::Gliding(glide) | Animation::Sliding(glide) => (glide.to, false),
            Animation::Hovering => (data.voyage.place, false),
            _ => (data.voyage.place, true),
        };
        let pose =
            Pose { ground: centre_of(place.aloft.spot), height: height_of(place.aloft.layer) };
        let lean = self.choose_lean(pose, (place, landed), state, data);
        self.goal = Some((state.animation, state.lever.setting, lean));
        let now =
            if let Animation::Towing(_) = state.animation { pose } else { Pose::of(state, data) };
        self.path = [
            now.upright(self.lean).bounds().union(&pose.upright(lean).bounds()),
            now.shadow().bounds().union(&pose.shadow().bounds()),
        ];
        lean
    }

    /// The lean that will hide the least in the `pose` that ends this animation, and among those
    /// the nearest.
    fn choose_lean(
        &self,
        pose: Pose,
        (place, landed): (Place, bool),
        state: &FlightState,
        data: &VoyageData,
    ) -> i32 {
        // A landing leaves the lever at Mid, and the lean must not change when it does.
        let setting = if landed { Layer::Mid } else { state.lever.setting };
        // The first of these is the balloon's own tile, with its shadow or the town it stands at.
        let route: heapless::Vec<Point, 7> = forecast(data, place, landed, setting)
            .take(if data.profile.options.old_hand { 1 } else { 7 })
            .map(|(place, _)| centre_of(place.aloft.spot))
            .collect();
        let trail = &route[..route.len().min(4)];
        let cost = |lean: i32| {
            let body = pose.upright(lean).bounds();
            let hidden = trail.iter().filter(|&&tile| body.contains(tile)).count()
                + usize::from(landed && lean == 0) * trail.len();
            // A trail that bends towards the balloon would soon be under it.
            let bends_this_way = route.iter().any(|tile| (tile.x - pose.ground.x) * lean > 0);
            (hidden, lean != 0, bends_this_way, (lean - self.lean).abs())
        };
        [0, -LEAN, LEAN].into_iter().min_by_key(|&lean| cost(lean)).unwrap_or(0)
    }
}

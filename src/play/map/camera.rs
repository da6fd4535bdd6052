//! Follows the balloon, and keeps its next steps in view.

use euclid::default::Vector2D;
use euclid::vec2;
use gfx::terrain::{Lens, Scale};
use gfx::{MAP_AREA, Point, Rect, point};

use super::pose::Pose;

/// Where the balloon's shadow is on the screen when it is going nowhere. The balloon is above it.
const HOME: Point = point(160, 130);
/// The room that a step's mark needs round the middle of its tile.
const MARGIN: i32 = 11;
/// It makes up one part in so many of its way in each frame.
const LAG: i32 = 10;

/// Where the balloon is going, in pixels of the map.
#[derive(Clone, Copy)]
pub struct Ahead {
    /// The tiles that the step on show runs between.
    pub step: [Point; 2],
    /// What holds those of the steps that must be seen, and of the whole trail.
    pub near: Rect,
    pub far: Rect,
}

/// The lens of the last frame, and where the balloon was on the map then.
pub struct Camera(Option<(Lens, Point)>);

impl Camera {
    /// It will cut to wherever the balloon is.
    pub const UNSET: Self = Self(None);

    /// Moves on by a frame. Words hide the screen from the row `floor` down.
    pub fn follow(&mut self, pose: Pose, ahead: Ahead, floor: i32) -> Lens {
        let wanted = wanted_corner(pose, ahead, floor);
        let corner = self.0.map_or(wanted, |(Lens { corner, .. }, was_at)| {
            // It can always keep up with the balloon, so a steady flight scrolls evenly.
            let towards = |gap: i32, flown: i32| {
                let speed = flown.abs() + 1 + gap.abs() / LAG;
                gap.clamp(-speed, speed)
            };
            let (gap, flown) = (wanted - corner, pose.ground - was_at);
            corner + vec2(towards(gap.x, flown.x), towards(gap.y, flown.y))
        });
        self.0 = Some((Lens { scale: pose.scale, corner }, pose.ground));
        // The whole map's hatching is fixed to the land, and would flash if it moved by odd pixels.
        let mask = if pose.scale == Scale::Whole { !1 } else { !0 };
        Lens { scale: pose.scale, corner: corner.map(|it| it & mask) }
    }
}

/// The shadow keeps one place on the screen through a step, until the view meets the map's edge. It
/// passes that only to show the balloon at that edge, or a step under the words.
fn wanted_corner(pose: Pose, Ahead { step, near, far }: Ahead, floor: i32) -> Point {
    let [from, to] = step;
    let lead: Vector2D<i32> = (far.center() - to) / 2;
    let mut shadow = HOME - lead;
    shadow.y = shadow.y.max(pose.headroom());
    let least = point(MARGIN, MARGIN) + (from.max(to) - near.min);
    let most = point(MAP_AREA.max.x - MARGIN, floor - MARGIN) - (near.max - from.min(to));
    let corner = shadow.max(least).min(most) - pose.ground;

    let flush = MAP_AREA.max - pose.scale.extent().max;
    let lowest = (pose.headroom() - pose.ground.y).max(0);
    let highest = flush.y.min(floor - MARGIN - near.max.y.max(from.y));
    let overhang = |from_edge: i32| (pose.half_width() - from_edge).clamp(0, 10);
    let (west, east) =
        (overhang(pose.ground.x), overhang(pose.scale.extent().max.x - pose.ground.x));
    point(corner.x.max(flush.x - east).min(west), corner.y.max(highest).min(lowest).max(highest))
}

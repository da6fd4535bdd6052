//! The balloon, its shadow and the line between them.

use euclid::vec2;
use gfx::terrain::{Lens, Scale};
use gfx::{Canvas, Ink, Point, Rect, art, point, rect};
use rules::{Direction, Map};

use super::pose::Pose;
use super::trails::Trails;
use crate::play::controls::burner::Burning;

/// The frames for which it keeps each sway.
const SWAY_FRAMES: usize = 14;
/// It leans another way only to uncover more than so many pixels, or it would wag.
const INERTIA: i32 = 80;

/// How far east of its shadow the balloon hangs, so as not to hide the way north.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Lean {
    now: i32,
    wanted: i32,
}

impl Lean {
    pub const NONE: Self = Self { now: 0, wanted: 0 };

    /// Moves a frame's worth towards where it hides the least, or all the way `at_once`. It does not
    /// swing into a `front` that has come so far.
    pub fn clear(
        &mut self,
        pose: Pose,
        trails: &Trails,
        map: &Map,
        front: Option<i32>,
        at_once: bool,
    ) {
        let (scale, reach) = (pose.scale, pose.scale.tile() + 2);
        let reached = trails.fork().map_or(pose.ground, |place| scale.centre_of(place.aloft.spot));
        let mut towns = map.towns.iter().map(|town| town.spot);
        let town = towns.find(|&spot| trails.is_grounded() && scale.centre_of(spot) == pose.ground);
        let cost = |&east: &i32| {
            let [now, soon] =
                [pose.ground, reached].map(|it| bounds(pose, it + vec2(east, -pose.gap())));
            let off_map = (-soon.min.x).max(soon.max.x - scale.extent().max.x) - 10;
            let beside = town.and_then(|spot| {
                spot.step(if east < 0 { Direction::West } else { Direction::East })
            });
            let is_afloat = beside.is_some_and(|spot| map.tile(spot).is_wet());
            trails.hidden_by(now.union(&soon), scale)
                + 4 * INERTIA * i32::from(is_afloat)
                + 400
                    * front
                        .filter(|_| east < 0)
                        .map_or(0, |reach| (reach + scale.tile() - now.min.x).max(0))
                + if trails.fork().is_some() { 400 * off_map.max(0) } else { 0 }
                + INERTIA * (i32::from(east != self.wanted) + 2 * i32::from(east != 0))
        };
        // It stands beside a town, and not on the roofs. Mail is marked on the inward side.
        let outwards = if pose.ground.x < scale.extent().center().x { -reach } else { reach };
        let sides =
            [outwards, -outwards, 0].into_iter().filter(|&east| east != 0 || town.is_none());
        self.wanted = sides.min_by_key(cost).unwrap_or(0);
        let speed = if at_once { 2 * reach } else { 2 };
        self.now += (self.wanted - self.now).clamp(-speed, speed);
    }

    /// Where the basket's foot is on the screen.
    pub fn foot(self, pose: Pose, lens: Lens) -> Point {
        lens.show(pose.ground) + vec2(self.now, -pose.gap())
    }
}

/// What the balloon covers when its basket stands at `foot`.
pub fn bounds(pose: Pose, foot: Point) -> Rect {
    let image = &sheet(pose.scale)[pose.size()][1];
    image.bounds(corner(pose.scale, foot))
}

/// Draws the balloon. Its flame or its vent shows the cell of this `flicker`, and it sways with the
/// `clock`.
pub fn draw(
    canvas: &mut Canvas,
    pose: Pose,
    foot: Point,
    burning: Burning,
    flicker: usize,
    clock: u32,
) {
    let sway = if pose.height == 0 { 1 } else { [1, 0, 1, 2][clock as usize / SWAY_FRAMES % 4] };
    let corner = corner(pose.scale, foot);
    match pose.scale {
        Scale::Close => pose.rig.draw_close(canvas, pose.size(), sway, corner),
        Scale::Whole => canvas.image(&art::BALLOON[pose.rig.pattern][pose.size()][sway], corner),
    }
    let flames = if pose.scale == Scale::Close { &art::CLOSE_FLAME } else { &art::FLAME };
    match burning {
        Burning::Idle => {}
        Burning::Flame => canvas.image(&flames[flicker], corner),
        Burning::Vent => {
            canvas.image_centred(&art::VENT[flicker], point(foot.x, bounds(pose, foot).min.y - 2));
        }
    }
}

pub fn draw_shadow(canvas: &mut Canvas, pose: Pose, lens: Lens) {
    let image = if pose.scale == Scale::Close { &art::CLOSE_SHADOW } else { &art::SHADOW };
    if pose.gap() > 0 {
        canvas.image_centred(image, lens.show(pose.ground));
    }
}

/// Draws the line that hangs from the basket's `foot` to the shadow.
pub fn draw_line(canvas: &mut Canvas, pose: Pose, foot: Point, lens: Lens) {
    let way = lens.show(pose.ground) - foot;
    let dots = if pose.gap() > 0 { way.x.abs().max(way.y) / 2 } else { 0 };
    for (reach, ink) in [(1, Ink::White), (0, Ink::Black)] {
        for at in (0..dots).map(|dot| foot + way * dot / dots) {
            canvas.fill(rect(at.x - 1, at.y - 1, 2, 2).inflate(reach, reach), ink);
        }
    }
}

fn sheet(scale: Scale) -> &'static [[gfx::Image; 3]; 5] {
    if scale == Scale::Close { &art::CLOSE_BALLOON[0] } else { &art::BALLOON[0] }
}

fn corner(scale: Scale, foot: Point) -> Point {
    let cell = &sheet(scale)[0][0];
    foot - vec2(cell.width() / 2, cell.height() - 2)
}

//! Streaks of wind and, at High, clouds. They keep to the balloon's rows, which change anyway.

use euclid::vec2;
use worldgen::{Direction, Layer, Map, Spot};

use super::compositor::{Compositor, MAP_AREA, Sprite, slot};
use super::pose::Pose;
use crate::draw::{Point, TILE, art, point};
use crate::flight::FlightState;
use crate::flight::animation::Animation;

const STREAKS: usize = 3;
/// Moves in a streak's life; it grows, holds and fades for a third of them each.
const STREAK_LIFE: u32 = 12;
/// Where streaks start, in turn, from the point below the balloon.
const STREAK_STARTS: [(i32, i32); 7] =
    [(-40, -20), (34, -4), (-30, 2), (44, -24), (-50, -8), (30, -28), (52, -12)];

/// The streaks and the cloud.
pub struct WindStreaks {
    frames: u32,
    streaks: [Option<(Point, Direction)>; STREAKS],
    cloud: Option<(Point, usize)>,
}

impl WindStreaks {
    pub const fn new() -> Self {
        Self { frames: 0, streaks: [None; STREAKS], cloud: None }
    }

    /// Passes a frame. Streaks move on even frames and the cloud on odd ones, to share the work.
    pub fn advance(
        &mut self,
        compositor: &mut Compositor,
        map: &Map,
        state: &FlightState,
        pose: Pose,
        old_hand: bool,
    ) {
        self.frames = self.frames.wrapping_add(1);
        let (layer, riding) = match state.animation {
            Animation::Gliding(glide) => (Some(glide.to.aloft.layer), Some(glide.wind)),
            Animation::Hovering => (Some(state.readout.place.aloft.layer), None),
            _ => (None, None),
        };
        if self.frames % 2 == 1 {
            return self.move_cloud(compositor, layer == Some(Layer::High), pose.ground);
        }
        // An old hand is not shown winds that the panel does not give.
        let wind_at = |at: Point| {
            if old_hand { riding } else { map.wind(layer?, spot_at(at)?) }
        };
        for (number, streak) in self.streaks.iter_mut().enumerate() {
            let moves = self.frames / 2 + number as u32 * STREAK_LIFE / STREAKS as u32;
            let age = moves % STREAK_LIFE;
            if age == 0 {
                let (east, south) = STREAK_STARTS
                    [((moves / STREAK_LIFE) as usize * STREAKS + number) % STREAK_STARTS.len()];
                let start = pose.ground + vec2(east, south);
                *streak =
                    wind_at(start).map(|wind| (start - heading(wind) * STREAK_LIFE as i32, wind));
            }
            let sprite = streak.as_mut().map(|(at, wind)| {
                *at += heading(*wind) * 2;
                let at_sea = spot_at(*at).is_none_or(|spot| map.tile(spot).is_wet());
                let row = usize::from(at_sea) * Direction::ALL.len() + *wind as usize;
                Sprite::centred(&art::STREAK[row * 3 + (age * 3 / STREAK_LIFE) as usize], *at)
            });
            compositor.show(slot::STREAKS.start + number, sprite);
        }
    }

    /// A cloud comes in from the west while the balloon is High, and overtakes it.
    fn move_cloud(&mut self, compositor: &mut Compositor, high: bool, ground: Point) {
        let gone = self.cloud.is_none_or(|(at, _)| at.x > MAP_AREA.max.x + TILE);
        if gone {
            let shape = self.frames as usize / 2 % art::CLOUD.len();
            self.cloud =
                high.then(|| (point(-TILE, (ground.y - 14 - 8 * shape as i32).max(8)), shape));
        }
        let sprite = self.cloud.as_mut().map(|(at, shape)| {
            at.x += if high { 4 } else { 8 };
            Sprite::centred(&art::CLOUD[*shape], *at)
        });
        compositor.show(slot::CLOUD, sprite);
    }
}

/// One pixel in `direction`.
pub fn heading(direction: Direction) -> euclid::default::Vector2D<i32> {
    direction.offset().into()
}

/// The tile under a pixel.
fn spot_at(at: Point) -> Option<Spot> {
    let tile = |pixel: i32| usize::try_from(pixel.div_euclid(TILE)).ok();
    Spot::new(tile(at.x)?, tile(at.y)?)
}

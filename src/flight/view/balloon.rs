//! The balloon, its shadow and what happens round it in each act.

use euclid::vec2;
use worldgen::{Layer, Map};

use super::centre_of;
use super::stage::{MAP_AREA, Sprite, Stage, slot};
use crate::draw::{Canvas, Point, TILE, art, point};
use crate::flight::act::Act;
use crate::flight::forecast::forecast;
use crate::flight::{Moment, Trip};
use crate::ui::ease;

/// The frame of a tow at which the tug has reached the balloon.
const TOW_HITCHES: i32 = 28;
/// The frame at which, having left by the west, they come in from the east over the haven's map.
pub const TOW_RETURNS: i32 = 66;
/// The frame at which they stop over the haven.
const TOW_ARRIVES: i32 = 104;
/// The units of height in one layer. The ground is 0, so Low is one layer up.
const LAYER_HEIGHT: i32 = 16;
/// Frames that a change of layer takes.
const CLIMB_FRAMES: i32 = 16;
/// How far the balloon swings aside to uncover its trail, its shadow or the town it stands at.
const LEAN: i32 = 19;

/// Where the balloon is.
#[derive(Clone, Copy)]
pub struct Pose {
    /// The point on the ground below it.
    pub ground: Point,
    height: i32,
}

/// The part of the balloon's look that carries over from frame to frame.
pub struct Balloon {
    /// Pixels by which it is east of its shadow.
    lean: i32,
    /// The act, setting and lean that it is heading for; worked out once a step.
    goal: Option<(Act, Layer, i32)>,
    last_tick: i32,
}

impl Balloon {
    pub const fn new() -> Self {
        Self {
            lean: 0,
            goal: None,
            last_tick: 0,
        }
    }

    /// Puts the balloon and its effects on the stage.
    pub fn show(
        &mut self,
        stage: &mut Stage,
        map: &Map,
        moment: &Moment,
        trip: &Trip,
        clock: u32,
    ) -> Pose {
        let pose = Pose::of(moment, trip);
        self.swing(moment, trip);
        let corner = pose.upright(self.lean).at;
        let sway = if pose.height == 0 {
            1
        } else {
            [1, 0, 1, 2][clock as usize / 12 % 4]
        };
        let mut sprite = Sprite::new(&art::BALLOON[pose.size() * 3 + sway], corner);
        let envelope = sprite.bounds();
        if pose.height > 0
            && map
                .towns
                .iter()
                .any(|town| envelope.contains(centre_of(town.spot)))
        {
            sprite = Sprite::new(&art::BALLOON_GHOST[pose.size()], corner);
        }
        stage.show(slot::BALLOON, Some(sprite));
        stage.show(slot::SHADOW, (pose.height > 0).then(|| pose.shadow()));

        let burning = match moment.act {
            Act::Lifting => true,
            Act::Gliding(glide) => {
                glide.to.aloft.layer > glide.from.aloft.layer && moment.tick < CLIMB_FRAMES + 4
            }
            _ => false,
        };
        let flicker = if moment.reduce_flashing {
            1
        } else {
            moment.tick as usize / 2 % art::FLAME.len()
        };
        stage.show(
            slot::FLAME,
            burning.then(|| Sprite::new(&art::FLAME[flicker], corner)),
        );
        stage.show(slot::TUG, tug(moment, corner));
        stage.show(slot::EFFECT, effect(moment, pose.ground, self.lean));
        pose
    }

    /// Draws the balloon straight on to a slide that has gone `offset` pixels.
    pub fn draw_sliding(&self, canvas: &mut Canvas, moment: &Moment, trip: &Trip, offset: i32) {
        let mut pose = Pose::of(moment, trip);
        pose.ground.x -= offset;
        pose.shadow().draw(canvas);
        pose.upright(self.lean).draw(canvas);
    }

    /// Moves the lean towards its goal, in step with the balloon's own movement.
    fn swing(&mut self, moment: &Moment, trip: &Trip) {
        let setting = moment.lever.setting;
        let goal = match self.goal {
            Some((act, for_setting, goal)) if act == moment.act && for_setting == setting => goal,
            _ => {
                self.goal
                    .insert((moment.act, setting, self.choose_lean(moment, trip)))
                    .2
            }
        };
        let (before, now) = (
            core::mem::replace(&mut self.last_tick, moment.tick),
            moment.tick,
        );
        let passed = |period: i32| {
            if now < before {
                1
            } else {
                now / period - before / period
            }
        };
        let wanted = goal - self.lean;
        let most = match moment.act {
            Act::Waiting(_) | Act::Delivering(_) => 2 * LEAN,
            Act::Hovering if moment.paused => 2 * LEAN,
            // Swinging against the wind at full speed would make the balloon seem to stop.
            Act::Gliding(glide) if glide.wind.offset().0 * wanted < 0 => passed(4),
            Act::Gliding(glide) if glide.wind.offset().0 != 0 => passed(2),
            Act::Gliding(_) => 2 * passed(2),
            _ => passed(1),
        };
        self.lean += wanted.clamp(-most, most);
    }

    /// The lean that will hide the least when this act ends, and among those the nearest.
    fn choose_lean(&self, moment: &Moment, trip: &Trip) -> i32 {
        let (place, landed) = match moment.act {
            Act::Gliding(glide) | Act::Sliding(glide) => (glide.to, false),
            Act::Hovering => (trip.voyage.place, false),
            _ => (trip.voyage.place, true),
        };
        let pose = Pose {
            ground: centre_of(place.aloft.spot),
            height: height_of(place.aloft.layer),
        };
        // The first of these is the balloon's own tile, with its shadow or the town it stands at.
        let route: heapless::Vec<Point, 7> =
            forecast(trip.world, place, landed, moment.lever.setting)
                .take(7)
                .map(|(place, _)| centre_of(place.aloft.spot))
                .collect();
        let trail = &route[..route.len().min(if landed { 4 } else { 3 })];
        let cost = |lean: i32| {
            let body = pose.upright(lean).bounds();
            let hidden = trail.iter().filter(|&&tile| body.contains(tile)).count()
                + usize::from(landed && lean == 0) * trail.len();
            // A trail that bends towards the balloon would soon be under it.
            let bends_this_way = route.iter().any(|tile| (tile.x - pose.ground.x) * lean > 0);
            (hidden, lean != 0, bends_this_way, (lean - self.lean).abs())
        };
        [0, -LEAN, LEAN]
            .into_iter()
            .min_by_key(|&lean| cost(lean))
            .unwrap_or(0)
    }
}

impl Pose {
    fn of(moment: &Moment, trip: &Trip) -> Self {
        let (tick, place) = (moment.tick, trip.voyage.place);
        let here = centre_of(place.aloft.spot);
        let (ground, height) = match moment.act {
            Act::Waiting(_) | Act::Delivering(_) => (here, 0),
            Act::Lifting => (here, ease(LAYER_HEIGHT, tick, moment.act.frames())),
            Act::Hovering => (here, height_of(place.aloft.layer)),
            Act::Descending(layer, _) => {
                (here, height_of(layer) - ease(height_of(layer), tick, 22))
            }
            Act::Sliding(glide) if !moment.is_sliding() => {
                (centre_of(glide.to.aloft.spot), height_of(Layer::High))
            }
            Act::Gliding(glide) | Act::Sliding(glide) => {
                let (east, south) = glide.wind.offset();
                let (from, to) = (
                    height_of(glide.from.aloft.layer),
                    height_of(glide.to.aloft.layer),
                );
                let ground = centre_of(glide.from.aloft.spot) + vec2(east, south) * (tick / 2);
                (ground, from + ease(to - from, tick, CLIMB_FRAMES))
            }
            Act::Towing(from) if tick < TOW_RETURNS => {
                let start = centre_of(from.aloft.spot);
                let height = height_of(from.aloft.layer);
                let pulled = ease(-start.x - 48, tick - TOW_HITCHES, TOW_RETURNS - TOW_HITCHES);
                (
                    start + vec2(pulled, 0),
                    height + ease(LAYER_HEIGHT - height, tick, TOW_HITCHES),
                )
            }
            Act::Towing(_) => {
                let away = MAP_AREA.max.x + 64 - here.x;
                let left = away - ease(away, tick - TOW_RETURNS, TOW_ARRIVES - TOW_RETURNS);
                (
                    here + vec2(left, 0),
                    LAYER_HEIGHT - ease(LAYER_HEIGHT, tick - TOW_ARRIVES, 12),
                )
            }
        };
        Self { ground, height }
    }

    /// The balloon at rest, `lean` pixels east of its shadow. It keeps within the map's edges
    /// for as long as its shadow does.
    fn upright(self, lean: i32) -> Sprite {
        let image = &art::BALLOON[self.size() * 3 + 1];
        let lift = self.height.min(LAYER_HEIGHT) / 2 + self.height / 4 - 6;
        let corner = self.ground + vec2(lean - image.width() / 2, -lift - image.height());
        let bounds = image.bounds(corner);
        let west = (self.ground.x - TILE / 2).min(0);
        let east = (self.ground.x + TILE / 2).max(MAP_AREA.max.x);
        let overhang = vec2(
            (bounds.min.x - west).min(0) + (bounds.max.x - east).max(0),
            bounds.min.y.min(0),
        );
        Sprite::new(image, corner - overhang)
    }

    /// Which of the five sizes shows this height.
    fn size(self) -> usize {
        ((self.height - LAYER_HEIGHT).max(0) + 4) as usize / 8
    }

    fn shadow(self) -> Sprite {
        Sprite::centred(&art::SHADOW[self.size() / 2], self.ground)
    }
}

const fn height_of(layer: Layer) -> i32 {
    (layer as i32 + 1) * LAYER_HEIGHT
}

/// The tug: it comes in from the east, leads the balloon, and flies on west.
fn tug(moment: &Moment, balloon_corner: Point) -> Option<Sprite> {
    let Act::Towing(_) = moment.act else {
        return None;
    };
    let width = MAP_AREA.width() + 64;
    let approach = width - ease(width, moment.tick, TOW_HITCHES);
    let departure = ease(
        width,
        moment.tick - TOW_ARRIVES,
        moment.act.frames() - TOW_ARRIVES,
    );
    let image = &art::TUG[if moment.reduce_flashing {
        0
    } else {
        moment.tick as usize / 2 % 2
    }];
    Some(Sprite::new(
        image,
        balloon_corner + vec2(approach - departure - image.width() + 6, 14),
    ))
}

/// Dust at take-off and landing, and the letter that flies from the basket to the town.
fn effect(moment: &Moment, town: Point, lean: i32) -> Option<Sprite> {
    let tick = moment.tick;
    let basket = town + vec2(lean, 0);
    let puff = |since: i32| {
        Some(Sprite::centred(
            art::PUFF.get(usize::try_from(since).ok()? / 3)?,
            basket,
        ))
    };
    match moment.act {
        Act::Lifting => puff(tick),
        Act::Descending(..) => puff(tick - 20),
        Act::Delivering(_) if tick < 20 => {
            let arc = tick * (20 - tick) * 28 / 100;
            Some(Sprite::centred(
                &art::ENVELOPE,
                point(basket.x - lean * tick / 20, town.y - arc),
            ))
        }
        Act::Delivering(_) => Some(Sprite::centred(
            art::SPARKLE.get((tick - 20) as usize / 4)?,
            town - vec2(0, 10),
        )),
        _ => None,
    }
}

//! What goes on round the balloon: its flame, the tug, dust and a letter in the air.

use euclid::vec2;

use super::pose::{CLIMB_FRAMES, TOUCHDOWN, TOW_ARRIVES, TOW_HITCHES};
use super::stage::{MAP_AREA, Sprite};
use crate::draw::{Point, art, point};
use crate::flight::Moment;
use crate::flight::act::Act;
use crate::ui::ease;

/// Frames for which a letter is in the air between the basket and the town.
const THROW_FRAMES: i32 = 20;

/// The burner's flare, while the balloon climbs.
pub fn flame(moment: &Moment, balloon_corner: Point) -> Option<Sprite> {
    let burning = match moment.act {
        Act::Lifting => true,
        Act::Gliding(glide) => {
            glide.to.aloft.layer > glide.from.aloft.layer && moment.tick < CLIMB_FRAMES + 4
        }
        _ => false,
    };
    let flicker =
        if moment.reduce_flashing { 1 } else { moment.tick as usize / 2 % art::FLAME.len() };
    burning.then(|| Sprite::new(&art::FLAME[flicker], balloon_corner))
}

/// The tug: it comes in from the east, leads the balloon, and flies on west.
pub fn tug(moment: &Moment, balloon_corner: Point) -> Option<Sprite> {
    let Act::Towing(_) = moment.act else {
        return None;
    };
    let width = MAP_AREA.width() + 64;
    let approach = width - ease(width, moment.tick, TOW_HITCHES);
    let departure = ease(width, moment.tick - TOW_ARRIVES, moment.act.frames() - TOW_ARRIVES);
    let image = &art::TUG[if moment.reduce_flashing { 0 } else { moment.tick as usize / 2 % 2 }];
    Some(Sprite::new(image, balloon_corner + vec2(approach - departure - image.width() + 6, 14)))
}

/// Dust at take-off and landing, and the letter that flies from the basket to the town.
pub fn on_the_ground(moment: &Moment, town: Point, lean: i32) -> Option<Sprite> {
    let tick = moment.tick;
    let basket = town + vec2(lean, 0);
    let (image, centre) = match moment.act {
        Act::Lifting => (art::PUFF.get(tick as usize / 3)?, basket),
        Act::Descending(..) => {
            (art::PUFF.get(usize::try_from(tick + 2 - TOUCHDOWN).ok()? / 3)?, basket)
        }
        Act::Delivering(_) if tick < THROW_FRAMES => {
            let arc = tick * (THROW_FRAMES - tick) * 28 / 100;
            (&art::ENVELOPE, point(basket.x - lean * tick / THROW_FRAMES, (town.y - arc).max(7)))
        }
        Act::Delivering(_) => {
            (art::SPARKLE.get((tick - THROW_FRAMES) as usize / 4)?, town - vec2(0, 10))
        }
        _ => return None,
    };
    Some(Sprite::centred(image, centre))
}

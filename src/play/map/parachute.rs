//! A packet at each frame of its fall: it tumbles out, blossoms, swings down towards its shadow,
//! and is caught, sinks on the grass or splashes.

use euclid::vec2;
use gfx::art::{PACKET_SHADOW, PARACHUTE, PARACHUTE_DOWN, PARACHUTE_OPENING, POINTS};
use gfx::{Image, Ink, Point, centre_of};
use rules::{Accuracy, FullWorld};

use crate::play::marks::MAP_AREA;
use crate::play::marks::sprite::Sprite;
use crate::play::pacing::animation::STEP_FRAMES;
use crate::play::pacing::fall::{AFTERMATH_FRAMES, Fall};
use crate::ui::ease;

/// The frames in which it is tossed clear of the basket, and how far to the side.
const TOSS_FRAMES: i32 = 10;
const TOSS_REACH: i32 = 20;
/// Frames for each cell of the opening, the swing, and the sinking or the splash.
const OPENING_BEAT: i32 = 3;
const SWING_BEAT: i32 = 3;
const DOWN_BEAT: i32 = 5;
/// The sways of one whole swing, which lingers at its ends.
const SWING: [usize; 12] = [2, 3, 4, 4, 4, 3, 2, 1, 0, 0, 0, 1];
const SIZES: i32 = 4;
/// From one figure of the points to the next.
const FIGURE_PITCH: i32 = 8;

/// The sprites of a `fall` over map number `map`, from back to front.
pub fn sprites(fall: &Fall, map: usize, world: &FullWorld) -> [Option<Sprite>; 4] {
    let Some(frames) = fall.since_down else {
        let [shadow, body] = in_the_air(fall);
        return [Some(shadow), Some(body), None, None];
    };
    let (touchdown, cell) = (fall.touchdown, (frames / DOWN_BEAT) as usize);
    let (ground, (sinking, splash)) = (centre_of(touchdown.spot), PARACHUTE_DOWN.split_at(3));
    let remains = match touchdown.accuracy {
        // It is whisked indoors.
        Accuracy::Hit => sinking.get(cell).map(|image| standing(image, ground)),
        _ if world.maps[map].tile(touchdown.spot).is_wet() => {
            splash.get(cell).map(|image| standing(image, ground))
        }
        _ => sinking.get(cell).or(sinking.last()).map(|image| standing(image, ground)),
    };
    let outpost = touchdown.outpost.and_then(|number| world.maps[map].outposts.get(number));
    let [plus, tens, ones] = outpost.map_or([None; 3], |outpost| {
        points(touchdown.accuracy.points(), centre_of(outpost.spot), frames)
    });
    [remains, plus, tens, ones]
}

/// The shadow and the packet.
fn in_the_air(fall: &Fall) -> [Sprite; 2] {
    let (ground, lead_in) = (ground(fall), fall.lead_in.1);
    let (left, whole) = (fall.duration() - fall.time, fall.duration() + lead_in);
    let size = ((whole - left) * SIZES / whole).min(SIZES - 1) as usize;
    let opening = PARACHUTE_OPENING.len() as i32 * OPENING_BEAT;
    let sway = SWING[((fall.age - opening).max(0) / SWING_BEAT) as usize % SWING.len()];
    let image =
        PARACHUTE_OPENING.get((fall.age / OPENING_BEAT) as usize).unwrap_or(&PARACHUTE[size][sway]);
    // The toss wears off as it falls, so that it comes down on the middle of its tile.
    let lift = 10 + 4 * fall.touchdown.from.layer as i32;
    let away =
        vec2(toss(fall), -lift).map(|reach| ease(reach, fall.age, TOSS_FRAMES) * left / whole);
    let shadow = &PACKET_SHADOW[usize::from(left < STEP_FRAMES)];
    [Sprite::centred(shadow, ground + vec2(away.x, 4)), standing(image, ground + away)]
}

/// How far east it is tossed: behind the balloon, unless that is off the map.
fn toss(fall: &Fall) -> i32 {
    let [leaving, reaching] = [fall.lead_in.0, fall.path[0].spot].map(|spot| centre_of(spot).x);
    let has_room = |way: i32| (TOSS_REACH..MAP_AREA.max.x - TOSS_REACH).contains(&(reaching + way));
    let behind = if reaching < leaving { TOSS_REACH } else { -TOSS_REACH };
    if has_room(behind) { behind } else { -behind }
}

/// The point below it. It keeps the balloon's pace, of a pixel in two frames.
fn ground(fall: &Fall) -> Point {
    let tile = |steps: i32| match usize::try_from(steps) {
        Ok(steps) => centre_of(fall.path[steps.min(fall.path.len() - 1)].spot),
        Err(_) => centre_of(fall.lead_in.0),
    };
    let (steps, tick) = (fall.time.div_euclid(STEP_FRAMES), fall.time.rem_euclid(STEP_FRAMES));
    tile(steps) + (tile(steps + 1) - tile(steps)) * tick / STEP_FRAMES
}

/// A cell of the parachute, with its packet on `ground`.
fn standing(image: &'static Image, ground: Point) -> Sprite {
    Sprite::new(image, ground - vec2(16, 26))
}

/// A plus and up to two digits, which have been rising from an `outpost` for so many `frames`.
fn points(points: u32, outpost: Point, frames: i32) -> [Option<Sprite>; 3] {
    let [.., plus] = &POINTS;
    let digit = |number: u32| &POINTS[number as usize % 10];
    let images = [Some(plus), (points >= 10).then(|| digit(points / 10)), Some(digit(points))];
    let width = FIGURE_PITCH * (images.iter().flatten().count() as i32 - 1) + plus.width();
    let corner = outpost - vec2(width / 2, 26 + ease(12, frames, AFTERMATH_FRAMES / 3));
    let mut next = corner.clamp(MAP_AREA.min, MAP_AREA.max - vec2(width, 0));
    images.map(|image| {
        let sprite = Sprite::new(image?, next).inked(Ink::White);
        next.x += FIGURE_PITCH;
        Some(sprite)
    })
}

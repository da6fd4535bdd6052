//! A packet at each frame of its fall: it tumbles out, blossoms, swings down towards its shadow,
//! and is caught, sinks on the grass or splashes.

use euclid::vec2;
use gfx::art::{PACKET_SHADOW, PARACHUTE, PARACHUTE_DOWN, PARACHUTE_OPENING, POINTS};
use gfx::terrain::Lens;
use gfx::{Canvas, Image, Ink, MAP_AREA, Point};
use rules::{Accuracy, Map};

use crate::play::STEP_FRAMES;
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

/// Draws a `fall` over its `map`.
pub fn draw(canvas: &mut Canvas, fall: &Fall, map: &Map, lens: Lens) {
    let Some(frames) = fall.since_down else {
        return draw_in_the_air(canvas, fall, lens);
    };
    let (touchdown, cell) = (fall.touchdown, (frames / DOWN_BEAT) as usize);
    let (ground, (sinking, splash)) = (lens.centre_of(touchdown.spot), PARACHUTE_DOWN.split_at(3));
    let remains = match touchdown.accuracy {
        // It is whisked indoors.
        Accuracy::Hit => sinking.get(cell),
        _ if map.tile(touchdown.spot).is_wet() => splash.get(cell),
        _ => sinking.get(cell).or(sinking.last()),
    };
    remains.inspect(|image| stand(canvas, image, ground));
    if let Some(outpost) = touchdown.outpost.and_then(|number| map.outposts.get(number)) {
        draw_points(canvas, touchdown.points, lens.centre_of(outpost.spot), frames);
    }
}

fn draw_in_the_air(canvas: &mut Canvas, fall: &Fall, lens: Lens) {
    let (ground, lead_in) = (ground(fall, lens), fall.lead_in.1);
    let (left, whole) = (fall.duration() - fall.time, fall.duration() + lead_in);
    let size = ((whole - left) * SIZES / whole).min(SIZES - 1) as usize;
    let opening = PARACHUTE_OPENING.len() as i32 * OPENING_BEAT;
    let sway = SWING[((fall.age - opening).max(0) / SWING_BEAT) as usize % SWING.len()];
    let image =
        PARACHUTE_OPENING.get((fall.age / OPENING_BEAT) as usize).unwrap_or(&PARACHUTE[size][sway]);
    // The toss wears off as it falls, so that it comes down on the middle of its tile.
    let lift = 10 + 4 * fall.touchdown.from.layer as i32;
    let away = vec2(toss(fall, lens), -lift)
        .map(|reach| ease(reach, fall.age, TOSS_FRAMES) * left / whole);
    let shadow = &PACKET_SHADOW[usize::from(left < STEP_FRAMES)];
    canvas.image_centred(shadow, ground + vec2(away.x, 4));
    stand(canvas, image, ground + away);
}

/// How far east it is tossed: behind the balloon, unless that is off the map.
fn toss(fall: &Fall, lens: Lens) -> i32 {
    let [leaving, reaching] =
        [fall.lead_in.0, fall.path[0].spot].map(|spot| lens.scale.centre_of(spot).x);
    let has_room =
        |way: i32| (TOSS_REACH..lens.scale.extent().max.x - TOSS_REACH).contains(&(reaching + way));
    let behind = if reaching < leaving { TOSS_REACH } else { -TOSS_REACH };
    if has_room(behind) { behind } else { -behind }
}

/// The point below it. It keeps the balloon's pace.
fn ground(fall: &Fall, lens: Lens) -> Point {
    let tile = |steps: i32| match usize::try_from(steps) {
        Ok(steps) => lens.centre_of(fall.path[steps.min(fall.path.len() - 1)].spot),
        Err(_) => lens.centre_of(fall.lead_in.0),
    };
    let (steps, tick) = (fall.time.div_euclid(STEP_FRAMES), fall.time.rem_euclid(STEP_FRAMES));
    tile(steps) + (tile(steps + 1) - tile(steps)) * tick / STEP_FRAMES
}

/// Draws a cell of the parachute, with its packet on `ground`.
fn stand(canvas: &mut Canvas, image: &Image, ground: Point) {
    canvas.image(image, ground - vec2(16, 26));
}

/// Draws a plus and up to two digits, which have been rising from an `outpost` for so many `frames`.
/// They stay in view when that is not.
fn draw_points(canvas: &mut Canvas, points: u32, outpost: Point, frames: i32) {
    let [.., plus] = &POINTS;
    let digit = |number: u32| &POINTS[number as usize % 10];
    let images = [Some(plus), (points >= 10).then(|| digit(points / 10)), Some(digit(points))];
    let width = FIGURE_PITCH * (images.iter().flatten().count() as i32 - 1) + plus.width();
    let corner = outpost - vec2(width / 2, 26 + ease(12, frames, AFTERMATH_FRAMES / 3));
    let mut next = corner.clamp(MAP_AREA.min, canvas.clip().max - vec2(width, plus.height()));
    for image in images.into_iter().flatten() {
        canvas.image_in(image, next, Ink::White);
        next.x += FIGURE_PITCH;
    }
}

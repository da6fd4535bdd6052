//! The picture beside the system menu: the ring, and how far round it the balloon has come.

use euclid::vec2;
use gfx::{Canvas, Font, Ink, art, point, rect};
use rules::{FullWorld, Layer, Score, Voyage};

use crate::ui::{Pen, Ring, counted, text};
use crate::world_code::{WorldCode, WorldKey};

/// The middle of the 200 pixels that the menu leaves in view.
const MIDDLE: i32 = 100;
/// An empty frame would pass for open sea.
const FOG: [u8; 8] = [0x88, 0x44, 0x22, 0x11, 0x88, 0x44, 0x22, 0x11];

/// Draws the picture. Maps that have not been reached are under fog.
pub fn draw(canvas: &mut Canvas, world: &FullWorld, voyage: &Voyage) {
    let (body, small) = (Pen::BODY.inked(Ink::White), Pen::SMALL.inked(Ink::White));
    canvas.backdrop(&art::NIGHT);
    body.within(190).centred(canvas, &world.scenario_name, MIDDLE, 17);
    let ring =
        Ring::new(point(MIDDLE, 120), vec2(76, 76), world.maps.iter().map(|map| map.terms.way));
    ring.draw(canvas, &world.maps, |index| has_reached(world, voyage, index));
    for index in (0..world.maps.len()).filter(|&index| !has_reached(world, voyage, index)) {
        canvas.fill_pattern(ring.area(index), &FOG);
    }
    let here = ring.area(voyage.balloon.place.map_index(world)).center();
    canvas.image_centred(&art::BALLOON_PIN, here);

    let score = voyage.score(world);
    body.within(100).centred(canvas, &text!("Day {}", score.days), MIDDLE, 108);
    let limit = match () {
        () if world.rules.is_round => text!("licence {}", world.licence.number()),
        () if voyage.relaxed => text!("no deadline"),
        () => text!("of {}", world.deadline_days),
    };
    small.centred(canvas, &limit, MIDDLE, 124);
    if world.rules.has_cargo() {
        small.centred(canvas, &text!("{} points", score.points()), MIDDLE, 144);
        draw_tally(canvas, world, voyage);
    } else {
        small.centred(canvas, &text!("{}", counted(score.letters, "letter")), MIDDLE, 144);
    }
    small.centred(canvas, &text!("{}", WorldCode::of(WorldKey::of(world))), MIDDLE, 233);
}

/// Fills the corners round the ring with what has been delivered, and with par's score or the purse.
fn draw_tally(canvas: &mut Canvas, world: &FullWorld, voyage: &Voyage) {
    const MARGIN: i32 = 3;
    let tally = voyage.score(world);
    let last = match world.rules.is_round {
        true => text!("Purse {}", voyage.ledger.purse),
        false => text!("Par {}", Score::par(world).points()),
    };
    for (words, is_left, baseline) in [
        (text!("{}", counted(tally.letters, "letter")), true, 34),
        (text!("{}", counted(tally.parcels, "parcel")), false, 34),
        (text!("{}", counted(tally.hits + tally.nears, "drop")), true, 216),
        (last, false, 216),
    ] {
        let width = Font::Small.width(&words);
        let left = if is_left { MARGIN } else { 2 * MIDDLE - MARGIN - width };
        // A star would pass for a comma.
        canvas.fill(rect(left - MARGIN, baseline - 13, width + 2 * MARGIN, 17), Ink::Black);
        Pen::SMALL.inked(Ink::White).left(canvas, &words, left, baseline);
    }
}

/// A tow can take the balloon back some maps, but the chart keeps the winds that it felt on them.
fn has_reached(world: &FullWorld, voyage: &Voyage, map: usize) -> bool {
    let is_behind = map <= voyage.balloon.place.leg.into() && !world.rules.is_round;
    is_behind || voyage.chart.knows_any(map, Layer::Low)
}

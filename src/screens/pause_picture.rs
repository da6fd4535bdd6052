//! The picture beside the system menu: the ring, and how far round it the balloon has come.

use euclid::vec2;
use worldgen::World;

use super::ring::Ring;
use crate::draw::{Canvas, Ink, SCREEN, art, point};
use crate::ui::{Pen, counted, text};
use crate::voyage::Voyage;
use crate::world_code::{WorldCode, WorldKey};

/// The middle of the 200 pixels that the menu leaves in view.
const MIDDLE: i32 = 100;

/// Draws the picture. Maps that have not been reached are left blank.
pub fn draw(canvas: &mut Canvas, world: &World, voyage: &Voyage) {
    canvas.fill(SCREEN, Ink::White);
    Pen::BODY.within(190).centred(canvas, &world.scenario_name, MIDDLE, 17);
    let ring = Ring { centre: point(MIDDLE, 120), radii: vec2(76, 76), maps: world.maps.len() };
    ring.draw_route(canvas);
    for (index, map) in world.maps.iter().enumerate() {
        if index <= voyage.place.leg.into() {
            ring.draw_map(canvas, index, map);
        } else {
            ring.draw_blank(canvas, index);
        }
    }
    let here = ring.area(voyage.place.map_index(world)).center();
    canvas.image(
        &art::BALLOON_PIN,
        point(here.x - art::BALLOON_PIN.width() / 2, here.y - art::BALLOON_PIN.height() / 2),
    );

    let outcome = voyage.outcome(world);
    Pen::BODY.within(100).centred(canvas, &text!("Day {}", outcome.days), MIDDLE, 108);
    let limit =
        if voyage.relaxed { text!("no deadline") } else { text!("of {}", world.deadline_days) };
    Pen::SMALL.centred(canvas, &limit, MIDDLE, 124);
    Pen::SMALL.centred(canvas, &text!("{}", counted(outcome.letters, "letter")), MIDDLE, 144);
    Pen::SMALL.centred(canvas, &text!("{}", WorldCode::of(WorldKey::of(world))), MIDDLE, 233);
}

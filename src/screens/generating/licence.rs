//! The ticket for a round, on which its licence is chosen.

use gfx::{Canvas, Ink, art, point};
use rules::{FullWorld, Licence};

use super::ticket::{LEFT, MIDDLE, WIDTH};
use crate::profile::Profile;
use crate::ui::{Pen, text};
use crate::world_code::WorldKey;

/// Fills the ticket between its name and its code.
pub fn draw(canvas: &mut Canvas, world: &FullWorld, profile: &Profile, has_focus: bool) {
    let (licence, held, small) = (world.licence, profile.career.held, Pen::SMALL.within(WIDTH));
    let best = profile.logbook.best_round(&WorldKey::of(world), profile.options.relaxed, licence);
    let summary = match best {
        Some(best) => text!("Your best is {}", best.score),
        None => text!("Licence {} of {}", licence.number(), Licence::LAST.number()),
    };
    small.centred(canvas, &summary, MIDDLE, 52);
    canvas.image_centred(&art::LICENCE[usize::from(licence.number() - 1)], point(MIDDLE, 92));
    for (way, x, is_open) in
        [(3, LEFT + 22, licence > Licence::FIRST), (1, LEFT + WIDTH - 22, licence < held)]
    {
        let arrow = &art::ARROW_BIG[way];
        if is_open && has_focus {
            canvas.stencil(arrow, arrow.corner(point(x, 92)), Ink::Black);
        }
    }
    Pen::BODY.centred(canvas, licence.name(), MIDDLE, 135);
    let front = match licence.front().0 {
        ..=3 => "A fast front",
        4 => "A brisk front",
        _ => "A slow front",
    };
    small.centred(canvas, front, MIDDLE, 152);
    let contracts = (1..world.maps.len() as u8).map(|leg| world.contract(leg));
    let (least, most) = (contracts.clone().min().unwrap_or(0), contracts.max().unwrap_or(0));
    small.centred(canvas, &text!("Contracts {least}–{most}"), MIDDLE, 167);
}

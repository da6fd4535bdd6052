//! What the result says of a round: its score, its mail, its black marks and its fittings.

use gfx::{Canvas, Ink, art, point, rect};
use rules::{FATAL_MARKS, FullWorld, Verdict, Voyage};

use crate::ui::{self, Pen, Text, text};

const LEFT: i32 = 132;
const RIGHT: i32 = 395;

pub fn draw(canvas: &mut Canvas, world: &FullWorld, voyage: &Voyage, ink: Ink) {
    let score = text!("Score {}", voyage.score(world).points());
    Pen::BODY.inked(ink).left(canvas, &score, LEFT, 50);
    for (fitting, x) in voyage.balloon.hooks.fittings().zip((0..).step_by(24)) {
        canvas.stencil(&art::FITTING[fitting as usize], point(RIGHT - 17 - x, 35), ink);
    }
    canvas.fill(rect(LEFT, 56, RIGHT - LEFT, 2), ink);
    let pen = Pen::SMALL.inked(ink).within(RIGHT - LEFT - 22);
    let marks =
        voyage.ledger.marks().map(|(leg, verdict)| (verdict, fault(world, voyage, leg, verdict)));
    let clean = voyage
        .ledger
        .marks()
        .next()
        .is_none()
        .then(|| (Verdict::Met, text!("Every contract was met.")));
    let lines = marks.chain(clean).map(|(verdict, words)| (ui::verdict_sign(verdict), words));
    // Three black marks leave no room for the mail.
    let mail = (&art::PURSE, super::homecoming::tally(voyage.score(world)));
    for ((sign, words), baseline) in lines.chain([mail]).zip([77, 96, 115]) {
        canvas.stencil(sign, sign.corner(point(LEFT + 8, baseline - 5)), ink);
        pen.left(canvas, &words, LEFT + 22, baseline);
    }
}

/// Why its black mark ended a lost round, and what that mark was for.
pub fn downfall(world: &FullWorld, voyage: &Voyage) -> (&'static str, Text) {
    let heading = match voyage.ledger.marks().count() {
        FATAL_MARKS.. => "The third black mark ends the round.",
        _ => "A black mark on the last map ends the round.",
    };
    let cause =
        voyage.ledger.fatal_mark(world).map(|(leg, verdict)| fault(world, voyage, leg, verdict));
    (heading, cause.unwrap_or_default())
}

fn fault(world: &FullWorld, voyage: &Voyage, leg: u8, verdict: Verdict) -> Text {
    let name = &world.maps[usize::from(leg)].name;
    match verdict {
        Verdict::Caught => text!("Caught over {name}"),
        _ => text!("{} short in {name}", voyage.ledger.needed(world, leg)),
    }
}

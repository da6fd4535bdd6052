//! Where an expedition's points came from, above par's and the score that each honour needs.

use gfx::{Canvas, Ink, Rect, point, rect};
use rules::{FullWorld, Medal, Score, Voyage};

use super::route_strip;
use crate::ui::{self, Pen, text};

const LEFT: i32 = 129;
const RIGHT: i32 = 397;
/// Each column's heading and middle. The last is the sum of the others.
const COLUMNS: [(&str, i32); 5] =
    [("Letters", 181), ("Parcels", 236), ("Drops", 289), ("Time", 332), ("Score", 375)];
const HEADING_BASELINE: i32 = 44;
/// The three honours stand side by side in this.
const LADDER: Rect = rect(LEFT, 98, RIGHT - LEFT, 22);

type Figure = heapless::String<12, u16>;

/// Draws the table in `ink`, with the honour won picked out.
pub fn draw(canvas: &mut Canvas, world: &FullWorld, voyage: &Voyage, ink: Ink) {
    let (body, small) = (Pen::BODY.inked(ink), Pen::SMALL.inked(ink));
    for (heading, middle) in COLUMNS {
        small.centred(canvas, heading, middle, HEADING_BASELINE);
    }
    canvas.fill(rect(LEFT, HEADING_BASELINE + 4, RIGHT - LEFT, 2), ink);
    let (yours, pars) = (points(voyage.score(world)), points(Score::par(world)));
    for (name, figures, pen, baseline) in [("You", yours, body, 66), ("Par", pars, small, 87)] {
        small.left(canvas, name, LEFT, baseline);
        for (figure, (_, middle)) in figures.iter().zip(COLUMNS) {
            pen.centred(canvas, figure, middle, baseline);
        }
    }
    route_strip::draw_key(canvas, point(LEFT + 1, 69), point(LEFT + 1, 90), ink);

    if voyage.is_short_of_mail(world) {
        let least = Medal::Silver.terms(world, voyage.relaxed).deliveries;
        let words = text!("{} delivered. Silver needs {least}.", voyage.score(world).deliveries());
        small.centred(canvas, &words, LADDER.center().x, LADDER.max.y - 5);
    } else {
        draw_ladder(canvas, world, voyage, ink);
    }
}

/// The points for each column. Forfeits come off the parcels.
fn points(score: Score) -> [Figure; 5] {
    // The sign tells points from a count of letters or days.
    let signed = |won: u32, lost: u32| ui::format(format_args!("{:+}", won as i32 - lost as i32));
    [
        signed(score.letter_points(), 0),
        signed(score.parcel_points, score.forfeits()),
        signed(score.drop_points(), 0),
        signed(score.day_points(), 0),
        ui::format(format_args!("{}", score.points())),
    ]
}

fn draw_ladder(canvas: &mut Canvas, world: &FullWorld, voyage: &Voyage, ink: Ink) {
    let (won, width) = (voyage.medal(world), LADDER.width() / 3);
    let rungs = [Medal::Silver, Medal::Gold, Medal::Cup];
    for (medal, left) in rungs.into_iter().zip((LEFT..).step_by(width as usize)) {
        let (name, is_won) = (medal.name(), won == Some(medal));
        let least = medal.terms(world, voyage.relaxed).points;
        let area = rect(left, LADDER.min.y, width - 2, LADDER.height());
        canvas.round_rect(area, 5, ink);
        if !is_won {
            canvas.round_rect(area.inflate(-1, -1), 4, ink.opposite());
        }
        let pen = Pen::SMALL.inked(if is_won { ink.opposite() } else { ink }).within(width - 6);
        pen.centred(canvas, &text!("{name} {least}"), area.center().x, area.max.y - 6);
    }
}

//! A finished voyage's figures, beside the least that each medal needs and those of par.

use gfx::{Canvas, Ink, point, rect};
use rules::{FullWorld, Medal, Score, Voyage};

use super::route_strip;
use crate::ui::{Pen, Text, text};

const LEFT: i32 = 129;
const RIGHT: i32 = 397;
/// The middles of the columns.
const PLAYER: i32 = 197;
const MEDALS: [i32; 3] = [243, 294, 338];
const PAR: i32 = 380;
const HEADING_BASELINE: i32 = 48;
/// Each row's name and baseline.
const ROWS: [(&str, i32); 3] = [("Days", 76), ("Letters", 94), ("Score", 112)];

/// Draws the table in `ink`, with the column of the medal won picked out.
pub fn draw(canvas: &mut Canvas, world: &FullWorld, voyage: &Voyage, ink: Ink) {
    let (body, small) = (Pen::BODY.inked(ink), Pen::SMALL.inked(ink));
    canvas.fill(rect(LEFT, 58, RIGHT - LEFT, 2), ink);
    for (name, baseline) in ROWS {
        small.left(canvas, name, LEFT, baseline);
    }
    for (name, score, pen, middle) in [
        ("You", voyage.score(world), body.within(44), PLAYER),
        ("Par", Score::par(world), small, PAR),
    ] {
        body.centred(canvas, name, middle, HEADING_BASELINE);
        let figures = [score.days, score.deliveries(), score.points()];
        draw_column(canvas, pen, middle, figures.map(Some));
    }
    let key_at = |middle| point(middle - 11, HEADING_BASELINE + 4);
    route_strip::draw_key(canvas, key_at(PLAYER), key_at(PAR), ink);

    // A cup is shown as the gold that it also is.
    let won = voyage.medal(world).min(Some(Medal::Gold));
    for (medal, middle) in Medal::ALL.into_iter().zip(MEDALS) {
        small.centred(canvas, medal.name(), middle, HEADING_BASELINE);
        let mut pen = small;
        if won == Some(medal) {
            canvas.round_rect(rect(middle - 21, 54, 42, 64), 5, ink);
            pen = pen.inked(ink.opposite());
        }
        let terms = medal.terms(world, voyage.relaxed);
        let if_any = |least| Some(least).filter(|&least| least > 0);
        let figures = [terms.last_day, if_any(terms.deliveries), if_any(terms.points)];
        draw_column(canvas, pen, middle, figures);
    }
}

fn draw_column(canvas: &mut Canvas, pen: Pen, middle: i32, figures: [Option<u32>; 3]) {
    for (figure, (_, baseline)) in figures.into_iter().zip(ROWS) {
        let figure: Text = figure.map_or_else(|| text!("–"), |figure| text!("{figure}"));
        pen.centred(canvas, &figure, middle, baseline);
    }
}

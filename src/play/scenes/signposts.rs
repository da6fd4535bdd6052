//! What a round adds to a panorama: how the last map ended, and the two ways on from this one.

use gfx::{Canvas, Font, Ink, MAP_AREA, Rect, art, point, rect};
use rules::{FullWorld, Map, Perk, Verdict, Voyage};

use crate::play::pacing::animation::STAMP_FRAME;
use crate::ui::{self, Pen, text};

const POST_WIDTH: i32 = 180;
const POST_HEIGHT: i32 = 45;

/// Draws them at this `tick`.
pub fn draw(canvas: &mut Canvas, tick: i32, world: &FullWorld, voyage: &Voyage) {
    let legs = world.next_legs(voyage.balloon.place.leg);
    if legs[0] != legs[1] {
        canvas.fill(rect(MAP_AREA.max.x - 96, 0, 8, 160), Ink::White);
        canvas.fill(rect(MAP_AREA.max.x - 95, 0, 6, 160), Ink::Black);
        for ((leg, arrow), top) in legs.into_iter().zip(["↑", "↓"]).zip([5, 57]) {
            let area = rect(MAP_AREA.max.x - POST_WIDTH - 5, top, POST_WIDTH, POST_HEIGHT);
            draw_way(canvas, area, arrow, &world.maps[usize::from(leg)]);
        }
    }
    if let Some((leg @ 1.., verdict)) = voyage.ledger.route().last().filter(|_| tick >= STAMP_FRAME)
    {
        let words = match verdict {
            Verdict::Met => text!("Contract met"),
            Verdict::Short => text!("{} short", voyage.ledger.needed(world, leg)),
            Verdict::Caught => text!("Caught"),
        };
        let plate = rect(36, 117, Font::Body.width(&words) + 32, 25);
        canvas.round_rect(plate.inflate(1, 1), 6, Ink::White);
        let ink = ui::button(canvas, plate, verdict != Verdict::Met);
        Pen::BODY.inked(ink).right(canvas, &words, plate.max.x - 7, plate.max.y - 7);
        canvas.image_centred(
            &art::BLACK_MARK_LARGE[usize::from(verdict == Verdict::Met)],
            point(29, 129),
        );
    }
}

fn draw_way(canvas: &mut Canvas, area: Rect, arrow: &str, map: &Map) {
    canvas.round_rect(area.inflate(1, 1), 6, Ink::White);
    ui::button(canvas, area, false);
    let (left, top) = (area.min.x + 6, area.min.y);
    Pen::SMALL.within(area.width() - 11).left(
        canvas,
        &text!("{arrow} {}", map.name),
        left,
        top + 17,
    );
    let Some(perk) = map.terms.perk else { return };
    canvas.stencil(&art::PERK[ui::perk_cell(perk)], point(left, top + 23), Ink::Black);
    let words = if perk == Perk::DoublePostage { "Postage and contract" } else { perk.name() };
    Pen::SMALL.left(canvas, words, left + 21, top + 37);
    if let Perk::Workshop(stock) = perk {
        for (fitting, x) in stock.into_iter().zip((area.max.x - 62..).step_by(19)) {
            canvas.stencil(&art::FITTING[fitting as usize], point(x, top + 23), Ink::Black);
        }
    }
}

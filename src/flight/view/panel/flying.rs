//! The panel in flight: the calendar, where each setting leads, fuel and mail.

use worldgen::{Layer, World};

use super::{FACE, LEFT, MIDDLE, RIGHT, alarm, draw_box, draw_figure, draw_sample, draw_step};
use crate::draw::{Canvas, Font, Ink, art, point, rect};
use crate::flight::VoyageData;
use crate::flight::readout::{LOW_FUEL, Pace, Readout};
use crate::ui::{self, Pen, text};
use crate::voyage::Position;

pub fn draw(
    canvas: &mut Canvas,
    readout: &Readout,
    setting: Layer,
    landed: bool,
    docked: bool,
    data: &VoyageData,
) {
    let (world, Readout { place, fuel, .. }) = (data.world, *readout);
    draw_calendar(canvas, readout, world);
    ui::pips(canvas, point(MIDDLE, 43), world.maps.len() + 1, place.leg.into(), true);
    for layer in Layer::ALL {
        let ink = draw_box(canvas, layer, layer == setting);
        draw_sample(canvas, layer, layer == setting, ink);
        draw_step(
            canvas,
            &Position { place, landed, fuel, load: data.voyage.load() }.step(data, layer),
            ink,
        );
    }
    draw_stores(canvas, readout, world);
    if docked {
        let ink = ui::button(canvas, rect(LEFT, 222, FACE.width(), 18), true);
        canvas.stencil(&art::CRANK, point(LEFT + 3, 224), ink);
        Pen::SMALL.inked(ink).right(canvas, "Crank", RIGHT, 236);
    } else {
        Pen::SMALL.centred(canvas, "Ⓑ Chart", MIDDLE, 236);
    }
}

fn draw_calendar(canvas: &mut Canvas, readout: &Readout, world: &World) {
    let day = readout.day.min(9_999);
    let candidates = [
        text!("Day {day}/{}", world.deadline_days),
        text!("{day}/{}", world.deadline_days),
        text!("Day {day}"),
        text!("{day}"),
    ];
    let skipped = if readout.pace == Pace::Relaxed { 2 } else { 0 };
    if let Some(words) =
        candidates.iter().skip(skipped).find(|words| Font::Small.width(words) <= FACE.width())
    {
        Pen::SMALL.centred(canvas, words, MIDDLE, 14);
    }
    let (words, alarming) = match readout.pace {
        Pace::Relaxed => (text!("No hurry"), false),
        Pace::Overdue => (text!("Overdue"), true),
        Pace::Days(days @ 0..) => (text!("{} spare", days.min(999)), false),
        Pace::Days(days) => (text!("{} behind", (-days).min(99)), true),
    };
    let ink = alarm(canvas, 33, alarming);
    Pen::SMALL.inked(ink).centred(canvas, &words, MIDDLE, 33);
}

fn draw_stores(canvas: &mut Canvas, readout: &Readout, world: &World) {
    let Readout { fuel, letters, score, .. } = *readout;
    let ink = alarm(canvas, 178, fuel <= LOW_FUEL);
    draw_figure(canvas, "Fuel", fuel.into(), 178, ink);
    let width = RIGHT - LEFT;
    let full = (width as u32 * u32::from(fuel)).div_ceil(world.tank.max(1).into()) as i32;
    canvas.fill(rect(LEFT + 1, 184, width, 1), Ink::Black);
    canvas.fill(rect(LEFT + 1, 182, full, 5), Ink::Black);
    draw_figure(canvas, "Letters", letters.into(), 202, Ink::Black);
    draw_figure(canvas, if score < 1000 { "Score" } else { "Pts" }, score, 218, Ink::Black);
}

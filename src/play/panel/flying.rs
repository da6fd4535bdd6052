//! The panel in flight: the calendar, where each setting leads, fuel and mail.

use gfx::{Canvas, Font, Ink, art, point, rect};
use rules::{Balloon, FullWorld, Layer};

use super::basket;
use super::parts::{
    FACE, LEFT, MIDDLE, RIGHT, alarm, draw_box, draw_figure, draw_sample, draw_step,
};
use crate::play::data::VoyageData;
use crate::play::forecast::peril::Peril;
use crate::play::readout::{LOW_FUEL, Pace, Readout};
use crate::ui::{self, Pen, text};

/// All that this face shows, but for the setting.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Figures {
    pub readout: Readout,
    pub landed: bool,
    pub docked: bool,
    /// Whether a packet that was let go now would hit.
    pub on_target: bool,
}

pub fn draw(canvas: &mut Canvas, figures: &Figures, setting: Layer, data: &VoyageData) {
    let Figures { ref readout, landed, docked, on_target } = *figures;
    let (world, Readout { place, fuel, basket, .. }) = (data.world, *readout);
    draw_calendar(canvas, readout, world);
    ui::pips(canvas, point(MIDDLE, 43), world.maps.len() + 1, place.leg.into(), true);
    let here = Balloon { place, is_landed: landed, fuel, basket };
    for layer in Layer::ALL {
        let ink = draw_box(canvas, layer, layer == setting);
        match Peril::ahead(here, layer, world) {
            Some((peril, _)) => basket::draw_peril(canvas, peril, layer, ink),
            None => draw_sample(canvas, layer, layer == setting, ink),
        }
        draw_step(canvas, &here.step(data.world, layer), ink);
    }
    draw_stores(canvas, readout, world);
    if readout.packets > 0 && !(docked && landed) {
        basket::draw_packets(canvas, readout.packets, on_target);
    } else if docked {
        let ink = ui::button(canvas, rect(LEFT, 222, FACE.width(), 18), true);
        canvas.stencil(&art::CRANK, point(LEFT + 3, 224), ink);
        Pen::SMALL.inked(ink).right(canvas, "Crank", RIGHT, 236);
    } else {
        Pen::SMALL.centred(canvas, "Ⓑ Chart", MIDDLE, 236);
    }
}

fn draw_calendar(canvas: &mut Canvas, readout: &Readout, world: &FullWorld) {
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

fn draw_stores(canvas: &mut Canvas, readout: &Readout, world: &FullWorld) {
    let Readout { fuel, letters, score, .. } = *readout;
    let ink = alarm(canvas, 178, fuel <= LOW_FUEL);
    draw_figure(canvas, "Fuel", fuel.into(), 178, ink);
    let width = RIGHT - LEFT;
    let full = (width as u32 * u32::from(fuel)).div_ceil(world.tank.max(1).into()) as i32;
    canvas.fill(rect(LEFT + 1, 184, width, 1), Ink::Black);
    canvas.fill(rect(LEFT + 1, 182, full, 5), Ink::Black);
    if readout.basket.is_empty() {
        draw_figure(canvas, "Letters", letters.into(), 202, Ink::Black);
    } else {
        basket::draw_parcels(canvas, readout.basket, letters, 202);
    }
    draw_figure(canvas, if score < 1000 { "Score" } else { "Pts" }, score, 218, Ink::Black);
}

//! The panel beside the chart: what the plan comes to, or which map is being looked at.

use gfx::{Canvas, Font, Ink, art, point};
use rules::Layer;

use super::basket;
use super::parts::{FACE, LEFT, MIDDLE, RIGHT, alarm, box_of, draw_box, draw_figure, draw_step};
use crate::play::data::VoyageData;
use crate::play::forecast::peril::Peril;
use crate::play::forecast::plan::{self, Plan, Stop};
use crate::play::readout::LOW_FUEL;
use crate::ui::{self, Pen, text};

pub fn draw_plan(canvas: &mut Canvas, plan: &Plan, pinned: bool, docked: bool, data: &VoyageData) {
    let (steps, fuel) = (plan.steps(), plan::ghost(plan, data).fuel);
    draw_figure(canvas, "Steps", steps.len() as u32, 14, Ink::Black);
    let ink = alarm(canvas, 30, fuel <= LOW_FUEL);
    draw_figure(canvas, "Fuel", fuel.into(), 30, ink);
    let landings = steps.iter().filter(|step| step.to.is_landed).count();
    match plan::ghost(plan, data).basket {
        basket if basket.is_empty() => {
            draw_figure(canvas, "Lands", landings as u32, 46, Ink::Black)
        }
        basket => basket::draw_parcels(canvas, basket, 0, 46),
    }
    for layer in Layer::ALL {
        let ink = draw_box(canvas, layer, layer == plan.setting());
        match plan::next_step(plan, data, layer) {
            Ok(step) => {
                draw_step(canvas, &step, ink);
                if let Some(peril) = Peril::of(&step) {
                    basket::draw_peril(canvas, peril, layer, ink);
                }
            }
            Err(Stop::Uncharted) => {
                Pen::LARGE.inked(ink).centred(canvas, "?", RIGHT - 15, box_of(layer).min.y + 28)
            }
            Err(_) => {}
        }
    }
    let stop = plan::next_step(plan, data, plan.setting()).err().map(|stop| match stop {
        Stop::Uncharted => "Uncharted",
        Stop::Dry => "No fuel",
        Stop::Home => "Home!",
        Stop::TooLong => "Plan full",
    });
    draw_winding(canvas, stop, docked);
    Pen::SMALL.left(canvas, "↑↓ Height", LEFT, 199);
    draw_prompts(canvas, "Ⓐ Maps", pinned);
}

/// How to wind a step, or else what makes it `stop`.
pub fn draw_winding(canvas: &mut Canvas, stop: Option<&str>, docked: bool) {
    match stop {
        None if docked => Pen::SMALL.left(canvas, "←→ Step", LEFT, 181),
        None => {
            canvas.stencil(&art::CRANK, point(LEFT, 168), Ink::Black);
            Pen::SMALL.left(canvas, "Step", LEFT + 28, 181);
        }
        Some(words) => {
            let ink = alarm(canvas, 181, true);
            Pen::SMALL.inked(ink).centred(canvas, words, MIDDLE, 181);
        }
    }
}

pub fn draw_maps(canvas: &mut Canvas, map: usize, shown: Layer, pinned: bool, data: &VoyageData) {
    let (maps, old_hand) = (&data.world.maps, data.profile.options.old_hand);
    for (line, baseline) in Font::Small.wrap(&maps[map].name, FACE.width()).zip([14, 29, 44]) {
        Pen::SMALL.centred(canvas, line, MIDDLE, baseline);
    }
    for layer in Layer::ALL {
        let ink = draw_box(canvas, layer, layer == shown);
        let words = match data.voyage.chart.knows_any(map, layer) {
            _ if old_hand => "hidden",
            true => "charted",
            false => "unseen",
        };
        Pen::SMALL.inked(ink).left(canvas, words, LEFT + 7, box_of(layer).min.y + 31);
    }
    Pen::SMALL.centred(canvas, &text!("←{}/{}→", map + 1, maps.len()), MIDDLE, 182);
    ui::pips(canvas, point(MIDDLE, 194), maps.len(), map, false);
    draw_prompts(canvas, if old_hand { "" } else { "Ⓐ Plan" }, pinned);
}

/// What A does, and that B closes a chart that is `pinned`.
fn draw_prompts(canvas: &mut Canvas, other_face: &str, pinned: bool) {
    Pen::SMALL.left(canvas, other_face, LEFT, 218);
    Pen::SMALL.left(canvas, if pinned { "Ⓑ Close" } else { "" }, LEFT, 236);
}

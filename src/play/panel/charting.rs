//! The panel beside the chart: what the plan comes to, or which map is being looked at.

use gfx::{Canvas, Font, Ink, art, point, rect};
use rules::{FullWorld, Perk, Step};

use super::basket;
use super::parts::{LEFT, LINES, MIDDLE, RIGHT, TOP_LINES, alarm, draw_figure, draw_news};
use super::sky::{self, Note};
use crate::play::data::VoyageData;
use crate::play::forecast::peril::Peril;
use crate::play::forecast::plan::{self, Plan, Stop};
use crate::play::forecast::sight::STEPS_IN_SIGHT;
use crate::play::readout::LOW_FUEL;
use crate::ui::{self, Pen, Text, text};

pub fn draw_plan(canvas: &mut Canvas, plan: &Plan, pinned: bool, docked: bool, data: &VoyageData) {
    let (steps, marker) = (plan.steps(), plan::marker(plan, data));
    draw_figure(canvas, "Steps", steps.len() as u32, TOP_LINES[0], Ink::Black);
    let ink = alarm(canvas, TOP_LINES[1], marker.fuel <= LOW_FUEL);
    draw_figure(canvas, "Fuel", marker.fuel.into(), TOP_LINES[1], ink);
    if let Some(lead) = marker.lead(data.world) {
        let ink = alarm(canvas, TOP_LINES[2], lead == 0);
        draw_figure(canvas, "Lead", lead, TOP_LINES[2], ink);
    } else if marker.basket.is_empty() {
        let landings = steps.iter().filter(|step| step.to.is_landed).count();
        draw_figure(canvas, "Lands", landings as u32, TOP_LINES[2], Ink::Black);
    } else {
        basket::draw_parcels(canvas, marker, RIGHT - LEFT, TOP_LINES[2], Ink::Black);
    }
    let (map, spot) = (marker.place.map_index(data.world), marker.place.aloft.spot);
    sky::draw_bands(canvas, marker.place, plan.setting(), data.world, |layer| {
        if steps.len() >= STEPS_IN_SIGHT && !data.voyage.chart.knows(map, layer, spot) {
            return Note::Uncharted;
        }
        match plan::next_step(plan, data, layer) {
            Ok(step) if step.is_caught => Note::Caught,
            next => next.ok().and_then(|step| Peril::of(&step)).map_or(Note::Nothing, Note::Peril),
        }
    });
    let next = plan::next_step(plan, data, plan.order()).map_err(|stop| match stop {
        Stop::Uncharted => "Uncharted",
        Stop::Dry => "No fuel",
        Stop::Caught => "Caught!",
        Stop::Home => "Home!",
        Stop::TooLong => "Plan full",
    });
    draw_winding(canvas, next, docked);
    let has_move = next.is_ok() && plan::tricks(plan, data).next().is_some();
    draw_prompts(
        canvas,
        [
            if has_move { "↑↑ Fitting" } else { "↑↓ Height" },
            "Ⓐ Maps",
            if pinned { "Ⓑ Close" } else { "" },
        ],
    );
}

/// How to wind the `next` step, and the layer that it rides if that is not its setting; or else why
/// there is none.
pub fn draw_winding(canvas: &mut Canvas, next: Result<Step, &str>, docked: bool) {
    let step = match next {
        Ok(step) => step,
        Err(words) => return draw_news(canvas, words, LINES[0] + 2, true),
    };
    let layer = step.to.place.aloft.layer;
    if layer != step.setting {
        draw_news(canvas, &text!("via {}", ui::layer_name(layer)), LINES[0], false);
    }
    draw_crank(canvas, docked);
}

/// The line that says how to wind a step.
pub fn draw_crank(canvas: &mut Canvas, docked: bool) {
    if docked {
        Pen::SMALL.left(canvas, "←→ Step", LEFT, LINES[1]);
    } else {
        canvas.stencil(&art::CRANK, point(LEFT, LINES[1] - 13), Ink::Black);
        Pen::SMALL.left(canvas, "Step", LEFT + 28, LINES[1]);
    }
}

/// Writes the last three lines.
pub fn draw_prompts(canvas: &mut Canvas, prompts: [&str; 3]) {
    for (words, &baseline) in prompts.into_iter().zip(&LINES[2..]) {
        Pen::SMALL.left(canvas, words, LEFT, baseline);
    }
}

/// Names map number `map`, and says what its scenario does of it.
pub fn draw_maps(canvas: &mut Canvas, map: usize, pinned: bool, can_plan: bool, world: &FullWorld) {
    let (land, count) = (&world.maps[map], world.maps.len());
    Pen::SMALL.centred(canvas, &text!("←{}/{count}→", map + 1), MIDDLE, TOP_LINES[0]);
    ui::pips(canvas, point(MIDDLE, 28), count, map);
    const NAME_TOP: i32 = 36;
    let mut baseline = NAME_TOP;
    let terms = terms(map, world);
    for (words, most) in [(land.name.as_str(), 4), (terms.as_deref().unwrap_or(&land.about), 6)] {
        if baseline > NAME_TOP && !words.is_empty() {
            canvas.fill(rect(MIDDLE - 12, baseline + 7, 24, 1), Ink::Black);
            baseline += 8;
        }
        for line in Font::Small.wrap(words, RIGHT - LEFT + 2).take(most) {
            baseline += Font::Small.line_height();
            Pen::SMALL.centred(canvas, line, MIDDLE, baseline);
        }
    }
    if let Some(Perk::Workshop(stock)) = land.terms.perk {
        for (fitting, x) in stock.into_iter().zip((LEFT + 4..).step_by(24)) {
            canvas.stencil(&art::FITTING[fitting as usize], point(x, baseline + 5), Ink::Black);
        }
    }
    draw_prompts(
        canvas,
        ["", if can_plan { "Ⓐ Plan" } else { "" }, if pinned { "Ⓑ Close" } else { "" }],
    );
}

/// What map number `map` asks and offers, if it is in a round.
fn terms(map: usize, world: &FullWorld) -> Option<Text> {
    let terms = world.maps[map].terms;
    let (way, perk) = (
        terms.way.map_or("", |way| ["North way\n", "South way\n"][way as usize]),
        terms.perk.map_or("", Perk::name),
    );
    world.rules.is_round.then(|| match world.contract(map as u8) {
        0 => text!("{way}{perk}"),
        contract => text!("{way}Need {contract}\n{perk}"),
    })
}

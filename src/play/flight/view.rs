//! Draws the flight: the map or the chart, and the panel beside it.

use euclid::vec2;
use gfx::Canvas;
use rules::Layer;

use crate::play::banner::hints::Hint;
use crate::play::chart::controls::{ChartOpenMode, OpenChart, Page};
use crate::play::chart::sheet::{ChartSheet, Contents, Sheet, Towns};
use crate::play::controls::steering;
use crate::play::data::VoyageData;
use crate::play::forecast::aim::Aim;
use crate::play::map::{MapView, pose};
use crate::play::pacing::animation::Animation;
use crate::play::pacing::state::FlightState;
use crate::play::panel::{Panel, charting, flying};
use crate::play::readout::Marks;

/// What is on the screen, so that the next frame can draw the difference.
pub struct FlightView {
    subject: Option<Subject>,
    map: MapView,
    chart: ChartSheet,
    panel: Panel<(Face, Layer)>,
}

/// What fills the map's part of the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Map(usize),
    /// The slide into this map.
    Slide(usize),
    Chart,
}

/// What the panel shows, with all that decides how that looks.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Face {
    Flying(flying::Figures),
    Planning { revision: u32, pinned: bool, docked: bool },
    Browsing { map: usize, pinned: bool },
}

impl FlightView {
    pub const fn new() -> Self {
        Self { subject: None, map: MapView::new(), chart: ChartSheet::new(), panel: Panel::new() }
    }

    /// Draws what has changed, or everything if `afresh`.
    pub fn draw(
        &mut self,
        state: &FlightState,
        data: &VoyageData,
        canvas: &mut Canvas,
        afresh: bool,
    ) {
        let subject = Subject::of(state, data);
        let changed = self.subject.replace(subject) != Some(subject);
        if afresh {
            self.map.forget();
            self.panel.forget();
        }
        if changed && matches!(subject, Subject::Slide(_)) {
            self.map.keep_for_slide();
        }
        if changed || afresh {
            match subject {
                Subject::Map(map) | Subject::Slide(map) => self.map.open(map, data.world),
                Subject::Chart => self.chart.forget(),
            }
        }
        match (subject, state.chart) {
            (_, Some(chart)) => self.chart.draw(canvas, &chart_contents(chart, state, data)),
            (Subject::Map(map), _) => self.map.draw(map, state, data, canvas),
            (Subject::Slide(map), _) => self.map.draw_slide(map, state, data, canvas),
            (Subject::Chart, None) => {}
        }
        self.draw_panel(state, data, canvas);
    }

    fn draw_panel(&mut self, state: &FlightState, data: &VoyageData, canvas: &mut Canvas) {
        let lever = state.chart.map_or(state.lever, |chart| chart.page(&state.plan, data).lever);
        let (face, setting) = (Face::of(state), lever.setting);
        self.panel.show(canvas, (face, setting), |page| match face {
            Face::Flying(figures) => flying::draw(page, &figures, setting, data),
            Face::Planning { pinned, docked, .. } => {
                charting::draw_plan(page, &state.plan, pinned, docked, data)
            }
            Face::Browsing { map, pinned } => charting::draw_maps(page, map, setting, pinned, data),
        });
        self.panel.point(canvas, Some(lever));
    }
}

impl Subject {
    fn of(state: &FlightState, data: &VoyageData) -> Self {
        let map = state.readout.place.map_index(data.world);
        match state.animation {
            _ if state.chart.is_some() => Self::Chart,
            _ if state.is_sliding() => Self::Slide(map),
            Animation::Towing(_) if state.tick >= pose::TOW_RETURNS => {
                Self::Map(data.voyage.haven.map_index(data.world))
            }
            _ => Self::Map(map),
        }
    }
}

impl Face {
    fn of(state: &FlightState) -> Self {
        let docked = state.docked;
        let Some(chart) = state.chart else {
            let landed = state.animation.is_at_a_town();
            let on_target = state.lookout.aim.as_ref().is_some_and(Aim::hits);
            return Self::Flying(flying::Figures {
                readout: state.readout,
                landed,
                docked,
                on_target,
            });
        };
        let pinned = chart.mode == ChartOpenMode::Pinned;
        match chart.browsing {
            Some(Page { map, .. }) => Self::Browsing { map, pinned },
            None => Self::Planning { revision: state.plan.revision(), pinned, docked },
        }
    }
}

/// What the `chart` shows in the course of a voyage.
fn chart_contents<'a>(
    chart: OpenChart,
    state: &'a FlightState,
    data: &'a VoyageData,
) -> Contents<'a> {
    let (plan, page) = (&state.plan, chart.page(&state.plan, data));
    let (map, layer) = (page.map, page.lever.setting);
    let learning = chart.browsing.is_none() && !Hint::Planning.is_learned(data.profile);
    let has_lines = !data.profile.options.old_hand;
    Contents {
        world: data.world,
        voyage: Some(data.voyage),
        aim: state.lookout.aim.as_ref(),
        sheet: Sheet {
            map,
            layer,
            towns: Towns::Named(Marks::of(data.world, data.voyage, map)),
            hint: learning.then_some(steering::help(true, state.docked)),
        },
        charted: data.voyage.chart.tiles(map, layer).filter(|_| has_lines),
        has_lines,
        is_still: state.reduce_flashing,
        steps: plan.steps(),
        lever: state.lever.setting,
        revision: plan.revision(),
        balloon: state.readout.place,
        shift: vec2(0, 0),
        ghost: plan.steps().last().map(|step| step.to.place),
    }
}

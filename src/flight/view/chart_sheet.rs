//! The wind chart: one layer of one map as lines, with the plan and the ghost that flies it.

use euclid::vec2;
use worldgen::Layer;

use super::compositor::MAP_AREA;
use super::labels::Labels;
use super::route::{Line, Route};
use super::sprite::Sprite;
use crate::Frame;
use crate::draw::terrain::{self, Streams, Style};
use crate::draw::{Canvas, Ink, Rect, SCREEN, art, centre_of, rect};
use crate::flight::chart::OpenChart;
use crate::flight::message::{self, Hint, Message};
use crate::flight::readout::Marks;
use crate::flight::{FlightState, VoyageData};
use crate::voyage::Place;

/// The chart as it was last drawn.
pub struct ChartSheet {
    painted: Option<Sheet>,
    /// Whether that has its words yet.
    labelled: bool,
    streams: Streams,
    labels: Labels,
    frames: u32,
    /// The dashes' frame, and the plan's revision.
    drawn: (u32, u32),
}

/// All that the still part of the chart depends on, for as long as it is open.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Sheet {
    map: usize,
    layer: Layer,
    /// Whether the crank is docked, while the player has yet to learn the planner.
    hint: Option<bool>,
}

impl ChartSheet {
    pub const fn new() -> Self {
        let labels = Labels::clear_of(rect(0, 0, 0, 0));
        Self {
            painted: None,
            labelled: false,
            streams: Streams::new(),
            labels,
            frames: 0,
            drawn: (0, 0),
        }
    }

    /// Has it painted afresh.
    pub const fn forget(&mut self) {
        self.painted = None;
    }

    /// Draws the whole chart if any of it has changed. It keeps its still part on `backdrop`.
    ///
    /// Painting that takes a frame of its own, in which this draws nothing and returns `false`.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        backdrop: &mut Frame,
        chart: OpenChart,
        state: &FlightState,
        data: &VoyageData,
    ) -> bool {
        let page = chart.page(&state.plan, data);
        let learning = chart.browsing.is_none() && !Hint::Planning.is_learned(data.profile);
        let sheet = Sheet {
            map: page.map,
            layer: page.lever.setting,
            hint: learning.then_some(state.docked),
        };
        if self.painted.replace(sheet) != Some(sheet) {
            self.paint(&mut Canvas::new(backdrop), sheet, data);
            self.labelled = false;
            return false;
        }
        let turned = !core::mem::replace(&mut self.labelled, true);
        if turned {
            self.label(&mut Canvas::new(backdrop), sheet, state, data);
        }
        let has_lines = !data.profile.options.old_hand;
        self.frames = self.frames.wrapping_add((has_lines && !state.reduce_flashing).into());
        let wanted = (self.frames / 2, state.plan.revision());
        if core::mem::replace(&mut self.drawn, wanted) == wanted && !turned {
            return true;
        }
        canvas.set_clip(MAP_AREA);
        canvas.copy(backdrop, MAP_AREA);
        if has_lines {
            self.streams.draw_dashes(canvas, wanted.0);
        }
        self.labels.areas.iter().for_each(|&area| canvas.copy(backdrop, area));
        self.draw_plan(canvas, backdrop, sheet.map, state, data);
        canvas.set_clip(SCREEN);
        true
    }

    fn paint(&mut self, canvas: &mut Canvas, sheet: Sheet, data: &VoyageData) {
        let (map, sky) = (&data.world.maps[sheet.map], &data.world.additions(sheet.map).sky);
        if data.profile.options.old_hand {
            terrain::paint(canvas, map, Style::Scenery, sheet.map == 0);
            terrain::paint_weather(canvas, sky, MAP_AREA.min, 0);
        } else {
            self.streams.trace(
                (map, sky),
                sheet.layer,
                data.voyage.chart.tiles(sheet.map, sheet.layer),
            );
            self.streams.paint(canvas, map, sheet.layer);
        }
    }

    fn label(&mut self, canvas: &mut Canvas, sheet: Sheet, state: &FlightState, data: &VoyageData) {
        let (map, place) = (&data.world.maps[sheet.map], state.readout.place);
        let here = place.map_index(data.world) == sheet.map;
        self.labels =
            Labels::clear_of(if here { marker(place, false).bounds() } else { Rect::zero() });
        let marks = Marks::of(data.world, data.voyage, sheet.map);
        self.labels.write_towns(canvas, map, sheet.map == 0, marks);
        if let Some(docked) = sheet.hint {
            let line = message::Line::first(Message::Hint(Hint::Planning));
            self.labels.write_hint(canvas, &line.words(data.world, place, docked));
        }
        let charted = data.voyage.chart.tiles(sheet.map, sheet.layer);
        if let Some(charted) = charted.filter(|_| !data.profile.options.old_hand) {
            self.labels.write_uncharted(canvas, charted);
        }
    }

    /// The plan is solid here, to stand out from the lines. It runs over the names, but under the towns.
    fn draw_plan(
        &self,
        canvas: &mut Canvas,
        backdrop: &Frame,
        map: usize,
        state: &FlightState,
        data: &VoyageData,
    ) {
        let (route, plan) = (Route::new(data.world, map, Line::Plan), &state.plan);
        route.pieces(plan.steps(), None).for_each(|sprite| sprite.inked(Ink::White).draw(canvas));
        let plaques = self.labels.areas.iter().take(data.world.maps[map].towns.len());
        plaques.for_each(|&area| canvas.copy(backdrop, area));
        route.turns(plan.steps(), state.lever.setting).for_each(|sprite| sprite.draw(canvas));
        let ghost = plan.steps().last().map(|step| (step.to.place, true));
        for (place, is_ghost) in [(state.readout.place, false)].into_iter().chain(ghost) {
            if place.map_index(data.world) == map {
                let marker = marker(place, is_ghost);
                marker.draw(canvas);
                let letter =
                    Sprite::new(&art::HEIGHT[place.aloft.layer as usize], marker.at + vec2(8, 5));
                letter.inked(if is_ghost { Ink::White } else { Ink::Black }).draw(canvas);
            }
        }
    }
}

fn marker(place: Place, is_ghost: bool) -> Sprite {
    Sprite::centred(&art::CHART_BALLOON[usize::from(is_ghost)], centre_of(place.aloft.spot))
}

//! Draws the flight. The map is painted once; after that, a frame redraws only what moved.

mod balloon;
mod chart_sheet;
mod effects;
mod marks;
mod overlay;
mod panel;
mod pins;
mod pose;
mod stage;
mod weather;

use worldgen::{Layer, MAP_HEIGHT, Spot};

use super::act::Act;
use super::readout::Marks;
use super::{Moment, Trip};
use crate::Frame;
use crate::draw::terrain::{self, Animator, Style};
use crate::draw::{Canvas, Point, Rect, SCREEN, TILE, point};
use crate::ui::ease;
use balloon::Balloon;
use chart_sheet::ChartSheet;
use marks::MapMarks;
use overlay::Overlay;
use panel::Panel;
use pins::Pins;
use stage::{MAP_AREA, Stage, slot};
use weather::Weather;

/// What is on the screen, so that the next frame can draw the difference.
pub struct FlightView {
    /// The scenery without any sprite.
    backdrop: Frame,
    /// The number of the map that the backdrop holds.
    painted: Option<usize>,
    subject: Option<Subject>,
    /// Frames for which the scenery has moved.
    clock: u32,
    animator: Animator,
    stage: Stage,
    balloon: Balloon,
    marks: MapMarks,
    pins: Pins,
    weather: Weather,
    overlay: Overlay,
    chart: ChartSheet,
    panel: Panel,
}

/// What fills the map's part of the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Map(usize),
    /// The slide into this map.
    Slide(usize),
    Chart(usize, Layer),
}

impl FlightView {
    pub const fn new() -> Self {
        Self {
            backdrop: Frame::BLACK,
            painted: None,
            subject: None,
            clock: 0,
            animator: Animator::new(),
            stage: Stage::new(),
            balloon: Balloon::new(),
            marks: MapMarks::new(),
            pins: Pins::new(),
            weather: Weather::new(),
            overlay: Overlay::new(),
            chart: ChartSheet::new(),
            panel: Panel::new(),
        }
    }

    pub(super) fn draw(
        &mut self,
        moment: &Moment,
        trip: &Trip,
        canvas: &mut Canvas,
        page: &mut Frame,
        afresh: bool,
    ) {
        let subject = Subject::of(moment, trip);
        let changed = self.subject.replace(subject) != Some(subject);
        if afresh {
            (self.painted, self.panel) = (None, Panel::new());
        }
        if changed && moment.is_sliding() {
            let old_map = &mut Canvas::new(page);
            old_map.copy(&self.backdrop, MAP_AREA);
            self.stage.stamp(old_map, slot::CLOUD..slot::MAIL.end, 0);
        }
        if changed || afresh {
            self.stage.reset();
            (self.marks, self.overlay) = (MapMarks::new(), Overlay::new());
            self.pins.disturb();
        }
        match subject {
            Subject::Map(map) => self.draw_map(map, moment, trip, canvas, page),
            Subject::Slide(map) => {
                if changed {
                    self.paint(map, trip);
                }
                self.marks.show(&mut self.stage, map, moment, trip);
                self.show_pins(map, moment, trip, [Rect::zero(); 2]);
                self.draw_slide(moment, trip, canvas, page);
            }
            Subject::Chart(map, layer) => {
                if changed || afresh {
                    self.chart.paint(
                        &mut Canvas::new(page),
                        &mut self.stage,
                        (map, layer),
                        moment,
                        trip,
                    );
                }
                self.chart.animate(&mut self.stage, (map, layer), trip);
                self.stage.render(canvas, page, page);
            }
        }
        self.panel.draw(moment, trip, canvas, page);
    }

    fn draw_map(
        &mut self,
        index: usize,
        moment: &Moment,
        trip: &Trip,
        canvas: &mut Canvas,
        page: &mut Frame,
    ) {
        if self.painted != Some(index) {
            self.paint(index, trip);
        }
        let map = &trip.world.maps[index];
        let at_rest = moment.paused || moment.tick >= moment.act.frames();
        if !at_rest {
            // One row of tiles moves in each frame, so that few of the screen's rows change.
            self.clock = self.clock.wrapping_add(1);
            let (phase, row) =
                (self.clock / MAP_HEIGHT as u32, (self.clock % MAP_HEIGHT as u32) as usize);
            let moved =
                self.animator.animate_row(&mut Canvas::new(&mut self.backdrop), map, row, phase);
            self.stage.damage(moved);
            marks::flutter(&mut self.stage, map, row, phase);
        }
        let new_trail = self.marks.show(&mut self.stage, index, moment, trip);
        let pose = self.balloon.show(&mut self.stage, map, moment, trip, self.clock);
        if !at_rest {
            self.weather.advance(&mut self.stage, map, moment, pose, trip.profile.options.old_hand);
        }
        let new_words = self.overlay.show(&mut self.stage, page, moment, trip);
        if new_trail || new_words {
            self.pins.disturb();
        }
        self.show_pins(index, moment, trip, self.balloon.path);
        self.stage.render(canvas, &self.backdrop, page);
    }

    fn show_pins(&mut self, index: usize, moment: &Moment, trip: &Trip, path: [Rect; 2]) {
        let marks = match moment.act {
            Act::Towing(_) | Act::Delivering(_) => Marks::of(trip.world, trip.voyage, index),
            _ => moment.readout.marks,
        };
        self.pins.show(&mut self.stage, &trip.world.maps[index], marks, path);
    }

    fn draw_slide(&mut self, moment: &Moment, trip: &Trip, canvas: &mut Canvas, old_map: &Frame) {
        // The maps move by even numbers of pixels, or their dither would flash.
        let offset = 2 * ease(MAP_AREA.width() / 2, moment.tick, moment.act.frames());
        canvas.set_clip(MAP_AREA);
        canvas.copy_shifted(old_map, MAP_AREA, -offset);
        canvas.copy_shifted(&self.backdrop, MAP_AREA, MAP_AREA.width() - offset);
        self.stage.stamp(canvas, 0..slot::COUNT, MAP_AREA.width() - offset);
        self.balloon.draw_sliding(canvas, moment, trip, offset);
        canvas.set_clip(SCREEN);
    }

    fn paint(&mut self, index: usize, trip: &Trip) {
        let map = &trip.world.maps[index];
        let canvas = &mut Canvas::new(&mut self.backdrop);
        (0..MAP_HEIGHT)
            .for_each(|row| terrain::paint_row(canvas, map, row, Style::Scenery, index == 0));
        self.animator.start(map);
        self.painted = Some(index);
        (self.weather, self.pins) = (Weather::new(), Pins::new());
    }
}

impl Subject {
    fn of(moment: &Moment, trip: &Trip) -> Self {
        let map = moment.readout.place.map_index(trip.world);
        match (moment.chart, moment.act) {
            (Some(chart), _) => Self::Chart(chart.map, chart.lever.setting),
            _ if moment.is_sliding() => Self::Slide(map),
            (_, Act::Towing(_)) if moment.tick >= pose::TOW_RETURNS => {
                Self::Map(trip.voyage.haven.map_index(trip.world))
            }
            _ => Self::Map(map),
        }
    }
}

/// The pixel in the middle of a tile.
const fn centre_of(spot: Spot) -> Point {
    point(spot.x() as i32 * TILE + TILE / 2, spot.y() as i32 * TILE + TILE / 2)
}

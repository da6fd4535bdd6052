//! Draws the flight. The map is painted once; after that, a frame redraws only what moved.

mod balloon;
mod chart_sheet;
mod compositor;
mod effects;
mod marks;
mod overlay;
mod panel;
mod pins;
mod pose;
mod wind_streaks;

use worldgen::{Layer, MAP_HEIGHT, Spot};

use super::animation::Animation;
use super::readout::Marks;
use super::{FlightState, VoyageData};
use crate::Frame;
use crate::draw::terrain::{self, Animator, Style};
use crate::draw::{Canvas, Point, Rect, SCREEN, TILE, point};
use crate::ui::ease;
use balloon::Balloon;
use chart_sheet::ChartSheet;
use compositor::{Compositor, MAP_AREA, slot};
use marks::MapMarks;
use overlay::Overlay;
use panel::Panel;
use pins::Pins;
use wind_streaks::WindStreaks;

/// What is on the screen, so that the next frame can draw the difference.
pub struct FlightView {
    /// The scenery without any sprite.
    backdrop: Frame,
    /// The map that is sliding out, with its sprites.
    old_map: Frame,
    /// The chart without any sprite.
    chart_backdrop: Frame,
    /// The number of the map that the backdrop holds.
    painted: Option<usize>,
    subject: Option<Subject>,
    /// Frames for which the scenery has moved.
    clock: u32,
    animator: Animator,
    compositor: Compositor,
    balloon: Balloon,
    marks: MapMarks,
    pins: Pins,
    streaks: WindStreaks,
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
            old_map: Frame::BLACK,
            chart_backdrop: Frame::BLACK,
            painted: None,
            subject: None,
            clock: 0,
            animator: Animator::new(),
            compositor: Compositor::new(),
            balloon: Balloon::new(),
            marks: MapMarks::new(),
            pins: Pins::new(),
            streaks: WindStreaks::new(),
            overlay: Overlay::new(),
            chart: ChartSheet::new(),
            panel: Panel::new(),
        }
    }

    pub(super) fn draw(
        &mut self,
        state: &FlightState,
        data: &VoyageData,
        canvas: &mut Canvas,
        afresh: bool,
    ) {
        let subject = Subject::of(state, data);
        let changed = self.subject.replace(subject) != Some(subject);
        if afresh {
            self.painted = None;
        }
        if changed && state.is_sliding() {
            let old_map = &mut Canvas::new(&mut self.old_map);
            old_map.copy(&self.backdrop, MAP_AREA);
            self.compositor.draw_sprites(old_map, slot::CLOUD..slot::MAIL.end, 0);
        }
        if changed || afresh {
            self.compositor.reset();
            (self.marks, self.overlay) = (MapMarks::new(), Overlay::new());
            self.pins.place_again();
        }
        match subject {
            Subject::Map(map) => self.draw_map(map, state, data, canvas),
            Subject::Slide(map) => {
                if changed {
                    self.paint(map, data);
                }
                self.marks.show(&mut self.compositor, map, state, data);
                self.show_pins(map, state, data, [Rect::zero(); 2]);
                self.draw_slide(state, data, canvas);
            }
            Subject::Chart(map, layer) => {
                if changed || afresh {
                    let sheet = &mut Canvas::new(&mut self.chart_backdrop);
                    self.chart.paint(sheet, &mut self.compositor, (map, layer), state, data);
                }
                self.chart.animate(&mut self.compositor, (map, layer), data);
                self.compositor.render(canvas, &self.chart_backdrop);
            }
        }
        self.panel.draw(state, data, canvas, afresh);
    }

    fn draw_map(
        &mut self,
        index: usize,
        state: &FlightState,
        data: &VoyageData,
        canvas: &mut Canvas,
    ) {
        if self.painted != Some(index) {
            self.paint(index, data);
        }
        let map = &data.world.maps[index];
        let at_rest = state.paused || state.tick >= state.animation.frames();
        if !at_rest {
            // One row of tiles moves in each frame, so that few of the screen's rows change.
            self.clock = self.clock.wrapping_add(1);
            let (phase, row) =
                (self.clock / MAP_HEIGHT as u32, (self.clock % MAP_HEIGHT as u32) as usize);
            let moved =
                self.animator.animate_row(&mut Canvas::new(&mut self.backdrop), map, row, phase);
            self.compositor.damage(moved);
            marks::flutter(&mut self.compositor, map, row, phase);
        }
        let new_trail = self.marks.show(&mut self.compositor, index, state, data);
        let pose = self.balloon.show(&mut self.compositor, map, state, data, self.clock);
        if !at_rest {
            self.streaks.advance(
                &mut self.compositor,
                map,
                state,
                pose,
                data.profile.options.old_hand,
            );
        }
        let new_words = self.overlay.show(&mut self.compositor, state, data);
        if new_trail || new_words {
            self.pins.place_again();
        }
        self.show_pins(index, state, data, self.balloon.path);
        self.compositor.render(canvas, &self.backdrop);
    }

    fn show_pins(&mut self, index: usize, state: &FlightState, data: &VoyageData, path: [Rect; 2]) {
        let marks = match state.animation {
            Animation::Towing(_) | Animation::Delivering(_) => {
                Marks::of(data.world, data.voyage, index)
            }
            _ => state.readout.marks,
        };
        self.pins.show(&mut self.compositor, &data.world.maps[index], marks, path);
    }

    fn draw_slide(&mut self, state: &FlightState, data: &VoyageData, canvas: &mut Canvas) {
        // The maps move by even numbers of pixels, or their dither would flash.
        let offset = 2 * ease(MAP_AREA.width() / 2, state.tick, state.animation.frames());
        canvas.set_clip(MAP_AREA);
        canvas.copy_shifted(&self.old_map, MAP_AREA, -offset);
        canvas.copy_shifted(&self.backdrop, MAP_AREA, MAP_AREA.width() - offset);
        self.compositor.draw_sprites(canvas, 0..slot::COUNT, MAP_AREA.width() - offset);
        self.balloon.draw_sliding(canvas, state, data, offset);
        canvas.set_clip(SCREEN);
    }

    fn paint(&mut self, index: usize, data: &VoyageData) {
        let map = &data.world.maps[index];
        let canvas = &mut Canvas::new(&mut self.backdrop);
        terrain::paint(canvas, map, Style::Scenery, index == 0);
        self.animator.start(map);
        self.painted = Some(index);
        (self.streaks, self.pins) = (WindStreaks::new(), Pins::new());
    }
}

impl Subject {
    fn of(state: &FlightState, data: &VoyageData) -> Self {
        let map = state.readout.place.map_index(data.world);
        match (state.chart, state.animation) {
            (Some(chart), _) => Self::Chart(chart.map, chart.lever.setting),
            _ if state.is_sliding() => Self::Slide(map),
            (_, Animation::Towing(_)) if state.tick >= pose::TOW_RETURNS => {
                Self::Map(data.voyage.haven.map_index(data.world))
            }
            _ => Self::Map(map),
        }
    }
}

/// The pixel in the middle of a tile.
const fn centre_of(spot: Spot) -> Point {
    point(spot.x() as i32 * TILE + TILE / 2, spot.y() as i32 * TILE + TILE / 2)
}

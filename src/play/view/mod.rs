//! Draws the flight. The map is painted once; after that, a frame redraws only what moved.

mod airdrops;
mod balloon;
mod chart_sheet;
mod cloud;
mod compositor;
mod effects;
mod greeting;
mod labels;
mod notes;
mod offer;
mod overlay;
mod panel;
mod parachute;
mod pins;
mod pose;
mod postcard;
mod puzzle;
mod puzzle_cards;
mod route;
mod seam;
mod sprite;
mod trails;

use euclid::vec2;
use gfx::terrain::{self, Animator, Style};
use gfx::{Canvas, Frame, Rect, SCREEN, centre_of};
use rules::{FullWorld, MAP_HEIGHT, Map};

use super::animation::Animation;
use super::readout::Marks;
use super::solving::Stage;
use super::{FlightState, VoyageData};
use crate::ui::ease;
use chart_sheet::{ChartSheet, Contents};
use cloud::Cloud;
use compositor::{Compositor, MAP_AREA, slot};
use overlay::Overlay;
use panel::Panel;
use pins::Pins;
use pose::Pose;
pub use route::Line;
use sprite::Sprite;
use trails::Trails;

/// What is on the screen, so that the next frame can draw the difference.
pub struct FlightView {
    /// The scenery without any sprite.
    backdrop: Frame,
    /// The map that is sliding out, with its sprites.
    old_map: Frame,
    /// The map that is sliding in, or else the still part of the chart; and beside it the panel.
    spare: Frame,
    /// The number of the map that the backdrop holds.
    painted: Option<usize>,
    subject: Option<Subject>,
    /// Frames for which the scenery has moved.
    clock: u32,
    animator: Animator,
    compositor: Compositor,
    trails: Trails,
    pins: Pins,
    cloud: Cloud,
    overlay: Overlay,
    chart: ChartSheet,
    panel: Panel,
    /// The stage of the puzzle whose card is on show.
    card: Option<Stage>,
}

/// What fills the map's part of the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Map(usize),
    /// The slide into this map.
    Slide(usize),
    Chart,
}

impl FlightView {
    pub const fn new() -> Self {
        Self {
            backdrop: Frame::BLACK,
            old_map: Frame::BLACK,
            spare: Frame::BLACK,
            painted: None,
            subject: None,
            clock: 0,
            animator: Animator::new(),
            compositor: Compositor::new(),
            trails: Trails::new(),
            pins: Pins::new(),
            cloud: Cloud::NONE,
            overlay: Overlay::new(),
            chart: ChartSheet::new(),
            panel: Panel::new(),
            card: None,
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
        let is_expedition = data.world.rules.has_parcels;
        if afresh {
            self.painted = None;
            self.panel.forget();
        }
        if changed && matches!(subject, Subject::Slide(_)) {
            balloon::hide(&mut self.compositor);
            for slots in [slot::TARGET..slot::TARGET + 1, slot::DOTS, slot::TRAILS, slot::NOTES] {
                self.compositor.show_all(slots, []);
            }
            self.compositor.set_text_area(Rect::zero());
            self.compositor.damage_all();
            self.compositor.render(&mut Canvas::new(&mut self.old_map), &self.backdrop);
        }
        if changed || afresh {
            let paints = matches!(subject, Subject::Map(map) if self.painted != Some(map));
            self.begin(subject, data.world);
            // Painting the land leaves too little of this frame for an expedition's larger cards.
            if paints && is_expedition {
                return;
            }
        }
        match (subject, state.chart) {
            (_, Some(chart)) => {
                if !self.chart.draw(
                    canvas,
                    &mut self.spare,
                    &Contents::of_voyage(chart, state, data),
                ) {
                    return;
                }
            }
            (Subject::Map(map), _) => {
                let new_routes = self.draw_map(map, state, data, canvas);
                // A plan with its marks can fill the frame too, so the panel waits for the next.
                if new_routes && is_expedition && !state.plan.steps().is_empty() {
                    return;
                }
            }
            (Subject::Slide(map), _) => self.draw_slide(map, state, data, canvas),
            (Subject::Chart, None) => {}
        }
        self.panel.draw(state, data, canvas, &mut self.spare);
    }

    /// Forgets what was on show, and sets out the ground and the towns of `subject`.
    fn begin(&mut self, subject: Subject, world: &FullWorld) {
        let (Subject::Map(index) | Subject::Slide(index)) = subject else {
            return self.chart.forget();
        };
        let map = &world.maps[index];
        if self.painted.replace(index) != Some(index) {
            let (canvas, sky) = (&mut Canvas::new(&mut self.backdrop), &world.maps[index].sky);
            terrain::paint(canvas, map, sky, Style::Scenery, index == 0);
            self.animator.start(map, sky);
            self.compositor.north_margin.survey(map);
            (self.cloud, self.pins) = (Cloud::NONE, Pins::new());
        }
        self.compositor.reset();
        (self.trails, self.overlay) = (Trails::new(), Overlay::new());
        let towns = map.towns.iter().enumerate().map(|(number, town)| {
            let image = terrain::large_town_image(map, number, index == 0);
            Sprite::centred(image, centre_of(town.spot) - vec2(0, 3))
        });
        self.compositor.show_all(slot::TOWNS, towns);
    }

    /// Tells whether the routes had changed.
    fn draw_map(
        &mut self,
        index: usize,
        state: &FlightState,
        data: &VoyageData,
        canvas: &mut Canvas,
    ) -> bool {
        let (map, pose) = (&data.world.maps[index], Pose::of(state, data));
        self.compositor.lower(pose.headroom());
        let at_rest = state.paused || state.tick >= state.animation.frames();
        if !at_rest {
            self.move_scenery(map);
            self.cloud.drift(&mut self.compositor, state, pose.ground, self.clock);
        }
        balloon::show(&mut self.compositor, pose, state, self.clock);
        airdrops::show(&mut self.compositor, index, state, data, self.clock);
        let path = balloon::path(state);
        let new_routes = self.trails.show(&mut self.compositor, index, state, data);
        let new_words = self.overlay.show(&mut self.compositor, (new_routes, path), state, data);
        self.show_pins(index, (new_routes || new_words, path), state, data);
        self.compositor.render(canvas, &self.backdrop);
        new_routes
    }

    /// One row of tiles moves in each frame, so that few of the screen's rows change.
    fn move_scenery(&mut self, map: &Map) {
        self.clock = self.clock.wrapping_add(1);
        let (phase, row) =
            (self.clock / MAP_HEIGHT as u32, (self.clock % MAP_HEIGHT as u32) as usize);
        let moved =
            self.animator.animate_row(&mut Canvas::new(&mut self.backdrop), map, row, phase);
        self.compositor.damage(moved);
    }

    fn draw_slide(
        &mut self,
        index: usize,
        state: &FlightState,
        data: &VoyageData,
        canvas: &mut Canvas,
    ) {
        // The maps move by even numbers of pixels, or their dither would flash.
        let offset = 2 * ease(MAP_AREA.width() / 2, state.tick, state.animation.frames());
        // The first frame has had a map to paint, and shows none of it yet.
        if offset > 0 {
            airdrops::show(&mut self.compositor, index, state, data, self.clock);
            let new_routes = self.trails.show(&mut self.compositor, index, state, data);
            self.show_pins(index, (new_routes, balloon::path(state)), state, data);
            self.compositor.render(&mut Canvas::new(&mut self.spare), &self.backdrop);
        }
        canvas.set_clip(MAP_AREA);
        canvas.copy_shifted(&self.old_map, MAP_AREA, -offset);
        canvas.copy_shifted(&self.spare, MAP_AREA, MAP_AREA.width() - offset);
        let maps = &data.world.maps;
        let west = &maps[(index + maps.len() - 1) % maps.len()];
        seam::draw(canvas, [west, &maps[index]], MAP_AREA.width() - offset);
        let pose = Pose::of(state, data);
        balloon::draw(canvas, pose, vec2(-offset, pose.headroom()));
        canvas.set_clip(SCREEN);
    }

    /// Shows the mail, which looks for better places if other sprites have `moved`.
    fn show_pins(
        &mut self,
        index: usize,
        (moved, path): (bool, Rect),
        state: &FlightState,
        data: &VoyageData,
    ) {
        if moved {
            self.pins.place_again();
        }
        let marks = match state.animation {
            Animation::Towing(_) | Animation::Delivering(_) => {
                Marks::of(data.world, data.voyage, index)
            }
            _ => state.readout.marks,
        };
        self.pins.show(&mut self.compositor, &data.world.maps[index], marks, path);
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

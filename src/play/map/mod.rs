//! The map with the balloon over it. It is painted once; after that, a frame redraws only what moved.

mod airdrops;
mod balloon;
mod cloud;
mod compositor;
mod effects;
mod overlay;
mod parachute;
mod pins;
pub mod pose;
mod seam;
mod trails;

use euclid::vec2;
use gfx::terrain::{self, Animator, Style};
use gfx::{Canvas, Frame, Rect, SCREEN, centre_of};
use rules::{FullWorld, MAP_HEIGHT, Map};

use super::data::VoyageData;
use super::marks::MAP_AREA;
use super::marks::sprite::Sprite;
use super::pacing::animation::Animation;
use super::pacing::state::FlightState;
use super::readout::Marks;
use crate::ui::ease;
use cloud::Cloud;
use compositor::{Compositor, slot};
use overlay::Overlay;
use pins::Pins;
use pose::Pose;
use trails::Trails;

/// What is on the screen, so that the next frame can draw the difference.
pub struct MapView {
    /// The scenery without any sprite.
    backdrop: Frame,
    /// The map that is sliding out, with its sprites.
    old_map: Frame,
    /// The map that is sliding in.
    new_map: Frame,
    /// The number of the map that the backdrop holds.
    painted: Option<usize>,
    /// Frames for which the scenery has moved.
    clock: u32,
    animator: Animator,
    compositor: Compositor,
    trails: Trails,
    pins: Pins,
    cloud: Cloud,
    overlay: Overlay,
}

impl MapView {
    pub const fn new() -> Self {
        Self {
            backdrop: Frame::BLACK,
            old_map: Frame::BLACK,
            new_map: Frame::BLACK,
            painted: None,
            clock: 0,
            animator: Animator::new(),
            compositor: Compositor::new(),
            trails: Trails::new(),
            pins: Pins::new(),
            cloud: Cloud::NONE,
            overlay: Overlay::new(),
        }
    }

    /// Has the land painted afresh when a map is next opened.
    pub const fn forget(&mut self) {
        self.painted = None;
    }

    /// Keeps a picture of the map on show, without the balloon, to slide out.
    pub fn keep_for_slide(&mut self) {
        balloon::hide(&mut self.compositor);
        for slots in [slot::TARGET..slot::TARGET + 1, slot::DOTS, slot::TRAILS, slot::NOTES] {
            self.compositor.show_all(slots, []);
        }
        self.compositor.set_text_area(Rect::zero());
        self.compositor.damage_all();
        self.compositor.render(&mut Canvas::new(&mut self.old_map), &self.backdrop);
    }

    /// Takes off every sprite, and sets out the ground and the towns of map number `index`.
    pub fn open(&mut self, index: usize, world: &FullWorld) {
        let map = &world.maps[index];
        if self.painted.replace(index) != Some(index) {
            let (canvas, sky) = (&mut Canvas::new(&mut self.backdrop), &world.maps[index].sky);
            terrain::paint(canvas, map, sky, Style::Scenery, index == 0);
            self.animator.start(map);
            self.compositor.north_margin.survey(map);
            (self.cloud, self.pins) = (Cloud::NONE, Pins::new());
        }
        self.compositor.reset();
        self.trails.forget();
        self.overlay = Overlay::new();
        let towns = map.towns.iter().enumerate().map(|(number, town)| {
            let image = terrain::large_town_image(map, number, index == 0);
            Sprite::centred(image, centre_of(town.spot) - vec2(0, 3))
        });
        self.compositor.show_all(slot::TOWNS, towns);
    }

    /// Draws what has changed of the flight over map number `index`, which is open.
    pub fn draw(
        &mut self,
        index: usize,
        state: &FlightState,
        data: &VoyageData,
        canvas: &mut Canvas,
    ) {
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
        let new_words = self.overlay.show(&mut self.compositor, new_routes, path, state, data);
        self.show_pins(index, new_routes || new_words, path, state, data);
        self.compositor.render(canvas, &self.backdrop);
    }

    /// Shows a balloon that stands still in a `pose`, the `marks` of the towns, and a card. `card`
    /// is given the balloon's area to keep clear of, and returns its own.
    pub fn set_out(
        &mut self,
        map: &Map,
        pose: Pose,
        marks: Marks,
        card: impl FnOnce(&mut Canvas, Rect) -> Rect,
    ) {
        let balloon = pose.body(1);
        self.compositor.lower(0);
        self.compositor.show(slot::BALLOON, Some(balloon));
        self.compositor.show(slot::LETTER, pose.letter());
        let area = card(&mut Canvas::new(&mut self.compositor.text), balloon.bounds());
        self.compositor.set_text_area(area);
        self.pins.place_again();
        self.pins.show(&mut self.compositor, map, marks, balloon.bounds());
    }

    /// Draws what has changed of what was [set out](Self::set_out).
    pub fn render(&mut self, canvas: &mut Canvas) {
        self.compositor.render(canvas, &self.backdrop);
    }

    /// One row of tiles moves in each frame, so that few of the screen's rows change.
    pub fn move_scenery(&mut self, map: &Map) {
        self.clock = self.clock.wrapping_add(1);
        let (phase, row) =
            (self.clock / MAP_HEIGHT as u32, (self.clock % MAP_HEIGHT as u32) as usize);
        let moved =
            self.animator.animate_row(&mut Canvas::new(&mut self.backdrop), map, row, phase);
        self.compositor.damage(moved);
    }

    /// Draws the slide into map number `index`, which is open.
    pub fn draw_slide(
        &mut self,
        index: usize,
        state: &FlightState,
        data: &VoyageData,
        canvas: &mut Canvas,
    ) {
        // The maps move by even numbers of pixels, or their dither would flash.
        let offset = 2 * ease(MAP_AREA.width() / 2, state.tick, state.animation.frames());

        airdrops::show(&mut self.compositor, index, state, data, self.clock);
        let new_routes = self.trails.show(&mut self.compositor, index, state, data);
        self.show_pins(index, new_routes, balloon::path(state), state, data);
        self.compositor.render(&mut Canvas::new(&mut self.new_map), &self.backdrop);
        canvas.set_clip(MAP_AREA);
        canvas.copy_shifted(&self.old_map, MAP_AREA, -offset);
        canvas.copy_shifted(&self.new_map, MAP_AREA, MAP_AREA.width() - offset);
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
        moved: bool,
        path: Rect,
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

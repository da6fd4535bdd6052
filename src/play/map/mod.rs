//! The land with the balloon over it. Every frame is drawn whole, from the ground up.

mod airdrops;
pub mod balloon;
mod camera;
mod effects;
mod other_ways;
mod parachute;
mod passers;
pub mod pins;
pub mod pointers;
pub mod pose;
mod round;
mod trails;
pub mod words;

use gfx::terrain::{self, Lens, Scale};
use gfx::{Canvas, MAP_AREA, point, rect};
use rules::Layer;

use super::data::VoyageData;
use super::marks::route::Route;
use super::marks::{around, front, ghost};
use super::pacing::animation::Animation;
use super::pacing::state::FlightState;
use super::race::Sighting;
use super::readout::Marks;
use balloon::Lean;
use camera::Camera;
use passers::Passers;
use pointers::Pointers;
use pose::Pose;
use trails::Trails;
use words::Words;

/// What moves by itself over the map.
pub struct MapView {
    /// The number of the map on show.
    map: Option<usize>,
    /// Frames for which the scenery has moved.
    clock: u32,
    camera: Camera,
    lean: Lean,
    trails: Trails,
    passers: Passers,
    /// How it looked, if the flight was at rest when it was last drawn.
    at_rest: Option<Still>,
}

/// All that can change while the flight is at rest.
type Still = (Lens, Lean, Layer, Option<Words>, Option<Sighting>);

impl MapView {
    pub const fn new() -> Self {
        Self {
            map: None,
            clock: 0,
            camera: Camera::UNSET,
            lean: Lean::NONE,
            trails: Trails::new(),
            passers: Passers::NONE,
            at_rest: None,
        }
    }

    /// Has the next frame cut to the balloon, and be drawn whether or not anything has moved.
    pub const fn forget(&mut self) {
        self.map = None;
    }

    /// Draws a frame of the flight, unless it is at rest and nothing has changed.
    pub fn draw(&mut self, state: &FlightState, data: &VoyageData, canvas: &mut Canvas) {
        let scale = if data.profile.options.whole_map { Scale::Whole } else { Scale::Close };
        let (pose, words) = (Pose::of(state, data, scale), Words::of(state, data));
        let is_cut = self.map.replace(pose.map) != Some(pose.map);
        if is_cut {
            (self.camera, self.passers, self.at_rest) = (Camera::UNSET, Passers::NONE, None);
            self.trails.forget();
        }
        self.trails.foresee(pose.map, state, data);
        let floor = MAP_AREA.max.y - words.map_or(0, |words| words.height(state, data));
        let lens = self.camera.follow(pose, self.trails.ahead(pose), floor);
        let front = round::front_reach(scale, state, data.world);
        self.lean.clear(pose, &self.trails, &data.world.maps[pose.map], front, is_cut);

        let is_at_rest = state.paused
            || state.picking.is_some()
            || state.is_talking()
            || state.tick >= state.animation.frames();
        let sighting = state.race.sighting(pose.map, data);
        let still = is_at_rest.then_some((lens, self.lean, state.lever.setting, words, sighting));
        if core::mem::replace(&mut self.at_rest, still) == still && is_at_rest {
            return;
        }
        if !is_at_rest {
            self.clock = self.clock.wrapping_add(1);
            self.passers.drift(pose, lens, self.clock);
        }
        canvas.within(MAP_AREA, |canvas| {
            let route = Route { world: data.world, map: pose.map, lens };
            canvas.within(rect(0, 0, MAP_AREA.width(), floor), |canvas| {
                // The front hides the land, which need not be painted there.
                let hidden = front.map_or(0, |reach| {
                    (lens.corner.x + reach - scale.tile() / 2).clamp(0, MAP_AREA.width())
                });
                canvas.within(rect(hidden, 0, MAP_AREA.width() - hidden, floor), |canvas| {
                    self.draw_scenery(canvas, pose, lens, state, data)
                });
                front.inspect(|&reach| front::draw(canvas, lens, reach, self.clock));
                sighting.inspect(|&it| ghost::draw(canvas, it, lens, self.clock));
                self.draw_flight(canvas, pose, route, state, data);
            });
            words.inspect(|words| words.draw(canvas, state, data));
        });
    }

    fn draw_scenery(
        &self,
        canvas: &mut Canvas,
        pose: Pose,
        lens: Lens,
        state: &FlightState,
        data: &VoyageData,
    ) {
        let map = &data.world.maps[pose.map];
        terrain::paint_ground(canvas, map, &map.sky, lens, self.clock);
        terrain::paint_weather(canvas, &map.sky, lens, self.clock);
        if let Some(layer) = pose.layer().filter(|_| !data.profile.options.old_hand) {
            let charted = data.voyage.chart.tiles(pose.map, layer);
            terrain::paint_streaks(canvas, map, layer, charted, lens, self.clock);
        }
        self.passers.draw(canvas, lens, self.clock);
        terrain::paint_towns(canvas, map, pose.map == 0, lens);
        airdrops::draw_outposts(canvas, pose.map, lens, state, data);
    }

    /// The next steps come after all that could hide them.
    // Inlined, its locals would stay on the stack while a card's words are made.
    #[inline(never)]
    fn draw_flight(
        &self,
        canvas: &mut Canvas,
        pose: Pose,
        route: Route,
        state: &FlightState,
        data: &VoyageData,
    ) {
        let (lens, map) = (route.lens, &data.world.maps[pose.map]);
        let marks = match state.animation {
            Animation::Towing(_) => Marks::of(data.world, data.voyage, pose.map),
            _ => state.readout.marks,
        };
        round::draw_forecast(canvas, lens, self.trails.chosen(), data.world);
        self.trails.draw_under(canvas, route, state);
        let (shadow, foot) = (lens.show(pose.ground), self.lean.foot(pose, lens));
        let body = balloon::bounds(pose, foot);
        let burning = state.burner_shown(self.trails.next_layers());
        balloon::draw_line(canvas, pose, foot, lens);
        effects::draw_tug(canvas, foot, state);
        balloon::draw(canvas, pose, foot, burning, state.flicker(self.clock), self.clock);

        let pointers = &mut Pointers::from(shadow);
        let clutter = [body, around(shadow, pose.half_width() * 2 / 3)];
        self.trails.covered(route).chain(clutter).for_each(|area| pointers.avoid(area));
        let tag = round::draw_signs(canvas, lens, body, pointers, state, data);
        self.trails.draw_tags(canvas, route, body, pointers);
        pins::draw(canvas, map, marks, lens, pointers);
        airdrops::draw_aim(canvas, route, pointers, state, data, self.clock);

        self.trails.draw_over(canvas, route, pose, state);
        tag.inspect(|&(lead, area)| front::draw_tag(canvas, lead, area));
        balloon::draw_shadow(canvas, pose, lens);
        if state.picking.is_some() {
            // Two fittings may lead to one place, so the chosen goes on top.
            state.tricks(data).for_each(|step| route.mark_result(canvas, &step, false));
            route.mark_result(canvas, &data.voyage.balloon.step(data.world, state.order()), true);
        }
        if let Some(town) = state.errand().and_then(|town| data.world.town(town)) {
            effects::draw_pigeon(canvas, foot, lens.centre_of(town.spot), state.tick);
        }
        effects::draw_dust(canvas, point(foot.x, shadow.y), state);
        state.falls.iter().for_each(|fall| parachute::draw(canvas, fall, map, lens));
    }
}

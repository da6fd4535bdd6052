//! The three trails that fork from the balloon, and the plan that lies under them.

use euclid::vec2;
use gfx::art;
use rules::{Basket, Direction, Layer, Place, Ride, Step};

use super::compositor::{Compositor, slot};
use crate::play::data::VoyageData;
use crate::play::forecast::sight::trail;
use crate::play::marks::notes::Notes;
use crate::play::marks::route::{Line, Route};
use crate::play::marks::sprite::Sprite;
use crate::play::pacing::animation::{Animation, Postcard};
use crate::play::pacing::state::FlightState;

/// The most steps in the chosen trail, and in the others.
const CHOSEN_STEPS: usize = 8;
const OTHER_STEPS: usize = 4;
/// How far aside a thin trail runs, when it would lie on another.
const LANE: i32 = 6;
/// The frame of a step at which the shadow is half way out of the tile behind it.
const SHADOW_LEAVES: i32 = 8;

/// A trail's steps, with room for a landing after the last.
type Steps = heapless::Vec<Step, { CHOSEN_STEPS + 1 }, u8>;

/// What the sprites on show were made from.
pub struct Trails {
    /// The fork, and the revision of the plan if that is up.
    shown: Option<(Option<Fork>, Option<u32>)>,
    /// Each setting's trail. They are too large for the device's stack.
    steps: [Steps; Layer::ALL.len()],
}

/// Where the trails part.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Fork {
    place: Place,
    landed: bool,
    setting: Layer,
    /// The step that is bringing the balloon there.
    ride: Option<Ride>,
    /// Whether that has only just begun.
    early: bool,
    /// The parcels aboard and the packets on show, on which the marks along the trails depend.
    cargo: (Basket, usize),
}

impl Trails {
    pub const fn new() -> Self {
        Self { shown: None, steps: [const { Steps::new() }; _] }
    }

    /// Has them shown afresh.
    pub const fn forget(&mut self) {
        self.shown = None;
    }

    /// Brings the routes on map number `map` up to date, and says whether they had changed.
    pub fn show(
        &mut self,
        compositor: &mut Compositor,
        map: usize,
        state: &FlightState,
        data: &VoyageData,
    ) -> bool {
        let fork = Fork::of(state).filter(|_| !data.profile.options.old_hand);
        let has_plan = !state.plan.steps().is_empty();
        let wanted = Some((fork, has_plan.then(|| state.plan.revision())));
        if core::mem::replace(&mut self.shown, wanted) == wanted {
            return false;
        }
        let (route, steps) = (Route::new(data.world, map, Line::Plan), state.plan.steps());
        let mut notes =
            Notes::in_flight(route, data.voyage, state.readout.place, !state.falls.is_empty());
        match fork {
            Some(fork) => {
                fork.foresee(&mut self.steps, data);
                fork.show(compositor, &mut notes, &self.steps, route);
            }
            None => compositor.show_all(slot::TRAILS, []),
        }
        notes.add(if has_plan { steps } else { &[] });
        compositor.show_all(slot::NOTES, notes.sprites());
        if !has_plan {
            [slot::PLAN, slot::TURNS].into_iter().for_each(|slots| compositor.show_all(slots, []));
            return true;
        }
        compositor.show_all(slot::PLAN, route.pieces(steps, None));
        let end = steps.last().filter(|step| !step.to.is_landed && !step.to.is_dry());
        let end = end.and_then(|step| route.beside_any_town(&art::PLAN_END, step.to.place));
        compositor.show_all(slot::TURNS, route.turns(steps, state.lever.setting).chain(end));
        true
    }
}

impl Fork {
    /// There is none while the rules are ahead of what has been shown.
    fn of(state: &FlightState) -> Option<Self> {
        let (ride, landed) = match state.animation {
            Animation::Gliding(ride) | Animation::Sliding(ride) if !ride.runs_dry() => {
                (Some(ride), false)
            }
            Animation::Waiting(Postcard::Greeting(_)) => return None,
            animation if animation.is_at_a_town() => (None, true),
            Animation::Hovering | Animation::Overdue { .. } => (None, false),
            _ => return None,
        };
        let early = matches!(state.animation, Animation::Gliding(_)) && state.tick < SHADOW_LEAVES;
        Some(Self {
            place: state.readout.place,
            landed,
            setting: state.lever.setting,
            ride,
            early,
            cargo: (state.readout.basket, state.falls.len()),
        })
    }

    /// Fills in each setting's trail. One that circles back is shortened, if the balloon would hide its
    /// end.
    fn foresee(self, trails: &mut [Steps], data: &VoyageData) {
        let here = self.place.aloft.spot;
        let shows = |step: &Step| {
            let end = step.to.place.aloft.spot;
            let hidden = end == here || here.step(Direction::North) == Some(end);
            !hidden || step.to.is_landed || step.to.is_dry()
        };
        for (steps, layer) in trails.iter_mut().zip(Layer::ALL) {
            steps.clear();
            steps.extend(trail(
                data,
                layer,
                if layer == self.setting { CHOSEN_STEPS } else { OTHER_STEPS },
            ));
            steps.truncate(steps.iter().rposition(shows).map_or(steps.len(), |last| last + 1));
        }
    }

    fn show(self, compositor: &mut Compositor, notes: &mut Notes, trails: &[Steps], route: Route) {
        let mut sprites = heapless::Vec::<Sprite, { slot::TRAILS.end - slot::TRAILS.start }>::new();
        let mut ends = heapless::Vec::<Sprite, 5>::new();

        let chosen = &trails[self.setting as usize];
        notes.add(chosen);
        let bold = Route { line: Line::Bold(self.setting), ..route };
        let mut others = [1, 2].map(|later| Layer::ALL[(self.setting as usize + later) % 3]);
        // Each takes the lane that leads its end away from the other's.
        others.sort_unstable_by_key(|&layer| {
            let end = trails[layer as usize].last().map(|step| step.to.place.aloft.spot);
            end.map(|spot| spot.x() + spot.y())
        });
        for (layer, lane) in others.into_iter().zip([-LANE, LANE]) {
            let steps = &trails[layer as usize];
            let mut rest = trails.iter().filter(|other| !core::ptr::eq(*other, steps));
            let lane = if rest.any(|other| share_a_tile(steps, other)) { lane } else { 0 };
            let thin = Route { line: Line::Thin(layer), lane: vec2(lane, lane), ..bold };
            sprites.extend(thin.pieces(steps, None));
            notes.add_aside(steps);
            ends.extend(steps.last().into_iter().flat_map(|step| thin.end(step)).flatten());
        }
        let stem = self.ride.filter(|_| self.early);
        sprites.extend(stem.and_then(|ride| bold.piece(ride.from, [Some(ride.wind), None])));
        sprites.extend(bold.pieces(chosen, self.ride.map(|ride| ride.wind)));
        ends.extend(chosen.last().into_iter().flat_map(|step| bold.end(step)).flatten());
        compositor.show_all(slot::TRAILS, sprites.iter().chain(&ends).copied());
    }
}

fn share_a_tile(one: &[Step], other: &[Step]) -> bool {
    let tile = |step: &Step| step.wind.map(|_| step.to.place.aloft.spot);
    one.iter().filter_map(tile).any(|spot| other.iter().any(|step| tile(step) == Some(spot)))
}

//! The balloon's own trail, the ways of the other two heights, and the plan that lies under them.

use euclid::vec2;
use gfx::terrain::Scale;
use gfx::{Canvas, Point, Rect, art};
use rules::{Basket, Layer, Order, Place, Ride, Spot, Step};

use super::camera::Ahead;
use super::other_ways::OtherWays;
use super::pointers::Pointers;
use super::pose::Pose;
use crate::play::data::VoyageData;
use crate::play::forecast::sight::{STEPS_IN_SIGHT, trail};
use crate::play::marks::notes::Notes;
use crate::play::marks::route::{Line, Route};
use crate::play::marks::{around, overlap};
use crate::play::pacing::animation::Animation;
use crate::play::pacing::state::FlightState;

/// The most steps in the chosen trail.
const CHOSEN_STEPS: usize = 6;

/// The ways ahead, and the marks along them.
pub struct Trails {
    fork: Option<Fork>,
    /// The revision of the plan when they were foreseen.
    revision: Option<u32>,
    /// It has room for a landing after its last step.
    chosen: heapless::Vec<Step, { CHOSEN_STEPS + 1 }, u8>,
    others: OtherWays,
    notes: Notes,
}

/// Where the trails part.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Fork {
    place: Place,
    landed: bool,
    order: Order,
    /// Whether a fitting's move is being picked.
    is_picking: bool,
    /// The step that is bringing the balloon there.
    ride: Option<Ride>,
    /// The parcels aboard and the packets on show, on which the marks along the trails depend.
    cargo: (Basket, usize),
}

impl Trails {
    pub const fn new() -> Self {
        let notes = Notes::new(0, Spot::ORIGIN);
        Self {
            fork: None,
            revision: None,
            chosen: heapless::Vec::new(),
            others: OtherWays::NONE,
            notes,
        }
    }

    /// Has them foreseen afresh.
    pub const fn forget(&mut self) {
        self.revision = None;
    }

    /// Brings them up to date for map number `map`.
    pub fn foresee(&mut self, map: usize, state: &FlightState, data: &VoyageData) {
        let (fork, revision) = (Fork::of(state), Some(state.plan.revision()));
        if (self.fork, self.revision) == (fork, revision) {
            return;
        }
        (self.fork, self.revision) = (fork, revision);
        self.notes = Notes::new(map, state.readout.place.aloft.spot);
        self.chosen.clear();
        self.others.clear();
        let Some(fork) = fork else { return };
        if data.profile.options.old_hand {
            return self
                .chosen
                .extend(trail(data, fork.order, 1).filter(|step| step.trick.is_some()));
        }
        self.chosen.extend(trail(data, fork.order, CHOSEN_STEPS));
        if !fork.landed && fork.order.trick.is_none() {
            self.others.foresee(fork.order.setting, &self.chosen, data);
        }
        let plan = state.plan.steps();
        for steps in [&self.chosen, &plan[..plan.len().min(2 * CHOSEN_STEPS)]] {
            self.notes.add_losses(steps, data.world);
            // A packet on show is there to be watched.
            if state.falls.is_empty() {
                self.notes.add_hits(steps, data.world, data.voyage);
            }
        }
        self.others.steps().for_each(|steps| self.notes.add_other_losses(steps, data.world));
    }

    /// Where they part, unless the rules are ahead of what has been shown.
    pub fn fork(&self) -> Option<Place> {
        self.fork.map(|fork| fork.place)
    }

    /// The steps of the chosen one.
    pub fn chosen(&self) -> &[Step] {
        &self.chosen
    }

    /// Whether the balloon is at a town or coming to one, and not on its way from tile to tile.
    pub fn is_grounded(&self) -> bool {
        self.fork.is_none_or(|fork| fork.landed)
    }

    /// The layers that the next step goes from and to, if it starts in the air and rides a wind.
    pub fn next_layers(&self) -> Option<[Layer; 2]> {
        let step = self.chosen.first().filter(|step| !step.from.is_landed && step.wind.is_some());
        step.map(|step| [step.from, step.to].map(|it| it.place.aloft.layer))
    }

    /// What the camera should see of them from this `pose`.
    pub fn ahead(&self, pose: Pose) -> Ahead {
        let ride = self.fork.and_then(|fork| fork.ride);
        let ends = |ride: Ride| [ride.from, ride.to].map(|it| pose.scale.centre_of(it.aloft.spot));
        let step = ride.map_or([pose.ground; 2], ends);
        // The shadow reaches further south than a step's mark does, and a town needs room for pointers.
        let south = pose.scale.tile() / if self.is_grounded() { 1 } else { 4 };
        let here = Rect::new(step[1], step[1] + vec2(0, south));
        let holding = |count: usize| {
            let tiles = tiles(&self.chosen, pose.scale).take(count);
            tiles.fold(here, |area, at| Rect::new(area.min.min(at), area.max.max(at)))
        };
        Ahead { step, near: holding(STEPS_IN_SIGHT), far: holding(STEPS_IN_SIGHT + 2) }
    }

    /// How much of the chosen one would lie across `area` of the map. The next steps count for the most.
    pub fn hidden_by(&self, area: Rect, scale: Scale) -> i32 {
        let steps = tiles(&self.chosen, scale).zip([8, 6, 4, 2, 2, 2]);
        steps.map(|(at, weight)| weight * overlap(area, around(at, scale.tile() / 4))).sum()
    }

    /// What the chosen one covers on the screen.
    pub fn covered<'a>(&'a self, route: Route<'a>) -> impl Iterator<Item = Rect> {
        let reach = route.lens.scale.tile() / 4 + 1;
        route
            .legs(&self.chosen)
            .map(move |[from, to]| around(from, reach).union(&around(to, reach)))
    }

    /// Draws the tags of the other ways beside the `balloon`, and has `pointers` keep off them.
    pub fn draw_tags(
        &self,
        canvas: &mut Canvas,
        route: Route,
        balloon: Rect,
        pointers: &mut Pointers,
    ) {
        self.others.draw_tags(canvas, route, balloon, |area| pointers.avoid(area));
    }

    /// Draws what may pass behind the balloon: the plan, the other ways, landings and losses.
    pub fn draw_under(&self, canvas: &mut Canvas, route: Route, state: &FlightState) {
        let plan = state.plan.steps();
        Line::HOLLOW.draw(canvas, route.legs(plan));
        route.draw_landings(canvas, plan, true);
        self.others.draw_dots(canvas, route);
        route.draw_landings(canvas, &self.chosen, true);
        self.notes.draw_losses(canvas, route.lens);
    }

    /// Draws what nothing may hide: the trail from the shadow on, and the plan's marks.
    pub fn draw_over(&self, canvas: &mut Canvas, route: Route, pose: Pose, state: &FlightState) {
        let chosen = &self.chosen;
        // At a town the trail starts from its edge, so as not to hide it.
        let first = usize::from(self.is_grounded());
        let stem = match route.legs(chosen).next() {
            Some([from, to]) if self.is_grounded() => Some([from + (to - from) * 2 / 3, to]),
            _ => self
                .fork()
                .filter(|_| !chosen.is_empty())
                .map(|fork| [route.lens.show(pose.ground), route.lens.centre_of(fork.aloft.spot)]),
        };
        bold(route).draw(canvas, route.legs(chosen).skip(first).chain(stem));
        draw_end(canvas, route, chosen);
        draw_beads(canvas, route, chosen.get(first..).unwrap_or_default());
        self.notes.draw_hits(canvas, route.lens);
        let plan = state.plan.steps();
        route.draw_turns(canvas, plan, state.lever.setting);
        if let Some(end) = plan.last().filter(|step| !step.to.is_landed && !step.goes_wrong()) {
            route.mark_beside_town(canvas, &art::PLAN_END, end.to.place);
        }
    }
}

impl Fork {
    /// There is none while the rules are ahead of what has been shown.
    fn of(state: &FlightState) -> Option<Self> {
        let (ride, landed) = match state.animation {
            Animation::Gliding(ride) if !ride.goes_wrong() => (Some(ride), false),
            animation if animation.is_at_a_town() => (None, true),
            Animation::Hovering | Animation::Overdue { .. } => (None, false),
            _ => return None,
        };
        Some(Self {
            place: state.readout.place,
            landed,
            order: state.order(),
            is_picking: state.picking.is_some(),
            ride,
            cargo: (state.readout.basket, state.falls.len()),
        })
    }
}

/// The middle of each tile of this map that `steps` reach.
fn tiles(steps: &[Step], scale: Scale) -> impl Iterator<Item = Point> {
    let here = steps.iter().filter(|step| !step.leaves_map());
    here.map(move |step| scale.centre_of(step.to.place.aloft.spot))
}

fn bold(route: Route) -> Line {
    if route.lens.scale == Scale::Close { Line::BOLDEST } else { Line::BOLD }
}

/// Shows the way that each step sets out, where there is room. Where the trail crosses itself, the
/// sooner step is on top.
fn draw_beads(canvas: &mut Canvas, route: Route, steps: &[Step]) {
    for step in steps.iter().rev().filter(|_| route.lens.scale == Scale::Close) {
        if let Some(wind) = step.wind {
            route.mark(canvas, &art::TRAIL_BEAD[wind as usize], step.from.place, vec2(0, 0));
        }
    }
}

fn draw_end(canvas: &mut Canvas, route: Route, steps: &[Step]) {
    if let Some(step) = steps.iter().rfind(|step| step.wind.is_some() || step.is_caught)
        && !route.mark_end(canvas, step)
        && let Some(wind) = step.wind
    {
        route.mark(canvas, &art::ROUTE_HEAD[wind as usize], step.to.place, vec2(0, 0));
    }
}

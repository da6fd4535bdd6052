//! Finds the height settings that fly one leg in the fewest steps, and then on the least fuel.
//!
//! A flood says which moves keep to a shortest path. The walk follows all of those forwards, a
//! step at a time, and remembers the thriftiest way into each state. Few states qualify, so this
//! is cheap. A leg that crosses to the next map is walked in two parts.

use heapless::Vec;
use rules::{Aloft, Conditions, Layer, MAP_HEIGHT, MAP_WIDTH, Map, Move, Par};

use crate::flood::{Flood, Goal};
use crate::take_off::take_off;
use crate::{Budget, Status, price};

/// A state is at one distance from the goal, so it is passed at most once on each of two maps.
const MAX_WAYPOINTS: usize = 2 * 3 * MAP_WIDTH * MAP_HEIGHT;
/// The `previous` of a take-off.
const ON_THE_GROUND: u16 = u16::MAX;

/// The resumable job that traces one part of a leg.
pub(super) struct Tracer {
    /// Where the part may begin, each with its distance once that is known.
    starts: Vec<(Waypoint, u8), MAP_HEIGHT, u8>,
    /// How many of `starts` have their distance.
    starts_measured: usize,
    /// Where it may end: at the landing, or at an entrance to the next map.
    ends: Vec<Waypoint, MAP_HEIGHT, u8>,
    /// The states on shortest paths, from the furthest to the nearest.
    waypoints: Vec<Waypoint, MAX_WAYPOINTS, u16>,
    /// The next waypoint to fly on from.
    cursor: usize,
    /// Where the waypoints that are `steps_left` from the goal begin.
    nearest: usize,
    steps_left: u8,
}

/// A state, and the thriftiest way known into it.
#[derive(Clone, Copy)]
struct Waypoint {
    at: Aloft,
    /// The setting that led here.
    setting: Layer,
    /// The fuel burnt since take-off.
    fuel: u16,
    /// The number of the waypoint before.
    previous: u16,
}

impl Tracer {
    pub const fn new() -> Self {
        Self {
            starts: Vec::new(),
            starts_measured: 0,
            ends: Vec::new(),
            waypoints: Vec::new(),
            cursor: 0,
            nearest: 0,
            steps_left: 0,
        }
    }

    /// Begins a leg, which [`Tracer::aim`] then sends on its way.
    pub fn take_off(&mut self, map: &Map, town: usize) {
        self.waypoints.clear();
        self.ends.clear();
        let (at, fuel) = take_off(map, town);
        self.ends.extend([Waypoint { at, setting: Layer::Mid, fuel, previous: ON_THE_GROUND }]);
    }

    /// Starts a part that leads from wherever the last one ended to `goal`.
    pub fn aim(&mut self, map: &Map, goal: Goal, flood: &mut Flood, budget: &mut Budget) {
        budget.spend(price::FLOOD);
        flood.start(map, goal);
        self.starts.clear();
        self.starts.extend(self.ends.iter().map(|&end| (end, 0)));
        self.ends.clear();
        (self.cursor, self.nearest) = (self.waypoints.len(), self.waypoints.len());
        (self.starts_measured, self.steps_left) = (0, 0);
    }

    pub fn advance(&mut self, map: &Map, flood: &mut Flood, budget: &mut Budget) -> Status {
        while budget.remains() {
            if let Some((start, distance)) = self.starts.get_mut(self.starts_measured) {
                if flood.spread_to(start.at, budget) == Status::Done {
                    *distance = flood.distance(start.at);
                    self.steps_left = self.steps_left.max(*distance);
                    self.starts_measured += 1;
                }
            } else if self.cursor < self.nearest {
                budget.spend(price::WAYPOINT + (self.waypoints.len() - self.nearest) as u32);
                self.fly_on(map, flood);
                self.cursor += 1;
            } else if self.steps_left > 0 {
                self.begin_step();
            } else {
                return Status::Done;
            }
        }
        Status::Working
    }

    /// The row on which the next map is entered with the least fuel burnt.
    pub fn thriftiest_row(&self) -> usize {
        let thriftiest = self.ends.iter().min_by_key(|end| end.fuel);
        thriftiest.map_or(0, |end| end.at.spot.y())
    }

    /// Goes on only from the entrances whose rows pass `test`.
    pub fn retain_rows(&mut self, test: impl Fn(usize) -> bool) {
        self.ends.retain(|end| test(end.at.spot.y()));
    }

    /// The fuel burnt on the finished leg.
    pub fn fuel(&self) -> u16 {
        self.ends.first().map_or(0, |landing| landing.fuel)
    }

    /// Adds the finished leg to `par`, and tells whether there was room.
    pub fn append_to(&self, par: &mut Par) -> bool {
        let first = par.settings.len();
        let mut backwards = core::iter::successors(self.ends.first(), |waypoint| {
            self.waypoints.get(usize::from(waypoint.previous))
        });
        let fits = backwards.all(|waypoint| par.settings.push(waypoint.setting).is_ok());
        par.settings[first..].reverse();
        fits
    }

    /// Lets in the starts that are as far away as the nearest waypoints, and moves on from both.
    fn begin_step(&mut self) {
        for &(start, distance) in &self.starts {
            if distance == self.steps_left {
                keep_thriftiest(&mut self.waypoints, self.nearest, start);
            }
        }
        self.nearest = self.waypoints.len();
        self.steps_left -= 1;
    }

    /// Follows each move from the cursor's waypoint that keeps to a shortest path.
    fn fly_on(&mut self, map: &Map, flood: &Flood) {
        let from = self.waypoints[self.cursor];
        let is_good = flood.good_layers(from.at, self.steps_left);
        let within_reach = from.at.layer.down() as usize..from.at.layer.up() as usize + 1;
        for layer in within_reach.filter(|&layer| is_good[layer]) {
            let setting = Layer::ALL[layer];
            let mut next = Waypoint { setting, previous: self.cursor as u16, ..from };
            // A closed east edge only turns High into Mid, so the homecoming needs no care here.
            match map.fly_with(Conditions::OPEN, from.at, setting) {
                Move::Land(_) => {
                    next.at.layer = Layer::Low;
                    keep_thriftiest(&mut self.ends, 0, next);
                }
                Move::Ride { to, fuel, crosses, .. } => {
                    (next.at, next.fuel) = (to, from.fuel + u16::from(fuel));
                    if crosses {
                        keep_thriftiest(&mut self.ends, 0, next);
                    } else {
                        keep_thriftiest(&mut self.waypoints, self.nearest, next);
                    }
                }
            }
        }
    }
}

/// Adds `new` to `list`, or lets it replace a thirstier way into its state from `first` on.
fn keep_thriftiest<const N: usize, L: heapless::LenType>(
    list: &mut Vec<Waypoint, N, L>,
    first: usize,
    new: Waypoint,
) {
    match list[first..].iter_mut().find(|old| old.at == new.at) {
        Some(old) if new.fuel < old.fuel => *old = new,
        Some(_) => {}
        None => list.extend([new]),
    }
}

//! Par, the shortest route that delivers all the mail and lands at home, and the goals set by it.

mod goals;
mod itinerary;
mod order;
mod trace;

use rules::{FullWorld, MAP_HEIGHT, MAP_WIDTH, MAX_MAPS, MAX_PAR_STEPS, MAX_TOWNS, Tow, TownId};

use crate::flood::{Flood, Goal};
use crate::repair::{Approaches, RingApproaches, SAFE_PATTERN_REACH, WRITTEN_REACH};
use crate::{Budget, Scenario, ScenarioError, Status, price};
pub(crate) use goals::{TANK, days, tank};
use itinerary::Itinerary;
pub(crate) use order::MAX_STOPS;
use trace::Tracer;

/// The towns in par's order, with home at both ends.
type Stops = heapless::Vec<TownId, { MAX_MAPS * MAX_STOPS + 1 }, u8>;

/// Par's take-offs, in order.
pub(crate) type Departures = heapless::Vec<Departure, { MAX_MAPS * MAX_STOPS }, u8>;

#[derive(Clone, Copy)]
pub(crate) struct Departure {
    pub town: TownId,
    /// The steps that par has taken by then.
    pub step: u16,
    /// Those after which it is no guide: the end of the voyage, or in a round of the map's tour.
    pub last_step: u16,
}

/// The thousandths of the work that go into the itinerary. Tracing takes the rest.
const ORDERING_SHARE: u32 = 200;

// Par fits unless it lands at towns twice. A leg is a take-off and an approach. Once a map it also
// rides High out, which visits no row or column twice.
const _: () = assert!(
    MAX_MAPS * (MAX_TOWNS * (1 + SAFE_PATTERN_REACH as usize) + MAP_WIDTH + MAP_HEIGHT)
        <= MAX_PAR_STEPS
);
// With written winds, the way out can be as long as an approach.
const _: () = assert!(MAX_MAPS * (MAX_TOWNS + 1) * (1 + WRITTEN_REACH as usize) <= MAX_PAR_STEPS);

/// The resumable job that sets a world's par, addresses, tank and deadline.
///
/// The [`Itinerary`] works back from home, and then the [`Tracer`] flies forwards leg by leg.
pub(crate) struct Planner {
    task: PlannerTask,
    itinerary: Itinerary,
    /// The stops as far as the end of the map that the tracer is on.
    stops: Stops,
    /// For each stop, the steps that par has taken when it leaves there.
    departures: [u16; MAX_MAPS * MAX_STOPS],
    tracer: Tracer,
    /// How many legs have been traced.
    legs_done: usize,
    /// How many par has, once the way home is known.
    par_legs: usize,
    /// The most fuel that any of them burns.
    thirstiest: u16,
    /// The fuel burnt in flying from home to home, if a tow can make that the only way to finish.
    round_trip: u16,
}

#[derive(Clone, Copy)]
enum PlannerTask {
    Ordering,
    TakingOff,
    /// Tracing a leg across the map with this number, as far as its east edge.
    Leaving(usize),
    /// Tracing a leg across the map with this number, to its landing.
    Approaching(usize),
}

impl Planner {
    pub const fn new() -> Self {
        Self {
            task: PlannerTask::Ordering,
            itinerary: Itinerary::new(),
            stops: Stops::new(),
            departures: [0; _],
            tracer: Tracer::new(),
            legs_done: 0,
            par_legs: 0,
            thirstiest: 0,
            round_trip: 0,
        }
    }

    pub fn start(&mut self, world: &FullWorld) {
        (self.task, self.legs_done, self.thirstiest) = (PlannerTask::Ordering, 0, 0);
        (self.round_trip, self.par_legs) = (0, usize::MAX);
        self.stops.clear();
        self.itinerary.start(world.maps.len());
    }

    pub fn advance(
        &mut self,
        scenario: &Scenario,
        world: &mut FullWorld,
        approaches: &RingApproaches,
        flood: &mut Flood,
        budget: &mut Budget,
    ) -> Result<Status, ScenarioError> {
        while budget.remains() {
            let (maps, par_legs) = (&world.maps, self.par_legs);
            match self.task {
                PlannerTask::Ordering => {
                    if self.itinerary.advance(maps, approaches, flood, budget) == Status::Done {
                        self.add_stops(0, TownId::HOME.town, maps.len());
                        self.task = PlannerTask::TakingOff;
                    }
                }
                PlannerTask::TakingOff => {
                    let Some((from, to)) = self.next_leg(world, par_legs) else {
                        budget.spend(price::MAP_PASS);
                        goals::set(world, scenario, &self.stops, self.thirstiest, self.round_trip);
                        return Ok(Status::Done);
                    };
                    let map = usize::from(from.map);
                    let goal;
                    (goal, self.task) = match to {
                        Some(to) => (Goal::Town(to.town.into()), PlannerTask::Approaching(map)),
                        None => {
                            let further = self.itinerary.entrances(map + 1).extra;
                            (Goal::EastEdge(further), PlannerTask::Leaving(map))
                        }
                    };
                    self.tracer.take_off(&maps[map], from.town.into());
                    self.tracer.aim(&maps[map], goal, flood, budget);
                }
                PlannerTask::Leaving(map) => {
                    if self.tracer.advance(&maps[map], flood, budget) == Status::Done {
                        let next = (map + 1) % maps.len();
                        let first = self.choose_first_town(map + 1, &approaches[next]);
                        self.add_stops(map + 1, first, maps.len());
                        let goal = Goal::Town(first.into());
                        self.tracer.aim(&maps[next], goal, flood, budget);
                        self.task = PlannerTask::Approaching(next);
                    }
                }
                PlannerTask::Approaching(map) => {
                    if self.tracer.advance(&maps[map], flood, budget) == Status::Done {
                        if self.legs_done >= par_legs && maps[0].towns.len() == 1 {
                            self.round_trip = self.tracer.fuel();
                        } else {
                            self.thirstiest = self.thirstiest.max(self.tracer.fuel());
                        }
                        if self.legs_done < par_legs {
                            self.departures[self.legs_done] = world.par.settings.len() as u16;
                            if !self.tracer.append_to(&mut world.par) {
                                return Err(scenario
                                    .position
                                    .too_many(MAX_PAR_STEPS, "steps of par"));
                            }
                        }
                        self.legs_done += 1;
                        self.task = PlannerTask::TakingOff;
                    }
                }
            }
        }
        Ok(Status::Working)
    }

    /// The take-offs of the finished par, which has so many `steps`.
    pub fn departures(&self, steps: usize) -> impl Iterator<Item = Departure> {
        let stops = self.stops.iter().zip(&self.departures).take(self.stops.len() - 1);
        stops.map(move |(&town, &step)| Departure { town, step, last_step: steps as u16 })
    }

    /// How far the job has come, from 0 to 1000.
    pub fn progress(&self, map_count: usize) -> u32 {
        let (before, share, maps_done) = match (self.task, self.stops.get(self.legs_done)) {
            (PlannerTask::Ordering, _) => (0, ORDERING_SHARE, map_count - self.itinerary.maps_left),
            (_, Some(from)) if self.legs_done == 0 || *from != TownId::HOME => {
                (ORDERING_SHARE, 1000 - ORDERING_SHARE, from.map.into())
            }
            _ => return 1000,
        };
        before + share * maps_done as u32 / map_count as u32
    }

    /// The town that the next leg leaves, and the one it reaches unless that is on the next map.
    ///
    /// After par's legs come the flights home from the first map's other towns. The tank must
    /// cover those too, or a tow on the homecoming map could repeat for ever. If that map has no
    /// other town, a tow to the nearest one leaves a flight from home to home.
    fn next_leg(&self, world: &FullWorld, par_legs: usize) -> Option<(TownId, Option<TownId>)> {
        let Some(flights_home) = self.legs_done.checked_sub(par_legs) else {
            let to = self.stops.get(self.legs_done + 1);
            return Some((self.stops[self.legs_done], to.copied()));
        };
        if world.maps[0].towns.len() == 1 {
            let is_needed = flights_home == 0 && world.rules.tow == Tow::ToNearestTown;
            return is_needed.then_some((TownId::HOME, Some(TownId::HOME)));
        }
        let from = TownId { town: flights_home as u8 + 1, ..TownId::HOME };
        world.town(from).map(|_| (from, Some(TownId::HOME)))
    }

    /// Picks the town to land at on entering map number `map`, and drops the entrances that lead
    /// elsewhere. Every entrance that the tracer reached lies on some shortest route.
    fn choose_first_town(&mut self, map: usize, approaches: &[Approaches]) -> u8 {
        let entrances = self.itinerary.entrances(map);
        let row = self.tracer.thriftiest_row();
        let town = entrances.first_town[row];
        let from_west = &approaches[usize::from(town)].from_west;
        let detour = |y: usize| i16::from(from_west[y]) - i16::from(entrances.extra[y]);
        self.tracer.retain_rows(|y| detour(y) == detour(row));
        town
    }

    fn add_stops(&mut self, map: usize, first: u8, map_count: usize) {
        let order = self.itinerary.order(map, first);
        if map == map_count {
            self.par_legs = self.stops.len();
        }
        let map = (map % map_count) as u8;
        self.stops.extend(order.iter().map(|&town| TownId { map, town }));
    }
}

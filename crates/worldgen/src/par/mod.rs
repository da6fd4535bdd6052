//! Par, the shortest route that lands at every town and then at home, and the goals set by it.

mod goals;
mod itinerary;
mod order;
mod trace;

use crate::flood::{Flood, Goal};
use crate::repair::{Approaches, SAFE_PATTERN_REACH};
use crate::{
    Budget, MAP_HEIGHT, MAP_WIDTH, MAX_MAPS, MAX_PAR_STEPS, MAX_TOWNS, Scenario, Status, TownId,
    World,
};
use itinerary::Itinerary;
use trace::Tracer;

/// The steps to every town of every map, as repair measured them.
pub(crate) type Survey = [[Approaches; MAX_TOWNS]; MAX_MAPS];
/// The towns in par's order, with home at both ends.
type Stops = heapless::Vec<TownId, { MAX_MAPS * MAX_TOWNS + 1 }, u8>;

// A leg is a take-off and an approach. Once a map it also rides High out, which visits no row or
// column twice.
const _: () = assert!(
    MAX_MAPS * (MAX_TOWNS * (1 + SAFE_PATTERN_REACH as usize) + MAP_WIDTH + MAP_HEIGHT)
        <= MAX_PAR_STEPS
);

/// The resumable job that sets a world's par, addresses, tank and deadline.
pub(crate) struct Planner {
    stage: Stage,
    itinerary: Itinerary,
    stops: Stops,
    tracer: Tracer,
    /// How many legs have been traced.
    legs_done: usize,
    /// The most fuel that any of them burns.
    thirstiest: u16,
}

#[derive(Clone, Copy)]
enum Stage {
    Ordering,
    TakingOff,
    /// Tracing a leg as far as the east edge.
    Leaving(Leg),
    /// Tracing a leg to its landing.
    Approaching(Leg),
}

/// A flight from one town to another.
#[derive(Clone, Copy)]
struct Leg {
    from: TownId,
    to: TownId,
    crosses: bool,
    is_on_par: bool,
}

impl Planner {
    pub const fn new() -> Self {
        Self {
            stage: Stage::Ordering,
            itinerary: Itinerary::new(),
            stops: Stops::new(),
            tracer: Tracer::new(),
            legs_done: 0,
            thirstiest: 0,
        }
    }

    pub fn start(&mut self, world: &World) {
        (self.stage, self.legs_done, self.thirstiest) = (Stage::Ordering, 0, 0);
        self.itinerary.start(&world.maps);
    }

    pub fn advance(
        &mut self,
        scenario: &Scenario,
        world: &mut World,
        survey: &Survey,
        flood: &mut Flood,
        budget: &mut Budget,
    ) -> Status {
        while budget.remains() {
            let maps = &world.maps;
            let map_of = |town: TownId| &maps[usize::from(town.map)];
            match self.stage {
                Stage::Ordering => {
                    let stops = &mut self.stops;
                    if self.itinerary.advance(maps, survey, flood, stops, budget) == Status::Done {
                        self.stage = Stage::TakingOff;
                    }
                }
                Stage::TakingOff => {
                    let Some(leg) = self.next_leg(world) else {
                        budget.spend(goals::set(world, scenario, &self.stops, self.thirstiest));
                        return Status::Done;
                    };
                    let (to_map, to_town) = (usize::from(leg.to.map), usize::from(leg.to.town));
                    let (goal, stage) = if leg.crosses {
                        let further = survey[to_map][to_town].from_west;
                        (Goal::EastEdge(further), Stage::Leaving(leg))
                    } else {
                        (Goal::Town(to_town), Stage::Approaching(leg))
                    };
                    self.tracer.take_off(map_of(leg.from), leg.from.town.into());
                    self.tracer.aim(map_of(leg.from), goal, flood, budget);
                    self.stage = stage;
                }
                Stage::Leaving(leg) => {
                    if self.tracer.advance(map_of(leg.from), flood, budget) == Status::Done {
                        let goal = Goal::Town(leg.to.town.into());
                        self.tracer.aim(map_of(leg.to), goal, flood, budget);
                        self.stage = Stage::Approaching(leg);
                    }
                }
                Stage::Approaching(leg) => {
                    if self.tracer.advance(map_of(leg.to), flood, budget) == Status::Done {
                        self.thirstiest = self.thirstiest.max(self.tracer.fuel());
                        if leg.is_on_par {
                            budget.spend(self.tracer.append_to(&mut world.par));
                        }
                        self.legs_done += 1;
                        self.stage = Stage::TakingOff;
                    }
                }
            }
        }
        Status::Working
    }

    /// How far the job has come, from 0 to 1000. Ordering and tracing take about as long.
    pub fn progress(&self, map_count: usize) -> u32 {
        let thousandths = match self.stage {
            Stage::Ordering => 500 * self.itinerary.map / map_count,
            _ => 500 + 500 * self.legs_done / (self.stops.len() + MAX_TOWNS),
        };
        thousandths as u32
    }

    /// Par's legs, and then the flight home from each other town of the first map. The tank must
    /// cover those too, or a tow on the homecoming map could repeat for ever.
    fn next_leg(&self, world: &World) -> Option<Leg> {
        let par_legs = self.stops.len() - 1;
        if self.legs_done < par_legs {
            let (from, to) = (self.stops[self.legs_done], self.stops[self.legs_done + 1]);
            return Some(Leg {
                from,
                to,
                crosses: from.map != to.map || to == TownId::HOME,
                is_on_par: true,
            });
        }
        let from = TownId {
            town: (self.legs_done - par_legs + 1) as u8,
            ..TownId::HOME
        };
        world.town(from).map(|_| Leg {
            from,
            to: TownId::HOME,
            crosses: false,
            is_on_par: false,
        })
    }
}

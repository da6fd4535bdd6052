//! Flies a tour of each map, and sets its front, its letters and the tank by what that takes.
//!
//! A tour comes in on any row, lands at every town in one order, and leaves by either way. Each
//! flight follows a flood, by the game's own step.
//!
//! Par is the tours of one route, end to end. The other maps' tours come after it, from their first
//! towns to their last, so that parcels and outposts are fitted to all alike.
//! [`settle_terms`](super::settle_terms) cuts them off again.

use rules::{
    Address, Aloft, Balloon, Front, FullWorld, Layer, MAP_HEIGHT, MAX_LEGS, Place, Spot, TownId,
    Way,
};

use super::order::{Order, Orders};
use crate::flood::{Flood, Goal, UNREACHABLE};
use crate::par::{Departure, Departures};
use crate::random::{Purpose, Stream};
use crate::repair::RingApproaches;
use crate::{Budget, Status, price};

/// The most stops along a tour that a letter travels.
const FURTHEST_ADDRESS: u32 = 2;

/// The resumable job that flies the tours.
pub(crate) struct Tourer {
    task: Task,
    /// The legs of par's route with the homecoming, and then the rest.
    legs: heapless::Vec<u8, MAX_LEGS, u8>,
    legs_done: usize,
    order: Order,
    /// The number of the goal in hand: each town in that order, and then each way out.
    goal: usize,
    /// How many flights to that goal are done.
    flights: usize,
    /// The most steps that the tour has taken to its last goal, and to this one.
    departs: u16,
    arrives: u16,
    least_start: u16,
    /// The flight in hand, the fuel that it has burnt, and whether its settings are kept.
    balloon: Balloon,
    burnt: u16,
    is_kept: bool,
    /// The row on which par left its last map.
    par_row: usize,
    /// The steps of par's own route, once it is home.
    pub par_steps: Option<u16>,
    /// The most fuel that any flight burns.
    pub thirstiest: u16,
}

#[derive(Clone, Copy)]
enum Task {
    /// Trying the orders that start at the town with this number.
    Ordering(usize),
    Aiming,
    Launching,
    Flooding,
    /// Following the flood, from so many steps away.
    Flying(u8),
}

/// A way out of a map that no flight from its towns reaches.
pub(crate) struct ClosedWay {
    pub map: usize,
    pub way: Way,
}

impl Tourer {
    pub const fn new() -> Self {
        Self {
            task: Task::Ordering(0),
            legs: heapless::Vec::new(),
            legs_done: 0,
            order: Order::NONE,
            goal: 0,
            flights: 0,
            departs: 0,
            arrives: 0,
            least_start: 0,
            balloon: Balloon::NOWHERE,
            burnt: 0,
            is_kept: false,
            par_row: 0,
            par_steps: None,
            thirstiest: 0,
        }
    }

    /// Picks par's route. Until a map's tour is flown, neither its front nor the tank stops a balloon.
    pub fn start(&mut self, world: &mut FullWorld) {
        *self = Self::new();
        let (mut stream, mut leg) = (Stream::new(world.seed, 0, Purpose::Route), 0);
        while usize::from(leg) <= world.maps.len() {
            self.legs.extend([leg]);
            leg = world.next_legs(leg)[usize::from(stream.coin())];
        }
        let on_par = self.legs.clone();
        self.legs.extend((0..world.maps.len() as u8).filter(|leg| !on_par.contains(leg)));
        world.maps.iter_mut().for_each(|map| map.terms.least_start = u16::MAX);
        world.tank = u16::MAX;
    }

    pub fn advance(
        &mut self,
        world: &mut FullWorld,
        approaches: &RingApproaches,
        flood: &mut Flood,
        departures: &mut Departures,
        budget: &mut Budget,
    ) -> Result<Status, ClosedWay> {
        while let Some(&leg) = self.legs.get(self.legs_done) {
            if !budget.remains() {
                return Ok(Status::Working);
            }
            self.task = match self.task {
                Task::Ordering(first) => self.try_orders(world, leg, first, approaches, budget),
                Task::Aiming => self.aim(world, leg, flood, departures, budget),
                Task::Launching => {
                    budget.spend(price::TRIAL_STEP);
                    self.launch(world, leg)
                }
                Task::Flooding => match flood.spread_to(self.balloon.place.aloft, budget) {
                    Status::Working => Task::Flooding,
                    Status::Done => Task::Flying(flood.distance(self.balloon.place.aloft)),
                },
                Task::Flying(distance) => {
                    budget.spend(price::TOUR_STEP);
                    let setting = flood.setting_from(self.balloon.place.aloft, distance);
                    let way = self.way(world, leg).unwrap_or(Way::North);
                    let closed = ClosedWay { map: self.balloon.place.map_index(world), way };
                    self.fly(world, setting.ok_or(closed)?);
                    if distance > 1 { Task::Flying(distance - 1) } else { self.end_flight() }
                }
            };
        }
        Ok(Status::Done)
    }

    /// How far the job has come, from 0 to 1000.
    pub fn progress(&self) -> u32 {
        (1000 * self.legs_done / self.legs.len().max(1)) as u32
    }

    fn try_orders(
        &mut self,
        world: &FullWorld,
        leg: u8,
        first: usize,
        approaches: &RingApproaches,
        budget: &mut Budget,
    ) -> Task {
        let index = usize::from(leg) % world.maps.len();
        let (map, has_front) = (&world.maps[index], index > 0);
        budget.spend(price::TOWN_ORDER << map.towns.len());
        Orders { map, approaches: &approaches[index], has_front }.try_from(first, &mut self.order);
        // A tour of the first map starts at home.
        if has_front && first + 1 < map.towns.len() {
            Task::Ordering(first + 1)
        } else {
            Task::Aiming
        }
    }

    /// Starts the flood for the next goal, or ends the tour if it has none.
    fn aim(
        &mut self,
        world: &mut FullWorld,
        leg: u8,
        flood: &mut Flood,
        departures: &mut Departures,
        budget: &mut Budget,
    ) -> Task {
        budget.spend(price::FLOOD);
        let place = Place { leg, ..Place::NOWHERE };
        let (towns, is_homecoming) = (place.map(world).towns.len(), place.is_homecoming(world));
        if is_homecoming && self.goal > 0 {
            self.par_steps = Some(world.par.settings.len() as u16);
            return self.next_tour();
        }
        if (1..=towns).contains(&self.goal) {
            let step = world.par.settings.len() as u16;
            let town = TownId { map: leg, town: self.order.towns[self.goal - 1] };
            departures.extend([Departure { town, step, last_step: step }]);
            departures.iter_mut().rev().take(self.goal).for_each(|it| it.last_step = step);
        }
        let [north, south] = world.next_legs(leg);
        let goal = match self.way(world, leg) {
            None => Goal::Town(self.order.towns[self.goal].into()),
            Some(_) if self.goal > towns + usize::from(north != south) => {
                world.maps[usize::from(leg)].terms.least_start = self.least_start;
                self.address_letters(world, leg);
                return self.next_tour();
            }
            Some(_) if north == south => Goal::EastEdge([0; _]),
            Some(way) => Goal::EastEdge(core::array::from_fn(|row| {
                if (row < Way::PARTING) == (way == Way::North) { 0 } else { UNREACHABLE }
            })),
        };
        flood.start(place.map(world), goal);
        (self.flights, self.departs, self.arrives) = (0, self.arrives, 0);
        Task::Launching
    }

    /// The way out that is the goal in hand, unless that is a town.
    fn way(&self, world: &FullWorld, leg: u8) -> Option<Way> {
        let towns = Place { leg, ..Place::NOWHERE }.map(world).towns.len();
        self.goal.checked_sub(towns).map(|way| Way::ALL[way.min(1)])
    }

    /// Begins the next flight to the goal in hand, if it has another.
    fn launch(&mut self, world: &mut FullWorld, leg: u8) -> Task {
        let Some((aloft, is_landed)) = self.next_start(world, leg) else {
            self.goal += 1;
            return Task::Aiming;
        };
        let (place, steps_here) = (Place { leg, aloft }, self.departs);
        self.balloon =
            Balloon { place, is_landed, fuel: world.tank, steps_here, ..Balloon::NOWHERE };
        let (is_par, next) = (self.par_steps.is_none(), self.legs.get(self.legs_done + 1));
        self.is_kept = match self.way(world, leg) {
            None if self.goal == 0 => is_par && !is_landed && aloft.spot.y() == self.par_row,
            None => true,
            Some(way) => is_par && next == Some(&world.next_legs(leg)[way as usize]),
        };
        self.burnt = 0;
        if is_landed {
            self.fly(world, Layer::Mid);
        }
        Task::Flooding
    }

    /// Where the next flight starts, and whether that is on the ground. Those to the first town
    /// start from each row. Home must also be reached from each town that a tow can end at.
    fn next_start(&self, world: &FullWorld, leg: u8) -> Option<(Aloft, bool)> {
        let place = Place { leg, ..Place::NOWHERE };
        let towns = &place.map(world).towns;
        let ground = |town: usize| Some((Aloft::on_the_ground(towns.get(town)?.spot), true));
        match (self.goal, self.flights) {
            (0, _) if leg == 0 => None,
            (0, row @ ..MAP_HEIGHT) => {
                Some((Aloft { spot: Spot::new(0, row)?, layer: Layer::High }, false))
            }
            (0, flight) => {
                let town = flight - MAP_HEIGHT + usize::from(towns.len() > 1);
                ground(town).filter(|_| place.is_homecoming(world))
            }
            (goal, 0) => ground(self.order.towns[goal.min(towns.len()) - 1].into()),
            _ => None,
        }
    }

    fn fly(&mut self, world: &mut FullWorld, setting: Layer) {
        let step = self.balloon.step(world, setting);
        (self.balloon, self.burnt) = (step.to, self.burnt + u16::from(step.burnt));
        if self.is_kept {
            // There is room: no flight is longer than those that the classic par may have.
            let _ = world.par.settings.push(setting);
        }
        if !step.leaves_map() {
            let soonest = Front { start: 0, pace: Front::FASTEST_PACE };
            let reaches = soonest.reaches(step.to.place.aloft.spot.x()) as u16;
            self.least_start =
                self.least_start.max((step.to.steps_here + 1).saturating_sub(reaches));
        } else if self.is_kept {
            self.par_row = step.to.place.aloft.spot.y();
        }
    }

    fn end_flight(&mut self) -> Task {
        // Both ways out are flown from the same landing.
        let steps = if self.balloon.is_landed { self.balloon.steps_here } else { self.departs };
        (self.arrives, self.thirstiest) =
            (self.arrives.max(steps), self.thirstiest.max(self.burnt));
        self.flights += 1;
        Task::Launching
    }

    /// Each letter goes a stop or two along the tour, and the last town's to the next map.
    fn address_letters(&self, world: &mut FullWorld, leg: u8) {
        let mut stream = Stream::new(world.seed, leg.into(), Purpose::Letters);
        let towns = &mut world.maps[usize::from(leg)].towns;
        let last = towns.len() - 1;
        for (stop, &sender) in self.order.towns[..=last].iter().enumerate() {
            let town =
                self.order.towns[last.min(stop + stream.between(1, FURTHEST_ADDRESS) as usize)];
            towns[usize::from(sender)].letter_to = if stop == last {
                Address::Onward
            } else {
                Address::Town(TownId { map: leg, town })
            };
        }
    }

    fn next_tour(&mut self) -> Task {
        (self.order, self.goal, self.arrives, self.least_start) = (Order::NONE, 0, 0, 0);
        self.legs_done += 1;
        Task::Ordering(0)
    }
}

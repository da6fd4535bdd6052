//! The fewest steps from one state of a puzzle to each town, within the fuel that is left.
//!
//! It spreads forwards a step at a time. A state that has been reached before is worth reaching
//! again, later, only with more fuel in the tank. So nothing that could do better is dropped, and
//! the first landing at each town is the quickest.

use heapless::Vec;
use rules::{Aloft, Conditions, Layer, MAP_HEIGHT, MAP_WIDTH, MAX_TOWNS, Map, Move, Spot};

use crate::{Budget, Status, price};

const STATES: usize = 3 * MAP_WIDTH * MAP_HEIGHT;
/// How many of its first settings a flight remembers. To keep them all would need a limit.
const REMEMBERED: u16 = 16;

/// The resumable search.
pub(super) struct Search {
    /// A bit for each town that it is still looking for.
    wanted: u8,
    /// How many steps the flights in hand have taken.
    steps: u16,
    /// Those flights and the ones that are a step longer, which swap places at each step.
    flights: [Vec<Flight, STATES, u16>; 2],
    /// For each state, the most fuel with which it has been reached, and where the flight that had
    /// that fuel stood in its list.
    records: [(u16, u16); STATES],
    /// For each state that has been left, where its settings lead. Many searches share one map.
    moves: [Option<[Hop; 3]>; STATES],
    /// The quickest way to each town, if one has been found.
    pub landings: [Option<Landing>; MAX_TOWNS],
}

/// Where a setting leads.
#[derive(Clone, Copy)]
enum Hop {
    /// Nowhere new: a setting two layers away does what the one between does.
    Idle,
    Land(u8),
    /// To the state with this number, for so much fuel.
    Ride(u16, u8),
}

/// A balloon, and how it got there.
#[derive(Clone, Copy)]
struct Flight {
    state: u16,
    fuel: u16,
    /// The first settings, at two bits each from the lowest.
    opening: u32,
}

/// A way to a town.
#[derive(Clone, Copy)]
pub(super) struct Landing {
    pub steps: u16,
    opening: u32,
}

impl Search {
    pub const fn new() -> Self {
        Self {
            wanted: 0,
            steps: 0,
            flights: [Vec::new(), Vec::new()],
            records: [(0, 0); _],
            moves: [None; _],
            landings: [None; _],
        }
    }

    /// Readies it for another map.
    pub fn forget_moves(&mut self, budget: &mut Budget) {
        budget.spend(price::MAP_PASS);
        self.moves.fill(None);
    }

    /// Starts from `at` with so much `fuel`, to find the towns that have a bit in `wanted`.
    pub fn start(&mut self, at: Aloft, fuel: u16, wanted: u8, budget: &mut Budget) {
        budget.spend(price::MAP_PASS);
        (self.wanted, self.steps, self.landings) = (wanted, 0, [None; _]);
        self.records.fill((0, 0));
        self.flights.iter_mut().for_each(|flights| flights.clear());
        self.keep(Flight { state: number_of(at), fuel, opening: 0 }, 0);
    }

    /// Spreads until each wanted town has been found, or cannot be.
    pub fn advance(&mut self, map: &Map, budget: &mut Budget) -> Status {
        while self.wanted != 0 && self.flights.iter().any(|flights| !flights.is_empty()) {
            if !budget.remains() {
                return Status::Working;
            }
            budget.spend(price::KNOWN_STATE);
            match self.flights[usize::from(self.steps % 2)].pop() {
                Some(flight) => self.fly_on(flight, map, budget),
                None => self.steps += 1,
            }
        }
        Status::Done
    }

    fn fly_on(&mut self, from: Flight, map: &Map, budget: &mut Budget) {
        let place = if self.steps < REMEMBERED { 1 << (2 * self.steps) } else { 0 };
        let hops = *self.moves[usize::from(from.state)].get_or_insert_with(|| {
            budget.spend(price::PUZZLE_STATE);
            hops_from(from.state.into(), map)
        });
        for (setting, hop) in (0..).zip(hops) {
            let opening = from.opening + setting * place;
            match hop {
                Hop::Idle => {}
                Hop::Land(town) => {
                    let landing = Landing { steps: self.steps + 1, opening };
                    self.landings[usize::from(town)].get_or_insert(landing);
                    self.wanted &= !(1 << town);
                }
                Hop::Ride(state, burnt) => {
                    let fuel = from.fuel.saturating_sub(burnt.into());
                    self.keep(Flight { state, fuel, opening }, self.steps + 1);
                }
            }
        }
    }

    /// Keeps a `flight` of so many `steps` if it has more fuel than any before it in that state.
    /// One that has run dry never has.
    fn keep(&mut self, flight: Flight, steps: u16) {
        let (most, place) = &mut self.records[usize::from(flight.state)];
        if flight.fuel <= *most {
            return;
        }
        *most = flight.fuel;
        let flights = &mut self.flights[usize::from(steps % 2)];
        match flights.get_mut(usize::from(*place)).filter(|rival| rival.state == flight.state) {
            Some(rival) => *rival = flight,
            None => {
                *place = flights.len() as u16;
                flights.extend([flight]);
            }
        }
    }
}

fn number_of(Aloft { spot, layer }: Aloft) -> u16 {
    ((spot.y() * MAP_WIDTH + spot.x()) * 3 + layer as usize) as u16
}

fn hops_from(state: usize, map: &Map) -> [Hop; 3] {
    let spot = Spot::new(state / 3 % MAP_WIDTH, state / 3 / MAP_WIDTH).unwrap_or(Spot::ORIGIN);
    let at = Aloft { spot, layer: Layer::ALL[state % 3] };
    Layer::ALL.map(|setting| match at.layer.towards(setting) == setting {
        false => Hop::Idle,
        true => match map.fly_with(Conditions::CLOSED, at, setting) {
            Move::Land(town) => Hop::Land(town as u8),
            Move::Ride { to, fuel, .. } => Hop::Ride(number_of(to), fuel),
        },
    })
}

impl Landing {
    /// The most steps in a row, among its first, that keep one setting.
    pub fn longest_ride(self) -> u16 {
        let rides = self.opening().scan((Layer::Mid, 1), |(held, steps), setting| {
            *steps = if core::mem::replace(held, setting) == setting { *steps + 1 } else { 1 };
            Some(*steps)
        });
        rides.max().unwrap_or(0)
    }

    /// Its first settings, which are all of them if it is short.
    pub fn opening(self) -> impl Iterator<Item = Layer> {
        (0..self.steps.min(REMEMBERED))
            .map(move |n| Layer::ALL[(self.opening >> (2 * n) & 3) as usize])
    }
}

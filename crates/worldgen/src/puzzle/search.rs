//! The fewest steps from one state of a puzzle to each town, within the fuel that is left.
//!
//! It spreads forwards a step at a time. A state that has been reached before is worth reaching
//! again, later, only with more fuel in the tank. So nothing that could do better is dropped, and
//! the first landing at each town is the quickest.

use heapless::Vec;
use rules::{Aloft, Conditions, Layer, MAP_HEIGHT, MAP_WIDTH, MAX_TOWNS, Map, Move};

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
    /// The quickest way to each town, if one has been found.
    pub landings: [Option<Landing>; MAX_TOWNS],
}

/// A balloon, and how it got there.
#[derive(Clone, Copy)]
struct Flight {
    at: Aloft,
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
            landings: [None; _],
        }
    }

    /// Starts from `at` with so much `fuel`, to find the towns that have a bit in `wanted`.
    pub fn start(&mut self, at: Aloft, fuel: u16, wanted: u8, budget: &mut Budget) {
        budget.spend(price::MAP_PASS);
        (self.wanted, self.steps, self.landings) = (wanted, 0, [None; _]);
        self.records.fill((0, 0));
        self.flights.iter_mut().for_each(|flights| flights.clear());
        self.keep(Flight { at, fuel, opening: 0 }, 0);
    }

    /// Spreads until each wanted town has been found, or cannot be.
    pub fn advance(&mut self, map: &Map, budget: &mut Budget) -> Status {
        while self.wanted != 0 && self.flights.iter().any(|flights| !flights.is_empty()) {
            if !budget.remains() {
                return Status::Working;
            }
            budget.spend(price::PUZZLE_STATE);
            match self.flights[usize::from(self.steps % 2)].pop() {
                Some(flight) => self.fly_on(flight, map),
                None => self.steps += 1,
            }
        }
        Status::Done
    }

    fn fly_on(&mut self, from: Flight, map: &Map) {
        let place = if self.steps < REMEMBERED { 1 << (2 * self.steps) } else { 0 };
        // A setting two layers away does what the one between does.
        for &setting in &Layer::ALL[from.at.layer.down() as usize..=from.at.layer.up() as usize] {
            let opening = from.opening + setting as u32 * place;
            match map.fly_with(Conditions::CLOSED, from.at, setting) {
                Move::Land(town) => {
                    self.landings[town].get_or_insert(Landing { steps: self.steps + 1, opening });
                    self.wanted &= !(1 << town);
                }
                Move::Ride { to, fuel, .. } => {
                    let fuel = from.fuel.saturating_sub(fuel.into());
                    self.keep(Flight { at: to, fuel, opening }, self.steps + 1);
                }
            }
        }
    }

    /// Keeps a `flight` of so many `steps` if it has more fuel than any before it in that state.
    /// One that has run dry never has.
    fn keep(&mut self, flight: Flight, steps: u16) {
        let Aloft { spot, layer } = flight.at;
        let (most, place) =
            &mut self.records[(spot.y() * MAP_WIDTH + spot.x()) * 3 + layer as usize];
        if flight.fuel <= *most {
            return;
        }
        *most = flight.fuel;
        let flights = &mut self.flights[usize::from(steps % 2)];
        match flights.get_mut(usize::from(*place)).filter(|rival| rival.at == flight.at) {
            Some(rival) => *rival = flight,
            None => {
                *place = flights.len() as u16;
                flights.extend([flight]);
            }
        }
    }
}

impl Landing {
    /// Its first settings, which are all of them if it is short.
    pub fn opening(self) -> impl Iterator<Item = Layer> {
        (0..self.steps.min(REMEMBERED))
            .map(move |n| Layer::ALL[(self.opening >> (2 * n) & 3) as usize])
    }
}

//! A pilot's thinking: a few steps along the winds that it knows, and a guess at the rest.

use westerlies::voyage::{Place, TOW_DAYS, Voyage};
use worldgen::{Aloft, Layer, MAP_HEIGHT, MAP_WIDTH, Map, Move, STEPS_PER_DAY, Spot, World};

/// What a step costs. The other costs are in proportion to it.
const STEP: u32 = 10;
/// The guess for each tile still to go. Winds seldom blow straight there.
const TILE_TO_GO: u32 = 2 * STEP;
/// Each unit of fuel burnt.
const FUEL: u32 = 1;
/// Each time that the pilot has been in a state already, so that it tires of going in circles.
const REPEAT: u32 = 2 * STEP;
/// Running dry: the days lost, and as long again to fly back.
const TOW: u32 = 2 * TOW_DAYS * STEPS_PER_DAY * STEP;
/// Below this much fuel, a tow is a worry and any town will do.
pub const LOW_FUEL: u16 = 20;

/// A value for each layer of each tile.
type PerState<T> = [[[T; 3]; MAP_WIDTH]; MAP_HEIGHT];

/// Where a pilot is making for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// Any of these towns, given as a bit for each.
    Towns(u8),
    /// The next map.
    East,
}

/// The world as the chart and the panel show it.
pub struct Sight<'a> {
    world: &'a World,
    voyage: &'a Voyage,
    /// The tile ahead, all of whose winds are on the panel.
    next: Spot,
    predicts_low: bool,
}

/// The search, and the pilot's memory of where it has been since its last landing.
pub struct Lookahead {
    visits: PerState<u8>,
    /// The haven and the leg to which `visits` belong.
    since: Option<(Place, u8)>,
    /// What a tow seems to cost. Low is free, so a fixed dread would keep a pilot with a nearly
    /// empty tank drifting for ever; each step spent dodging a tow wears the dread down.
    dread_of_tow: u32,
}

/// An imagined flight.
#[derive(Clone, Copy)]
struct Line {
    first_setting: Layer,
    at: Aloft,
    cost: u32,
    fuel_left: u16,
}

impl<'a> Sight<'a> {
    pub fn new(world: &'a World, voyage: &'a Voyage, setting: Layer, predicts_low: bool) -> Self {
        let next = voyage.place.after(voyage.next_move(world, setting));
        let on_this_map = if next.leg == voyage.place.leg { next } else { voyage.place };
        Self { world, voyage, next: on_this_map.aloft.spot, predicts_low }
    }

    /// What a step would come to, unless it rides a wind that the pilot does not know.
    pub fn foresee(&self, aloft: Aloft, setting: Layer) -> Option<Move> {
        let place = Place { aloft, ..self.voyage.place };
        let step = place.fly(self.world, setting);
        let Move::Ride { to, .. } = step else {
            return Some(step);
        };
        let is_known = aloft.spot == self.next
            || self.predicts_low && to.layer == Layer::Low
            || (self.voyage.chart).knows(place.map_index(self.world), to.layer, aloft.spot);
        is_known.then_some(step)
    }

    fn map(&self) -> &Map {
        self.voyage.place.map(self.world)
    }
}

impl Lookahead {
    pub fn new() -> Self {
        Self { visits: PerState::default(), since: None, dread_of_tow: TOW }
    }

    /// The setting that starts the most promising flight of up to `foresight` steps.
    ///
    /// Among equals it keeps to `current`.
    pub fn best_setting(
        &mut self,
        sight: &Sight,
        aim: Aim,
        foresight: u32,
        current: Layer,
    ) -> Layer {
        self.remember(sight.voyage);
        let mut best = (u32::MAX, true, current);
        let mut consider = |line: Line, rest: u32| {
            let first = line.first_setting;
            best = best.min((line.cost + rest, first != current, first));
        };
        let mut lines = vec![Line {
            first_setting: current,
            at: sight.voyage.place.aloft,
            cost: 0,
            fuel_left: sight.voyage.fuel,
        }];
        for depth in 0..foresight {
            let mut longer = Vec::with_capacity(2 * lines.len());
            for (from, setting) in lines.iter().flat_map(|line| Layer::ALL.map(|s| (line, s))) {
                let mut line = *from;
                if depth == 0 {
                    line.first_setting = setting;
                }
                match (sight.foresee(from.at, setting), aim) {
                    (None, _) => consider(line, guess(sight.map(), line.at, aim)),
                    (Some(Move::Land(town)), Aim::Towns(set)) if set & 1 << town != 0 => {
                        consider(line, 0);
                    }
                    (Some(Move::Ride { crosses: true, .. }), Aim::East) => consider(line, 0),
                    (Some(Move::Land(_) | Move::Ride { crosses: true, .. }), _) => {}
                    (Some(Move::Ride { to, fuel, .. }), _) => {
                        line.at = to;
                        line.cost += STEP + FUEL * u32::from(fuel) + self.tedium(to);
                        line.fuel_left = line.fuel_left.saturating_sub(fuel.into());
                        if line.fuel_left == 0 {
                            consider(line, self.dread_of_tow + guess(sight.map(), to, aim));
                        } else {
                            longer.push(line);
                        }
                    }
                }
            }
            longer.sort_by_key(|line| {
                let Aloft { spot, layer } = line.at;
                (spot.y(), spot.x(), layer, line.cost, line.first_setting != current)
            });
            longer.dedup_by_key(|line| line.at);
            lines = longer;
        }
        for line in lines {
            consider(line, guess(sight.map(), line.at, aim));
        }
        best.2
    }

    fn remember(&mut self, voyage: &Voyage) {
        let since = Some((voyage.haven, voyage.place.leg));
        if self.since != since {
            (self.visits, self.since) = (PerState::default(), since);
        }
        self.dread_of_tow =
            if voyage.fuel < LOW_FUEL { self.dread_of_tow.saturating_sub(STEP) } else { TOW };
        let Aloft { spot, layer } = voyage.place.aloft;
        let visits = &mut self.visits[spot.y()][spot.x()][layer as usize];
        *visits = visits.saturating_add(1);
    }

    fn tedium(&self, Aloft { spot, layer }: Aloft) -> u32 {
        REPEAT * u32::from(self.visits[spot.y()][spot.x()][layer as usize])
    }
}

/// The cost from `from` to `aim`, going by distance alone.
fn guess(map: &Map, from: Aloft, aim: Aim) -> u32 {
    let tiles = match aim {
        Aim::East => MAP_WIDTH - from.spot.x(),
        Aim::Towns(set) => {
            let towns = map.towns.iter().enumerate();
            let wanted = towns.filter(|(town, _)| set & 1 << town != 0);
            let tiles = wanted.map(|(_, town)| {
                town.spot.x().abs_diff(from.spot.x()) + town.spot.y().abs_diff(from.spot.y())
            });
            // High is one step too high to land from.
            tiles.min().unwrap_or(0) + usize::from(from.layer == Layer::High)
        }
    };
    TILE_TO_GO * tiles as u32
}

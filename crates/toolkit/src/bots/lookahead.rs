//! A pilot's search: a few steps along the winds that it knows, and an estimate of the rest.

use westerlies::voyage::{FullVoyage, Place, TOW_DAYS};
use worldgen::{Aloft, FullWorld, Layer, MAP_HEIGHT, MAP_WIDTH, Map, Move, STEPS_PER_DAY, Spot};

/// What a step costs. The other costs are in proportion to it.
const STEP: u32 = 10;
/// The estimate for each tile still to go. Winds seldom blow straight there.
const TILE_TO_GO: u32 = 2 * STEP;
/// Each unit of fuel burnt.
const FUEL: u32 = 1;
/// Each earlier visit to the same tile and layer, which stops the pilot going in circles.
const REPEAT: u32 = 2 * STEP;
/// Running out of fuel: the days lost, and as long again to fly back.
const TOW: u32 = 2 * TOW_DAYS * STEPS_PER_DAY * STEP;
/// Below this much fuel, the pilot makes for any town, to avoid a tow.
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

/// What a player could know of the world, from the chart and the screen.
pub struct Knowledge<'a> {
    world: &'a FullWorld,
    voyage: &'a FullVoyage,
    /// The tile ahead, all of whose winds are in sight.
    next: Spot,
    predicts_low: bool,
}

/// The search, and the pilot's memory of where it has been since its last landing.
pub struct Lookahead {
    visits: PerState<u8>,
    /// The haven and the leg to which `visits` belong.
    visits_key: Option<(Place, u8)>,
    /// What the search charges for a tow. It falls with each step flown short of fuel. The Low
    /// layer burns none, so at a fixed cost a pilot with a nearly empty tank would drift for ever.
    tow_cost: u32,
}

/// A flight that the search is considering.
#[derive(Clone, Copy)]
struct Route {
    first_setting: Layer,
    at: Aloft,
    cost: u32,
    fuel_left: u16,
}

impl<'a> Knowledge<'a> {
    pub fn new(
        world: &'a FullWorld,
        voyage: &'a FullVoyage,
        setting: Layer,
        predicts_low: bool,
    ) -> Self {
        let next = voyage.place.after(voyage.next_move(world, setting));
        let on_this_map = if next.leg == voyage.place.leg { next } else { voyage.place };
        Self { world, voyage, next: on_this_map.aloft.spot, predicts_low }
    }

    /// The result of a step, unless it rides a wind that the pilot does not know.
    pub fn predict(&self, aloft: Aloft, setting: Layer) -> Option<Move> {
        let place = Place { aloft, ..self.voyage.place };
        let step = self.voyage.move_from(self.world, place, false, setting);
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
        Self { visits: PerState::default(), visits_key: None, tow_cost: TOW }
    }

    /// The setting that starts the most promising flight of up to `search_steps` steps.
    ///
    /// Among equals it keeps to `current`.
    pub fn best_setting(
        &mut self,
        knowledge: &Knowledge,
        aim: Aim,
        search_steps: u32,
        current: Layer,
    ) -> Layer {
        self.record_visit(knowledge.voyage);
        let mut best = (u32::MAX, true, current);
        let mut consider = |route: Route, rest: u32| {
            let first = route.first_setting;
            best = best.min((route.cost + rest, first != current, first));
        };
        let mut routes = vec![Route {
            first_setting: current,
            at: knowledge.voyage.place.aloft,
            cost: 0,
            fuel_left: knowledge.voyage.fuel,
        }];
        for depth in 0..search_steps {
            let mut longer = Vec::with_capacity(2 * routes.len());
            for (from, setting) in routes.iter().flat_map(|route| Layer::ALL.map(|s| (route, s))) {
                let mut route = *from;
                if depth == 0 {
                    route.first_setting = setting;
                }
                match (knowledge.predict(from.at, setting), aim) {
                    (None, _) => consider(route, estimate(knowledge.map(), route.at, aim)),
                    (Some(Move::Land(town)), Aim::Towns(set)) if set & 1 << town != 0 => {
                        consider(route, 0);
                    }
                    (Some(Move::Ride { crosses: true, .. }), Aim::East) => consider(route, 0),
                    (Some(Move::Land(_) | Move::Ride { crosses: true, .. }), _) => {}
                    (Some(Move::Ride { to, fuel, .. }), _) => {
                        route.at = to;
                        route.cost += STEP + FUEL * u32::from(fuel) + self.repeat_cost(to);
                        route.fuel_left = route.fuel_left.saturating_sub(fuel.into());
                        if route.fuel_left == 0 {
                            consider(route, self.tow_cost + estimate(knowledge.map(), to, aim));
                        } else {
                            longer.push(route);
                        }
                    }
                }
            }
            longer.sort_by_key(|route| {
                let Aloft { spot, layer } = route.at;
                (spot.y(), spot.x(), layer, route.cost, route.first_setting != current)
            });
            longer.dedup_by_key(|route| route.at);
            routes = longer;
        }
        for route in routes {
            consider(route, estimate(knowledge.map(), route.at, aim));
        }
        best.2
    }

    fn record_visit(&mut self, voyage: &FullVoyage) {
        let visits_key = Some((voyage.haven, voyage.place.leg));
        if self.visits_key != visits_key {
            (self.visits, self.visits_key) = (PerState::default(), visits_key);
        }
        self.tow_cost =
            if voyage.fuel < LOW_FUEL { self.tow_cost.saturating_sub(STEP) } else { TOW };
        let Aloft { spot, layer } = voyage.place.aloft;
        let visits = &mut self.visits[spot.y()][spot.x()][layer as usize];
        *visits = visits.saturating_add(1);
    }

    fn repeat_cost(&self, Aloft { spot, layer }: Aloft) -> u32 {
        REPEAT * u32::from(self.visits[spot.y()][spot.x()][layer as usize])
    }
}

/// The cost from `from` to `aim`, going by distance alone.
fn estimate(map: &Map, from: Aloft, aim: Aim) -> u32 {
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

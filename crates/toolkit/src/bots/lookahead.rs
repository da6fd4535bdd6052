//! A pilot's search: a few steps along the winds that it knows, and an estimate of the rest.

use std::collections::HashMap;

use rules::{
    Accuracy, Aloft, Balloon, Care, Carried, FullWorld, Layer, MAP_HEIGHT, MAP_WIDTH, Place,
    STEPS_PER_DAY, Spot, Step, TOW_DAYS, Voyage,
};

use super::knowledge::Knowledge;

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
/// Spoiling a parcel: about the time that its points take to earn. It falls by half a step with each
/// step aboard, or a pilot that could find no way to keep the rule would never give up.
const SPOILING: u32 = 30 * STEP;
/// Passing up a hit that lies on the way.
const NO_HIT: u32 = 15 * STEP;
/// Below this much fuel, the pilot makes for any town, to avoid a tow.
pub const LOW_FUEL: u16 = 20;

/// A value for each layer of each tile.
type PerState<T> = [[[T; 3]; MAP_WIDTH]; MAP_HEIGHT];

/// Where a pilot is making for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// Any of these towns, given as a bit for each.
    Towns(u8),
    /// Any of these towns, or a hit on any outpost that is waiting.
    TownsOrOutposts(u8),
    /// The next map.
    East,
}

/// The search, and the pilot's memory of where it has been since its last landing.
pub struct Lookahead {
    visits: PerState<u8>,
    /// The haven and the leg to which `visits` belong.
    visits_key: Option<(Place, u8)>,
    /// What the search charges for a tow. It falls with each step flown short of fuel. The Low
    /// layer burns none, so at a fixed cost a pilot with a nearly empty tank would drift for ever.
    tow_cost: u32,
    /// For a leg and an outpost, every state that hits it, whether the pilot can know that or not.
    hitting: HashMap<(u8, Spot), Vec<Aloft>>,
}

/// A flight that the search is considering.
#[derive(Clone, Copy)]
struct Route {
    first_setting: Layer,
    at: Aloft,
    cost: u32,
    fuel_left: u16,
    /// A bit for each parcel aboard that it spoils.
    spoiled: u8,
    /// Whether it passes a place from which a packet would hit.
    has_hit: bool,
}

impl Lookahead {
    pub fn new() -> Self {
        Self {
            visits: PerState::default(),
            visits_key: None,
            tow_cost: TOW,
            hitting: HashMap::new(),
        }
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
        let (world, voyage) = (knowledge.world, knowledge.voyage);
        let outposts = Vec::from_iter(knowledge.outposts());
        let parcels = Vec::from_iter(
            voyage.balloon.basket.parcels().filter(|&it| is_guarded(knowledge, it, aim)),
        );
        let marks = self.marks(knowledge, &outposts);
        let to_go = |at| estimate(knowledge, at, aim, &marks);
        let mut best = (u32::MAX, true, current);
        let mut consider = |route: Route, rest: u32| {
            let first = route.first_setting;
            best = best.min((route.worth() + rest, first != current, first));
        };
        let mut routes = vec![Route {
            first_setting: current,
            at: voyage.balloon.place.aloft,
            cost: 0,
            fuel_left: voyage.balloon.fuel,
            spoiled: 0,
            has_hit: outposts.is_empty(),
        }];
        for depth in 0..search_steps {
            let mut longer = Vec::with_capacity(2 * routes.len());
            for (from, setting) in routes.iter().flat_map(|route| Layer::ALL.map(|s| (route, s))) {
                let mut route = *from;
                if depth == 0 {
                    route.first_setting = setting;
                }
                let place = knowledge.place(from.at);
                let step =
                    Balloon { place, fuel: from.fuel_left, ..voyage.balloon }.step(world, setting);
                // A rule can be seen to be broken without knowing where the wind blows.
                for (carried, _) in step.spoiled() {
                    let bit = parcels.iter().position(|&it| it == carried).map_or(0, |it| 1 << it);
                    if bit & !route.spoiled != 0 {
                        route.spoiled |= bit;
                        route.cost += SPOILING.saturating_sub(u32::from(carried.age) * STEP / 2);
                    }
                }
                if !knowledge.can_foresee(&step) {
                    consider(route, to_go(route.at));
                } else if step.to.is_landed || step.leaves_map() {
                    if aim.is_met_by(&step, world) {
                        consider(route, 0);
                    }
                } else {
                    let to = step.to.place.aloft;
                    (route.at, route.fuel_left) = (to, step.to.fuel);
                    route.cost += STEP + FUEL * u32::from(step.burnt) + self.repeat_cost(to);
                    let hits = !route.has_hit && knowledge.predict_drop(to) == Some(Accuracy::Hit);
                    route.has_hit |= hits && route.fuel_left > 0;
                    if route.fuel_left == 0 {
                        consider(route, self.tow_cost + to_go(to));
                    } else if hits && matches!(aim, Aim::TownsOrOutposts(_)) {
                        consider(route, 0);
                    } else {
                        longer.push(route);
                    }
                }
            }
            longer.sort_by_key(|route| {
                let Aloft { spot, layer } = route.at;
                (spot.y(), spot.x(), layer, route.worth(), route.first_setting != current)
            });
            longer.dedup_by_key(|route| route.at);
            routes = longer;
        }
        for route in routes {
            consider(route, to_go(route.at));
        }
        best.2
    }

    /// The tiles from which the pilot knows that a packet would hit one of `outposts`. For one that
    /// it knows no way to hit, it makes for the outpost itself.
    fn marks(&mut self, knowledge: &Knowledge, outposts: &[Spot]) -> Vec<Spot> {
        let mut marks = Vec::new();
        for &outpost in outposts {
            let key = (knowledge.voyage.balloon.place.leg, outpost);
            let hitting = self.hitting.entry(key).or_insert_with(|| {
                let states = Spot::all()
                    .flat_map(|spot| [Layer::Mid, Layer::High].map(|layer| Aloft { spot, layer }));
                states.filter(|&from| knowledge.map().touchdown(from) == outpost).collect()
            });
            let known = hitting.iter().filter(|&&from| knowledge.predict_drop(from).is_some());
            let before = marks.len();
            marks.extend(known.map(|from| from.spot));
            marks.extend((marks.len() == before).then_some(outpost));
        }
        marks
    }

    fn record_visit(&mut self, voyage: &Voyage) {
        let visits_key = Some((voyage.haven, voyage.balloon.place.leg));
        if self.visits_key != visits_key {
            (self.visits, self.visits_key) = (PerState::default(), visits_key);
        }
        self.tow_cost =
            if voyage.balloon.fuel < LOW_FUEL { self.tow_cost.saturating_sub(STEP) } else { TOW };
        let Aloft { spot, layer } = voyage.balloon.place.aloft;
        let visits = &mut self.visits[spot.y()][spot.x()][layer as usize];
        *visits = visits.saturating_add(1);
    }

    fn repeat_cost(&self, Aloft { spot, layer }: Aloft) -> u32 {
        REPEAT * u32::from(self.visits[spot.y()][spot.x()][layer as usize])
    }
}

impl Aim {
    /// Whether a `step` that lands, or leaves the map, gets there.
    fn is_met_by(self, step: &Step, world: &FullWorld) -> bool {
        match self {
            Self::Towns(set) | Self::TownsOrOutposts(set) => {
                step.landing(world).is_some_and(|landing| set & 1 << landing.town != 0)
            }
            Self::East => step.leaves_map(),
        }
    }
}

impl Route {
    /// Its cost, with that of passing up a hit.
    fn worth(&self) -> u32 {
        self.cost + NO_HIT * u32::from(!self.has_hit)
    }
}

/// Whether the search should keep a parcel's rule. Ice is a matter of where to go and not of how,
/// and another parcel may have been given up in choosing the `aim`.
fn is_guarded(knowledge: &Knowledge, carried: Carried, aim: Aim) -> bool {
    let is_here = knowledge.is_due_here(carried);
    match carried.parcel.kind.care() {
        Care { melts: true, .. } => false,
        Care { is_fragile: true, .. } => is_here && aim == Aim::Towns(1 << carried.to.town),
        _ => !is_here || aim != Aim::East,
    }
}

/// The cost from `from` to `aim`, going by distance alone.
fn estimate(knowledge: &Knowledge, from: Aloft, aim: Aim, marks: &[Spot]) -> u32 {
    let to_towns = |set: u8| {
        let towns = knowledge.map().towns.iter().enumerate();
        let wanted = towns.filter(move |(town, _)| set & 1 << town != 0);
        // High is one step too high to land from.
        wanted
            .map(|(_, town)| town.spot.tiles_to(from.spot) + usize::from(from.layer == Layer::High))
    };
    let tiles = match aim {
        Aim::East => Some(MAP_WIDTH - from.spot.x()),
        Aim::Towns(set) => to_towns(set).min(),
        Aim::TownsOrOutposts(set) => {
            to_towns(set).chain(marks.iter().map(|&spot| spot.tiles_to(from.spot))).min()
        }
    };
    TILE_TO_GO * tiles.unwrap_or(0) as u32
}

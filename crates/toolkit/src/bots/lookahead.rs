//! A pilot's search: a few steps along the winds that it knows, and an estimate of the rest.

use std::collections::HashMap;

use rules::{
    Accuracy, Aloft, Balloon, Care, Carried, FullWorld, Layer, MAP_HEIGHT, MAP_WIDTH, Order, Place,
    STEPS_PER_DAY, Spot, Step, TOW_DAYS, Voyage, Way,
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
/// Being caught by the front.
const CAUGHT: u32 = 100 * STEP;
/// Each step of its margin that the front has taken, at the end of the search.
const CLOSENESS: u32 = STEP;
/// Using a fitting that works only so often on a map.
const SCARCE: u32 = 2 * STEP;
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
    /// The next map, by this way if it minds which.
    East(Option<Way>),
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
    first: Order,
    /// Its basket stays as it is now.
    balloon: Balloon,
    cost: u32,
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

    /// The order that starts the most promising flight of up to `search_steps` steps.
    ///
    /// Among equals it keeps to `current`.
    pub fn best_order(
        &mut self,
        knowledge: &Knowledge,
        aim: Aim,
        search_steps: u32,
        current: Layer,
    ) -> Order {
        self.record_visit(knowledge.voyage);
        let (world, voyage) = (knowledge.world, knowledge.voyage);
        let outposts = Vec::from_iter(knowledge.outposts());
        let parcels = Vec::from_iter(
            voyage.balloon.basket.parcels().filter(|&it| is_guarded(knowledge, it, aim)),
        );
        let marks = self.marks(knowledge, &outposts);
        let to_go = |balloon: Balloon| {
            let lead = balloon.lead(world).unwrap_or(u32::MAX);
            estimate(knowledge, balloon.place.aloft, aim, &marks)
                + CLOSENESS * knowledge.margin.saturating_sub(lead)
        };
        let mut best = (u32::MAX, Order::from(current));
        let rank = |(cost, first): (u32, Order)| (cost, first != current.into(), first.setting);
        let mut consider = |route: Route, rest: u32| {
            best = std::cmp::min_by_key(best, (route.worth() + rest, route.first), |&it| rank(it));
        };
        let mut routes = vec![Route {
            first: current.into(),
            balloon: voyage.balloon,
            cost: 0,
            spoiled: 0,
            has_hit: outposts.is_empty(),
        }];
        for depth in 0..search_steps {
            let mut longer = Vec::with_capacity(2 * routes.len());
            for (from, step) in routes.iter().flat_map(|route| route.steps(knowledge, current)) {
                let mut route = *from;
                if depth == 0 {
                    route.first = step.order();
                }
                route.cost +=
                    SCARCE * u32::from(step.trick.is_some() && step.to.hooks != step.from.hooks);
                // A rule can be seen to be broken without knowing where the wind blows.
                for (carried, _) in step.spoiled() {
                    let bit = parcels.iter().position(|&it| it == carried).map_or(0, |it| 1 << it);
                    if bit & !route.spoiled != 0 {
                        route.spoiled |= bit;
                        route.cost += SPOILING.saturating_sub(u32::from(carried.age) * STEP / 2);
                    }
                }
                if !knowledge.can_foresee(&step) {
                    consider(route, to_go(route.balloon));
                } else if step.is_caught {
                    consider(route, CAUGHT);
                } else if step.call(world).is_some() || step.leaves_map() {
                    if step.served.is_some() || aim.is_met_by(&step, world) {
                        consider(route, 0);
                    }
                } else {
                    let to = step.to.place.aloft;
                    route.balloon = Balloon { basket: voyage.balloon.basket, ..step.to };
                    route.cost += STEP + FUEL * u32::from(step.burnt) + self.repeat_cost(to);
                    let hits = !route.has_hit && knowledge.predict_drop(to) == Some(Accuracy::Hit);
                    route.has_hit |= hits && !step.to.is_dry();
                    if step.to.is_dry() {
                        consider(route, self.tow_cost + to_go(step.to));
                    } else if hits && matches!(aim, Aim::TownsOrOutposts(_)) {
                        consider(route, 0);
                    } else {
                        longer.push(route);
                    }
                }
            }
            longer.sort_by_key(|route| {
                let Aloft { spot, layer } = route.balloon.place.aloft;
                (spot.y(), spot.x(), layer, route.worth(), route.first != current.into())
            });
            longer.dedup_by_key(|route| route.balloon.place.aloft);
            routes = longer;
        }
        for route in routes {
            consider(route, to_go(route.balloon));
        }
        best.1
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
    /// Whether a `step` that calls at a town, or leaves the map, gets there.
    fn is_met_by(self, step: &Step, world: &FullWorld) -> bool {
        match self {
            Self::Towns(set) | Self::TownsOrOutposts(set) => {
                step.call(world).is_some_and(|call| set & 1 << call.town != 0)
            }
            Self::East(way) => {
                step.leaves_map() && way.is_none_or(|way| way == Way::of(step.to.place.aloft.spot))
            }
        }
    }
}

impl Route {
    /// Each step by which it could go on. A fitting's move that needs a setting has the `current` one.
    fn steps<'a>(
        &'a self,
        knowledge: &'a Knowledge,
        current: Layer,
    ) -> impl Iterator<Item = (&'a Self, Step)> {
        let (world, balloon) = (knowledge.world, self.balloon);
        let plain = Layer::ALL.into_iter().map(move |setting| balloon.step(world, setting));
        let tricks = knowledge.voyage.tricks(world, balloon, current);
        plain
            .chain(tricks.filter(|step| !knowledge.is_wasteful(step)))
            .map(move |step| (self, step))
    }

    /// Its cost, with that of passing up a hit.
    fn worth(&self) -> u32 {
        self.cost + NO_HIT * u32::from(!self.has_hit)
    }
}

/// Whether the search should keep a parcel's rule. Ice is a matter of where to go and not of how,
/// and another parcel may have been given up in choosing the `aim`.
fn is_guarded(knowledge: &Knowledge, carried: Carried, aim: Aim) -> bool {
    let is_here = knowledge.is_due_here(carried);
    match knowledge.care(carried) {
        Care { melts: true, .. } => false,
        Care { is_fragile: true, .. } => {
            is_here && carried.to.town().is_some_and(|to| aim == Aim::Towns(1 << to.town))
        }
        _ => !is_here || !matches!(aim, Aim::East(_)),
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
        Aim::East(way) => {
            let rows = match way {
                Some(Way::North) => (from.spot.y() + 1).saturating_sub(Way::PARTING),
                Some(Way::South) => Way::PARTING.saturating_sub(from.spot.y()),
                None => 0,
            };
            Some(MAP_WIDTH - from.spot.x() + rows)
        }
        Aim::Towns(set) => to_towns(set).min(),
        Aim::TownsOrOutposts(set) => {
            to_towns(set).chain(marks.iter().map(|&spot| spot.tiles_to(from.spot))).min()
        }
    };
    TILE_TO_GO * tiles.unwrap_or(0) as u32
}

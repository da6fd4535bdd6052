//! Chooses each town's parcel, by flying it to its address.
//!
//! It follows par from town to town. At each it tries the kinds in a random order, until a flood
//! finds a way that keeps the rule and a trial of that way arrives. A second trial, along par, then
//! shows whether par can take the parcel too. Trials are flown by the game's own step.
//!
//! A written parcel may be bound for anywhere, and so is tried by every [`Route`].

use rules::{
    Address, Balloon, Carried, Fate, FullWorld, Layer, MAX_MAPS, MAX_PARCELS_ABOARD, MAX_TOWNS,
    Parcel, ParcelKind, Tile, TileSet, TownId,
};

use crate::error::{Position, ScenarioFault, shortened};
use crate::flood::{Flood, Goal};
use crate::par::{Departure, Departures, MAX_STOPS};
use crate::random::{Purpose, Stream};
use crate::repair::RingApproaches;
use crate::{Budget, ScenarioError, Status, price};

/// What melts lasts for the straight flight, and for so many percent of it and so many steps more.
const SLACK_PERCENT: u32 = 50;
const SLACK_STEPS: u32 = 4;

/// For each town, what the scenario says of its parcel, and where it does so.
pub(crate) type WrittenParcels = [[Option<(Wanted, Position)>; MAX_TOWNS]; MAX_MAPS];

/// The parcel that a scenario asks for.
#[derive(Clone, Copy)]
pub(crate) enum Wanted {
    Nothing,
    /// It has a name, but the seed chooses its kind.
    Anything,
    Kind(ParcelKind),
}

/// The way by which a parcel is tried.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Route {
    /// Back to home without leaving the first map.
    Back,
    Straight,
    /// With a landing for fuel on each map between. It last stood on this leg.
    Refuelling(u8),
    Par,
}

/// The resumable job that gives the towns their parcels.
pub(crate) struct ParcelChooser {
    task: Task,
    /// The number of the stop of par that is in hand, the steps before par leaves it, those after
    /// which par is no guide, and its town.
    stop: usize,
    par_steps: usize,
    last_step: usize,
    sender: TownId,
    /// The trials that are left there, with the next one last.
    untried: heapless::Vec<(ParcelKind, Route), { ParcelKind::ALL.len() }, u8>,
    written: Option<(Wanted, Position)>,
    /// The parcel on trial, its way, the balloon that has it, and the steps that it has flown.
    parcel: Parcel,
    route: Route,
    balloon: Balloon,
    steps: u32,
    /// For each place in par's basket, the step after which it is free.
    basket: [usize; MAX_PARCELS_ABOARD],
}

#[derive(Clone, Copy)]
enum Task {
    Shuffling,
    Choosing,
    /// Starting a flood on the map that the trial has reached.
    Aiming,
    Flooding,
    /// Following that flood, from so many steps away.
    Flying(u8),
    FollowingPar,
    /// Finding whether par can take a parcel that is settled.
    TryingOnPar,
    GoingOn,
}

/// How a trial stands.
#[derive(Clone, Copy)]
enum Verdict {
    Flying,
    Arrived,
    Failed,
}

impl ParcelChooser {
    pub const fn new() -> Self {
        Self {
            task: Task::Shuffling,
            stop: 0,
            par_steps: 0,
            last_step: 0,
            sender: TownId::HOME,
            untried: heapless::Vec::new(),
            written: None,
            parcel: Parcel { kind: ParcelKind::ALL[0], steps: 0, par_takes: false },
            route: Route::Straight,
            balloon: Balloon::NOWHERE,
            steps: 0,
            basket: [0; _],
        }
    }

    pub fn advance(
        &mut self,
        world: &mut FullWorld,
        (departures, written): (&Departures, &WrittenParcels),
        approaches: &RingApproaches,
        flood: &mut Flood,
        budget: &mut Budget,
    ) -> Result<Status, ScenarioError> {
        while let Some(&departure) = departures.get(self.stop) {
            if !budget.remains() {
                return Ok(Status::Working);
            }
            // A flood pays for itself, and would never start if this took the last of the budget.
            if !matches!(self.task, Task::Flooding) {
                budget.spend(price::TRIAL_STEP);
            }
            self.task = match self.task {
                Task::Shuffling => {
                    let earlier = &departures[self.stop.saturating_sub(MAX_STOPS)..self.stop];
                    match earlier.iter().any(|it| it.town == departure.town) {
                        true => Task::GoingOn,
                        false => self.shuffle(world, departure, written),
                    }
                }
                Task::Choosing => self.choose(world)?,
                Task::Aiming => self.aim(world, approaches, flood, budget),
                Task::Flooding => match flood.spread_to(self.balloon.place.aloft, budget) {
                    Status::Working => Task::Flooding,
                    Status::Done => Task::Flying(flood.distance(self.balloon.place.aloft)),
                },
                Task::Flying(distance) => self.fly(world, flood, distance),
                Task::FollowingPar => match self.step_on_par(world) {
                    Verdict::Flying => Task::FollowingPar,
                    Verdict::Arrived => self.settle(world),
                    Verdict::Failed => Task::Choosing,
                },
                Task::TryingOnPar => match self.try_on_par(world) {
                    None => Task::TryingOnPar,
                    Some(par_takes) => {
                        let TownId { map, town } = self.sender;
                        world.maps[usize::from(map)].towns[usize::from(town)].parcel =
                            Some(Parcel { par_takes, ..self.parcel });
                        Task::GoingOn
                    }
                },
                Task::GoingOn => {
                    self.stop += 1;
                    Task::Shuffling
                }
            };
        }
        Ok(Status::Done)
    }

    /// How far the job has come, from 0 to 1000.
    pub fn progress(&self, departures: &Departures) -> u32 {
        (1000 * self.stop / departures.len().max(1)) as u32
    }

    fn shuffle(
        &mut self,
        world: &FullWorld,
        departure: Departure,
        written: &WrittenParcels,
    ) -> Task {
        (self.sender, self.par_steps, self.last_step) =
            (departure.town, departure.step.into(), departure.last_step.into());
        let TownId { map, town } = self.sender;
        let mut stream = Stream::new(world.seed, map.into(), Purpose::Parcel { town });
        self.untried.clear();
        self.written = written[usize::from(map)][usize::from(town)];
        match self.written {
            None | Some((Wanted::Anything, _)) => {}
            Some((Wanted::Nothing, _)) => return Task::GoingOn,
            Some((Wanted::Kind(kind), _)) => {
                let routes = [Route::Par, Route::Refuelling(map), Route::Straight];
                let is_near_home = map == 0 && town > 0 && self.address(world) == Address::HOME;
                let routes = routes.into_iter().chain(is_near_home.then_some(Route::Back));
                self.untried.extend(routes.map(|route| (kind, route)));
                return Task::Choosing;
            }
        }
        let maps_away = world.stage(world.due_leg(self.sender)) - world.stage(map);
        let is_onward = self.address(world) == Address::Onward;
        for kind in ParcelKind::ALL {
            // Only High leaves a map. What is bound for either way must not depend on which.
            let care = kind.care();
            if maps_away <= usize::from(care.forbidden_layer != Some(Layer::High))
                && !(is_onward && (care.melts || care.is_fragile))
            {
                let place = stream.below(self.untried.len() as u32 + 1);
                let _ = self.untried.insert(place as usize, (kind, Route::Straight));
            }
        }
        Task::Choosing
    }

    fn choose(&mut self, world: &FullWorld) -> Result<Task, ScenarioError> {
        let Some((kind, route)) = self.untried.pop() else {
            let fault = |(wanted, at): (Wanted, Position)| Err(at.error(self.fault(wanted, world)));
            return self.written.map_or(Ok(Task::GoingOn), fault);
        };
        self.route = route;
        self.begin_trial(world, kind, Parcel::MOST_STEPS);
        Ok(if route == Route::Par { Task::FollowingPar } else { self.take_off(world) })
    }

    fn take_off(&mut self, world: &FullWorld) -> Task {
        match self.step(world, Layer::Mid) {
            Verdict::Flying => Task::Aiming,
            Verdict::Arrived | Verdict::Failed => Task::Choosing,
        }
    }

    /// What is wrong with a written parcel whose trials have failed.
    #[cold]
    fn fault(&self, wanted: Wanted, world: &FullWorld) -> ScenarioFault {
        let Wanted::Kind(kind) = wanted else {
            return ScenarioFault::Inconsistent(
                "cargo names a parcel, but none of the kinds that are dealt would reach its address. Choose one with parcel.",
            );
        };
        let name = |address| world.addressee(address).map_or("the next map", |town| &town.name);
        let [from, to] = [Address::Town(self.sender), self.address(world)].map(name).map(shortened);
        ScenarioFault::Undeliverable { from, to, kind }
    }

    fn aim(
        &self,
        world: &FullWorld,
        approaches: &RingApproaches,
        flood: &mut Flood,
        budget: &mut Budget,
    ) -> Task {
        budget.spend(price::FLOOD);
        let (place, address) = (self.balloon.place, self.address(world));
        let nearest_town = || {
            let towns = &approaches[place.map_index(world)][..place.map(world).towns.len()];
            let steps = |&town: &usize| towns[town].from_west[place.aloft.spot.y()];
            Goal::Town((0..towns.len()).min_by_key(steps).unwrap_or(0))
        };
        let goal = match address {
            Address::Onward if place.leg == self.sender.map => Goal::EastEdge([0; _]),
            Address::Onward => nearest_town(),
            Address::Town(to)
                if self.route == Route::Back || place.leg == world.due_leg(self.sender) =>
            {
                Goal::Town(to.town.into())
            }
            _ if matches!(self.route, Route::Refuelling(leg) if leg != place.leg) => nearest_town(),
            Address::Town(to) => {
                let further = approaches[usize::from(to.map)][usize::from(to.town)].from_west;
                let least = further.into_iter().min().unwrap_or(0);
                Goal::EastEdge(further.map(|steps| steps - least))
            }
        };
        let (map, care) = (place.map(world), self.parcel.kind.care());
        flood.start(map, goal);
        match care.forbidden_layer {
            Some(layer) if care.only_over_water => {
                budget.spend(price::MAP_PASS);
                flood.bar(layer, &TileSet::of(&map.tiles, Tile::is_wet));
            }
            Some(layer) => flood.bar(layer, &TileSet::FULL),
            None => {}
        }
        Task::Flooding
    }

    /// Takes a step of a shortest way.
    fn fly(&mut self, world: &FullWorld, flood: &Flood, distance: u8) -> Task {
        let (leg, at) = (self.balloon.place.leg, self.balloon.place.aloft);
        let setting = flood.setting_from(at, distance);
        match setting.map_or(Verdict::Failed, |setting| self.step(world, setting)) {
            Verdict::Flying if self.balloon.is_landed => {
                self.route = Route::Refuelling(leg);
                self.take_off(world)
            }
            Verdict::Flying if self.balloon.place.leg == leg => Task::Flying(distance - 1),
            Verdict::Flying => Task::Aiming,
            Verdict::Arrived => self.settle(world),
            Verdict::Failed => Task::Choosing,
        }
    }

    /// Settles on the parcel that has just arrived.
    fn settle(&mut self, world: &FullWorld) -> Task {
        let (kind, mut steps) = (self.parcel.kind, self.steps);
        if kind.care().melts {
            steps += steps * SLACK_PERCENT / 100 + SLACK_STEPS;
        }
        self.begin_trial(world, kind, steps.min(Parcel::MOST_STEPS.into()) as u8);
        Task::TryingOnPar
    }

    /// Takes the parcel a step along par, and tells whether par takes it once that is known.
    fn try_on_par(&mut self, world: &FullWorld) -> Option<bool> {
        let Some(place) = self.basket.iter().position(|&until| until <= self.par_steps) else {
            return Some(false);
        };
        match self.step_on_par(world) {
            Verdict::Flying => None,
            Verdict::Failed => Some(false),
            Verdict::Arrived => {
                self.basket[place] = self.par_steps + self.steps as usize;
                Some(true)
            }
        }
    }

    fn step_on_par(&mut self, world: &FullWorld) -> Verdict {
        let step = self.par_steps + self.steps as usize;
        let setting = world.par.settings[..self.last_step].get(step);
        setting.map_or(Verdict::Failed, |&setting| self.step(world, setting))
    }

    /// Stands at the sender with a full tank, and with this parcel alone.
    fn begin_trial(&mut self, world: &FullWorld, kind: ParcelKind, steps: u8) {
        let parcel = Parcel { kind, steps, par_takes: false };
        (self.parcel, self.balloon, self.steps) = (parcel, Balloon::at(self.sender, world), 0);
        self.balloon.basket.places[0] =
            Some(Carried { parcel, from: self.sender, to: self.address(world), age: 0 });
    }

    fn step(&mut self, world: &FullWorld, setting: Layer) -> Verdict {
        let step = self.balloon.step(world, setting);
        (self.balloon, self.steps) = (step.to, self.steps + 1);
        match step.unloaded().next() {
            Some((_, Fate::Arrived)) => Verdict::Arrived,
            None if !step.to.is_dry() => Verdict::Flying,
            _ => Verdict::Failed,
        }
    }

    fn address(&self, world: &FullWorld) -> Address {
        world.town(self.sender).map_or(Address::HOME, |town| town.letter_to)
    }
}

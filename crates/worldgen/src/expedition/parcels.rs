//! Chooses each town's parcel, by flying it to its address.
//!
//! It follows par from town to town. At each it tries the kinds in a random order, until a flood
//! finds a way that keeps the rule and a trial of that way arrives. A second trial, along par, then
//! shows whether par can take the parcel too. Trials are flown by the game's own step.
//!
//! A written parcel may be bound for far away. If its trial fails it has a second, with a landing
//! for fuel on each map between.

use rules::{
    Address, Balloon, Carried, Fate, FullWorld, Layer, MAX_MAPS, MAX_PARCELS_ABOARD, MAX_TOWNS,
    Parcel, ParcelKind, Tile, TileSet, TownId,
};

use super::{Departure, Departures};
use crate::error::{Position, ScenarioFault, shortened};
use crate::flood::{Flood, Goal};
use crate::par::MAX_STOPS;
use crate::random::{Purpose, Stream};
use crate::repair::RingApproaches;
use crate::{Budget, ScenarioError, Status, price};

/// What melts lasts for the straight flight, and for so many percent of it and so many steps more.
const SLACK_PERCENT: u32 = 50;
const SLACK_STEPS: u32 = 4;

/// For each town, the parcel or the lack of one that the scenario gives it, and where it does so.
pub(crate) type WrittenParcels = [[Option<(Option<ParcelKind>, Position)>; MAX_TOWNS]; MAX_MAPS];

/// The resumable job that gives the towns their parcels.
pub(crate) struct ParcelChooser {
    task: Task,
    /// The number of the stop of par that is in hand, the steps before par leaves it, those after
    /// which par is no guide, and its town.
    stop: usize,
    par_steps: usize,
    last_step: usize,
    sender: TownId,
    /// The kinds that have yet to be tried there, with the next one last.
    untried: heapless::Vec<ParcelKind, { ParcelKind::ALL.len() }, u8>,
    /// Where the file gives its parcel, if it does.
    written_at: Option<Position>,
    /// In a trial that lands on the way, the leg on which it last stood.
    last_landing: Option<u8>,
    /// The parcel on trial, the balloon that has it, and the steps that it has flown.
    parcel: Parcel,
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
            written_at: None,
            last_landing: None,
            parcel: Parcel { kind: ParcelKind::ALL[0], steps: 0, par_takes: false },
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
        (self.written_at, self.last_landing) = (None, None);
        if let Some((kind, position)) = written[usize::from(map)][usize::from(town)] {
            self.untried.extend(kind.into_iter().chain(kind));
            self.written_at = kind.map(|_| position);
            return Task::Choosing;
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
                let _ = self.untried.insert(place as usize, kind);
            }
        }
        Task::Choosing
    }

    fn choose(&mut self, world: &FullWorld) -> Result<Task, ScenarioError> {
        let Some(kind) = self.untried.pop() else {
            return self
                .written_at
                .map_or(Ok(Task::GoingOn), |at| Err(at.error(self.fault(world))));
        };
        let is_second_trial = self.written_at.is_some() && self.untried.is_empty();
        self.last_landing = is_second_trial.then_some(self.sender.map);
        self.begin_trial(world, kind, Parcel::MOST_STEPS);
        Ok(self.take_off(world))
    }

    fn take_off(&mut self, world: &FullWorld) -> Task {
        match self.step(world, Layer::Mid) {
            Verdict::Flying => Task::Aiming,
            Verdict::Arrived | Verdict::Failed => Task::Choosing,
        }
    }

    /// What is wrong with a written parcel whose trials have failed.
    #[cold]
    fn fault(&self, world: &FullWorld) -> ScenarioFault {
        let name = |address| world.addressee(address).map_or("the next map", |town| &town.name);
        let [from, to] = [Address::Town(self.sender), self.address(world)].map(name).map(shortened);
        ScenarioFault::Undeliverable { from, to, kind: self.parcel.kind }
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
            Address::Town(to) if place.leg == world.due_leg(self.sender) => {
                Goal::Town(to.town.into())
            }
            _ if self.last_landing.is_some_and(|leg| leg != place.leg) => nearest_town(),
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
                self.last_landing = Some(leg);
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
        let step = self.par_steps + self.steps as usize;
        let free = self.basket.iter().position(|&until| until <= self.par_steps);
        let (Some(place), Some(&setting)) = (free, world.par.settings[..self.last_step].get(step))
        else {
            return Some(false);
        };
        match self.step(world, setting) {
            Verdict::Flying => None,
            Verdict::Failed => Some(false),
            Verdict::Arrived => {
                self.basket[place] = step + 1;
                Some(true)
            }
        }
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

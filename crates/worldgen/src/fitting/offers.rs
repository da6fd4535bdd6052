//! Chooses each town's parcel, by flying it to its address.
//!
//! It follows par from town to town. At each it tries the kinds in a random order, until a flood
//! finds a way that keeps the rule and a [`Trial`] of that way arrives. A second trial, along par,
//! then shows whether par can take the parcel too.

use super::trial::{Balloon, Ring, Trial, Verdict};
use crate::expedition::{MAX_PARCELS_ABOARD, Parcel, ParcelKind};
use crate::flood::{Flood, Goal, UNREACHABLE};
use crate::par::Planner;
use crate::repair::RingApproaches;
use crate::{
    Budget, Layer, MapAdditions, Purpose, Status, Stream, Tile, TileSet, TownId, World, price,
};

/// Ice lasts for the straight flight, and for so many percent of it and so many steps more.
const ICE_SLACK: (u32, u32) = (50, 4);

/// The resumable job that gives the towns their parcels.
pub(crate) struct Offers {
    task: Task,
    /// The number of the stop of par that is in hand, the steps before par leaves it, and its town.
    stop: usize,
    par_steps: usize,
    sender: TownId,
    /// The kinds that have yet to be tried there, with the next one last.
    untried: heapless::Vec<ParcelKind, { ParcelKind::ALL.len() }, u8>,
    trial: Trial,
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

impl Offers {
    pub const fn new() -> Self {
        Self {
            task: Task::Shuffling,
            stop: 0,
            par_steps: 0,
            sender: TownId::HOME,
            untried: heapless::Vec::new(),
            trial: Trial::idle(Parcel::new(ParcelKind::Ice, 0, false)),
            basket: [0; _],
        }
    }

    pub fn advance(
        &mut self,
        (world, additions): (&World, &mut [MapAdditions]),
        (planner, approaches): (&Planner, &RingApproaches),
        flood: &mut Flood,
        budget: &mut Budget,
    ) -> Status {
        let stops = world.town_count();
        while self.stop < stops {
            if !budget.remains() {
                return Status::Working;
            }
            // A flood pays for itself, and would never start if this took the last of the budget.
            if !matches!(self.task, Task::Flooding) {
                budget.spend(price::TRIAL_STEP);
            }
            let ring = (world, &*additions);
            self.task = match self.task {
                Task::Shuffling => self.shuffle(world, planner),
                Task::Choosing => self.choose(ring),
                Task::Aiming => self.aim(ring, approaches, flood, budget),
                Task::Flooding => match flood.spread_to(self.trial.balloon.at, budget) {
                    Status::Working => Task::Flooding,
                    Status::Done => Task::Flying(flood.distance(self.trial.balloon.at)),
                },
                Task::Flying(distance) => self.fly(ring, flood, distance),
                Task::TryingOnPar => match self.try_on_par(ring) {
                    None => Task::TryingOnPar,
                    Some(par_takes) => {
                        let TownId { map, town } = self.sender;
                        additions[usize::from(map)].parcels[usize::from(town)] =
                            Some(Parcel { par_takes, ..self.trial.parcel });
                        Task::GoingOn
                    }
                },
                Task::GoingOn => {
                    self.stop += 1;
                    Task::Shuffling
                }
            };
        }
        Status::Done
    }

    /// How far the job has come, from 0 to 1000.
    pub fn progress(&self, map_count: usize) -> u32 {
        1000 * u32::from(self.sender.map) / map_count as u32
    }

    fn shuffle(&mut self, world: &World, planner: &Planner) -> Task {
        (self.sender, self.par_steps) = planner.departure(self.stop);
        let TownId { map, town } = self.sender;
        let mut stream = Stream::new(world.seed, map.into(), Purpose::Parcel { town });
        self.untried.clear();
        let maps_away = Parcel::due_leg(world, self.sender) - map;
        for &kind in ParcelKind::ALL {
            // Only High leaves a map.
            if maps_away <= u8::from(kind != ParcelKind::Orchids) {
                let place = stream.below(self.untried.len() as u32 + 1);
                let _ = self.untried.insert(place as usize, kind);
            }
        }
        Task::Choosing
    }

    fn choose(&mut self, ring: Ring) -> Task {
        let Some(kind) = self.untried.pop() else {
            return Task::GoingOn;
        };
        self.trial = Trial::new(ring.0, self.sender, Parcel::new(kind, Parcel::MOST_STEPS, false));
        match self.trial.step(ring, Layer::Mid) {
            Verdict::Flying => Task::Aiming,
            Verdict::Arrived | Verdict::Failed => Task::Choosing,
        }
    }

    fn aim(
        &self,
        (world, additions): Ring,
        approaches: &RingApproaches,
        flood: &mut Flood,
        budget: &mut Budget,
    ) -> Task {
        budget.spend(price::FLOOD);
        let Trial { balloon, parcel, address, due_leg, .. } = self.trial;
        let (index, town) = (balloon.map(world), usize::from(address.town));
        let goal = if balloon.leg == due_leg {
            Goal::Town(town)
        } else {
            let further = approaches[usize::from(address.map)][town].from_west;
            let least = further.into_iter().min().unwrap_or(0);
            Goal::EastEdge(further.map(|steps| steps - least))
        };
        let map = &world.maps[index];
        flood.start(map, &additions[index].sky, goal);
        match parcel.kind {
            ParcelKind::Orchids => flood.bar(Layer::High, &TileSet::FULL),
            ParcelKind::Sugar => {
                budget.spend(price::MAP_PASS);
                flood.bar(Layer::Low, &TileSet::of(&map.tiles, Tile::is_wet));
            }
            ParcelKind::Ice | ParcelKind::Anvil | ParcelKind::Souffle => {}
        }
        Task::Flooding
    }

    /// Takes a step of a shortest way, keeping to its height if it can, and else going lower.
    fn fly(&mut self, ring: Ring, flood: &Flood, distance: u8) -> Task {
        let Balloon { leg, at, .. } = self.trial.balloon;
        let Some(nearer) = distance.checked_sub(1).filter(|_| distance != UNREACHABLE) else {
            return Task::Choosing;
        };
        let is_good = flood.good_layers(at, nearer);
        let layers = [at.layer, at.layer.down(), at.layer.up()];
        let setting = layers.into_iter().find(|&layer| is_good[layer as usize]);
        match setting.map_or(Verdict::Failed, |setting| self.trial.step(ring, setting)) {
            Verdict::Flying if self.trial.balloon.leg == leg => Task::Flying(nearer),
            Verdict::Flying => Task::Aiming,
            Verdict::Arrived => self.offer(ring.0),
            Verdict::Failed => Task::Choosing,
        }
    }

    /// Settles on the parcel that has just arrived.
    fn offer(&mut self, world: &World) -> Task {
        let Trial { parcel, mut steps, .. } = self.trial;
        if parcel.kind == ParcelKind::Ice {
            steps += steps * ICE_SLACK.0 / 100 + ICE_SLACK.1;
        }
        let steps = steps.min(Parcel::MOST_STEPS.into()) as u8;
        self.trial = Trial::new(world, self.sender, Parcel { steps, ..parcel });
        Task::TryingOnPar
    }

    /// Takes the parcel a step along par, and tells whether par takes it once that is known.
    fn try_on_par(&mut self, ring: Ring) -> Option<bool> {
        let step = self.par_steps + self.trial.steps as usize;
        let free = self.basket.iter_mut().find(|until| **until <= self.par_steps);
        let (Some(until), Some(&setting)) = (free, ring.0.par.settings.get(step)) else {
            return Some(false);
        };
        match self.trial.step(ring, setting) {
            Verdict::Flying => None,
            Verdict::Failed => Some(false),
            Verdict::Arrived => {
                *until = step + 1;
                Some(true)
            }
        }
    }
}

//! Puts outposts where par can hit them, in the stretches where it has nothing else to do.
//!
//! It flies par once for each outpost that a map may have. Before every step it asks where a packet
//! would come down, and each map keeps the best of those sites. A map whose outposts are written keeps
//! the best drop, if any, that happens to hit each.

use rules::{
    Balloon, FLOAT_STEPS, FullWorld, Layer, MAP_HEIGHT, MAP_WIDTH, MAX_MAPS, MAX_OUTPOSTS, Map,
    Outpost, Spot, Weather,
};

use crate::par::Departures;
use crate::{Budget, Status, price};

/// So many steps with one setting, and no drop, are a lull.
const LULL: usize = 6;
/// The fewest steps between two drops, so that the first is down before the second.
const STEPS_APART: u16 = FLOAT_STEPS as u16 + 2;

/// The resumable job that gives the maps their outposts.
pub(crate) struct OutpostPlacer {
    /// How many times par has been flown.
    rounds: usize,
    /// How many of its take-offs have been made in this one.
    stops: usize,
    par: Balloon,
    /// The steps that it has taken, and will have at the end of this flight.
    par_steps: usize,
    last_step: usize,
    /// For each map, whether its outposts are written.
    is_written: [bool; MAX_MAPS],
    /// For each map, the best site in this round.
    best: [Option<(Merit, Outpost)>; MAX_MAPS],
}

/// How good a site is, with what matters most first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// Whether nothing crowds it or hides it on the screen.
    is_in_the_open: bool,
    /// The steps that its drop takes out of lulls.
    relief: u8,
    /// A drop from higher up takes more reading of the wind.
    height: Layer,
}

impl OutpostPlacer {
    pub const fn new() -> Self {
        Self {
            rounds: 0,
            stops: 0,
            par: Balloon::NOWHERE,
            par_steps: 0,
            last_step: 0,
            is_written: [false; _],
            best: [None; _],
        }
    }

    pub fn start(&mut self, world: &FullWorld) {
        *self = Self::new();
        for (is_written, map) in self.is_written.iter_mut().zip(&world.maps) {
            *is_written = !map.outposts.is_empty();
        }
    }

    pub fn advance(
        &mut self,
        world: &mut FullWorld,
        departures: &Departures,
        budget: &mut Budget,
    ) -> Status {
        while self.rounds < MAX_OUTPOSTS {
            if !budget.remains() {
                return Status::Working;
            }
            budget.spend(price::TRIAL_STEP);
            if let Some(&setting) = world.par.settings[..self.last_step].get(self.par_steps) {
                self.consider(world, budget);
                self.par = self.par.step(world, setting).to;
                self.par_steps += 1;
                continue;
            }
            if let Some(departure) = departures.get(self.stops) {
                self.stops += 1;
                let next = departures.get(self.stops).map_or(u16::MAX, |next| next.step);
                self.par = Balloon::at(departure.town, world);
                (self.par_steps, self.last_step) =
                    (departure.step.into(), next.min(departure.last_step).into());
                continue;
            }
            for (index, map) in world.maps.iter_mut().enumerate() {
                let best = self.best[index].take();
                if self.is_written[index] {
                    best.inspect(|(_, site)| map.outposts[self.rounds].par_step = site.par_step);
                    continue;
                }
                // Every map has one. Another must be worth its place.
                let is_wanted = |merit: Merit| merit.is_in_the_open && merit.relief > 0;
                let site = best.filter(|&(merit, _)| self.rounds == 0 || is_wanted(merit));
                map.outposts.extend(site.map(|(_, outpost)| outpost));
            }
            (self.rounds, self.stops) = (self.rounds + 1, 0);
        }
        Status::Done
    }

    /// Weighs a drop from where par is.
    fn consider(&mut self, world: &FullWorld, budget: &mut Budget) {
        let (index, step) = (self.par.place.map_index(world), self.par_steps);
        let map = &world.maps[index];
        let (others, written) = map.outposts.split_at(self.rounds.min(map.outposts.len()));
        let height = self.par.place.aloft.layer;
        if height == Layer::Low {
            return;
        }
        let relief = relief(&world.par.settings, step, others);
        let hope = Merit { is_in_the_open: true, relief, height };
        let best = self.best[index].map(|(merit, _)| merit);
        if Some(hope) <= best {
            return;
        }
        budget.spend(price::SITE);
        let spot = map.touchdown(self.par.place.aloft);
        let site = Outpost { par_step: step as u16, ..Outpost::at(spot) };
        let is_too_soon = |other: &Outpost| {
            other.is_on_par() && other.par_step.abs_diff(site.par_step) < STEPS_APART
        };
        let will_do = match self.is_written[index] {
            true => written.first().is_some_and(|written| written.spot == spot),
            false => {
                map.town_at(spot).is_none() && others.iter().all(|it| apart(it.spot, spot) > 2)
            }
        };
        let merit = Merit { is_in_the_open: is_in_the_open(site.spot, map), ..hope };
        if Some(merit) > best && will_do && !others.iter().any(is_too_soon) {
            self.best[index] = Some((merit, site));
        }
    }
}

/// How many of `settings` a drop before number `step` takes out of a lull, given the `others`.
fn relief(settings: &[Layer], step: usize, others: &[Outpost]) -> u8 {
    let goes_on = |at: &usize| {
        *at > 0
            && settings.get(*at) == settings.get(at - 1)
            && others.iter().all(|other| usize::from(other.par_step) != *at)
    };
    let before = (0..=step).rev().take(LULL).take_while(goes_on).count();
    if before == 0 {
        return 0;
    }
    let after = 1 + (step + 1..).take(LULL).take_while(goes_on).count();
    let freed = |steps| if steps < LULL && before + after >= LULL { steps as u8 } else { 0 };
    freed(before) + freed(after)
}

fn is_in_the_open(spot: Spot, map: &Map) -> bool {
    (1..MAP_WIDTH - 1).contains(&spot.x())
        && (1..MAP_HEIGHT - 1).contains(&spot.y())
        && map.sky.at(spot) == Weather::Clear
        && map.towns.iter().all(|town| apart(town.spot, spot) > 1)
}

/// The tiles from one spot to another, where a diagonal counts as one.
fn apart(one: Spot, other: Spot) -> usize {
    one.x().abs_diff(other.x()).max(one.y().abs_diff(other.y()))
}

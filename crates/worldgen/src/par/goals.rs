//! The letters, the tank and the deadline. Each is set so that par meets it.

use rules::{Address, FullWorld, STEPS_PER_DAY, TownId};

use super::{MAX_STOPS, Stops};
use crate::{Purpose, Scenario, Stream};

/// The tank, unless the scenario or par asks for another.
pub(crate) const TANK: u16 = 80;
/// The fuel that a tank holds beyond the thirstiest leg.
const SPARE_FUEL: u16 = 10;
/// The days allowed for each map, unless the scenario or par asks for more.
const DAYS_PER_MAP: u16 = 10;
/// The least deadline, as a percentage of par's time.
const DEADLINE_PERCENT_OF_PAR: u32 = 125;
/// The most stops along par that a letter travels.
const FURTHEST_ADDRESS: u32 = 3;

/// Sets the goals from par's `stops` and the fuel of its thirstiest leg. The tank is raised for a
/// `round_trip` from home to home only if that would run it dry.
pub(super) fn set(
    world: &mut FullWorld,
    scenario: &Scenario,
    stops: &[TownId],
    thirstiest: u16,
    round_trip: u16,
) {
    world.tank = tank(scenario, thirstiest);
    if round_trip >= world.tank {
        world.tank = round_trip + SPARE_FUEL;
    }
    world.deadline_days = days(world, scenario);
    address_letters(world, stops);
}

/// The tank for a world whose `thirstiest` leg burns so much.
pub(crate) fn tank(scenario: &Scenario, thirstiest: u16) -> u16 {
    scenario.tank().unwrap_or(TANK).max(thirstiest + SPARE_FUEL)
}

/// The days allowed in a `world` that has its par.
pub(crate) fn days(world: &FullWorld, scenario: &Scenario) -> u16 {
    let usual_days = DAYS_PER_MAP * world.maps.len() as u16;
    let par_steps = world.par.settings.len() as u32;
    let least_days = (par_steps * DEADLINE_PERCENT_OF_PAR).div_ceil(100 * STEPS_PER_DAY);
    scenario.days().unwrap_or(usual_days).max(least_days as u16)
}

fn address_letters(world: &mut FullWorld, stops: &[TownId]) {
    // A town's letter is collected at its first visit. Home comes again, as the last address.
    let is_first = |&(stop, town): &(usize, &TownId)| {
        !stops[stop.saturating_sub(MAX_STOPS)..stop].contains(town)
    };
    let stops: Stops = stops.iter().enumerate().filter(is_first).map(|(_, &town)| town).collect();
    let mut stop = 0;
    for (index, map) in world.maps.iter_mut().enumerate() {
        let mut stream = Stream::new(world.seed, index, Purpose::Letters);
        for _ in 0..map.towns.len() {
            let address = stop + stream.between(1, FURTHEST_ADDRESS) as usize;
            map.towns[usize::from(stops[stop].town)].letter_to =
                stops.get(address).map_or(Address::HOME, |&town| Address::Town(town));
            stop += 1;
        }
    }
}

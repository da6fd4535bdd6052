//! How many days can still be spent on the mail.

use crate::{FullWorld, MAP_WIDTH, Place, STEPS_PER_DAY, TownId, Voyage};

/// Steps allowed for crossing a map, with a share of the stops for fuel.
const STEPS_PER_MAP: i32 = 42;
/// The most steps allowed for finding home on the last leg, where only one town will do.
const HOMECOMING_STEPS: i32 = 110;
/// Steps allowed for each tile between the balloon and home. Winds seldom blow straight.
const STEPS_PER_TILE_HOME: i32 = 8;
/// The percentage of the days that an even pace keeps for that.
const HOMECOMING_SHARE: u32 = 9;

impl Voyage {
    /// Whole days that would be left over if the balloon made straight for home from here.
    ///
    /// No step changes it by more than a day, but for a tow.
    pub fn days_to_spare(&self, world: &FullWorld) -> i32 {
        let deadline = i32::from(world.deadline_days) * STEPS_PER_DAY as i32;
        let whole_way = steps_home(world, Place::at(TownId::HOME, world)).max(1);
        // A short deadline cannot allow so much, or even par would start behind.
        let allowed =
            steps_home(world, self.balloon.place) * whole_way.min(deadline * 3 / 4) / whole_way;
        let left = i64::from(deadline - allowed) - i64::from(self.steps);
        left.div_euclid(STEPS_PER_DAY.into()) as i32
    }

    /// The steps that can still be spent on this map, if each is to have a share of the days that
    /// suits its towns. Below 0, it is time to fly east.
    pub fn steps_to_linger(&self, world: &FullWorld) -> i32 {
        let place = self.balloon.place;
        let shares = |maps: usize| -> u32 {
            world.maps.iter().take(maps).map(|map| map.towns.len() as u32 + 1).sum()
        };
        let outward =
            u32::from(world.deadline_days) * STEPS_PER_DAY * (100 - HOMECOMING_SHARE) / 100;
        let leave_by = outward * shares(usize::from(place.leg) + 1) / shares(world.maps.len());
        let to_edge = (MAP_WIDTH - place.aloft.spot.x()) as i32;
        (leave_by as i32 - to_edge).saturating_sub_unsigned(self.steps)
    }
}

/// The steps that a player who leaves the mail should allow for getting home from `place`.
fn steps_home(world: &FullWorld, place: Place) -> i32 {
    const COLUMNS: i32 = MAP_WIDTH as i32;
    let (home, here) = (Place::at(TownId::HOME, world).aloft.spot, place.aloft.spot);
    let last_leg = |x: usize| {
        let tiles = home.x().abs_diff(x) + home.y().abs_diff(here.y());
        HOMECOMING_STEPS.min(STEPS_PER_TILE_HOME * tiles as i32)
    };
    let columns = (world.maps.len() as i32 - i32::from(place.leg)) * COLUMNS - here.x() as i32;
    if columns <= 0 {
        return last_leg(here.x());
    }
    // The row in which the balloon will enter the last leg counts for more as that comes nearer.
    let doubt = (HOMECOMING_STEPS - last_leg(0)) * columns.min(2 * COLUMNS) / (2 * COLUMNS);
    columns * STEPS_PER_MAP / COLUMNS + last_leg(0) + doubt
}

//! The ground that a map's recipe makes, for judging a stroke by.

use rules::{Direction, MAP_HEIGHT, MAP_WIDTH, Map, Spot, Tile};
use worldgen::{Budget, Cell, Landscaper, Scenario, Status, Terrain};

use super::is_flight_size;
use crate::flown_try;

/// One try at a map, whether or not it can be flown.
pub struct Ground {
    /// Each tile of the map's own grid, with its flow and which of the scenario's own it is.
    pub cells: Vec<(Tile, Option<Direction>, Option<usize>)>,
    /// The towns in order, if it is a flight map of this seed's ring.
    pub towns: Vec<Spot>,
}

impl Ground {
    /// The try `attempt` at number `map` of [`Scenario::maps`].
    pub fn of(scenario: &Scenario, map: usize, seed: u32, attempt: u8) -> Self {
        let (recipe, index) = (&scenario.maps()[map], place_in_ring(scenario, map, seed));
        let Some(index) = index.filter(|_| is_flight_size(recipe)) else {
            let mut cells = vec![Cell::BLANK; recipe.area()];
            Terrain::new(recipe, scenario.seed_for(seed), index.unwrap_or(0), &mut cells).finish();
            let cells =
                cells.iter().map(|cell| (cell.tile(), cell.flow(), cell.own_tile())).collect();
            return Self { cells, towns: Vec::new() };
        };
        let (mut landscaper, mut made) = (Landscaper::new(), Map::new());
        landscaper.start_preview(seed, index, attempt, usize::MAX);
        run(&mut landscaper, scenario, &mut made);
        let ((left, top), made) = (recipe.origin(), &made);
        let mut own = [[None; MAP_WIDTH]; MAP_HEIGHT];
        for (spot, number) in landscaper.own_tiles(scenario, made) {
            own[spot.y()][spot.x()] = Some(number);
        }
        let row = |y: usize| {
            (left..left + recipe.width())
                .map(move |x| (made.tiles[y][x], made.flow[y][x], own[y][x]))
        };
        Self {
            cells: (top..top + recipe.height()).flat_map(row).collect(),
            towns: made.towns.iter().map(|town| town.spot).collect(),
        }
    }

    /// How many towns it has, which may be more than a map can.
    pub fn town_count(&self) -> usize {
        self.cells.iter().filter(|(tile, ..)| *tile == Tile::Town).count()
    }
}

/// The try at number `map` of [`Scenario::maps`] that is flown, if any is.
pub fn attempt(scenario: &Scenario, map: usize, seed: u32) -> Option<u8> {
    let (index, mut landscaper) = (place_in_ring(scenario, map, seed)?, Landscaper::new());
    if scenario.maps()[map].has_outposts()
        && let Ok(flown) = flown_try::landscape(scenario, seed, index, &mut Map::new())
    {
        return Some(flown.attempt());
    }
    landscaper.start(seed, index);
    run(&mut landscaper, scenario, &mut Map::new()).then(|| landscaper.attempt())
}

/// Where number `map` of [`Scenario::maps`] stands in the ring of `seed`, if it is picked.
pub fn place_in_ring(scenario: &Scenario, map: usize, seed: u32) -> Option<usize> {
    scenario.ring(seed).position(|recipe| std::ptr::eq(recipe, &scenario.maps()[map]))
}

/// Tells whether it made a map.
fn run(landscaper: &mut Landscaper, scenario: &Scenario, map: &mut Map) -> bool {
    loop {
        match landscaper.advance(scenario, map, &mut Budget::unlimited()) {
            Ok(Status::Working) => {}
            outcome => return outcome.is_ok(),
        }
    }
}

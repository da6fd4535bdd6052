//! Makes one map of a world again, a step at a time, to see what each step does.

use rules::{Direction, Layer, MAP_HEIGHT, MAP_WIDTH, Map, Spot, Tile, TileSet, Weather};

use super::{Doubt, Review};
use crate::recipe::{Blowing, Filter, OwnCells, Step, Symbol, Wind};
use crate::weather::WeatherJob;
use crate::winds::{LowWinds, WrittenWinds, blow_aloft};
use crate::{Budget, Cell, MapReport, Recipe, Scenario, Status, Terrain};

/// One map of one world, and the review that hears of it.
pub(super) struct Replay<'a> {
    pub review: &'a mut Review,
    pub scenario: &'a Scenario,
    /// The map's number in the file.
    pub number: usize,
    pub seed: u32,
    /// The map's number in the ring.
    pub index: usize,
    pub report: MapReport,
}

impl Replay<'_> {
    /// Tallies the steps of the ground, and warns of any that covers a named town, or that passes
    /// over land to leave a town in the sea of the `finished` map. Returns the cells.
    pub fn ground(&mut self, finished: &Map) -> [Cell; MAP_WIDTH * MAP_HEIGHT] {
        let (recipe, seed) = (&self.scenario.maps()[self.number], self.seed);
        let [mut cells, mut before] = [[Cell::BLANK; MAP_WIDTH * MAP_HEIGHT]; 2];
        let mut terrain =
            Terrain::of_attempt(recipe, seed, self.index, self.report.attempt, &mut cells);
        let founder = |cell: &Cell| (cell.tile == Tile::Town).then_some(cell.founder);
        let name_by = |entry| {
            let number = recipe.step(entry).and_then(Step::town_name)?;
            Some(self.scenario.town_name(number.into()))
        };
        let looks = |cell: &Cell| (cell.cover(), cell.flow(), cell.relief(), founder(cell));
        let mut last_rain = None;
        while terrain.step().is_some() {
            let entry = terrain.last_entry();
            if let Some(Step::Rain(_)) = recipe.step(entry) {
                last_rain = Some(entry);
            }
            // The rain falls when a later step needs it.
            if let Some(rain) = last_rain
                && before.iter().zip(terrain.cells()).any(|(old, new)| old.rain != new.rain)
            {
                self.tally(rain, true);
            }
            let mut has_effect =
                matches!(recipe.step(entry), Some(Step::Town(it)) if it.has_part());
            let is_for_one_tile =
                matches!(recipe.step(entry), Some(Step::SetTile(it)) if it.is_for_one_tile());
            let towns = before.iter().filter(|cell| self.index == 0 && cell.tile == Tile::Town);
            let home = towns.min_by_key(|cell| cell.turn).and_then(founder);
            let passes_over_land = matches!(recipe.step(entry), Some(Step::Town(it)) if it.takes_any_ground())
                && before.iter().any(|cell| Filter::OPEN_LAND.contains(cell.tile));
            for (index, (old, new)) in before.iter_mut().zip(terrain.cells()).enumerate() {
                if passes_over_land
                    && (old.tile, new.tile) == (Tile::Blank, Tile::Town)
                    && let Some(spot) =
                        recipe.size.spot(index % recipe.width(), index / recipe.width())
                    && is_marooned(spot, finished)
                {
                    self.review.warn(recipe.position_of(entry), Doubt::Marooned { seed });
                }
                has_effect |= looks(old) != looks(new);
                if let Some(lost) = founder(old).filter(|&lost| founder(new) != Some(lost))
                    && let Some(name) = recipe.step(lost).and_then(Step::town_name)
                    && founder(new).and_then(name_by) != name_by(lost)
                    // There is no other way to be rid of a town that is borrowed.
                    && !(is_for_one_tile && recipe.position_of(lost) == recipe.position)
                {
                    let doubt = Doubt::Covered {
                        town: self.scenario.town_names.names[usize::from(name)].name.clone(),
                        step: recipe.step(entry).map_or("", Step::name),
                        line: recipe.position_of(entry).line,
                        seed,
                        is_home: home == Some(lost),
                    };
                    self.review.warn(recipe.position_of(lost), doubt);
                }
                *old = *new;
            }
            self.tally(entry, has_effect);
        }
        cells
    }

    /// Tallies the steps that write winds, and warns of any whose winds are not those of `finished`.
    pub fn winds(&mut self, finished: &Map, own: OwnCells) {
        let (recipe, seed) = (&self.scenario.maps()[self.number], self.seed);
        if !recipe.has_winds {
            return;
        }
        let (mut map, budget) = (finished.clone(), &mut Budget::unlimited());
        blow_aloft(&mut map, recipe, seed, self.index);
        let mut low = LowWinds::new();
        while low.advance(&mut map, budget) == Status::Working {}

        let mut written = WrittenWinds::new();
        let mut writers = [[[0; MAP_WIDTH]; MAP_HEIGHT]; 3];
        written.start(seed, self.index, self.report.attempt);
        let _ = written.advance(recipe, &mut map, own, budget, &mut |writing| {
            for spot in writing.tiles.spots() {
                writers[writing.layer as usize][spot.y()][spot.x()] = writing.entry;
            }
            self.tally(writing.entry, writing.tiles.spots().next().is_some());
        });

        let (left, top) = recipe.size.origin();
        for layer in Layer::ALL {
            for spot in written.tiles[layer as usize].spots() {
                let entry = writers[layer as usize][spot.y()][spot.x()];
                let (x, y) = (spot.x() as i32 - left as i32, spot.y() as i32 - top as i32);
                let doubt = if map.wind(layer, spot) == finished.wind(layer, spot) {
                    let wanted = wind_for_one_tile(recipe, entry, x as usize, y as usize);
                    if wanted.is_none() || wanted == map.wind(layer, spot) {
                        continue;
                    }
                    Doubt::Blocked { layer, x, y, seed }
                } else if self.report.safe_pattern {
                    Doubt::SafePattern { map: recipe.name.clone(), seed }
                } else {
                    Doubt::Turned { layer, x, y, seed }
                };
                self.review.warn(recipe.position_of(entry), doubt);
            }
        }
    }

    /// Tallies the steps that write weather, and warns of any whose weather `finished` lacks.
    pub fn weather(&mut self, finished: &Map, own: OwnCells) {
        let (recipe, seed) = (&self.scenario.maps()[self.number], self.seed);
        let (mut job, mut map, room) =
            (WeatherJob::new(), finished.clone(), finished.room_for_weather());
        let (left, top) = recipe.size.origin();
        job.start(seed, self.index, self.report.attempt);
        let budget = &mut Budget::unlimited();
        let mut writers = [[0; MAP_WIDTH]; MAP_HEIGHT];
        let _ = job.advance(recipe, &mut map, own, budget, &mut |entry, tiles, weather| {
            tiles.spots().for_each(|spot| writers[spot.y()][spot.x()] = entry);
            self.tally(entry, tiles.spots().any(|spot| room.contains(spot)));
            let position = recipe.position_of(entry);
            let is_drawn = matches!(recipe.step(entry), Some(Step::Draw(_)));
            if weather == Weather::Clear || *tiles == TileSet::EMPTY {
                return;
            }
            if let Some(spot) = tiles.spots().find(|&spot| is_drawn && !room.contains(spot)) {
                let (x, y) = (spot.x() - left, spot.y() - top);
                self.review.warn(position, Doubt::NoRoomForWeather { x, y, seed });
            }
        });
        for spot in Spot::all().filter(|&spot| map.sky.at(spot) != finished.sky.at(spot)) {
            let (x, y) = (spot.x().saturating_sub(left), spot.y().saturating_sub(top));
            let position = recipe.position_of(writers[spot.y()][spot.x()]);
            self.review.warn(position, Doubt::Cleared { x, y, seed });
        }
    }

    fn tally(&mut self, entry: u8, has_effect: bool) {
        let tally = &mut self.review.tallies[self.number][usize::from(entry)];
        tally.runs += 1;
        tally.has_effect |= has_effect;
    }
}

fn is_marooned(town: Spot, map: &Map) -> bool {
    let mut neighbours = Direction::ALL.into_iter().filter_map(|way| town.step(way));
    map.tile(town) == Tile::Town && neighbours.all(|spot| map.tile(spot) == Tile::Ocean)
}

/// The wind that the step in `entry` writes at (`x`, `y`), if it singles that tile out. A wind for
/// a whole area is expected to go round what is in its way.
fn wind_for_one_tile(recipe: &Recipe, entry: u8, x: usize, y: usize) -> Option<Direction> {
    match recipe.step(entry)? {
        Step::Wind(Wind { at: Some(_), blowing: Blowing::Towards(way), .. }) => Some(way),
        Step::Draw(draw) => match draw.symbol(&recipe.entries, entry, x, y) {
            Symbol::Arrow(way) => Some(way),
            _ => None,
        },
        _ => None,
    }
}

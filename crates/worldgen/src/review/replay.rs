//! Makes one map of a world again, a step at a time, to see what each step does.

use rules::{Layer, MAP_HEIGHT, MAP_WIDTH, Map, Tile, TileSet, Weather};

use super::{Doubt, Review};
use crate::recipe::Step;
use crate::weather::WeatherJob;
use crate::winds::{LowWinds, WrittenWinds, blow_aloft};
use crate::{Budget, Cell, MapReport, Scenario, Status, Terrain};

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
    /// Tallies the steps of the ground, and warns of any that covers a named town.
    pub fn ground(&mut self) {
        let (recipe, seed) = (&self.scenario.maps()[self.number], self.seed);
        let [mut cells, mut before] = [[Cell::BLANK; MAP_WIDTH * MAP_HEIGHT]; 2];
        let mut terrain =
            Terrain::of_attempt(recipe, seed, self.index, self.report.attempt, &mut cells);
        let founder = |cell: &Cell| (cell.tile == Tile::Town).then_some(cell.founder);
        let looks = |cell: &Cell| (cell.tile, cell.flow(), cell.relief(), founder(cell));
        while terrain.step().is_some() {
            let (entry, mut has_effect) = (terrain.last_entry(), false);
            let towns = before.iter().filter(|cell| self.index == 0 && cell.tile == Tile::Town);
            let home = towns.min_by_key(|cell| cell.turn).and_then(founder);
            for (old, new) in before.iter_mut().zip(terrain.cells()) {
                has_effect |= looks(old) != looks(new);
                if let Some(lost) = founder(old).filter(|&lost| founder(new) != Some(lost))
                    && let Some(name) = recipe.step(lost).and_then(Step::town_name)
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
    }

    /// Tallies the steps that write winds, and warns of any whose winds are not those of `finished`.
    pub fn winds(&mut self, finished: &Map) {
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
        let _ = written.advance(recipe, &mut map, budget, &mut |writing| {
            for spot in writing.tiles.spots() {
                writers[writing.layer as usize][spot.y()][spot.x()] = writing.entry;
            }
            self.tally(writing.entry, writing.tiles.spots().next().is_some());
        });

        let (left, top) = recipe.size.origin();
        for layer in Layer::ALL {
            for spot in written.tiles[layer as usize].spots() {
                if map.wind(layer, spot) == finished.wind(layer, spot) {
                    continue;
                }
                let position = recipe.position_of(writers[layer as usize][spot.y()][spot.x()]);
                let (x, y) = (spot.x() as i32 - left as i32, spot.y() as i32 - top as i32);
                let doubt = if self.report.safe_pattern {
                    Doubt::SafePattern { map: recipe.name.clone(), seed }
                } else {
                    Doubt::Turned { layer, x, y, seed }
                };
                self.review.warn(position, doubt);
            }
        }
    }

    /// Tallies the steps that write weather, and warns of any whose weather `map` does not keep.
    pub fn weather(&mut self, map: &Map) {
        let (recipe, seed) = (&self.scenario.maps()[self.number], self.seed);
        let (mut job, mut map, room) = (WeatherJob::new(), map.clone(), map.room_for_weather());
        let (left, top) = recipe.size.origin();
        job.start(seed, self.index, self.report.attempt);
        let budget = &mut Budget::unlimited();
        let _ = job.advance(recipe, &mut map, budget, &mut |entry, tiles, weather| {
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
            if self.report.safe_pattern {
                self.review.warn(position, Doubt::Cleared { map: recipe.name.clone(), seed });
            }
        });
    }

    fn tally(&mut self, entry: u8, has_effect: bool) {
        let tally = &mut self.review.tallies[self.number][usize::from(entry)];
        tally.runs += 1;
        tally.has_effect |= has_effect;
    }
}

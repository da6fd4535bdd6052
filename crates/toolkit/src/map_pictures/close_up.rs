//! One map of a ring, for an editor: its picture, each step of its making, and its tiles in words.

use std::iter;

use rules::{Cue, Direction, FullWorld, Layer, MAP_WIDTH, Map, Spot, TownId, Way, Weather};
use worldgen::{Budget, Cell, Landscaper, Recipe, Scenario, Status, Terrain};

use super::par_route::{self, Ride};
use super::terrain::Plate;
use super::{fork_art, game_art, name_tags};
use crate::flown_try;
use crate::picture::Picture;
use crate::ring::{Ring, RingMap};

/// Terrain is enlarged to at most this many pixels a side, but to at least two a tile.
const TERRAIN_SIDE: usize = 640;

/// A map, with the recipe that made it.
pub struct CloseUp<'a> {
    scenario: &'a Scenario,
    recipe: &'a Recipe,
    ring: &'a Ring,
    index: usize,
    rides: Vec<Ride>,
}

/// What is drawn over a flight map. Terrain alone has none of them but its names.
#[derive(Clone, Copy, Default)]
pub struct Overlays {
    /// The layer whose arrows are shown.
    pub winds: Option<Layer>,
    /// Whether par's route is shown: Low in blue, Mid in pink and High in yellow.
    pub par: bool,
    /// Whether the towns are named.
    pub names: bool,
}

impl<'a> CloseUp<'a> {
    /// Each map of `ring`, which was made from `scenario`, from west to east.
    pub fn of_each(scenario: &'a Scenario, ring: &'a Ring) -> impl Iterator<Item = Self> {
        scenario.ring(ring.seed).take(ring.maps.len()).enumerate().map(move |(index, recipe)| {
            let rides = ring.world.as_ref().map(|world| par_route::rides(world, index));
            Self { scenario, recipe, ring, index, rides: rides.unwrap_or_default() }
        })
    }

    /// Its recipe.
    pub fn recipe(&self) -> &'a Recipe {
        self.recipe
    }

    /// The name that players see, or else the recipe's.
    pub fn title(&self) -> &str {
        Some(self.map().title.as_str()).filter(|it| !it.is_empty()).unwrap_or(self.recipe.name())
    }

    /// The columns and rows of tiles in its pictures.
    pub fn size(&self) -> (usize, usize) {
        (self.map().width, self.map().height)
    }

    /// The tile of those on which the recipe's (0,0) lies.
    pub fn origin(&self) -> (usize, usize) {
        if self.map().flight_map.is_some() { self.recipe.origin() } else { (0, 0) }
    }

    /// The finished map.
    pub fn picture(&self, overlays: Overlays) -> Picture {
        let Some(flight_map) = &self.map().flight_map else {
            return self.plate().picture(self.map(), overlays.names);
        };
        let own = game_art::own_tiles(self.map());
        let mut picture = game_art::picture(flight_map, &own, self.index == 0, overlays.winds);
        self.ring.world.iter().for_each(|world| fork_art::draw(&mut picture, world, self.index));
        if overlays.par {
            par_route::draw(&mut picture, &self.rides);
        }
        if overlays.names {
            name_tags::draw(&mut picture, self.map());
        }
        picture
    }

    /// How many steps ran to make its ground.
    pub fn step_count(&self) -> usize {
        match &self.map().flight_map {
            Some(finished) => self.landscape(&mut finished.clone()).steps_done(),
            None => {
                let mut cells = self.blank_cells();
                let mut terrain = Terrain::new(self.recipe, self.ring.seed, self.index, &mut cells);
                iter::from_fn(|| terrain.step()).count()
            }
        }
    }

    /// The ground after so many `steps`, and the name of the last of them.
    pub fn after(&self, steps: usize) -> (Picture, Option<&'static str>) {
        let Some(finished) = &self.map().flight_map else {
            let mut cells = self.blank_cells();
            let mut terrain = Terrain::new(self.recipe, self.ring.seed, self.index, &mut cells);
            let last = iter::from_fn(|| terrain.step()).take(steps).last();
            let map = RingMap::from_cells(self.scenario, self.recipe, &cells);
            return (self.plate().picture(&map, false), last);
        };
        // Starting from the finished map keeps its scenery where it will end up.
        let mut map = finished.clone();
        let mut landscaper = self.landscape(&mut map);
        landscaper.start_preview(self.ring.seed, self.index, landscaper.attempt(), steps);
        self.run(&mut landscaper, &mut map);
        (
            game_art::half_made(&map, &landscaper, self.scenario, self.index == 0),
            landscaper.last_step(),
        )
    }

    /// All that is known of the tile at (`x`, `y`) of the pictures, in short phrases.
    ///
    /// # Panics
    ///
    /// If that is off the map.
    pub fn describe(&self, x: usize, y: usize) -> Vec<String> {
        let (map, at) = (self.map(), y * self.map().width + x);
        let way = |wind: Option<Direction>| wind.map_or('–', Direction::letter);
        let mut phrases = vec![match map.flow[at] {
            Some(flow) => format!("{}, running {}", map.tile_name(x, y), flow.letter()),
            None => map.tile_name(x, y).to_owned(),
        }];
        phrases.extend(map.own_tile(x, y).map(|tile| format!("like {}", tile.like.name())));
        let town = map.towns.iter().find(|town| (town.x, town.y) == (x, y));
        phrases.extend(town.map(|town| town.name.clone()).filter(|name| !name.is_empty()));
        let (Some(flight_map), Some(spot)) = (&map.flight_map, Spot::new(x, y)) else {
            return phrases;
        };
        let town = flight_map.town_at(spot).map(|town| (self.index as u8, town as u8));
        if town == Some((TownId::HOME.map, TownId::HOME.town)) {
            phrases.push("home".to_owned());
        }
        if let Some(number) = flight_map.outposts.iter().position(|it| it.spot == spot) {
            let cue = Cue::outpost(self.index, number);
            phrases.extend(
                self.ring.world.iter().filter_map(|it| it.story.who(cue)).map(String::from),
            );
            phrases.push(flight_map.outposts[number].kind(flight_map).name().to_owned());
        }
        if map.weather[at] != Weather::Clear {
            phrases.push(map.weather[at].name().to_owned());
        }
        let [low, mid, high] = Layer::ALL.map(|layer| way(flight_map.wind(layer, spot)));
        phrases.push(format!("Low {low}, Mid {mid}, High {high}"));
        phrases.extend(self.round().into_iter().flat_map(|world| self.describe_round(world, spot)));
        let rides = self.rides.iter().filter(|ride| ride.from == spot);
        phrases.extend(rides.map(|ride| format!("par's step {} at {:?}", ride.number, ride.layer)));
        phrases
    }

    /// The map itself.
    pub fn map(&self) -> &'a RingMap {
        &self.ring.maps[self.index]
    }

    /// Its place in the ring.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The tiles of its pictures on which an outpost can be hit. Some rules have none.
    pub fn targets(&self) -> Vec<Spot> {
        let map = self.map().flight_map.as_ref().filter(|_| self.scenario.rules().has_airdrops);
        let ((left, top), recipe) = (self.origin(), self.recipe);
        let is_own = |spot: &Spot| {
            (left..left + recipe.width()).contains(&spot.x())
                && (top..top + recipe.height()).contains(&spot.y())
        };
        map.map_or_else(Vec::new, |map| worldgen::targets(map).spots().filter(is_own).collect())
    }

    /// What it offers and asks, if it is in a round.
    pub fn terms(&self) -> String {
        let terms = self.round().into_iter().flat_map(|world| fork_art::terms(world, self.index));
        Vec::from_iter(terms.filter(|words| !words.is_empty())).join(", ")
    }

    fn round(&self) -> Option<&'a FullWorld> {
        self.ring.world.as_deref().filter(|world| world.rules.is_round)
    }

    /// When the front covers `spot`, and where it leads if it is on the east edge.
    fn describe_round(&self, world: &FullWorld, spot: Spot) -> impl Iterator<Item = String> {
        let leg = self.index as u8;
        let next = usize::from(world.next_legs(leg)[Way::of(spot) as usize]) % world.maps.len();
        let front = world.front(leg).map(|it| format!("front at step {}", it.reaches(spot.x())));
        let way =
            (spot.x() + 1 == MAP_WIDTH).then(|| format!("leads to {}", world.maps[next].name));
        front.into_iter().chain(way)
    }

    fn plate(&self) -> Plate {
        let (width, height) = self.size();
        Plate::plain((width, height), TERRAIN_SIDE.max(2 * width.max(height)))
    }

    fn blank_cells(&self) -> Vec<Cell> {
        vec![Cell::BLANK; self.recipe.area()]
    }

    /// Makes the ground again in `map`, to learn which try worked and how long it was.
    fn landscape(&self, map: &mut Map) -> Landscaper {
        // It cannot fail, having made this map once.
        let made = flown_try::landscape(self.scenario, self.ring.seed, self.index, map);
        made.unwrap_or_else(|_| Landscaper::new())
    }

    /// It cannot fail, having made this map once.
    fn run(&self, landscaper: &mut Landscaper, map: &mut Map) {
        let mut advance = || landscaper.advance(self.scenario, map, &mut Budget::unlimited());
        while advance() == Ok(Status::Working) {}
    }
}

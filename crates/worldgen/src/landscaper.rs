//! Makes the ground of one flight map.

use rules::{MAP_HEIGHT, MAP_WIDTH, MAX_TOWNS, Map, Spot, Tile, TileSet, Town, TownId};

use crate::error::{Position, Unflyable};
use crate::recipe::{Address, Edge, Interpreter, MAX_PARTS, OwnCells, Size, Step};
use crate::{Budget, Cell, Recipe, Scenario, ScenarioError, Status, price};

/// How often a recipe is run for one seed before it is given up.
pub(crate) const MAX_TRIES: u8 = 32;

/// Runs a recipe, centres the result on a flight map, and tries again if it cannot be flown.
pub struct Landscaper {
    cells: [Cell; MAP_WIDTH * MAP_HEIGHT],
    interpreter: Interpreter,
    seed: u32,
    map_index: usize,
    attempt: u8,
    /// The try with which it started.
    first_attempt: u8,
    /// For a preview, the number of steps to stop after.
    preview_steps: Option<usize>,
    /// Whether the try in hand has its cells wiped. That waits for the scenario, which may fix the seed.
    has_begun: bool,
    /// Once its ground is in the map, how many of the scenario's addresses have been checked.
    addresses_checked: Option<usize>,
    is_done: bool,
    /// The number of the address that the scenario gives to each town's letter.
    pub(crate) addresses: [Option<u8>; MAX_TOWNS],
    /// The entry of each step that gave words or a parcel to a town, with that town's tile.
    pub(crate) parts: heapless::Vec<(Spot, u8), MAX_PARTS, u8>,
    /// The recipe's size, which `relief` needs.
    size: Size,
}

impl Landscaper {
    /// A landscaper with nothing to do.
    pub const fn new() -> Self {
        Self {
            cells: [Cell::BLANK; MAP_WIDTH * MAP_HEIGHT],
            interpreter: Interpreter::new(),
            seed: 0,
            map_index: 0,
            attempt: 0,
            first_attempt: 0,
            preview_steps: None,
            has_begun: false,
            addresses_checked: None,
            is_done: false,
            addresses: [None; _],
            parts: heapless::Vec::new(),
            size: Size::NONE,
        }
    }

    /// Prepares to make map number `map_index` of the world `seed`.
    pub fn start(&mut self, seed: u32, map_index: usize) {
        self.start_at(seed, map_index, 0);
    }

    /// The same, but from the try `attempt` on.
    pub fn start_at(&mut self, seed: u32, map_index: usize, attempt: u8) {
        (self.seed, self.map_index, self.preview_steps) = (seed, map_index, None);
        self.first_attempt = attempt;
        self.begin_attempt(attempt);
    }

    /// Prepares to show a map of the world `seed` as it stood after `steps` steps of the try `attempt`.
    ///
    /// [`Self::advance`] then checks nothing, and leaves blank tiles blank.
    pub fn start_preview(&mut self, seed: u32, map_index: usize, attempt: u8, steps: usize) {
        (self.seed, self.map_index, self.preview_steps) = (seed, map_index, Some(steps));
        self.begin_attempt(attempt);
    }

    /// Lets a preview run on to `steps` steps, unless it was asked for more. Tells whether it will.
    pub fn extend_preview(&mut self, steps: usize) -> bool {
        let is_ahead = self.preview_steps.is_some_and(|earlier| earlier <= steps);
        if is_ahead {
            (self.preview_steps, self.addresses_checked, self.is_done) = (Some(steps), None, false);
        }
        is_ahead
    }

    /// Works on the map. On `Done` it has set the recipe's name, the tiles, the flow and the towns
    /// of `map`; a town's name is empty unless the scenario gave one.
    ///
    /// It fails if no try gives a flyable map, or if the scenario has no such map for flying.
    pub fn advance(
        &mut self,
        scenario: &Scenario,
        map: &mut Map,
        budget: &mut Budget,
    ) -> Result<Status, ScenarioError> {
        let number = scenario.order(self.seed).get(self.map_index).copied();
        let recipe = scenario.flight_recipe(number)?;
        self.size = recipe.size;
        while !self.is_done {
            if !core::mem::replace(&mut self.has_begun, true) {
                let seed = scenario.seed_for(self.seed);
                self.cells.fill(Cell::BLANK);
                self.interpreter.start(seed, self.map_index, self.attempt);
            }
            let steps = self.preview_steps.unwrap_or(usize::MAX);
            let status = self.interpreter.advance(recipe, &mut self.cells, steps, budget);
            if status == Status::Working || !budget.remains() {
                return Ok(Status::Working);
            }
            let fault = match self.addresses_checked {
                None => {
                    budget.spend(price::MAP_PASS);
                    self.copy_to_map(scenario, recipe, map)
                }
                Some(count) => {
                    let address = &scenario.town_names.addresses[count];
                    let is_for_here = address.destination == number;
                    budget.spend(if is_for_here { price::NAME } else { price::STEP });
                    is_for_here.then(|| misaddressed(address, map)).flatten()
                }
            };
            let checked = self.addresses_checked.map_or(0, |count| count + 1);
            match fault {
                None if checked < scenario.town_names.addresses.len() => {
                    self.addresses_checked = Some(checked);
                }
                Some((position, fault)) if self.preview_steps.is_none() => {
                    if self.attempt + 1 == self.first_attempt + MAX_TRIES {
                        return Err(recipe.unflyable(position, fault, Some(MAX_TRIES)));
                    }
                    self.begin_attempt(self.attempt + 1);
                }
                _ => self.is_done = true,
            }
        }
        Ok(Status::Done)
    }

    /// The try in progress, or the one that worked, from 0.
    pub const fn attempt(&self) -> u8 {
        self.attempt
    }

    /// How many steps of the latest try have finished.
    pub const fn steps_done(&self) -> usize {
        if self.has_begun { self.interpreter.finished } else { 0 }
    }

    /// The element name of the step that finished last.
    pub fn last_step(&self) -> Option<&'static str> {
        self.interpreter.last_name.filter(|_| self.has_begun)
    }

    /// The height field at `spot`, which is 0 where no stamp has raised it.
    pub fn relief(&self, spot: Spot) -> u8 {
        let ((left, top), width) = (self.size.origin(), usize::from(self.size.width));
        let (x, y) = (spot.x().wrapping_sub(left), spot.y().wrapping_sub(top));
        let is_inside = self.has_begun && x < width && y < self.size.height.into();
        if is_inside { self.cells[y * width + x].relief() } else { 0 }
    }

    /// Each tile of the `map` that it has made which is one of the scenario's own, with its place in
    /// [`Scenario::own_tiles`]. The map itself has the tile that this is like.
    pub fn own_tiles<'a>(
        &'a self,
        scenario: &Scenario,
        map: &'a Map,
    ) -> impl Iterator<Item = (Spot, usize)> + use<'a> {
        self.own_cells(scenario).on(map).map(|(spot, cover)| (spot, usize::from(cover.own) - 1))
    }

    pub(crate) fn own_cells(&self, scenario: &Scenario) -> OwnCells<'_> {
        OwnCells::new(&self.cells, self.size, scenario.own_tiles())
    }

    fn begin_attempt(&mut self, attempt: u8) {
        (self.attempt, self.has_begun, self.is_done) = (attempt, false, false);
        self.addresses_checked = None;
    }

    /// Copies the cells into `map`, and returns the first reason why it cannot be flown.
    fn copy_to_map(
        &mut self,
        scenario: &Scenario,
        recipe: &Recipe,
        map: &mut Map,
    ) -> Option<(Position, Unflyable)> {
        let is_preview = self.preview_steps.is_some();
        let position_of = |entry| recipe.position_of(entry);
        let mut fault = (self.interpreter.notes.homeless_town)
            .map(|(entry, fault)| (position_of(entry), fault));
        let mut towns = heapless::Vec::<(&Cell, Spot), MAX_TOWNS>::new();
        map.tiles.as_flattened_mut().fill(Tile::Ocean);
        map.flow.as_flattened_mut().fill(None);
        let (left, top) = recipe.size.origin();
        for (y, row) in self.cells.chunks_exact(recipe.width()).take(recipe.height()).enumerate() {
            let (tiles, flow) = (&mut map.tiles[top + y][left..], &mut map.flow[top + y][left..]);
            for (x, ((cell, tile), flow)) in row.iter().zip(tiles).zip(flow).enumerate() {
                if cell.tile != Tile::Blank || is_preview {
                    (*tile, *flow) = (cell.tile, cell.flow());
                }
                if cell.tile != Tile::Town || fault.is_some() && !is_preview {
                    continue;
                }
                let problem = match recipe.size.inland_spot(x, y) {
                    Some(spot) => {
                        let turn = towns.partition_point(|town| town.0.turn <= cell.turn);
                        (towns.insert(turn, (cell, spot)).err()).map(|_| Unflyable::TooManyTowns)
                    }
                    None => Some(Unflyable::TownOnEdge { x: x as u16, y: y as u16 }),
                };
                fault = fault.or(problem.map(|problem| (position_of(cell.founder), problem)));
            }
        }
        if !is_preview && recipe.edge != Edge::Land {
            flood_outer_ring(map, &recipe.drawn_edge);
        }
        map.recipe_name.clone_from(&recipe.name);
        map.towns.clear();
        self.addresses = [None; _];
        map.towns.extend(towns.iter().zip(&mut self.addresses).map(|(&(cell, spot), address)| {
            let founder = recipe.step(cell.founder);
            *address = founder.as_ref().and_then(Step::address);
            let number = founder.and_then(Step::town_name);
            let name = number.map(|it| scenario.town_names.names[usize::from(it)].name.clone());
            Town { name: name.unwrap_or_default(), ..Town::new(spot) }
        }));
        self.parts.clear();
        for part in self.interpreter.notes.parts.iter().filter(|part| part.stands(&self.cells)) {
            let (cell, width) = (part.cell as usize, recipe.width());
            let spot = recipe.size.spot(cell % width, cell / width);
            self.parts.extend(spot.map(|spot| (spot, part.entry)));
        }
        let no_town = towns.is_empty().then_some((recipe.position, Unflyable::NoTown));
        fault.or(no_town).or_else(|| self.address_local_letters(scenario, map))
    }

    /// Addresses the letters that are written for towns of `map` itself, since par must be ordered
    /// by those. It returns the fault of one that is for its own sender.
    fn address_local_letters(
        &self,
        scenario: &Scenario,
        map: &mut Map,
    ) -> Option<(Position, Unflyable)> {
        for (sender, number) in self.addresses.into_iter().enumerate() {
            if let Some(address) = number.map(|it| &scenario.town_names.addresses[usize::from(it)])
                && address.destination == Some(address.to.map)
                && let Some(town) = map.towns.iter().position(|town| address.is_for(&town.name))
            {
                let to = TownId { map: self.map_index as u8, town: town as u8 };
                if town == sender && to != TownId::HOME {
                    return Some((address.to.position, Unflyable::AddressedToItself));
                }
                map.towns[sender].letter_to = rules::Address::Town(to);
            }
        }
        None
    }
}

impl Default for Landscaper {
    fn default() -> Self {
        Self::new()
    }
}

/// Why `map`, which `address` is meant for, cannot take it.
fn misaddressed(address: &Address, map: &Map) -> Option<(Position, Unflyable)> {
    let is_for = |town: &Town| address.is_for(&town.name);
    let fault = if map.towns.iter().filter(|town| is_for(town)).count() != 1 {
        Unflyable::NoAddressee
    } else if address.destination == Some(0) && address.to.map > 0 && !is_for(&map.towns[0]) {
        Unflyable::AddresseeNotHome
    } else {
        return None;
    };
    Some((address.to.position, fault))
}

/// Makes ocean of the outer ring, but for the tiles that are `kept`.
fn flood_outer_ring(map: &mut Map, kept: &TileSet) {
    let rows = (0..MAP_WIDTH).flat_map(|x| [(x, 0), (x, MAP_HEIGHT - 1)]);
    let columns = (0..MAP_HEIGHT).flat_map(|y| [(0, y), (MAP_WIDTH - 1, y)]);
    for (x, y) in rows.chain(columns) {
        if Spot::new(x, y).is_some_and(|spot| !kept.contains(spot)) {
            (map.tiles[y][x], map.flow[y][x]) = (Tile::Ocean, None);
        }
    }
}

//! The names that a scenario gives to its towns, and those that it addresses letters to.

use rules::{MAX_MAPS, MAX_TOWNS, Name};

use crate::error::{Position, ScenarioError};
use crate::xml::Value;

/// Enough to name six towns on every map of the longest file.
const MAX_NAMES: usize = 240;

/// Gives a `town` step the numbers of its name and its address.
pub(crate) trait NameList {
    /// Adds the name in `value`, unless it is empty, and returns its number.
    fn add_name(&mut self, value: Value, map: u8) -> Result<Option<u8>, ScenarioError>;
    /// Adds the address in `value`, unless it is empty, and returns its number.
    fn add_address(&mut self, value: Value, map: u8) -> Result<Option<u8>, ScenarioError>;
}

/// A scenario's lists of names and of addresses. A `town` step holds numbers in them.
#[derive(Clone, Debug)]
pub(crate) struct TownNames {
    pub names: heapless::Vec<Mention, MAX_NAMES>,
    pub addresses: heapless::Vec<Address, { MAX_MAPS * MAX_TOWNS }>,
}

/// A town's name, where the file has it.
#[derive(Clone, Debug)]
pub(crate) struct Mention {
    pub name: Name,
    pub position: Position,
    /// The number in the file of the map whose step has it.
    pub map: u8,
}

/// What a `to` says.
#[derive(Clone, Debug)]
pub(crate) struct Address {
    pub to: Mention,
    /// The number in the file of the map that has that town, once it is known. It stays `None` for
    /// the plain word "home".
    pub destination: Option<u8>,
}

impl TownNames {
    pub const fn new() -> Self {
        Self { names: heapless::Vec::new(), addresses: heapless::Vec::new() }
    }

    /// Forgets what was added for map number `map` and those after it.
    pub fn forget_from(&mut self, map: u8) {
        self.names.truncate(self.names.partition_point(|name| name.map < map));
        self.addresses.truncate(self.addresses.partition_point(|address| address.to.map < map));
    }
}

impl NameList for TownNames {
    fn add_name(&mut self, value: Value, map: u8) -> Result<Option<u8>, ScenarioError> {
        add(&mut self.names, Mention::of(value, map), value, "named towns in a scenario")
    }

    fn add_address(&mut self, value: Value, map: u8) -> Result<Option<u8>, ScenarioError> {
        let address = Mention::of(value, map).map(|to| Address { to, destination: None });
        add(&mut self.addresses, address, value, "addressed letters in a scenario")
    }
}

impl Mention {
    fn of(value: Value, map: u8) -> Option<Self> {
        value.name().map(|name| Self { name, position: value.position, map })
    }
}

impl Address {
    /// Whether it is for a town called `name`.
    pub fn is_for(&self, name: &str) -> bool {
        self.to.name.eq_ignore_ascii_case(name)
    }
}

fn add<T, const N: usize>(
    list: &mut heapless::Vec<T, N>,
    item: Option<T>,
    value: Value,
    what: &'static str,
) -> Result<Option<u8>, ScenarioError> {
    let number = list.len() as u8;
    let push =
        |item| list.push(item).map(|()| number).map_err(|_| value.position.too_many(N, what));
    item.map(push).transpose()
}

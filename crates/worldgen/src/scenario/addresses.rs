//! Checks that each `to` names a town that its letter can reach, and finds that town in a world.

use rules::{FullWorld, TownId};

use super::Scenario;
use crate::error::{ScenarioError, ScenarioFault, meant, shortened};

impl Scenario {
    /// Finds which map has the town for address number `number`. The whole file must be read.
    pub(super) fn resolve_address(&mut self, number: usize) -> Result<(), ScenarioError> {
        let address = &self.town_names.addresses[number];
        let mut towns = self.town_names.names.iter();
        if towns.clone().any(|town| town.map == address.to.map && address.is_for(&town.name)) {
            self.town_names.addresses[number].destination = Some(address.to.map);
            return Ok(());
        }
        let destination = towns.find(|town| address.is_for(&town.name)).map(|town| town.map);
        let fault = match destination {
            None if address.is_for("home") => return Ok(()),
            None if let Some(name) = self.town_like(&address.to.name) => {
                let [written, meant] = [address.to.name.as_str(), name].map(shortened);
                let fault = ScenarioFault::MisspeltTown { written, meant };
                return Err(address.to.position.error(fault));
            }
            None => "is not the name of any town, so no letter can go to it",
            Some(map) if towns.any(|town| town.map != map && address.is_for(&town.name)) => {
                "is the name of towns on several maps, so no letter can go to it"
            }
            Some(map) if self.is_forked(map) => {
                "is in a fork that may not be taken, so no letter can go to it"
            }
            Some(map) if self.shuffles.hold(map) => {
                "is on a shuffled map, so no letter can go to it"
            }
            Some(map) if map > 0 && map < address.to.map => {
                "is on an earlier map and is not home, so this letter cannot go to it"
            }
            Some(_) => {
                self.town_names.addresses[number].destination = destination;
                return Ok(());
            }
        };
        Err(address
            .to
            .position
            .error(ScenarioFault::Named { name: address.to.name.clone(), fault }))
    }

    /// The name of a town of which `word` may be a slip.
    fn town_like(&self, word: &str) -> Option<&str> {
        self.town_names.names.iter().find_map(|town| meant(word, &[town.name.as_str()]))
    }

    /// The town of `world` that address number `number` is for. The ring is in this `order`.
    pub(crate) fn addressee(&self, number: u8, order: &[u8], world: &FullWorld) -> TownId {
        let address = &self.town_names.addresses[usize::from(number)];
        let found =
            order.iter().position(|&map| Some(map) == address.destination).and_then(|map| {
                let town =
                    world.maps[map].towns.iter().position(|town| address.is_for(&town.name))?;
                Some(TownId { map: map as u8, town: town as u8 })
            });
        found.unwrap_or(TownId::HOME)
    }
}

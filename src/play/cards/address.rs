//! The line that says where mail is bound.

use rules::{Address, TownId};

use super::TEXT_WIDTH;
use crate::play::data::VoyageData;
use crate::ui::{self, Text, counted, text};

/// Where a new letter goes, as seen from the town that gave it.
pub fn line(address: Address, data: &VoyageData) -> Text {
    let Address::Town(address) = address else {
        return text!("✉ To any town on the next map.");
    };
    let place = data.voyage.balloon.place;
    let (world, stages) = (data.world, data.world.stages());
    let away = (world.stage(address.map) + stages - world.stage(place.leg) % stages) % stages;
    let whereabouts = match away {
        _ if address == TownId::HOME => Whereabouts::Home,
        0 => Whereabouts::ThisMap,
        _ if place.is_homecoming(data.world) => Whereabouts::Behind,
        _ => Whereabouts::MapsEast(away as u32),
    };
    whereabouts.of(data.world.town(address).map_or("", |town| &town.name))
}

#[derive(Clone, Copy)]
enum Whereabouts {
    Home,
    ThisMap,
    Behind,
    MapsEast(u32),
}

impl Whereabouts {
    /// The line on the postcard, which is brief so that only a map maker's long name is ever cut.
    fn of(self, name: &str) -> Text {
        let words = match self {
            Self::Home => text!(", your home."),
            Self::ThisMap => text!(", on this map."),
            Self::Behind => text!(", far behind."),
            Self::MapsEast(maps) => text!(", {} east.", counted(maps, "map")),
        };
        ui::around_name("✉ To ", name, &words, TEXT_WIDTH)
    }
}

#[cfg(test)]
mod tests {
    use rules::MAX_MAPS;

    use super::Whereabouts::*;

    #[test]
    fn the_longest_generated_names_are_addressed_in_full() {
        let eastward = (1..MAX_MAPS as u32).map(MapsEast);
        for whereabouts in [Home, ThisMap, Behind].into_iter().chain(eastward) {
            for name in ["Willowhaven", "Wanderhaven", "Mallowhaven", "Nutmeg Quay"] {
                let line = whereabouts.of(name);
                assert!(line.contains(name), "{line}");
            }
        }
    }
}

//! A bird that saves a landing.

use super::Row;
use super::helm::Manoeuvre;

const RANGE: usize = 3;

pub const ROW: Row = Row {
    name: "Pigeon",
    about: "Twice a map, swap mail with a town up to three tiles away. It will even lift an anvil.",
    price: 70,
    uses: Some(2),
    manoeuvre: Some(|helm, town| {
        let tiles = helm.map.towns.get(town)?.spot.tiles_to(helm.at.spot);
        (usize::from(helm.is_landed)..=RANGE).contains(&tiles).then_some(Manoeuvre::Serve(town))
    }),
    ..Row::PLAIN
};

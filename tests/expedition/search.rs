//! A plain search for a flight that keeps a parcel's rule. It restates the rules, and shares only
//! `Map::fly_with` with the generator.

use std::collections::{HashMap, VecDeque};

use rules::{Carried, Conditions, FullWorld, Layer, Move, ParcelKind, Place, TownId};

/// The settings of a shortest flight that takes off `from` a town with `carried` alone, and lands
/// at its address with it whole.
pub fn delivery(world: &FullWorld, from: Place, carried: Carried) -> Option<Vec<Layer>> {
    let kind = carried.parcel.kind;
    let address = carried.to.town().expect("an expedition's mail is for a town");
    let is_onward = address.map != carried.from.map || address == TownId::HOME;
    let last_leg = from.leg + u8::from(is_onward);
    let mut most_fuel = HashMap::new();
    let mut flights = VecDeque::from([(from, i32::from(world.tank), Vec::new())]);
    while let Some((place, fuel, settings)) = flights.pop_front() {
        let map = place.map(world);
        let conditions = Conditions { is_east_open: !place.is_homecoming(world), is_heavy: false };
        for setting in Layer::ALL.into_iter().filter(|&it| !settings.is_empty() || it == Layer::Mid)
        {
            let step = map.fly_with(conditions, place.aloft, setting);
            let longer = || [&settings[..], &[setting]].concat();
            let Move::Ride { to, fuel: burnt, crosses, .. } = step else {
                if place.town(world) == Some(address) {
                    return Some(longer());
                }
                continue;
            };
            let climbs = to.layer > place.aloft.layer && burnt > 0;
            let left = fuel - i32::from(burnt) - 2 * i32::from(kind == ParcelKind::Anvil && climbs);
            let is_spoiled = match kind {
                ParcelKind::Orchids => to.layer == Layer::High,
                ParcelKind::Sugar => to.layer == Layer::Low && map.tile(place.aloft.spot).is_wet(),
                _ => false,
            };
            let next = Place { leg: place.leg + u8::from(crosses), aloft: to };
            let most = most_fuel.entry(next).or_insert(0);
            if left > *most && !is_spoiled && next.leg <= last_leg {
                *most = left;
                flights.push_back((next, left, longer()));
            }
        }
    }
    None
}

//! An expedition's section: each map's parcels and outposts and their fates, then the basket.

use rules::{
    Accuracy, Airdrops, Aloft, Carried, FullWorld, Layer, MAX_PARCELS_ABOARD, Mail, Outpost,
    Packet, Parcel, ParcelKind, TownId, Voyage,
};

use super::voyage::towns_whose;
use super::{Malformed, Reader, Writer, numbered, require};

const ACCURACIES: [Accuracy; 3] = [Accuracy::Miss, Accuracy::Near, Accuracy::Hit];

pub(super) fn write(
    writer: &mut Writer,
    world: &FullWorld,
    voyage: &Voyage,
) -> Result<(), Malformed> {
    let airdrops = &voyage.airdrops;
    for (index, map) in world.maps.iter().enumerate() {
        for town in &map.towns {
            let bytes = town.parcel.map(|it| [1 + it.kind as u8, it.steps, it.par_takes.into()]);
            writer.block(3)?.copy_from_slice(&bytes.unwrap_or_default());
        }
        for fate in [Mail::ParcelArrived, Mail::ParcelSpoiled] {
            writer.put(towns_whose(voyage, index, |mail| mail == fate))?;
        }
        writer.put((map.outposts.len() as u8, airdrops.dropped[index]))?;
        for (Outpost { spot, par_step }, served) in map.outposts.iter().zip(airdrops.served[index])
        {
            writer.put((spot.x() as u8, spot.y() as u8, *par_step, served as u8))?;
        }
    }
    writer.put(voyage.is_choosing)?;
    for place in voyage.balloon.basket.places {
        // A parcel is stored with the lowest byte of the calendar's steps when it was taken.
        let taken = |carried: Carried| (voyage.steps as u8).wrapping_sub(carried.age);
        writer.put(place.map(|carried| (carried.from.map, carried.from.town, taken(carried))))?;
    }
    writer.put(airdrops.falling.map(|Packet { from: Aloft { spot, layer }, steps }| {
        (spot.x() as u8, spot.y() as u8, layer as u8, steps)
    }))
}

/// Adds the parcels and outposts to a `world` and a `voyage` that have none.
pub(super) fn read(
    reader: &mut Reader,
    world: &mut FullWorld,
    voyage: &mut Voyage,
) -> Result<(), Malformed> {
    let airdrops = &mut voyage.airdrops;
    for (index, map) in world.maps.iter_mut().enumerate() {
        for town in &mut map.towns {
            town.parcel = read_parcel(reader)?;
        }
        for fate in [Mail::ParcelArrived, Mail::ParcelSpoiled] {
            let senders: u8 = reader.take()?;
            for town in (0..8).filter(|town| senders >> town & 1 != 0) {
                require(map.towns.get(usize::from(town)).is_some_and(|it| it.parcel.is_some()))?;
                let mail = &mut voyage.mail[TownId { map: index as u8, town }];
                require(core::mem::replace(mail, fate) == Mail::LetterArrived)?;
            }
        }
        let (outposts, dropped): (u8, u8) = reader.take()?;
        for number in 0..usize::from(outposts) {
            let outpost = Outpost { spot: reader.spot()?, par_step: reader.take()? };
            require(map.town_at(outpost.spot).is_none() && map.outposts.push(outpost).is_ok())?;
            airdrops.served[index][number] = reader.one_of(&ACCURACIES)?;
        }
        require((served(airdrops, index)..=outposts).contains(&dropped))?;
        airdrops.dropped[index] = dropped;
    }
    voyage.is_choosing = reader.take()?;
    require(!voyage.is_choosing || voyage.balloon.is_landed && !voyage.is_over)?;
    let in_the_bag =
        |sender| Carried::offered_by(sender, world).filter(|_| voyage.mail[sender] == Mail::Aboard);
    let balloon = &mut voyage.balloon;
    for place in 0..MAX_PARCELS_ABOARD {
        if let Some((map, town, taken)) = reader.take()? {
            let carried = in_the_bag(TownId { map, town }).ok_or(Malformed)?;
            require(balloon.basket.parcels().all(|other| other.from != carried.from))?;
            let age = (voyage.steps as u8).wrapping_sub(taken).min(Parcel::MOST_STEPS);
            balloon.basket.places[place] = Some(Carried { age, ..carried });
        }
    }
    require(!voyage.is_choosing || balloon.place.town(world).and_then(in_the_bag).is_some())?;
    if reader.take()? {
        let map = balloon.place.map_index(world);
        require(!balloon.is_landed && served(airdrops, map) < airdrops.dropped[map])?;
        let from = Aloft { spot: reader.spot()?, layer: reader.one_of(&Layer::ALL)? };
        let steps: u8 = reader.take()?;
        require(
            from.layer != Layer::Low && usize::from(steps) < world.maps[map].descent(from).len(),
        )?;
        airdrops.falling = Some(Packet { from, steps });
    }
    reader.finish()
}

fn read_parcel(reader: &mut Reader) -> Result<Option<Parcel>, Malformed> {
    let (kind, steps, par_takes): (u8, u8, bool) = reader.take()?;
    require(steps <= Parcel::MOST_STEPS)?;
    let kind = kind.checked_sub(1).map(|number| numbered(&ParcelKind::ALL, number)).transpose()?;
    Ok(kind.map(|kind| Parcel { kind, steps, par_takes }))
}

/// How many outposts of map number `map` have had a packet.
fn served(airdrops: &Airdrops, map: usize) -> u8 {
    airdrops.served[map].iter().filter(|&&accuracy| accuracy != Accuracy::Miss).count() as u8
}

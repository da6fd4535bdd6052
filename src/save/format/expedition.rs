//! An expedition's section: each map's parcels and outposts and their fates, then the basket.

use worldgen::{Aloft, FullWorld, Layer, MapAdditions, Outpost, Parcel, ParcelKind, TownId, World};

use super::{Malformed, Reader, Writer, numbered, require};
use crate::voyage::{Accuracy, Airdrops, Basket, FullVoyage, Packet, Phase, Voyage};

pub(super) fn write(
    writer: &mut Writer,
    world: &FullWorld,
    FullVoyage { basket, airdrops, .. }: &FullVoyage,
) -> Result<(), Malformed> {
    for (index, map) in world.maps.iter().enumerate() {
        let MapAdditions { parcels, outposts, .. } = world.additions(index);
        for parcel in &parcels[..map.towns.len()] {
            let bytes = parcel.map(|it| [1 + it.kind as u8, it.steps, it.par_takes.into()]);
            writer.block(3)?.copy_from_slice(&bytes.unwrap_or_default());
        }
        writer.put((basket.arrived[index], basket.spoiled[index]))?;
        writer.put((outposts.len() as u8, airdrops.dropped[index]))?;
        for (Outpost { spot, par_step, .. }, served) in outposts.iter().zip(airdrops.served[index])
        {
            writer.put((spot.x() as u8, spot.y() as u8, *par_step, served as u8))?;
        }
    }
    writer.put(basket.is_choosing)?;
    for place in basket.places {
        writer.put(place.map(|(sender, taken)| (sender.map, sender.town, taken)))?;
    }
    writer.put(airdrops.falling.map(|Packet { from: Aloft { spot, layer }, steps }| {
        (spot.x() as u8, spot.y() as u8, layer as u8, steps)
    }))
}

/// Fills in `additions`, `basket` and `airdrops`, which must be empty.
pub(super) fn read(
    reader: &mut Reader,
    (world, additions): (&World, &mut [MapAdditions]),
    voyage: &Voyage,
    (basket, airdrops): (&mut Basket, &mut Airdrops),
) -> Result<(), Malformed> {
    for (index, (map, added)) in world.maps.iter().zip(&mut *additions).enumerate() {
        for parcel in &mut added.parcels[..map.towns.len()] {
            *parcel = read_parcel(reader)?;
        }
        let offered = added.parcels.iter().rfold(0, |bits, it| bits << 1 | u8::from(it.is_some()));
        let (arrived, spoiled, outposts, dropped): (u8, u8, u8, u8) = reader.take()?;
        let out_of_the_bag = offered & voyage.mail.delivered[index];
        require(arrived & spoiled == 0 && (arrived | spoiled) & !out_of_the_bag == 0)?;
        (basket.arrived[index], basket.spoiled[index]) = (arrived, spoiled);
        for number in 0..usize::from(outposts) {
            let outpost = Outpost::new(reader.spot()?, reader.take()?);
            require(map.town_at(outpost.spot).is_none() && added.outposts.push(outpost).is_ok())?;
            airdrops.served[index][number] = reader.one_of(&Accuracy::ALL)?;
        }
        require((served(airdrops, index)..=outposts).contains(&dropped))?;
        airdrops.dropped[index] = dropped;
    }
    basket.is_choosing = reader.take()?;
    require(!basket.is_choosing || voyage.phase == Phase::Landed)?;
    let is_in_the_bag = |TownId { map, town }: TownId| {
        let map = usize::from(map);
        additions[map].parcels[usize::from(town)].is_some()
            && voyage.mail.collected[map] & !voyage.mail.delivered[map] & 1 << town != 0
    };
    for place in 0..basket.places.len() {
        if let Some((map, town, taken)) = reader.take()? {
            let sender = TownId { map, town };
            let is_new = basket.places.iter().flatten().all(|&(other, _)| other != sender);
            require(is_new && world.town(sender).is_some() && is_in_the_bag(sender))?;
            basket.places[place] = Some((sender, taken));
        }
    }
    if basket.is_choosing {
        require(voyage.place.town(world).is_some_and(is_in_the_bag))?;
    }
    if reader.take()? {
        let map = voyage.place.map_index(world);
        require(voyage.phase == Phase::Flying && served(airdrops, map) < airdrops.dropped[map])?;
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
    let kind = kind.checked_sub(1).map(|number| numbered(ParcelKind::ALL, number)).transpose()?;
    Ok(kind.map(|kind| Parcel::new(kind, steps, par_takes)))
}

/// How many outposts of map number `map` have had a packet.
fn served(airdrops: &Airdrops, map: usize) -> u8 {
    airdrops.served[map].iter().filter(|&&accuracy| accuracy != Accuracy::Miss).count() as u8
}

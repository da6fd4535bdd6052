//! A voyage as a file holds it, after its world: its figures, each map's mail and chart, the track.

use worldgen::{Aloft, Layer, TileSet, TownId, World};

use super::{Malformed, Reader, Writer, require};
use crate::save::Cockpit;
use crate::voyage::{Mailbag, Phase, Place, Voyage};

/// The end of day 99,999. A later step is read as this one, so that sums and labels have a bound.
const LAST_STEP: u32 = 999_990;

pub(super) fn write(
    writer: &mut Writer,
    world: &World,
    voyage: &Voyage,
    Cockpit { setting, daily }: Cockpit,
) -> Result<(), Malformed> {
    for Place { leg, aloft } in [voyage.place, voyage.haven] {
        writer.put((leg, aloft.spot.x() as u8, aloft.spot.y() as u8, aloft.layer as u8))?;
    }
    writer.put((voyage.phase as u8, voyage.fuel, voyage.steps, voyage.tows, voyage.relaxed))?;
    writer.put((setting as u8, daily))?;
    for map in 0..world.maps.len() {
        writer.put((voyage.mail.collected[map], voyage.mail.delivered[map]))?;
        voyage.chart.learned[map].iter().try_for_each(|set| writer.set(set))?;
    }
    voyage.track.legs[..=world.maps.len()].iter().flatten().try_for_each(|set| writer.set(set))
}

pub(super) fn read(
    reader: &mut Reader,
    world: &World,
    voyage: &mut Voyage,
) -> Result<Cockpit, Malformed> {
    voyage.place = read_place(reader, world)?;
    voyage.haven = read_place(reader, world)?;
    voyage.phase = reader.one_of(&[Phase::Landed, Phase::Flying, Phase::Home])?;
    voyage.fuel = reader.take()?;
    voyage.steps = LAST_STEP.min(reader.take()?);
    (voyage.tows, voyage.relaxed) = reader.take()?;
    let cockpit = Cockpit { setting: reader.one_of(&Layer::ALL)?, daily: reader.take()? };
    require(is_possible(world, voyage))?;

    voyage.mail = Mailbag::EMPTY;
    voyage.chart.learned.fill([TileSet::EMPTY; 2]);
    for (index, map) in world.maps.iter().enumerate() {
        let (collected, delivered): (u8, u8) = reader.take()?;
        require(collected >> map.towns.len() == 0 && delivered & !collected == 0)?;
        (voyage.mail.collected[index], voyage.mail.delivered[index]) = (collected, delivered);
        voyage.chart.learned[index] = [reader.set()?, reader.set()?];
    }
    voyage.track.clear();
    for leg in &mut voyage.track.legs[..=world.maps.len()] {
        *leg = [reader.set()?, reader.set()?];
    }
    Ok(cockpit)
}

/// Whether the rules could have left the balloon like this.
fn is_possible(world: &World, voyage: &Voyage) -> bool {
    let (place, haven) = (voyage.place, voyage.haven);
    let fits_phase = match voyage.phase {
        Phase::Flying => haven.leg <= place.leg,
        Phase::Landed => place == haven,
        Phase::Home => {
            place == haven && place.is_homecoming(world) && place.town(world) == Some(TownId::HOME)
        }
    };
    fits_phase
        && haven.town(world).is_some()
        && haven.aloft.layer == Layer::Low
        && voyage.fuel <= world.tank
}

fn read_place(reader: &mut Reader, world: &World) -> Result<Place, Malformed> {
    let leg: u8 = reader.take()?;
    require(usize::from(leg) <= world.maps.len())?;
    Ok(Place { leg, aloft: Aloft { spot: reader.spot()?, layer: reader.one_of(&Layer::ALL)? } })
}

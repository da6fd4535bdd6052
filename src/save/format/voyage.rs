//! A voyage as a file holds it, after its world: its figures, each map's mail and chart, the track.

use rules::{
    Airdrops, Aloft, Basket, FullWorld, Layer, MAX_TOWNS, Mail, Mailbag, Place, TileSet, TownId,
    Voyage,
};

use super::{Malformed, Reader, Writer, require};
use crate::save::Cockpit;

/// The end of day 99,999. A later step is read as this one, so that sums and labels have a bound.
const LAST_STEP: u32 = 999_990;

pub(super) fn write(
    writer: &mut Writer,
    world: &FullWorld,
    voyage: &Voyage,
    Cockpit { setting, daily }: Cockpit,
) -> Result<(), Malformed> {
    for Place { leg, aloft } in [voyage.balloon.place, voyage.haven] {
        writer.put((leg, aloft.spot.x() as u8, aloft.spot.y() as u8, aloft.layer as u8))?;
    }
    let phase = if voyage.is_over { 2 } else { u8::from(!voyage.balloon.is_landed) };
    writer.put((phase, voyage.balloon.fuel, voyage.steps, voyage.tows, voyage.relaxed))?;
    writer.put((setting as u8, daily))?;
    for map in 0..world.maps.len() {
        let collected = towns_whose(voyage, map, |mail| mail != Mail::Waiting);
        let settled =
            towns_whose(voyage, map, |mail| !matches!(mail, Mail::Waiting | Mail::Aboard));
        writer.put((collected, settled))?;
        voyage.chart.learned[map].iter().try_for_each(|set| writer.set(set))?;
    }
    voyage.track.legs[..=world.maps.len()].iter().flatten().try_for_each(|set| writer.set(set))
}

pub(super) fn read(
    reader: &mut Reader,
    world: &FullWorld,
    voyage: &mut Voyage,
) -> Result<Cockpit, Malformed> {
    voyage.balloon.place = read_place(reader, world)?;
    voyage.haven = read_place(reader, world)?;
    (voyage.balloon.is_landed, voyage.is_over) =
        reader.one_of(&[(true, false), (false, false), (true, true)])?;
    (voyage.balloon.basket, voyage.airdrops, voyage.is_choosing) =
        (Basket::EMPTY, Airdrops::NONE, false);
    voyage.balloon.fuel = reader.take()?;
    voyage.steps = LAST_STEP.min(reader.take()?);
    (voyage.tows, voyage.relaxed) = reader.take()?;
    let cockpit = Cockpit { setting: reader.one_of(&Layer::ALL)?, daily: reader.take()? };
    require(is_possible(world, voyage))?;

    voyage.mail = Mailbag::EMPTY;
    voyage.chart.learned.fill([TileSet::EMPTY; 2]);
    for (index, map) in world.maps.iter().enumerate() {
        let (collected, delivered): (u8, u8) = reader.take()?;
        require(collected >> map.towns.len() == 0 && delivered & !collected == 0)?;
        for town in (0..MAX_TOWNS as u8).filter(|town| collected >> town & 1 != 0) {
            voyage.mail[TownId { map: index as u8, town }] =
                if delivered >> town & 1 != 0 { Mail::LetterArrived } else { Mail::Aboard };
        }
        voyage.chart.learned[index] = [reader.set()?, reader.set()?];
    }
    voyage.track.clear();
    for leg in &mut voyage.track.legs[..=world.maps.len()] {
        *leg = [reader.set()?, reader.set()?];
    }
    Ok(cockpit)
}

/// Whether the rules could have left the balloon like this.
fn is_possible(world: &FullWorld, voyage: &Voyage) -> bool {
    let (place, haven) = (voyage.balloon.place, voyage.haven);
    let fits_phase =
        (if voyage.balloon.is_landed { place == haven } else { haven.leg <= place.leg })
            && (!voyage.is_over || voyage.balloon.is_home(world));
    fits_phase
        && haven.town(world).is_some()
        && haven.aloft.layer == Layer::Low
        && voyage.balloon.fuel <= world.tank
}

fn read_place(reader: &mut Reader, world: &FullWorld) -> Result<Place, Malformed> {
    let leg: u8 = reader.take()?;
    require(usize::from(leg) <= world.maps.len())?;
    Ok(Place { leg, aloft: Aloft { spot: reader.spot()?, layer: reader.one_of(&Layer::ALL)? } })
}

/// A bit for each town of map number `map` whose mail passes `test`.
pub(super) fn towns_whose(voyage: &Voyage, map: usize, test: impl Fn(Mail) -> bool) -> u8 {
    let passes = |town| test(voyage.mail[TownId { map: map as u8, town }]);
    (0..MAX_TOWNS as u8).rfold(0, |bits, town| bits << 1 | u8::from(passes(town)))
}

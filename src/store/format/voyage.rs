//! A voyage as a file holds it, after its world: a record, each map's mail and chart, the track.

use serde::{Deserialize, Serialize};
use worldgen::{Aloft, Layer, Spot, TileSet, TownId, World};

use super::numbering::Numbered;
use super::{Malformed, Reader, Writer, require};
use crate::store::Cockpit;
use crate::voyage::{Chart, Mailbag, Phase, Place, Track, Voyage};

/// The end of day 99,999. A later step is read as this one, so that sums and labels have a bound.
const LAST_STEP: u32 = 999_990;

#[derive(Serialize, Deserialize)]
struct VoyageRecord {
    place: PlaceRecord,
    haven: PlaceRecord,
    phase: u8,
    fuel: u16,
    steps: u32,
    tows: u16,
    relaxed: bool,
    setting: u8,
    daily: bool,
}

#[derive(Serialize, Deserialize)]
struct PlaceRecord {
    leg: u8,
    x: u8,
    y: u8,
    layer: u8,
}

#[derive(Serialize, Deserialize)]
struct MailRecord {
    collected: u8,
    delivered: u8,
}

pub(super) fn write(
    writer: &mut Writer,
    world: &World,
    voyage: &Voyage,
    Cockpit { setting, daily }: Cockpit,
) -> Result<(), Malformed> {
    let Voyage {
        place,
        phase,
        haven,
        fuel,
        steps,
        tows,
        mail: Mailbag { collected, delivered },
        chart: Chart { ref learned },
        track: Track { ref legs },
        relaxed,
    } = *voyage;
    writer.record(&VoyageRecord {
        place: PlaceRecord::of(place),
        haven: PlaceRecord::of(haven),
        phase: phase.number(),
        fuel,
        steps,
        tows,
        relaxed,
        setting: setting.number(),
        daily,
    })?;
    for map in 0..world.maps.len() {
        writer.record(&MailRecord { collected: collected[map], delivered: delivered[map] })?;
        learned[map].iter().try_for_each(|set| writer.set(set))?;
    }
    legs[..=world.maps.len()].iter().flatten().try_for_each(|set| writer.set(set))
}

pub(super) fn read(
    reader: &mut Reader,
    world: &World,
    voyage: &mut Voyage,
) -> Result<Cockpit, Malformed> {
    let record: VoyageRecord = reader.record()?;
    voyage.place = record.place.within(world)?;
    voyage.haven = record.haven.within(world)?;
    voyage.phase = Phase::from_number(record.phase)?;
    voyage.fuel = record.fuel;
    voyage.steps = record.steps.min(LAST_STEP);
    voyage.tows = record.tows;
    voyage.relaxed = record.relaxed;
    require(is_possible(world, voyage))?;

    voyage.mail = Mailbag::EMPTY;
    voyage.chart.learned.fill([TileSet::EMPTY; 2]);
    for (index, map) in world.maps.iter().enumerate() {
        let mail: MailRecord = reader.record()?;
        require(mail.collected >> map.towns.len() == 0 && mail.delivered & !mail.collected == 0)?;
        voyage.mail.collected[index] = mail.collected;
        voyage.mail.delivered[index] = mail.delivered;
        voyage.chart.learned[index] = [reader.set()?, reader.set()?];
    }
    voyage.track.clear();
    for leg in &mut voyage.track.legs[..=world.maps.len()] {
        *leg = [reader.set()?, reader.set()?];
    }
    Ok(Cockpit { setting: Layer::from_number(record.setting)?, daily: record.daily })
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

impl PlaceRecord {
    fn of(Place { leg, aloft }: Place) -> Self {
        Self { leg, x: aloft.spot.x() as u8, y: aloft.spot.y() as u8, layer: aloft.layer.number() }
    }

    fn within(&self, world: &World) -> Result<Place, Malformed> {
        require(usize::from(self.leg) <= world.maps.len())?;
        Ok(Place {
            leg: self.leg,
            aloft: Aloft {
                spot: Spot::new(self.x.into(), self.y.into()).ok_or(Malformed)?,
                layer: Layer::from_number(self.layer)?,
            },
        })
    }
}

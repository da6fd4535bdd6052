//! The sections of a voyage, which follow those of its world.

use rules::{Airdrops, Basket, Carried, FullWorld, Hooks, Ledger, Mailbag, Packet, TownId, Voyage};

use super::bytes::{Fault, Reader, Result, Writer, require};
use super::numbers::{Numbered, Section};
use super::{flight, round};
use crate::profile::FeatProgress;
use crate::save::VoyageNotes;

/// The end of day 99,999. A later step is read as this one, so that sums and labels have a bound.
const LAST_STEP: u32 = 999_990;
/// The numbers for what the balloon is doing.
const LANDED: u8 = 0;
const FLYING: u8 = 1;
const HOME: u8 = 2;

pub fn write(
    writer: &mut Writer,
    world: &FullWorld,
    voyage: &Voyage,
    notes: VoyageNotes,
) -> Result {
    let (maps, VoyageNotes { setting, daily, feats }) = (world.maps.len(), notes);
    let FeatProgress { is_unaided, is_gliding, is_wet, thermals } = feats;
    writer.section(Section::Balloon, |writer| write_balloon(writer, voyage))?;
    writer.section(Section::Notes, |writer| writer.put((setting.number(), daily)))?;
    writer
        .section(Section::Feats, |writer| writer.put((is_unaided, is_gliding, is_wet, thermals)))?;
    writer.section(Section::Mail, |writer| {
        world.towns().try_for_each(|(sender, _)| writer.put(voyage.mail[sender].number()))
    })?;
    writer.section(Section::Chart, |writer| {
        voyage.chart.learned[..maps].iter().flatten().try_for_each(|set| writer.set(set))
    })?;
    writer.section(Section::Track, |writer| {
        voyage.track.legs[..=maps].iter().flatten().try_for_each(|set| writer.set(set))
    })?;
    if world.rules.has_parcels {
        writer.section(Section::Basket, |writer| write_basket(writer, voyage))?;
    }
    if world.rules.has_airdrops {
        writer.section(Section::Airdrops, |writer| write_airdrops(writer, world, voyage))?;
    }
    if world.rules.is_round {
        writer.section(Section::Ledger, |writer| round::write_ledger(writer, world, voyage))?;
    }
    writer.section(Section::Choices, |writer| flight::write_choices(writer, &voyage.choices))?;
    writer.section(Section::Ghost, |writer| flight::write_ghost(writer, &voyage.ghost))
}

pub fn read(reader: &mut Reader, world: &FullWorld, voyage: &mut Voyage) -> Result<VoyageNotes> {
    reader.section(Section::Balloon, |reader| read_balloon(reader, voyage))?;
    let (setting, daily) =
        reader.section(Section::Notes, |reader| Ok((reader.numbered()?, reader.take()?)))?;
    let feats = reader.section(Section::Feats, read_feats)?;
    reader.section(Section::Mail, |reader| {
        world
            .towns()
            .try_for_each(|(sender, _)| reader.numbered().map(|it| voyage.mail[sender] = it))
    })?;
    reader.section(Section::Chart, |reader| {
        let mut sets = voyage.chart.learned[..world.maps.len()].iter_mut().flatten();
        sets.try_for_each(|set| reader.set().map(|it| *set = it))
    })?;
    reader.section(Section::Track, |reader| read_track(reader, world, voyage))?;
    if world.rules.has_parcels {
        reader.section(Section::Basket, |reader| read_basket(reader, world, voyage))?;
    }
    if world.rules.has_airdrops {
        reader.section(Section::Airdrops, |reader| read_airdrops(reader, world, voyage))?;
    }
    if world.rules.is_round {
        reader.section(Section::Ledger, |reader| round::read_ledger(reader, world, voyage))?;
    }
    reader.section(Section::Choices, |reader| match reader.is_empty() {
        true => Ok(()),
        false => flight::read_choices(reader, &mut voyage.choices),
    })?;
    reader.section(Section::Ghost, |reader| flight::read_ghost(reader, &mut voyage.ghost))?;
    Ok(VoyageNotes { setting, daily, feats })
}

fn write_balloon(writer: &mut Writer, voyage: &Voyage) -> Result {
    let phase = match (voyage.is_over, voyage.balloon.is_landed) {
        (true, _) => HOME,
        (false, true) => LANDED,
        (false, false) => FLYING,
    };
    writer.place(voyage.balloon.place)?;
    writer.place(voyage.haven)?;
    writer.put((phase, voyage.balloon.fuel, voyage.steps, voyage.tows, voyage.relaxed))
}

/// Gives `voyage` the balloon and the figures that come next, and empties the rest of it.
pub fn read_balloon(reader: &mut Reader, voyage: &mut Voyage) -> Result {
    // Every field is named, so that a new one cannot go unsaved.
    let Voyage {
        balloon,
        is_over,
        is_choosing,
        haven,
        steps,
        tows,
        relaxed,
        mail,
        airdrops,
        chart,
        track,
        ledger,
        choices,
        ghost,
    } = voyage;
    (balloon.place, *haven) = (reader.place()?, reader.place()?);
    let phase: u8 = reader.take()?;
    (balloon.is_landed, *is_over) = (phase != FLYING, phase == HOME);
    (balloon.fuel, *steps, *tows, *relaxed) = reader.take()?;
    *steps = LAST_STEP.min(*steps);
    (balloon.basket, *is_choosing) = (Basket::EMPTY, false);
    (*mail, *airdrops) = (Mailbag::EMPTY, Airdrops::NONE);
    (balloon.steps_here, balloon.hooks, *ledger) = (0, Hooks::EMPTY, Ledger::BLANK);
    chart.clear();
    track.clear();
    // Any steps that it has taken are unknown, unless a section gives them.
    if *steps == 0 {
        choices.clear()
    } else {
        choices.lose()
    }
    ghost.set(None, choices);
    require(phase <= HOME)
}

/// A section that is left out tells of no feat under way.
pub fn read_feats(reader: &mut Reader) -> Result<FeatProgress> {
    if reader.is_empty() {
        return Ok(FeatProgress::UNSEEN);
    }
    let (is_unaided, is_gliding, is_wet, thermals) = reader.take()?;
    Ok(FeatProgress { is_unaided, is_gliding, is_wet, thermals })
}

pub fn read_track(reader: &mut Reader, world: &FullWorld, voyage: &mut Voyage) -> Result {
    let mut sets = voyage.track.legs[..=world.maps.len()].iter_mut().flatten();
    sets.try_for_each(|set| reader.set().map(|it| *set = it))
}

fn write_basket(writer: &mut Writer, voyage: &Voyage) -> Result {
    writer.put(voyage.is_choosing)?;
    voyage.balloon.basket.places.iter().try_for_each(|place| {
        writer.put(place.map(|Carried { from, age, .. }| (from.map, from.town, age)))
    })
}

/// Reads whether a choice is open, and then the basket's places until the section ends.
fn read_basket(reader: &mut Reader, world: &FullWorld, voyage: &mut Voyage) -> Result {
    voyage.is_choosing = reader.take()?;
    let mut places = voyage.balloon.basket.places.iter_mut();
    reader.each(|reader| {
        *places.next().ok_or(Fault::Malformed)? = read_carried(reader, world)?;
        Ok(())
    })
}

/// What one place of the basket holds.
pub fn read_carried(reader: &mut Reader, world: &FullWorld) -> Result<Option<Carried>> {
    let Some((map, town, age)) = reader.take()? else { return Ok(None) };
    let offered = Carried::offered_by(TownId { map, town }, world).ok_or(Fault::Malformed)?;
    Ok(Some(Carried { age, ..offered }))
}

fn write_airdrops(writer: &mut Writer, world: &FullWorld, voyage: &Voyage) -> Result {
    let Airdrops { dropped, served, falling } = &voyage.airdrops;
    for (index, map) in world.maps.iter().enumerate() {
        writer.put(dropped[index])?;
        served[index][..map.outposts.len()].iter().try_for_each(|it| writer.put(it.number()))?;
    }
    writer.put(falling.is_some())?;
    falling.map_or(Ok(()), |packet| writer.aloft(packet.from).and(writer.put(packet.steps)))
}

fn read_airdrops(reader: &mut Reader, world: &FullWorld, voyage: &mut Voyage) -> Result {
    let Airdrops { dropped, served, falling } = &mut voyage.airdrops;
    for (index, map) in world.maps.iter().enumerate() {
        dropped[index] = reader.take()?;
        for accuracy in &mut served[index][..map.outposts.len()] {
            *accuracy = reader.numbered()?;
        }
    }
    read_packet(reader).map(|packet| *falling = packet)
}

/// The packet in the air, if there is one.
pub fn read_packet(reader: &mut Reader) -> Result<Option<Packet>> {
    if !reader.take::<bool>()? {
        return Ok(None);
    }
    Ok(Some(Packet { from: reader.aloft()?, steps: reader.take()? }))
}

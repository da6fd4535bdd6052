//! Reads versions 1 and 2, which nothing writes.
//!
//! A body of version 1 is a fixed row of fields. One of version 2 goes on with sections, which have
//! numbers of their own and lengths of two bytes.

use rules::{FullWorld, Mail, Map, Medal, Parcel, Rules, TownId, Voyage, Weather};

use super::bytes::{Reader, Result, numbered, require};
use super::numbers::Section;
use super::{Body, profile, puzzle, voyage, world};
use crate::profile::{Logbook, Options, Profile};
use crate::save::VoyageNotes;

const WEATHER: u8 = 1;
const ABOUTS: u8 = 2;
const EXPEDITION: u8 = 3;
const FEATS: u8 = 4;
const STARS: u8 = 64;
const PUZZLE: u8 = 65;
const MUSIC: u8 = 66;
const ALBUM: u8 = 67;
const DAILIES: u8 = 68;

/// How many stamps version 2 had.
const STAMPS: u8 = 48;

pub fn read_voyage(body: Body, world: &mut FullWorld, voyage: &mut Voyage) -> Result<VoyageNotes> {
    Reader::of(body.bytes, |reader| {
        world::read_ring(reader, world)?;
        voyage::read_balloon(reader, voyage)?;
        let mut notes = VoyageNotes::default();
        (notes.setting, notes.daily) = (reader.numbered()?, reader.take()?);
        for (index, map) in (0..).zip(&world.maps) {
            read_fates(reader, index, map, voyage, Mail::Waiting, Mail::Aboard)?;
            read_fates(reader, index, map, voyage, Mail::Aboard, Mail::LetterArrived)?;
            voyage.chart.learned[usize::from(index)] = [reader.set()?, reader.set()?];
        }
        voyage::read_track(reader, world, voyage)?;
        require(body.version == 2 || reader.is_empty())?;
        section(reader, WEATHER, |reader| read_weather(reader, world))?;
        section(reader, ABOUTS, |reader| {
            world.maps.iter_mut().try_for_each(|map| reader.name().map(|it| map.about = it))
        })?;
        section(reader, EXPEDITION, |reader| read_expedition(reader, world, voyage))?;
        section(reader, FEATS, |reader| voyage::read_feats(reader).map(|it| notes.feats = it))?;
        Ok(notes)
    })
}

/// Fills in `profile`, which must be a new player's. Its puzzle's world passes through `scratch`.
pub fn read_profile(body: Body, profile: &mut Profile, scratch: &mut FullWorld) -> Result {
    let Profile { options, hints, logbook, album, dailies, stars, puzzle, .. } = profile;
    Reader::of(body.bytes, |reader| {
        let Options { relaxed, old_hand, reverse_crank, sound, frame_times, music, .. } = options;
        (*relaxed, *old_hand, *reverse_crank, *sound, *frame_times) = reader.take()?;
        let (hint_bits, entries): (u16, u16) = reader.take()?;
        (0..16).filter(|bit| hint_bits >> bit & 1 == 1).for_each(|bit| hints.add(bit));
        require(usize::from(entries) <= Logbook::CAPACITY)?;
        for _ in 0..entries {
            let mut entry = profile::read_entry(reader)?;
            // These versions keep a cup as a gold.
            if entry.medal == Some(Medal::Gold) && entry.score > entry.par_score {
                entry.medal = Some(Medal::Cup);
            }
            logbook.add_stored(entry);
        }
        require(body.version == 2 || reader.is_empty())?;
        section(reader, STARS, |reader| {
            reader.each(|reader| profile::read_solved(reader).map(|it| stars.record(it)))
        })?;
        section(reader, PUZZLE, |reader| {
            let is_read =
                world::read_ring(reader, scratch).and_then(|()| read_weather(reader, scratch));
            let steps = reader.rest();
            // A puzzle that cannot be right is dropped alone.
            if is_read.is_ok() {
                scratch.rules = Rules::PUZZLE;
                puzzle::pack(puzzle, scratch, |writer| {
                    writer.section(Section::Attempt, |writer| writer.bytes(steps))
                });
            }
            Ok(())
        })?;
        section(reader, MUSIC, |reader| reader.take().map(|is_on| *music = is_on))?;
        section(reader, ALBUM, |reader| {
            reader.each(|reader| {
                require(reader.0.first() < Some(&STAMPS))?;
                profile::read_stamp(reader, album)
            })
        })?;
        section(reader, DAILIES, |reader| profile::read_dailies(reader, dailies))
    })
}

/// Has `read` read the whole of the section with this `number`, if that comes next.
fn section(reader: &mut Reader, number: u8, read: impl FnOnce(&mut Reader) -> Result) -> Result {
    if reader.0.first() != Some(&number) {
        return Ok(());
    }
    let (_, length): (u8, _) = reader.take()?;
    Reader::of(reader.block(u16::from_le_bytes(length).into())?, read)
}

fn read_weather(reader: &mut Reader, world: &mut FullWorld) -> Result {
    world.maps.iter_mut().try_for_each(|map| {
        world::read_weather(reader, map, Weather::Storm)?;
        world::read_weather(reader, map, Weather::Thermal)
    })
}

/// Reads a bit for each town of the map at `index` whose mail has gone on `from` one state `to` another.
fn read_fates(
    reader: &mut Reader,
    index: u8,
    map: &Map,
    voyage: &mut Voyage,
    from: Mail,
    to: Mail,
) -> Result {
    let bits: u8 = reader.take()?;
    require(bits >> map.towns.len() == 0)?;
    (0..8).filter(|town| bits >> town & 1 == 1).try_for_each(|town| {
        require(core::mem::replace(&mut voyage.mail[TownId { map: index, town }], to) == from)
    })
}

fn read_expedition(reader: &mut Reader, world: &mut FullWorld, voyage: &mut Voyage) -> Result {
    world.rules = Rules::EXPEDITION;
    for (index, map) in (0..).zip(&mut world.maps) {
        for town in &mut map.towns {
            let (kind, steps, par_takes): (u8, _, _) = reader.take()?;
            let kind = kind.checked_sub(1).map(numbered).transpose()?;
            town.parcel = kind.map(|kind| Parcel { kind, steps, par_takes });
        }
        // A parcel that has left the basket, whole or not, is also marked as a delivered letter.
        read_fates(reader, index, map, voyage, Mail::LetterArrived, Mail::ParcelArrived)?;
        read_fates(reader, index, map, voyage, Mail::LetterArrived, Mail::ParcelSpoiled)?;
        let outposts: u8 = reader.take()?;
        voyage.airdrops.dropped[usize::from(index)] = reader.take()?;
        for number in 0..usize::from(outposts) {
            world::read_outpost(reader, map)?;
            voyage.airdrops.served[usize::from(index)][number] = reader.numbered()?;
        }
    }
    voyage.is_choosing = reader.take()?;
    for place in &mut voyage.balloon.basket.places[..3] {
        *place = voyage::read_carried(reader, world)?;
        if let Some(carried) = place {
            // In place of its age stands the lowest byte of the step at which it was taken.
            carried.age = (voyage.steps as u8).wrapping_sub(carried.age).min(Parcel::MOST_STEPS);
        }
    }
    voyage::read_packet(reader).map(|packet| voyage.airdrops.falling = packet)
}

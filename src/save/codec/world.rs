//! The sections of a world, which a voyage and a puzzle both begin with.

use rules::{
    Address, Cue, FullWorld, Licence, MAP_HEIGHT, MAP_WIDTH, Map, Outpost, Parcel, Passage, Rules,
    TileSet, Town, TownId, Weather,
};

use super::bytes::{Fault, Reader, Result, Writer, numbered, require};
use super::numbers::{Numbered, Section};
use super::round;

/// The tiles of a stored map.
const GROUND_BYTES: usize = 300;
/// The number for a tile whose water does not run.
const NO_FLOW: u8 = 4;
/// Stands for the address of mail that is bound for the next map.
const ONWARD: TownId = TownId { map: u8::MAX, town: u8::MAX };

const _: () = assert!(MAP_WIDTH * MAP_HEIGHT == GROUND_BYTES);

pub fn write(writer: &mut Writer, world: &FullWorld) -> Result {
    let maps = || (0_u8..).zip(&world.maps);
    writer.section(Section::World, |writer| write_ring(writer, world))?;
    writer.section(Section::Rules, |writer| writer.put(world.rules.number()))?;
    writer.section(Section::Weather, |writer| {
        for (index, map) in maps() {
            for kind in Weather::kinds().filter(|&kind| *map.sky.tiles(kind) != TileSet::EMPTY) {
                writer.put((index, kind.number()))?;
                writer.set(map.sky.tiles(kind))?;
            }
        }
        Ok(())
    })?;
    writer.section(Section::Abouts, |writer| {
        let mut told = maps().filter(|(_, map)| !map.about.is_empty());
        told.try_for_each(|(index, map)| writer.put((index, map.about.as_str())))
    })?;
    writer.section(Section::Parcels, |writer| {
        for (sender, town) in world.towns() {
            if let Some(Parcel { kind, steps, par_takes }) = town.parcel {
                writer.town(sender)?;
                writer.put((kind.number(), steps, par_takes))?;
            }
        }
        Ok(())
    })?;
    writer.section(Section::Outposts, |writer| {
        for (index, map) in maps() {
            for &Outpost { spot, par_step, written_kind: _ } in &map.outposts {
                writer.put((index, spot.x() as u8, spot.y() as u8, par_step))?;
            }
        }
        Ok(())
    })?;
    if world.rules.is_round {
        writer.section(Section::Terms, |writer| round::write_terms(writer, world))?;
    }
    writer.section(Section::OutpostKinds, |writer| {
        for (index, map) in maps() {
            for (number, outpost) in (0_u8..).zip(&map.outposts) {
                outpost
                    .written_kind
                    .map_or(Ok(()), |kind| writer.put((index, number, kind.number())))?;
            }
        }
        Ok(())
    })?;
    writer.section(Section::Story, |writer| {
        world.story.passages().try_for_each(|Passage { cue, who, face, words }| {
            writer.put((
                cue.role.number(),
                cue.map,
                cue.number,
                face.map(Numbered::number),
                who,
                words,
            ))
        })
    })
}

pub fn read(reader: &mut Reader, world: &mut FullWorld) -> Result {
    reader.section(Section::World, |reader| read_ring(reader, world))?;
    world.rules = reader.section(Section::Rules, Reader::numbered)?;
    reader.records(Section::Weather, |reader| {
        let (map, kind) = (read_map_number(reader, world)?, reader.numbered()?);
        read_weather(reader, map, kind)
    })?;
    reader.records(Section::Abouts, |reader| {
        let map = read_map_number(reader, world)?;
        reader.name().map(|about| map.about = about)
    })?;
    reader.records(Section::Parcels, |reader| {
        let towns = &mut read_map_number(reader, world)?.towns;
        let town = towns.get_mut(usize::from(reader.take::<u8>()?)).ok_or(Fault::Malformed)?;
        let (kind, steps, par_takes) = (reader.numbered()?, reader.take()?, reader.take()?);
        town.parcel = Some(Parcel { kind, steps, par_takes });
        Ok(())
    })?;
    reader.records(Section::Outposts, |reader| {
        let map = read_map_number(reader, world)?;
        read_outpost(reader, map)
    })?;
    if world.rules.is_round {
        reader.section(Section::Terms, |reader| round::read_terms(reader, world))?;
    }
    reader.records(Section::OutpostKinds, |reader| {
        let outposts = &mut read_map_number(reader, world)?.outposts;
        let outpost =
            outposts.get_mut(usize::from(reader.take::<u8>()?)).ok_or(Fault::Malformed)?;
        reader.numbered().map(|kind| outpost.written_kind = Some(kind))
    })?;
    reader.records(Section::Story, |reader| {
        let cue = Cue { role: reader.numbered()?, map: reader.take()?, number: reader.take()? };
        let face = reader.take::<Option<u8>>()?.map(numbered).transpose()?;
        let (who, words) = reader.take()?;
        require(world.story.add(Passage { cue, who, face, words }).is_ok())
    })
}

/// Writes the world's figures, its maps from west to east, and par.
fn write_ring(writer: &mut Writer, world: &FullWorld) -> Result {
    let (maps, settings) = (&world.maps, &world.par.settings);
    // A world with no maps could never be loaded, so it must not replace one that can.
    require(!maps.is_empty())?;
    writer.put((world.generator_version, world.seed, world.scenario_identity))?;
    writer.put((world.scenario_name.as_str(), world.tank, world.deadline_days))?;
    writer.put((maps.len() as u8, settings.len() as u16))?;
    maps.iter().try_for_each(|map| write_map(writer, map))?;
    writer.settings(settings.iter().copied())
}

/// Makes `world` a classic one, with the figures, the maps and the par that come next.
pub fn read_ring(reader: &mut Reader, world: &mut FullWorld) -> Result {
    (world.generator_version, world.seed, world.scenario_identity) = reader.take()?;
    (world.scenario_name, world.rules, world.licence) =
        (reader.name()?, Rules::CLASSIC, Licence::FIRST);
    (world.tank, world.deadline_days) = reader.take()?;
    let (map_count, par_steps): (u8, u16) = reader.take()?;
    world.maps.clear();
    world.story.truncate(0);
    for _ in 0..map_count {
        read_map(reader, world.add_map().ok_or(Fault::Malformed)?)?;
    }
    world.par.settings.clear();
    reader.settings(par_steps, |setting| world.par.settings.push(setting).is_ok())
}

/// Gives a `kind` of weather to the set of tiles that comes next, which must be clear and have room.
pub fn read_weather(reader: &mut Reader, map: &mut Map, kind: Weather) -> Result {
    let (tiles, mut free) = (reader.set()?, map.room_for_weather());
    free &= map.sky.tiles(Weather::Clear);
    free &= &tiles;
    require(free == tiles).map(|()| map.sky.set(&tiles, kind))
}

pub fn read_outpost(reader: &mut Reader, map: &mut Map) -> Result {
    let outpost = Outpost { spot: reader.spot()?, par_step: reader.take()?, written_kind: None };
    require(map.outposts.push(outpost).is_ok())
}

/// The map whose number comes next.
fn read_map_number<'a>(reader: &mut Reader, world: &'a mut FullWorld) -> Result<&'a mut Map> {
    world.maps.get_mut(usize::from(reader.take::<u8>()?)).ok_or(Fault::Malformed)
}

fn write_map(writer: &mut Writer, map: &Map) -> Result {
    // Every field is named, so that a new one cannot go unsaved. The last four have sections.
    let Map {
        recipe_name,
        name,
        tiles,
        flow,
        towns,
        winds,
        no_low,
        decoration,
        sky: _,
        about: _,
        outposts: _,
        terms: _,
    } = map;
    writer.put((recipe_name.as_str(), name.as_str(), decoration, towns.len() as u8))?;
    for Town { spot, name, letter_to, parcel: _ } in towns {
        writer.spot(*spot)?;
        writer.put(name.as_str())?;
        writer.town(letter_to.town().unwrap_or(ONWARD))?;
    }
    let ground = tiles.as_flattened().iter().zip(flow.as_flattened());
    for (byte, (&tile, flow)) in writer.block(GROUND_BYTES)?.iter_mut().zip(ground) {
        *byte = tile.number() | flow.map_or(NO_FLOW, Numbered::number) << 4;
    }
    for wind in winds {
        writer.set(&wind.sideways)?;
        writer.set(&wind.reversed)?;
    }
    writer.set(no_low)
}

fn read_map(reader: &mut Reader, map: &mut Map) -> Result {
    (map.recipe_name, map.name) = (reader.name()?, reader.name()?);
    map.decoration = reader.take()?;
    for _ in 0..reader.take::<u8>()? {
        let (spot, name, to) = (reader.spot()?, reader.name()?, reader.town()?);
        let letter_to = if to == ONWARD { Address::Onward } else { Address::Town(to) };
        require(map.towns.push(Town { spot, name, letter_to, parcel: None }).is_ok())?;
    }
    let ground = map.tiles.as_flattened_mut().iter_mut().zip(map.flow.as_flattened_mut());
    for (byte, (tile, flow)) in reader.block(GROUND_BYTES)?.iter().zip(ground) {
        *tile = numbered(byte & 0xf)?;
        *flow = if byte >> 4 == NO_FLOW { None } else { Some(numbered(byte >> 4)?) };
    }
    for wind in &mut map.winds {
        wind.sideways = reader.set()?;
        wind.reversed = reader.set()?;
    }
    map.no_low = reader.set()?;
    Ok(())
}

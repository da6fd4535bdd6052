//! A world as a file holds it: a record, the maps from west to east, and par.

use serde::{Deserialize, Serialize};
use worldgen::{Layer, MAP_HEIGHT, MAP_WIDTH, Map, Par, Spot, Tile, Town, TownId, World};

use super::numbering::Numbered;
use super::{Malformed, Reader, Writer, name, require};

/// The tiles of a stored map.
const GROUND_BYTES: usize = 300;
/// Par's settings take two bits each.
const SETTINGS_PER_BYTE: usize = 4;

const _: () = assert!(MAP_WIDTH * MAP_HEIGHT == GROUND_BYTES);
const _: () = assert!(worldgen::MAX_PAR_STEPS.is_multiple_of(SETTINGS_PER_BYTE));

#[derive(Serialize, Deserialize)]
struct WorldRecord<'a> {
    generator_version: u8,
    seed: u32,
    scenario_identity: u32,
    scenario_name: &'a str,
    tank: u16,
    deadline_days: u16,
    map_count: u8,
    par_steps: u16,
}

#[derive(Serialize, Deserialize)]
struct MapRecord<'a> {
    recipe_name: &'a str,
    name: &'a str,
    decoration: u32,
    town_count: u8,
}

#[derive(Serialize, Deserialize)]
struct TownRecord<'a> {
    x: u8,
    y: u8,
    name: &'a str,
    letter_to_map: u8,
    letter_to_town: u8,
}

pub(super) fn write(writer: &mut Writer, world: &World) -> Result<(), Malformed> {
    let World {
        generator_version,
        seed,
        scenario_identity,
        ref scenario_name,
        ref maps,
        par: Par { ref settings },
        tank,
        deadline_days,
    } = *world;
    // A world with no maps could never be loaded, so it must not replace one that can.
    require(!maps.is_empty())?;
    writer.record(&WorldRecord {
        generator_version,
        seed,
        scenario_identity,
        scenario_name,
        tank,
        deadline_days,
        map_count: maps.len() as u8,
        par_steps: settings.len() as u16,
    })?;
    for map in maps {
        write_map(writer, map)?;
    }
    write_par(writer, settings)
}

pub(super) fn read(reader: &mut Reader, world: &mut World) -> Result<(), Malformed> {
    let record: WorldRecord = reader.record()?;
    require(record.map_count > 0 && record.tank > 0 && record.deadline_days > 0)?;
    world.generator_version = record.generator_version;
    world.seed = record.seed;
    world.scenario_identity = record.scenario_identity;
    world.scenario_name = name(record.scenario_name)?;
    world.tank = record.tank;
    world.deadline_days = record.deadline_days;
    world.maps.clear();
    for _ in 0..record.map_count {
        read_map(reader, add_map(world)?)?;
    }
    let mut towns = world.maps.iter().flat_map(|map| &map.towns);
    require(towns.all(|town| world.town(town.letter_to).is_some()))?;
    read_par(reader, record.par_steps.into(), &mut world.par)
}

fn write_map(writer: &mut Writer, map: &Map) -> Result<(), Malformed> {
    let Map { recipe_name, name, tiles, flow, towns, winds, no_low, decoration } = map;
    writer.record(&MapRecord {
        recipe_name,
        name,
        decoration: *decoration,
        town_count: towns.len() as u8,
    })?;
    for Town { spot, name, letter_to } in towns {
        writer.record(&TownRecord {
            x: spot.x() as u8,
            y: spot.y() as u8,
            name,
            letter_to_map: letter_to.map,
            letter_to_town: letter_to.town,
        })?;
    }
    let (tiles, flow) = (tiles.as_flattened(), flow.as_flattened());
    let ground = writer.block(GROUND_BYTES)?;
    for index in 0..GROUND_BYTES {
        ground[index] = tiles[index].number() | flow[index].number() << 4;
    }
    for wind in winds {
        writer.set(&wind.sideways)?;
        writer.set(&wind.reversed)?;
    }
    writer.set(no_low)
}

/// Kept out of line so that a blank map is on the stack only while it is being copied.
#[inline(never)]
fn add_map(world: &mut World) -> Result<&mut Map, Malformed> {
    require(!world.maps.is_full())?;
    let _ = world.maps.push(const { Map::new() });
    world.maps.last_mut().ok_or(Malformed)
}

fn read_map(reader: &mut Reader, map: &mut Map) -> Result<(), Malformed> {
    let record: MapRecord = reader.record()?;
    require(record.town_count > 0)?;
    map.recipe_name = name(record.recipe_name)?;
    map.name = name(record.name)?;
    map.decoration = record.decoration;
    for _ in 0..record.town_count {
        let town = read_town(reader)?;
        require(map.town_at(town.spot).is_none())?;
        map.towns.push(town).map_err(|_| Malformed)?;
    }
    read_ground(reader, map)?;
    for wind in &mut map.winds {
        wind.sideways = reader.set()?;
        wind.reversed = reader.set()?;
    }
    map.no_low = reader.set()?;
    Ok(())
}

/// Kept out of line so that its loop has the registers to itself.
#[inline(never)]
fn read_ground(reader: &mut Reader, map: &mut Map) -> Result<(), Malformed> {
    let (tiles, flow) = (map.tiles.as_flattened_mut(), map.flow.as_flattened_mut());
    let ground = reader.block(GROUND_BYTES)?;
    for index in 0..GROUND_BYTES {
        tiles[index] = Tile::from_number(ground[index] & 0xf)?;
        flow[index] = Numbered::from_number(ground[index] >> 4)?;
    }
    Ok(())
}

fn read_town(reader: &mut Reader) -> Result<Town, Malformed> {
    let record: TownRecord = reader.record()?;
    let (x, y) = (record.x.into(), record.y.into());
    require((1..MAP_WIDTH - 1).contains(&x) && (1..MAP_HEIGHT - 1).contains(&y))?;
    Ok(Town {
        spot: Spot::new(x, y).ok_or(Malformed)?,
        name: name(record.name)?,
        letter_to: TownId { map: record.letter_to_map, town: record.letter_to_town },
    })
}

fn write_par(writer: &mut Writer, settings: &[Layer]) -> Result<(), Malformed> {
    let pack = |[a, b, c, d]: [Layer; SETTINGS_PER_BYTE]| {
        a.number() | b.number() << 2 | c.number() << 4 | d.number() << 6
    };
    let (fours, rest) = settings.as_chunks();
    for (byte, &four) in writer.block(fours.len())?.iter_mut().zip(fours) {
        *byte = pack(four);
    }
    if !rest.is_empty() {
        let mut padded = [Layer::Low; SETTINGS_PER_BYTE];
        padded[..rest.len()].copy_from_slice(rest);
        writer.block(1)?[0] = pack(padded);
    }
    Ok(())
}

fn read_par(reader: &mut Reader, steps: usize, par: &mut Par) -> Result<(), Malformed> {
    let block = reader.block(steps.div_ceil(SETTINGS_PER_BYTE))?;
    let room = par.settings.resize(block.len() * SETTINGS_PER_BYTE, Layer::Low);
    room.map_err(|_| Malformed)?;
    for (four, &byte) in par.settings.as_chunks_mut().0.iter_mut().zip(block) {
        let at = |shift: u8| Layer::from_number(byte >> shift & 3);
        *four = [at(0)?, at(2)?, at(4)?, at(6)?];
    }
    par.settings.truncate(steps);
    Ok(())
}

//! A world as a file holds it: its figures, the maps from west to east, and par.

use rules::Direction::{East, North, South, West};
use rules::{
    Direction, FullWorld, Layer, MAP_HEIGHT, MAP_WIDTH, Map, Sky, Tile, Town, TownId, Weather,
};

use super::{Malformed, Reader, Writer, numbered, require};

/// The tiles of a stored map.
const GROUND_BYTES: usize = 300;
const FLOWS: [Option<Direction>; 5] = [Some(North), Some(East), Some(South), Some(West), None];
const STORED_WEATHER: [Weather; 2] = [Weather::Storm, Weather::Thermal];
/// Settings take two bits each.
const SETTINGS_PER_BYTE: usize = 4;

const _: () = assert!(MAP_WIDTH * MAP_HEIGHT == GROUND_BYTES);

pub(super) fn write(writer: &mut Writer, world: &FullWorld) -> Result<(), Malformed> {
    let (maps, settings) = (&world.maps, &world.par.settings);
    // A world with no maps could never be loaded, so it must not replace one that can.
    require(!maps.is_empty())?;
    writer.put((world.generator_version, world.seed, world.scenario_identity))?;
    writer.put((world.scenario_name.as_str(), world.tank, world.deadline_days))?;
    writer.put((maps.len() as u8, settings.len() as u16))?;
    maps.iter().try_for_each(|map| write_map(writer, map))?;
    write_settings(writer, settings, |&setting| setting)
}

pub(super) fn read(reader: &mut Reader, world: &mut FullWorld) -> Result<(), Malformed> {
    (world.generator_version, world.seed, world.scenario_identity) = reader.take()?;
    world.scenario_name = reader.name()?;
    (world.tank, world.deadline_days) = reader.take()?;
    let (map_count, par_steps): (u8, u16) = reader.take()?;
    require(map_count > 0 && world.tank > 0 && world.deadline_days > 0)?;
    world.maps.clear();
    for _ in 0..map_count {
        read_map(reader, world.add_map().ok_or(Malformed)?)?;
    }
    let mut towns = world.maps.iter().flat_map(|map| &map.towns);
    require(towns.all(|town| world.town(town.letter_to).is_some()))?;
    world.par.settings.clear();
    read_settings(reader, par_steps.into(), |setting| world.par.settings.push(setting).is_ok())
}

pub(super) fn write_weather(writer: &mut Writer, world: &FullWorld) -> Result<(), Malformed> {
    let mut sets = world.maps.iter().flat_map(|map| STORED_WEATHER.map(|kind| map.sky.tiles(kind)));
    sets.try_for_each(|set| writer.set(set))
}

pub(super) fn read_weather(reader: &mut Reader, world: &mut FullWorld) -> Result<(), Malformed> {
    for map in &mut world.maps {
        for kind in STORED_WEATHER {
            let (tiles, mut allowed) = (reader.set()?, Sky::room(map));
            allowed &= map.sky.tiles(Weather::Clear);
            allowed &= &tiles;
            require(allowed == tiles)?;
            map.sky.set(&tiles, kind);
        }
    }
    Ok(())
}

fn write_map(writer: &mut Writer, map: &Map) -> Result<(), Malformed> {
    let Map { recipe_name, name, tiles, flow, towns, winds, no_low, decoration, .. } = map;
    writer.put((recipe_name.as_str(), name.as_str(), decoration, towns.len() as u8))?;
    for Town { spot, name, letter_to, .. } in towns {
        writer.put((
            spot.x() as u8,
            spot.y() as u8,
            name.as_str(),
            letter_to.map,
            letter_to.town,
        ))?;
    }
    let ground = tiles.as_flattened().iter().zip(flow.as_flattened());
    for (byte, (&tile, flow)) in writer.block(GROUND_BYTES)?.iter_mut().zip(ground) {
        *byte = tile as u8 | flow.map_or(4, |way| way as u8) << 4;
    }
    for wind in winds {
        writer.set(&wind.sideways)?;
        writer.set(&wind.reversed)?;
    }
    writer.set(no_low)
}

fn read_map(reader: &mut Reader, map: &mut Map) -> Result<(), Malformed> {
    (map.recipe_name, map.name) = (reader.name()?, reader.name()?);
    map.decoration = reader.take()?;
    let town_count: u8 = reader.take()?;
    require(town_count > 0)?;
    for _ in 0..town_count {
        let town = read_town(reader)?;
        require(map.town_at(town.spot).is_none())?;
        map.towns.push(town).map_err(|_| Malformed)?;
    }
    let ground = map.tiles.as_flattened_mut().iter_mut().zip(map.flow.as_flattened_mut());
    for (byte, (tile, flow)) in reader.block(GROUND_BYTES)?.iter().zip(ground) {
        (*tile, *flow) = (numbered(&Tile::ALL, byte & 0xf)?, numbered(&FLOWS, byte >> 4)?);
    }
    for wind in &mut map.winds {
        wind.sideways = reader.set()?;
        wind.reversed = reader.set()?;
    }
    map.no_low = reader.set()?;
    Ok(())
}

fn read_town(reader: &mut Reader) -> Result<Town, Malformed> {
    let (spot, name) = (reader.spot()?, reader.name()?);
    require((1..MAP_WIDTH - 1).contains(&spot.x()) && (1..MAP_HEIGHT - 1).contains(&spot.y()))?;
    Ok(Town {
        spot,
        name,
        letter_to: TownId { map: reader.take()?, town: reader.take()? },
        parcel: None,
    })
}

/// Writes the `setting` of each of `steps`.
pub(super) fn write_settings<T>(
    writer: &mut Writer,
    steps: &[T],
    setting: impl Fn(&T) -> Layer,
) -> Result<(), Malformed> {
    let fours = steps.chunks(SETTINGS_PER_BYTE);
    for (byte, four) in writer.block(fours.len())?.iter_mut().zip(fours) {
        *byte = four.iter().rfold(0, |byte, step| byte << 2 | setting(step) as u8);
    }
    Ok(())
}

/// Offers so many settings to `accept`, which must take them all.
pub(super) fn read_settings(
    reader: &mut Reader,
    steps: usize,
    mut accept: impl FnMut(Layer) -> bool,
) -> Result<(), Malformed> {
    let block = reader.block(steps.div_ceil(SETTINGS_PER_BYTE))?;
    (0..steps).try_for_each(|step| {
        let number = block[step / SETTINGS_PER_BYTE] >> (2 * (step % SETTINGS_PER_BYTE)) & 3;
        require(accept(numbered(&Layer::ALL, number)?))
    })
}

//! One ASCII notation for ground and winds, shared by tests, the catalogue and the map tools.
//!
//! A tile is its [`symbol`](crate::Tile::symbol), a waterway its arrow, and a town its number.
//! A wind is the arrow of the way it blows, or `#` where its layer is unavailable.

use core::fmt::{self, Display, Formatter, Write};

use crate::{
    Direction, FullWorld, Layer, MAP_HEIGHT, MAP_WIDTH, Map, MapAdditions, ParcelKind, Rules, Sky,
    Spot, World,
};

impl Direction {
    /// `^`, `>`, `v` or `<`.
    pub const fn arrow(self) -> char {
        b"^>v<"[self as usize] as char
    }
}

impl Map {
    /// A text picture of the ground and, to its right, of the wind in each of `layers`.
    pub fn picture<'a>(&'a self, layers: &'a [Layer]) -> impl Display + 'a {
        self.picture_with(&Sky::CLEAR, layers)
    }

    /// The same, and to the right of those the weather of `sky`, if it has any.
    pub fn picture_with<'a>(&'a self, sky: &'a Sky, layers: &'a [Layer]) -> impl Display + 'a {
        fmt::from_fn(move |out| {
            for y in 0..MAP_HEIGHT {
                let row = || (0..MAP_WIDTH).filter_map(move |x| Spot::new(x, y));
                row().try_for_each(|spot| out.write_char(self.symbol(spot)))?;
                for &layer in layers {
                    out.write_str("  ")?;
                    for spot in row() {
                        out.write_char(self.wind(layer, spot).map_or('#', Direction::arrow))?;
                    }
                }
                if !sky.is_clear() {
                    out.write_str("  ")?;
                    row().try_for_each(|spot| out.write_char(sky.at(spot).symbol()))?;
                }
                out.write_char('\n')?;
            }
            Ok(())
        })
    }

    fn symbol(&self, spot: Spot) -> char {
        match (self.town_at(spot), self.waterway(spot)) {
            (Some(town), _) => char::from(b'1' + town as u8),
            (None, Some(downstream)) => downstream.arrow(),
            (None, None) => self.tile(spot).symbol(),
        }
    }
}

/// The whole world as text: its goals, each map with its three winds and its towns, and par.
impl Display for World {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write_world(out, self, &[], Rules::Classic)
    }
}

/// The same, with any additions. A puzzle has no days and no letters.
impl Display for FullWorld {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write_world(out, self, &self.additions, self.rules)
    }
}

fn write_world(
    out: &mut Formatter<'_>,
    world: &World,
    additions: &[MapAdditions],
    rules: Rules,
) -> fmt::Result {
    write!(out, "{}, seed {}: ", world.scenario_name, world.seed)?;
    match rules {
        Rules::Classic => write!(out, "{} days", world.deadline_days)?,
        Rules::Puzzle => out.write_str("a puzzle")?,
        Rules::Expedition => write!(out, "an expedition of {} days", world.deadline_days)?,
    }
    writeln!(out, ", tank {}, par {} steps", world.tank, world.par.settings.len())?;
    for (index, map) in world.maps.iter().enumerate() {
        let none = &MapAdditions::NONE;
        let MapAdditions { sky, about, parcels, outposts } = additions.get(index).unwrap_or(none);
        writeln!(out, "\nMap {}: {} ({})", index + 1, map.name, map.recipe_name)?;
        if !about.is_empty() {
            writeln!(out, "{about}")?;
        }
        write!(out, "{:22}{:22}{:22}", "Ground", "Low", "Mid")?;
        if sky.is_clear() { writeln!(out, "High") } else { writeln!(out, "{:22}Weather", "High") }?;
        write!(out, "{}", map.picture_with(sky, &Layer::ALL))?;
        for ((number, town), parcel) in (1..).zip(&map.towns).zip(parcels) {
            write!(out, "{number} {}", town.name)?;
            if rules != Rules::Puzzle {
                let address = world.town(town.letter_to).map_or("", |to| &to.name);
                write!(out, ", with a letter for {address}")?;
            }
            match parcel {
                Some(ice) if ice.kind == ParcelKind::Ice => {
                    write!(out, ", or ice for {} steps", ice.steps)?
                }
                Some(parcel) => write!(out, ", or {}", parcel.kind.name())?,
                None => {}
            }
            out.write_char('\n')?;
        }
        for outpost in outposts {
            let (kind, x, y) = (outpost.kind(map).name(), outpost.spot.x(), outpost.spot.y());
            writeln!(
                out,
                "A {kind} at ({x},{y}), which par drops to after {} steps",
                outpost.par_step
            )?;
        }
    }
    writeln!(out, "\nPar, as the height setting of each step:")?;
    for line in world.par.settings.chunks(80) {
        for &setting in line {
            out.write_char(b"LMH"[setting as usize].into())?;
        }
        out.write_char('\n')?;
    }
    Ok(())
}

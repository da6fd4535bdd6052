//! One ASCII notation for ground and winds, shared by tests, the catalogue and the map tools.
//!
//! A tile is its [`symbol`](crate::Tile::symbol), a waterway its arrow, and a town its number.
//! A wind is the arrow of the way it blows, or `#` where its layer is unavailable.

use core::fmt::{self, Display, Formatter, Write};

use crate::{Direction, Layer, MAP_HEIGHT, MAP_WIDTH, Map, Spot, World};

impl Direction {
    /// `^`, `>`, `v` or `<`.
    pub const fn arrow(self) -> char {
        b"^>v<"[self as usize] as char
    }
}

impl Map {
    /// A text picture of the ground and, to its right, of the wind in each of `layers`.
    pub fn picture<'a>(&'a self, layers: &'a [Layer]) -> impl Display + 'a {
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
        writeln!(
            out,
            "{}, seed {}: {} days, tank {}, par {} steps",
            self.scenario_name,
            self.seed,
            self.deadline_days,
            self.tank,
            self.par.settings.len()
        )?;
        for (number, map) in (1..).zip(&self.maps) {
            writeln!(out, "\nMap {number}: {} ({})", map.name, map.recipe_name)?;
            writeln!(out, "{:22}{:22}{:22}High", "Ground", "Low", "Mid")?;
            write!(out, "{}", map.picture(&Layer::ALL))?;
            for (number, town) in (1..).zip(&map.towns) {
                let address = self.town(town.letter_to).map_or("", |to| &to.name);
                writeln!(out, "{number} {}, with a letter for {address}", town.name)?;
            }
        }
        writeln!(out, "\nPar, as the height setting of each step:")?;
        for line in self.par.settings.chunks(80) {
            for &setting in line {
                out.write_char(b"LMH"[setting as usize].into())?;
            }
            out.write_char('\n')?;
        }
        Ok(())
    }
}

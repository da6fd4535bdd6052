//! One ASCII notation for ground and winds, shared by tests, the catalogue and the map tools.
//!
//! A tile is its [`symbol`](crate::Tile::symbol), a waterway its arrow, and a town its number.
//! A wind is the arrow of the way it blows, or `#` where its layer is unavailable.

use core::fmt::{self, Display, Formatter, Write};

use crate::{Direction, Front, FullWorld, Layer, MAP_HEIGHT, MAP_WIDTH, Map, Perk, Spot};

/// The symbol and the name of the scenario's own tile at a spot, if it is one. A map cannot tell.
type OwnTiles<'a> = dyn Fn(Spot) -> Option<(char, &'a str)> + 'a;

impl Direction {
    /// `^`, `>`, `v` or `<`.
    pub const fn arrow(self) -> char {
        b"^>v<"[self as usize] as char
    }
}

impl Map {
    /// A text picture of the ground. To its right are the wind in each of `layers`, and any weather.
    pub fn picture<'a>(&'a self, layers: &'a [Layer]) -> impl Display + 'a {
        self.picture_with(layers, |_| None)
    }

    /// The same, where `own` gives the symbol of any tile that is the scenario's own.
    pub fn picture_with<'a>(
        &'a self,
        layers: &'a [Layer],
        own: impl Fn(Spot) -> Option<char> + 'a,
    ) -> impl Display + 'a {
        fmt::from_fn(move |out| {
            for y in 0..MAP_HEIGHT {
                let row = || (0..MAP_WIDTH).filter_map(move |x| Spot::new(x, y));
                row().try_for_each(|spot| out.write_char(self.symbol(spot, own(spot))))?;
                for &layer in layers {
                    out.write_str("  ")?;
                    for spot in row() {
                        out.write_char(self.wind(layer, spot).map_or('#', Direction::arrow))?;
                    }
                }
                if !self.sky.is_clear() {
                    out.write_str("  ")?;
                    row().try_for_each(|spot| out.write_char(self.sky.at(spot).symbol()))?;
                }
                out.write_char('\n')?;
            }
            Ok(())
        })
    }

    fn symbol(&self, spot: Spot, own: Option<char>) -> char {
        match (self.town_at(spot), own, self.waterway(spot)) {
            (Some(town), ..) => char::from(b'1' + town as u8),
            (_, Some(symbol), _) => symbol,
            (.., Some(downstream)) => downstream.arrow(),
            _ => self.tile(spot).symbol(),
        }
    }
}

/// The whole world as text: its goals, each map with its winds, weather, towns and outposts, and
/// par. A puzzle has no days and no letters.
impl Display for FullWorld {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.write_text(out, |_, _| None)
    }
}

impl FullWorld {
    /// The world as it displays, where `own` gives the symbol and the name of any tile that is the
    /// scenario's own, by the number of its map.
    pub fn write_text<'a>(
        &self,
        out: &mut Formatter<'_>,
        own: impl Fn(usize, Spot) -> Option<(char, &'a str)> + Copy + 'a,
    ) -> fmt::Result {
        write!(out, "{}, seed {}: ", self.scenario_name, self.seed)?;
        if self.rules.is_puzzle() {
            out.write_str("a puzzle")?;
            self.grade().map_or(Ok(()), |grade| write!(out, " of grade {}", grade.number()))?;
        } else if self.rules.is_round {
            write!(out, "a round at licence {}", self.licence.number())?;
        } else {
            let sort = if self.rules.has_parcels { "an expedition of " } else { "" };
            write!(out, "{sort}{} days", self.deadline_days)?;
        }
        writeln!(out, ", tank {}, par {} steps", self.tank, self.par.settings.len())?;
        for (number, map) in (1..).zip(&self.maps) {
            writeln!(out, "\nMap {number}: {} ({})", map.name, map.recipe_name)?;
            if self.rules.is_round {
                write_terms(out, number - 1, self)?;
            }
            write_map(out, map, self, &move |spot| own(usize::from(number - 1), spot))?;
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

/// Maps are numbered from 1 here, as they are in their headings.
fn write_terms(out: &mut Formatter<'_>, leg: u8, world: &FullWorld) -> fmt::Result {
    if let Some(Front { start, pace }) = world.front(leg) {
        let contract = world.contract(leg);
        writeln!(out, "Contract {contract}. The front starts at {start}, with a pace of {pace}.")?;
    }
    if let Some(perk) = world.maps[usize::from(leg)].terms.perk {
        out.write_str(perk.name())?;
        if let Perk::Workshop([first, second, third]) = perk {
            write!(out, ": {}, {}, {}", first.name(), second.name(), third.name())?;
        }
        out.write_str(".\n")?;
    }
    match world.next_legs(leg).map(|next| next + 1) {
        _ if world.is_last_leg(leg) => writeln!(out, "It leads home."),
        [north, south] if north == south => writeln!(out, "It leads to map {north}."),
        [north, south] => writeln!(out, "It forks: north to map {north}, south to map {south}."),
    }
}

fn write_map(out: &mut Formatter<'_>, map: &Map, world: &FullWorld, own: &OwnTiles) -> fmt::Result {
    if !map.about.is_empty() {
        writeln!(out, "{}", map.about)?;
    }
    write!(out, "{:22}{:22}{:22}", "Ground", "Low", "Mid")?;
    if map.sky.is_clear() { writeln!(out, "High") } else { writeln!(out, "{:22}Weather", "High") }?;
    write!(out, "{}", map.picture_with(&Layer::ALL, |spot| Some(own(spot)?.0)))?;
    for (number, town) in (1..).zip(&map.towns) {
        write!(out, "{number} {}", town.name)?;
        own(town.spot).map_or(Ok(()), |(_, name)| write!(out, " ({name})"))?;
        if !world.rules.is_puzzle() {
            let address = world.addressee(town.letter_to).map_or("the next map", |to| &to.name);
            write!(out, ", with a letter for {address}")?;
        }
        if let Some(parcel) = town.parcel {
            write!(out, ", or {}", parcel.kind.name())?;
            if parcel.kind.care().melts {
                write!(out, " for {} steps", parcel.steps)?;
            }
        }
        out.write_char('\n')?;
    }
    for outpost in &map.outposts {
        let (kind, x, y) = (outpost.kind(map).name(), outpost.spot.x(), outpost.spot.y());
        match outpost.par_step {
            0 => writeln!(out, "A {kind} at ({x},{y})")?,
            steps => {
                writeln!(out, "A {kind} at ({x},{y}), which par drops to after {steps} steps")?
            }
        }
    }
    Ok(())
}

//! The steps of a recipe: one file for each, and the table that lists them.
//!
//! docs/manual/scenarios.md says what each step does.

mod bands;
mod channel;
mod clear;
mod continent;
mod country;
mod draw;
mod fill;
mod islands;
mod outpost;
mod rain;
mod river;
mod settile;
mod smooth;
mod stamp;
mod town;
mod waterway;
mod weather;
mod wind;

/// The names that every step's file needs.
mod prelude {
    pub(super) use super::{Material, ReadContext, StepKind};
    pub(super) use crate::error::ScenarioError;
    pub(super) use crate::identity::Identity;
    pub(super) use crate::random::{Span, Stream};
    pub(super) use crate::recipe::TownCensus;
    pub(super) use crate::recipe::cell::Cell;
    pub(super) use crate::recipe::grid::{Grid, Run, Sweep};
    pub(super) use crate::xml::{Element, Value};
    pub(super) use crate::{Budget, Status};
    pub(super) use rules::{Direction, Tile};
}

use rules::Rules;

use super::{NameList, Size, Storyteller};
use crate::own_tile::OwnTile;
pub(crate) use draw::{Draw, DrawnLayer};
pub(crate) use outpost::Site;
use prelude::*;
pub(crate) use weather::Patches;
pub(crate) use wind::{Blowing, Pattern, Wind};

/// All that must be said of a step. Nothing has a default, so that nothing can be forgotten.
pub(crate) trait StepKind: Copy {
    /// The attributes of its element.
    const ATTRIBUTES: &[&str];
    /// What it works on.
    const MATERIAL: Material;
    /// What it keeps from one slice of its work to the next.
    type Job;

    /// The step that `element` describes.
    fn read(element: &Element, context: &mut ReadContext) -> Result<Self, ScenarioError>;
    /// Adds its attributes to the scenario's identity.
    fn identify(self, identity: &mut Identity);
    /// Tells `census` of any town that it may place or remove.
    fn count_towns(self, census: &mut TownCensus);
    /// Begins its work.
    fn start(self, grid: &mut Grid) -> Self::Job;
    /// Works until it is done or `budget` is spent.
    fn advance(self, job: &mut Self::Job, grid: &mut Grid, budget: &mut Budget) -> Status;
}

/// What a step works on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Material {
    Tiles,
    /// The height field, which is given its grain before the first such step.
    Heights,
}

/// What a step may use as it is read.
pub(crate) struct ReadContext<'a> {
    /// The size of its map.
    pub size: Size,
    /// The number in the file of the step's map.
    pub map: u8,
    pub rules: Rules,
    pub own_tiles: &'a [OwnTile],
    pub town_names: &'a mut dyn NameList,
    pub script: &'a mut dyn Storyteller,
}

type ReadStep = fn(&Element, &mut ReadContext) -> Result<Step, ScenarioError>;

/// Makes [`Step`] and [`Job`], which pass each call on to the right [`StepKind`].
macro_rules! steps {
    ($($name:literal, $number:literal => $step:ident($kind:ty),)+) => {
        /// One instruction of a recipe.
        #[derive(Clone, Copy, Debug)]
        pub(crate) enum Step {
            $($step($kind),)+
        }

        /// A step that is running.
        pub(crate) enum Job {
            $($step($kind, <$kind as StepKind>::Job),)+
        }

        impl Step {
            /// Each step's element, its attributes and its reader, in the order of the table.
            pub const NAMES: &[&str] = &[$($name),+];
            pub const ATTRIBUTES: &[&[&str]] = &[$(<$kind>::ATTRIBUTES),+];
            pub const READERS: &[ReadStep] =
                &[$(|element, context| <$kind>::read(element, context).map(Self::$step)),+];

            pub const fn name(self) -> &'static str {
                match self { $(Self::$step(_) => $name,)+ }
            }

            pub const fn material(&self) -> Material {
                match self { $(Self::$step(_) => <$kind>::MATERIAL,)+ }
            }

            pub fn identify(&self, identity: &mut Identity) {
                match self { $(Self::$step(step) => step.identify(identity.add::<u8>($number)),)+ }
            }

            pub fn count_towns(&self, census: &mut TownCensus) {
                match self { $(Self::$step(step) => step.count_towns(census),)+ }
            }

            pub fn start(&self, grid: &mut Grid) -> Job {
                match *self { $(Self::$step(step) => Job::$step(step, step.start(grid)),)+ }
            }
        }

        impl Job {
            pub fn advance(&mut self, grid: &mut Grid, budget: &mut Budget) -> Status {
                match self { $(Self::$step(step, job) => step.advance(job, grid, budget),)+ }
            }
        }
    };
}

// Each row has an element's name, and the number that stands for it in a scenario's identity.
// Those from 13 to 16, and 19, stand for the elements that hold others.
steps! {
    "town", 4 => Town(town::Town),
    "settile", 8 => SetTile(settile::SetTile),
    "clear", 0 => Clear(clear::Clear),
    "river", 2 => River(river::River),
    "waterway", 1 => Waterway(waterway::Waterway),
    "channel", 3 => Channel(channel::Channel),
    "country", 5 => Country(country::Country),
    "islands", 6 => Islands(islands::Islands),
    "fill", 7 => Fill(fill::Fill),
    "stamp", 9 => Stamp(stamp::Stamp),
    "rain", 22 => Rain(rain::Rain),
    "oceans", 10 => Oceans(bands::Band<false>),
    "lowlands", 10 => Lowlands(bands::Band<true>),
    "midlands", 10 => Midlands(bands::Band<true>),
    "highlands", 10 => Highlands(bands::Band<false>),
    "smooth", 11 => Smooth(smooth::Smooth),
    "continent", 12 => Continent(continent::Continent),
    "draw", 17 => Draw(draw::Draw),
    "wind", 18 => Wind(wind::Wind),
    "weather", 20 => Weather(weather::Patches),
    "outpost", 21 => Outpost(outpost::Site),
}

impl Step {
    /// How many steps work on the ground for this one.
    pub const fn part_count(self) -> usize {
        match self {
            Self::Continent(_) => continent::STEP_COUNT,
            Self::Outpost(_) => 0,
            _ if self.writes_winds() || self.writes_weather() => 0,
            _ => 1,
        }
    }

    pub const fn is_band(&self) -> bool {
        matches!(self, Self::Oceans(_) | Self::Lowlands(_) | Self::Midlands(_) | Self::Highlands(_))
    }

    pub const fn writes_winds(&self) -> bool {
        matches!(self, Self::Wind(_) | Self::Draw(Draw { layer: DrawnLayer::Wind(_), .. }))
    }

    pub const fn writes_weather(&self) -> bool {
        matches!(self, Self::Weather(_) | Self::Draw(Draw { layer: DrawnLayer::Weather, .. }))
    }

    /// The step that runs as part number `index` of this one, on a map of `size`.
    pub fn part(self, index: usize, size: Size) -> Self {
        if let Self::Continent(whole) = self { continent::part(whole, index, size) } else { self }
    }

    /// The number of the name that this step gives to its town, if it does.
    pub const fn town_name(self) -> Option<u8> {
        if let Self::Town(town) = self { town.name } else { None }
    }

    /// The number of the address that this step gives to its town's letter, if it does.
    pub const fn address(&self) -> Option<u8> {
        if let Self::Town(town) = self { town.address } else { None }
    }
}

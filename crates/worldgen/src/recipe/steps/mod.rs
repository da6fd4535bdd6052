//! The steps of a recipe: one file for each, and the table that lists them.
//!
//! docs/scenarios.md says what each step does.

mod bands;
mod channel;
mod clear;
mod continent;
mod country;
mod fill;
mod islands;
mod river;
mod settile;
mod smooth;
mod stamp;
#[cfg(test)]
mod test_addition;
mod town;
mod waterway;

/// The names that every step's file needs.
mod prelude {
    pub(super) use super::{Material, ReadContext, StepKind};
    pub(super) use crate::error::ScenarioError;
    pub(super) use crate::identity::Identity;
    pub(super) use crate::random::{Span, Stream};
    pub(super) use crate::recipe::Census;
    pub(super) use crate::recipe::grid::{Cell, Grid, Run, Sweep};
    pub(super) use crate::xml::{Element, Value};
    pub(super) use crate::{Budget, Direction, Status, Tile};
}

use super::Size;
use crate::{MAX_MAPS, MAX_TOWNS, Name};
use prelude::*;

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
    fn count_towns(self, census: &mut Census);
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
    /// Something that only a [`FullWorld`](crate::FullWorld) can hold.
    Additions,
}

/// What a step may use as it is read.
pub(crate) struct ReadContext<'a> {
    /// The size of its map.
    pub size: Size,
    pub town_names: &'a mut TownNames,
}

/// The names that a scenario gives to towns. A step holds its name's number.
pub(crate) type TownNames = heapless::Vec<Name, { MAX_MAPS * MAX_TOWNS }>;

type ReadStep = fn(&Element, &mut ReadContext) -> Result<Step, ScenarioError>;

/// Makes [`Step`] and [`Job`], which pass each call on to the right [`StepKind`].
macro_rules! steps {
    ($($(#[$only:meta])? $name:literal, $number:literal => $step:ident($kind:ty),)+) => {
        /// One instruction of a recipe.
        #[derive(Clone, Copy, Debug)]
        pub(crate) enum Step {
            $($(#[$only])? $step($kind),)+
        }

        /// A step that is running.
        pub(crate) enum Job {
            $($(#[$only])? $step($kind, <$kind as StepKind>::Job),)+
        }

        impl Step {
            /// Each step's element, its attributes and its reader, in the order of the table.
            pub const NAMES: &[&str] = &[$($(#[$only])? $name),+];
            pub const ATTRIBUTES: &[&[&str]] = &[$($(#[$only])? <$kind>::ATTRIBUTES),+];
            pub const READERS: &[ReadStep] =
                &[$($(#[$only])? |element, context| <$kind>::read(element, context).map(Self::$step)),+];

            pub const fn name(self) -> &'static str {
                match self { $($(#[$only])? Self::$step(_) => $name,)+ }
            }

            pub const fn material(self) -> Material {
                match self { $($(#[$only])? Self::$step(_) => <$kind>::MATERIAL,)+ }
            }

            pub fn identify(self, identity: &mut Identity) {
                match self { $($(#[$only])? Self::$step(step) => step.identify(identity.add::<u8>($number)),)+ }
            }

            pub fn count_towns(self, census: &mut Census) {
                match self { $($(#[$only])? Self::$step(step) => step.count_towns(census),)+ }
            }

            pub fn start(self, grid: &mut Grid) -> Job {
                match self { $($(#[$only])? Self::$step(step) => Job::$step(step, step.start(grid)),)+ }
            }
        }

        impl Job {
            pub fn advance(&mut self, grid: &mut Grid, budget: &mut Budget) -> Status {
                match self { $($(#[$only])? Self::$step(step, job) => step.advance(job, grid, budget),)+ }
            }
        }
    };
}

// Each row has an element's name, and the number that stands for it in a scenario's identity.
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
    "oceans", 10 => Oceans(bands::Band),
    "lowlands", 10 => Lowlands(bands::Band),
    "midlands", 10 => Midlands(bands::Band),
    "highlands", 10 => Highlands(bands::Band),
    "smooth", 11 => Smooth(smooth::Smooth),
    "continent", 12 => Continent(continent::Continent),
    #[cfg(test)]
    "test-addition", 255 => TestAddition(test_addition::TestAddition),
}

impl Step {
    /// How many steps run for this one.
    pub const fn part_count(self) -> usize {
        if let Self::Continent(_) = self { continent::STEP_COUNT } else { 1 }
    }

    /// The step that runs as part number `index` of this one, on a map of `size`.
    pub fn part(self, index: usize, size: Size) -> Self {
        if let Self::Continent(_) = self { continent::part(index, size) } else { self }
    }

    /// The number of the name that this step gives to its town, if it does.
    pub const fn town_name(self) -> Option<u8> {
        if let Self::Town(town) = self { town.name } else { None }
    }
}

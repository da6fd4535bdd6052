//! A world together with what a scenario adds to it.

use core::ops::Deref;

use crate::{Additions, MAX_MAPS, World};

/// A [`World`] and its additions. Any scenario can make one.
///
/// `World` is public in every field, so it cannot grow: what maps gain goes in [`MapAdditions`].
/// Like a `World`, which it can be read as, it is too large for the device's stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FullWorld {
    pub(crate) world: World,
    pub(crate) additions: [MapAdditions; MAX_MAPS],
}

/// What one map has besides its [`Map`](crate::Map). Under the classic rules that is nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapAdditions {}

impl FullWorld {
    /// A world with no maps yet.
    pub const fn new() -> Self {
        Self { world: World::new(), additions: [MapAdditions::NONE; MAX_MAPS] }
    }

    /// What is added to map number `map`.
    pub const fn additions(&self, map: usize) -> &MapAdditions {
        &self.additions[map]
    }

    /// Drops every addition, and lends the rest to be filled with a classic world.
    pub fn make_classic(&mut self) -> &mut World {
        self.additions.fill(MapAdditions::NONE);
        &mut self.world
    }
}

impl Default for FullWorld {
    fn default() -> Self {
        Self::new()
    }
}

impl Deref for FullWorld {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl MapAdditions {
    pub(crate) const NONE: Self = Self {};
}

impl Additions for MapAdditions {}

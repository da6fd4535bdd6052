//! The puzzle under way.

use rules::{FullWorld, MAX_PASSAGES, Story};

/// The puzzle under way with its world, if there is one. It stays packed until it is played:
/// [`keep`](Self::keep) packs it, and [`resume`](Self::resume) unpacks it.
#[derive(Clone, Debug)]
pub struct SavedPuzzle {
    pub(crate) key: Option<(u32, u32)>,
    pub(crate) bytes: heapless::Vec<u8, { SavedPuzzle::MOST_BYTES }, u16>,
    /// Whether it has been played since it was read, so that a newer save may not replace it.
    pub(crate) is_played: bool,
}

impl SavedPuzzle {
    const MOST_BYTES: usize = Self::room_for(MAX_PASSAGES + 1, Story::MOST_TEXT);

    /// Room to spare for a map with every name, for par, the steps and a ghost at their longest, and
    /// for a story of so many `passages` and `bytes`.
    pub(crate) const fn room_for(passages: usize, bytes: usize) -> usize {
        4096 + 9 * passages + bytes
    }

    pub(super) const fn new() -> Self {
        Self { key: None, bytes: heapless::Vec::new(), is_played: false }
    }

    /// What tells the puzzle of `world` from any other: its scenario's identity, and its seed.
    pub const fn key_of(world: &FullWorld) -> (u32, u32) {
        (world.scenario_identity, world.seed)
    }

    /// Its [key](Self::key_of), if a puzzle is under way.
    pub const fn key(&self) -> Option<(u32, u32)> {
        self.key
    }

    /// The identity of its scenario, if a puzzle is under way.
    pub fn identity(&self) -> Option<u32> {
        self.key.map(|(identity, _)| identity)
    }

    /// Leaves no puzzle under way.
    pub fn clear(&mut self) {
        (self.key, self.is_played) = (None, false);
        self.bytes.clear();
    }

    /// Becomes the newer `stored` puzzle unless this one has been played, and tells whether that
    /// leaves the stored one out.
    pub(super) fn merge(&mut self, stored: &Self) -> bool {
        if !self.is_played {
            self.clear();
            self.key = stored.key;
            let _ = self.bytes.extend_from_slice(&stored.bytes);
        }
        stored.key.is_some() && self != stored
    }
}

impl PartialEq for SavedPuzzle {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }
}

impl Eq for SavedPuzzle {}

//! The puzzle under way.

/// The puzzle under way with its world, if there is one. It stays packed until it is played:
/// [`keep`](Self::keep) packs it, and [`resume`](Self::resume) unpacks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedPuzzle {
    pub(crate) identity: Option<u32>,
    pub(crate) bytes: heapless::Vec<u8, { SavedPuzzle::MOST_BYTES }, u16>,
}

impl SavedPuzzle {
    /// More than twice the room for a map with every name, par and the steps at their longest.
    pub(crate) const MOST_BYTES: usize = 4096;

    pub(super) const fn new() -> Self {
        Self { identity: None, bytes: heapless::Vec::new() }
    }

    /// The identity of its scenario, if a puzzle is under way.
    pub const fn identity(&self) -> Option<u32> {
        self.identity
    }

    /// Leaves no puzzle under way.
    pub fn clear(&mut self) {
        self.identity = None;
        self.bytes.clear();
    }

    /// Becomes `other`, with no copy of it on the stack.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.clear();
        self.identity = other.identity;
        self.bytes.extend(other.bytes.iter().copied());
    }
}

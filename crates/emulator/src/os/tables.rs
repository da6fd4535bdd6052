//! The tables of functions that the OS hands to a game.

/// Slots in each table: more than the longest real one has.
pub const SLOTS: usize = 128;

/// One of the tables that the game reaches from the pointer in its first event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    Root,
    System,
    File,
    Graphics,
    Sprite,
    Display,
    Sound,
    Lua,
    Json,
    Scoreboards,
    FilePlayer,
    Sample,
    SamplePlayer,
}

impl Table {
    pub const ALL: [Self; 13] = {
        use Table::*;
        [
            Root,
            System,
            File,
            Graphics,
            Sprite,
            Display,
            Sound,
            Lua,
            Json,
            Scoreboards,
            FilePlayer,
            Sample,
            SamplePlayer,
        ]
    };

    /// The table that `slot` points to, if it does not hold a function.
    pub fn link(self, slot: usize) -> Option<Self> {
        match (self, slot) {
            (Self::Root, 0..9) => Some(Self::ALL[Self::System as usize + slot]),
            (Self::Sound, 1..4) => Some(Self::ALL[Self::FilePlayer as usize + slot - 1]),
            _ => None,
        }
    }
}

/// A C enum, which is one byte on the device and four in the Simulator.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Enum(pub u32);

//! What the player did in one frame.

bitflags::bitflags! {
    /// A set of buttons, numbered as the Playdate numbers them.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Buttons: u8 {
        /// Left on the d-pad.
        const LEFT = 1;
        /// Right on the d-pad.
        const RIGHT = 2;
        /// Up on the d-pad.
        const UP = 4;
        /// Down on the d-pad.
        const DOWN = 8;
        /// B, which goes back.
        const B = 16;
        /// A, which confirms.
        const A = 32;
    }
}

/// One frame of input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// The buttons that are down now.
    pub held: Buttons,
    /// Buttons that went down since the last frame, even if they are up again. The game finds
    /// ordinary presses from `held` alone, so this only matters for a very quick tap.
    pub tapped: Buttons,
    /// Whole degrees that the crank turned since the last frame; clockwise is positive.
    pub crank: i32,
    /// Whether the crank is folded away.
    pub docked: bool,
}

/// What a keyboard does to the dial of a world code or a seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typing {
    /// One that is no symbol of the dial is ignored.
    Character(char),
    /// A whole code, seed or flight, or a link that ends in one.
    Paste(alloc::string::String),
    /// Takes back the last symbol.
    Erase,
    /// Leaves the dial.
    Cancel,
}

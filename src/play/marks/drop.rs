//! The marks of a drop that the player could make.

use gfx::art::{DROP_DOT, DROP_MARK};
use gfx::centre_of;
use rules::FLOAT_STEPS;

use super::sprite::Sprite;
use crate::play::forecast::aim::{Aim, Prospect};

// There is a mark for each number of tiles that a packet may have left to float.
const _: () = assert!(DROP_MARK.len() == 5 + FLOAT_STEPS);

/// The mark of where a packet would come down. That of a hit is tighter on the `beat`.
pub fn mark(aim: &Aim, beat: bool) -> Sprite {
    let cell = match aim.prospect {
        Prospect::Unsure { has_chance: false, .. } => 0,
        Prospect::Unsure { tiles, .. } => 4 + usize::from(tiles),
        Prospect::Sure(accuracy) => 1 + accuracy as usize + usize::from(beat && aim.hits()),
    };
    Sprite::centred(&DROP_MARK[cell], centre_of(aim.spot()))
}

/// The dots that lead to where a packet would come down.
pub fn dots(aim: &Aim) -> impl Iterator<Item = Sprite> {
    aim.way().map(|spot| Sprite::centred(&DROP_DOT, centre_of(spot)))
}

//! Reads which maps are the ways of a fork.

use rules::Way;

use super::error::ImportError;
use super::outlines::Outline;
use crate::ring::Ring;
use crate::tiled_names::{MAPS, property};

/// Gives each map of `ring` its way. A northern one must have a southern one next to the east.
pub fn settle(outlines: &[Outline], ring: &mut Ring) -> Result<(), ImportError> {
    let refuse = |outline: &Outline, words: &str| {
        let words = format!("the property \"{}\" {words}", property::WAY);
        Err(ImportError::at(MAPS.layer, outline.corner, words))
    };
    for (outline, map) in outlines.iter().zip(&mut ring.maps) {
        let word = outline.object.and_then(|it| it.property(property::WAY)).unwrap_or_default();
        map.way = Way::ALL.into_iter().find(|way| way.name().eq_ignore_ascii_case(word.trim()));
        if map.way.is_none() && !word.trim().is_empty() {
            return refuse(outline, &format!("is \"{word}\", but must be north or south"));
        }
    }
    let way = |number: Option<usize>| ring.maps.get(number?)?.way;
    for (number, outline) in outlines.iter().enumerate() {
        let is_paired = match way(Some(number)) {
            Some(Way::North) => way(Some(number + 1)) == Some(Way::South),
            Some(Way::South) => way(number.checked_sub(1)) == Some(Way::North),
            None => true,
        };
        if !is_paired {
            return refuse(outline, "needs a pair: a north map, and a south one next to the east");
        }
    }
    Ok(())
}

//! What the name of a tile means in a step, be it the game's or the scenario's own.

use rules::Tile;

use crate::error::{ScenarioError, ScenarioFault, meant, shortened};
use crate::own_tile::{Cover, MAX_OWN_TILES, OwnTile};
use crate::tile_kinds::TileKinds;
use crate::xml::Value;

/// What a filter may name, besides the scenario's own tiles.
pub(crate) const TILES_AND_SORTS: [&str; 2 + Tile::ALL.len()] = {
    let mut words = ["land"; _];
    words[1] = "sea";
    words.split_at_mut(2).1.copy_from_slice(&Tile::NAMES);
    words
};

/// The tile that `name` names.
pub(super) fn read_cover(name: Value, own: &[OwnTile]) -> Result<Cover, ScenarioError> {
    match name.place_among(&Tile::NAMES) {
        Some(number) => Ok(Tile::ALL[number].into()),
        None => read_own(name, own, &Tile::NAMES),
    }
}

/// A `list` of tiles and sorts of tile, with commas between them. The word `land` stands for the
/// kinds in `land`, and all that are like them.
pub(super) fn read_kinds(
    list: Value,
    land: TileKinds,
    own: &[OwnTile],
) -> Result<TileKinds, ScenarioError> {
    let covers = || Tile::ALL.map(Cover::from).into_iter().chain(Cover::of_each(own));
    let add = |kinds: TileKinds, word: Value| {
        let sort = match word.place_among(&TILES_AND_SORTS) {
            Some(0) => land,
            Some(1) => TileKinds::SEA,
            Some(tile) => return Ok(kinds.with(Tile::ALL[tile - 2].into())),
            None => return Ok(kinds.with(read_own(word, own, &TILES_AND_SORTS)?)),
        };
        Ok(covers().filter(|cover| sort.contains(cover.tile)).fold(kinds, TileKinds::with))
    };
    let words = list.text.split(',').map(|text| Value { text, ..list });
    let mut words = words.filter(|word| !word.trimmed().is_empty());
    let first = add(TileKinds::NONE, words.next().unwrap_or(Value { text: "", ..list }))?;
    let kinds = words.try_fold(first, add)?;
    Ok(if covers().all(|cover| kinds.matches(cover)) { TileKinds::ALL } else { kinds })
}

/// The scenario's own tile of this `name`, which is none of the words that the game has `known`.
fn read_own(
    name: Value,
    own: &[OwnTile],
    known: &'static [&'static str],
) -> Result<Cover, ScenarioError> {
    let found = Cover::of_each(own).zip(own).find(|(_, tile)| name.spells(&tile.name));
    found.map(|(cover, _)| cover).ok_or_else(|| unknown(name, own, known))
}

#[cold]
#[inline(never)]
fn unknown(name: Value, own: &[OwnTile], known: &'static [&'static str]) -> ScenarioError {
    let mut names = heapless::Vec::<&str, { MAX_OWN_TILES + TILES_AND_SORTS.len() }>::new();
    names.extend(own.iter().map(|tile| tile.name.as_str()).chain(known.iter().copied()));
    let word = shortened(name.trimmed());
    name.position.error(match meant(&word, &names) {
        Some(meant) => ScenarioFault::MisspeltTile { written: word, meant: shortened(meant) },
        None if word.is_empty() => ScenarioFault::Unknown { what: "tile", word, known },
        None => ScenarioFault::UnknownTile { word, known },
    })
}

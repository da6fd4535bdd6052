//! Places, moves and removes the outposts that a map's recipe writes.

use std::collections::BTreeSet;
use std::fmt;

use rules::{Cue, FullWorld, MAX_OUTPOSTS, Map, Spot};
use worldgen::{Recipe, Scenario};

use super::outline::MapOutline;
use super::outpost_tags::OutpostTag;
use super::{PaintError, ground, read, with_last_step};

/// An x and a y in a map's own grid.
type Place = (usize, usize);

/// Why an outpost was left as it was. It displays as a sentence.
#[derive(Debug)]
pub enum OutpostError {
    /// The scenario's rules have none.
    WrongRules,
    /// The map has as many as it may.
    TooMany,
    /// No packet comes down on the tile.
    Unhittable,
    /// The tile has a town.
    OnTown,
    /// The tile has another outpost.
    Taken,
    /// Its element places others too, or is in a borrowed map.
    NotItsOwn,
    /// One could no longer be hit, so the recipe would run again.
    Stranded,
}

/// The written outposts of one map, as a seed has them.
pub struct Outposts<'a> {
    text: &'a str,
    tags: Vec<OutpostTag>,
    recipe: &'a Recipe,
    seed: u32,
    /// The map's place in the ring.
    index: usize,
    /// Each outpost here is named by the number of its tag, which tells where the seed has put it.
    world: Box<FullWorld>,
}

impl<'a> Outposts<'a> {
    /// Those of number `map` of `scenario`, which was read from `text`.
    pub fn of(
        text: &'a str,
        scenario: &'a Scenario,
        map: usize,
        seed: u32,
    ) -> Result<Self, PaintError> {
        if !scenario.rules().has_airdrops {
            return Err(OutpostError::WrongRules.into());
        }
        let (tags, mut numbered) = (OutpostTag::all(text), text.to_owned());
        for (number, tag) in tags.iter().enumerate().rev() {
            tag.set(&mut numbered, "name", &number.to_string());
        }
        let world = FullWorld::generate(&*read(&numbered).map_err(PaintError::TooMuch)?, seed);
        let world = world.map(Box::new).map_err(PaintError::Unreadable)?;
        let index = ground::place_in_ring(scenario, map, seed).ok_or(PaintError::NoSuchMap)?;
        Ok(Self { text, tags, recipe: &scenario.maps()[map], seed, index, world })
    }

    /// The text with an outpost at `to`: the one at `from`, or else a new one.
    pub fn place(
        &self,
        from: Place,
        to: Place,
        outline: &MapOutline,
    ) -> Result<String, PaintError> {
        let (moved, spot) = (self.number_at(from), self.spot(to).ok_or(PaintError::OffTheMap)?);
        let fault = match moved {
            Some(_) if from == to => return Ok(self.text.to_owned()),
            _ if self.number_at(to).is_some() => Some(OutpostError::Taken),
            None if self.recipe.has_outposts() && self.map().outposts.is_full() => {
                Some(OutpostError::TooMany)
            }
            _ if self.map().town_at(spot).is_some() => Some(OutpostError::OnTown),
            _ => {
                (!worldgen::targets(self.map()).contains(spot)).then_some(OutpostError::Unhittable)
            }
        };
        let tag = moved.map(|number| self.tag_of(number)).transpose()?;
        fault.map_or(Ok(()), Err)?;
        let (at, mut text) = (format!("@({},{})", to.0, to.1), self.text.to_owned());
        match tag {
            Some(tag) => self.tags[tag].set(&mut text, "at", &at),
            None => {
                text = with_last_step(&text, outline, |it| format!(r#"{it}<outpost at="{at}"/>"#));
            }
        }
        self.checked(text)
    }

    /// The text without the outposts on `tiles`, if they have any.
    pub fn remove(&self, tiles: &BTreeSet<Place>) -> Result<Option<String>, PaintError> {
        let numbers = tiles.iter().filter_map(|&tile| self.number_at(tile));
        let tags = numbers.map(|number| self.tag_of(number)).collect::<Result<BTreeSet<_>, _>>()?;
        let mut text = self.text.to_owned();
        tags.iter().rev().for_each(|&tag| self.tags[tag].remove(&mut text));
        // The map may go back to an earlier try, which the outpost had ruled out.
        (!tags.is_empty())
            .then(|| read(&text).map(|_| text).map_err(PaintError::TooMuch))
            .transpose()
    }

    fn map(&self) -> &Map {
        &self.world.maps[self.index]
    }

    fn spot(&self, (x, y): Place) -> Option<Spot> {
        let (left, top) = self.recipe.origin();
        (x < self.recipe.width() && y < self.recipe.height())
            .then(|| Spot::new(left + x, top + y))?
    }

    /// The number of the written outpost on `tile`, if it has one.
    fn number_at(&self, tile: Place) -> Option<usize> {
        let spot = self.spot(tile).filter(|_| self.recipe.has_outposts())?;
        self.map().outposts.iter().position(|outpost| outpost.spot == spot)
    }

    /// The place among the tags of the one that writes the outpost with this `number`, and no other.
    fn tag_of(&self, number: usize) -> Result<usize, OutpostError> {
        let story = &self.world.story;
        let own = story.find(Cue::outpost(self.index, number)).ok_or(OutpostError::NotItsOwn)?;
        let alike = story.passages().filter(|it| it.cue.role == own.cue.role && it.who == own.who);
        let is_alone = alike.count() == 1;
        let tag = own.who.parse().ok().filter(|&tag| is_alone && tag < self.tags.len());
        tag.ok_or(OutpostError::NotItsOwn)
    }

    /// `text`, if it has a world in which this map has the same ground.
    fn checked(&self, text: String) -> Result<String, PaintError> {
        let after = FullWorld::generate(&*read(&text).map_err(PaintError::TooMuch)?, self.seed);
        match after.map(|world| world.maps[self.index].tiles == self.map().tiles) {
            Ok(true) => Ok(text),
            Ok(false) => Err(PaintError::AnotherTry),
            Err(error) => Err(PaintError::TooMuch(error)),
        }
    }
}

impl From<OutpostError> for PaintError {
    fn from(error: OutpostError) -> Self {
        Self::Outpost(error)
    }
}

impl fmt::Display for OutpostError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::WrongRules => {
                r#"Outposts need rules="expedition" or rules="round" on the <scenario>."#
            }
            Self::TooMany => {
                return write!(
                    formatter,
                    "A map has at most {MAX_OUTPOSTS} outposts. Move one, or erase it first."
                );
            }
            Self::Unhittable => "No packet can come down there. Choose a tile that is marked.",
            Self::OnTown => "That tile has a town. Choose one that is marked.",
            Self::Taken => "That tile has an outpost already.",
            Self::NotItsOwn => {
                "That outpost is borrowed, or is one of several from one element. Change it in the text."
            }
            Self::Stranded => {
                "An outpost could then not be hit, so the recipe would make another map. Move or \
                 erase the outpost first."
            }
        })
    }
}

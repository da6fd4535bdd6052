//! Reads the `tile` elements.

use rules::{Name, Tile};

use super::vocabulary::Kind;
use crate::error::{ScenarioError, ScenarioFault, shortened};
use crate::own_tile::{MAX_OWN_TILES, OwnTile};
use crate::recipe::{DrawnLayer, Symbol, TILES_AND_SORTS};
use crate::xml::{Element, Form, Token, Value};

/// As much as an error can quote.
const NAME_BYTES: usize = 24;
/// The symbol of a tile that gives none, until every tile has been read.
const NO_SYMBOL: char = ' ';
/// For each tile in turn, the colour that it has if it gives none. None is near one of the game's.
const COLOURS: [u32; MAX_OWN_TILES] = [
    0xff_cc00, 0x8e_44ad, 0xff_7fb0, 0x3a_3a3a, 0x00_d5c0, 0x7a_4a1e, 0x22_33cc, 0xff_9933,
    0xd0_21c8, 0x99_ee22, 0x80_1030, 0xc3_a6ff, 0x0b_4030, 0xb8_bcc4, 0x80_7000, 0x1a_1a60,
];
/// What a tile may be like: any but blank.
const LIKENESSES: [&str; Tile::ALL.len() - 1] = *Tile::NAMES.last_chunk().unwrap();

/// A scenario's own tiles, in the order of its file.
#[derive(Clone, Debug)]
pub(super) struct Tiles(pub heapless::Vec<OwnTile, MAX_OWN_TILES, u8>);

impl Tiles {
    /// Adds the tile that `token` declares, if it does.
    pub fn take(&mut self, token: &Token) -> Result<(), ScenarioError> {
        match token {
            Token::Tag(tag) if Kind::of(tag) == Kind::Tile && tag.form != Form::Closing => {
                self.add(tag)
            }
            _ => Ok(()),
        }
    }

    /// Adds the tile that `element` declares.
    // Its frame would otherwise be on the device's stack while every other tag is read.
    #[inline(never)]
    fn add(&mut self, element: &Element) -> Result<(), ScenarioError> {
        let Some(&usual_colour) = COLOURS.get(self.0.len()) else {
            return Err(element.position.too_many(MAX_OWN_TILES, "tiles of a scenario's own"));
        };
        let tile = OwnTile {
            name: self.read_name(element.require("name")?)?,
            like: read_like(element.require("like")?)?,
            symbol: element.optional("symbol", |it| self.read_symbol(it))?.unwrap_or(NO_SYMBOL),
            colour: element.optional("colour", read_colour)?.unwrap_or(usual_colour),
        };
        self.0.extend([tile]);
        Ok(())
    }

    /// Gives each tile that has no symbol the first letter of its name that is free, as a capital
    /// if it can, or else any letter.
    pub fn deal_symbols(&mut self) {
        for number in 0..self.0.len() {
            let OwnTile { name, symbol: NO_SYMBOL, .. } = &self.0[number] else { continue };
            let letters = name.chars().filter(char::is_ascii_alphabetic).chain('A'..='Z');
            let mut symbols =
                letters.flat_map(|it| [it.to_ascii_uppercase(), it.to_ascii_lowercase()]);
            let free = symbols.find(|&it| Symbol::read(it, DrawnLayer::Ground, &self.0).is_err());
            self.0[number].symbol = free.unwrap_or(NO_SYMBOL);
        }
    }

    fn read_name(&self, value: Value) -> Result<Name, ScenarioError> {
        let text = value.trimmed();
        let is_word = text.starts_with(|it: char| it.is_ascii_alphabetic() || !it.is_ascii());
        let fault = if !is_word || text.len() > NAME_BYTES || text.contains(',') {
            return Err(value.expected("up to 24 bytes that start with a letter, with no comma"));
        } else if value.place_among(&TILES_AND_SORTS).is_some() {
            "already means one or more of the game's tiles. Choose another name"
        } else if self.0.iter().any(|other| value.spells(&other.name)) {
            "is the name of an earlier <tile>"
        } else {
            return Ok(shortened(text));
        };
        Err(value.position.error(ScenarioFault::Named { name: shortened(text), fault }))
    }

    fn read_symbol(&self, value: Value) -> Result<char, ScenarioError> {
        let mut characters = value.trimmed().chars();
        let (Some(symbol), None) = (characters.next(), characters.next()) else {
            return Err(value.expected("one character, such as G"));
        };
        let meaning = match Symbol::read(symbol, DrawnLayer::Ground, &self.0) {
            _ if symbol.is_ascii_digit() => "the number of a town",
            Ok(Symbol::Tile(Tile::Blank)) => "a tile left as it is",
            Ok(Symbol::Tile(tile)) => tile.name(),
            Ok(Symbol::Own(cover)) => &self.0[usize::from(cover.own) - 1].name,
            Ok(_) => "a waterway",
            Err(_) => return Ok(symbol),
        };
        Err(value.position.error(ScenarioFault::SymbolTaken { symbol, by: shortened(meaning) }))
    }
}

/// Where the last thing in `text` that looks like a `tile` starts. It may be in a comment.
pub(super) fn last_tile(text: &str) -> Option<usize> {
    text.as_bytes().windows(5).rposition(|it| it[0] == b'<' && it.eq_ignore_ascii_case(b"<tile"))
}

fn read_like(value: Value) -> Result<Tile, ScenarioError> {
    if value.spells(Tile::Blank.name()) {
        let advice = "A tile cannot be like blank, which is no ground at all. Try like=\"field\".";
        return Err(value.position.error(ScenarioFault::Inconsistent(advice)));
    }
    value.keyword("built-in tile", &LIKENESSES, core::array::from_fn(|word| Tile::ALL[word + 1]))
}

/// Three or six hexadecimal digits, which may follow a `#`.
fn read_colour(value: Value) -> Result<u32, ScenarioError> {
    let digits = value.trimmed().strip_prefix('#').unwrap_or(value.trimmed());
    let add = |colour: u32, digit: char| {
        let digit = digit.to_digit(16)?;
        match digits.len() {
            3 => Some(colour << 8 | digit << 4 | digit),
            6 => Some(colour << 4 | digit),
            _ => None,
        }
    };
    let colour = digits.chars().try_fold(0, add).filter(|_| !digits.is_empty());
    colour.ok_or_else(|| value.expected("red, green and blue in hex, such as #ffcc00 or #fc0"))
}

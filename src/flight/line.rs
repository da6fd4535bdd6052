//! A flight's line: `WF1-`, its world's code, `-`, and then more symbols of the code's alphabet.
//!
//! Those are one for the terms, three for the count of cells, the cells, and four for a check. Every
//! number has its lowest bits first. `docs/contributing/save-format.md` gives the details.

use core::fmt::{self, Write};

use rules::{Licence, MAX_CELLS};
use xxhash_rust::xxh32::Xxh32;

use super::Flight;
use crate::world_code::{CodeError, WorldCode};

/// The most bytes of a file or a text in which a flight is looked for.
pub const MAX_FLIGHT_BYTES: usize = 16 * 1024;
/// More than the longest line.
pub(super) const MAX_LINE_BYTES: usize = MAX_CELLS * CELL_BITS / SYMBOL_BITS + 32;

/// The version of the rules. A release that changes what any choice comes to must raise it, and
/// still fly the earlier ones as they were.
const RULES_VERSION: u32 = 1;
const SYMBOL_BITS: usize = 5;
const CELL_BITS: usize = 2;
const COUNT_SYMBOLS: usize = 3;
const CHECK_SYMBOLS: usize = 4;
/// The bits of the terms. A licence's number takes the other three.
const RELAXED: u32 = 1;
const HINTED: u32 = 2;

/// Why some text is no flight. It displays as a sentence or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlightError {
    /// Nothing in it starts as a flight does.
    Missing,
    /// It has more than one.
    Several,
    /// It was flown under later rules, or in a later generator's world.
    Newer,
    /// Its end is missing.
    CutShort,
    /// Its check fails.
    Altered,
    /// It has more than [`MAX_CELLS`].
    TooLong,
    /// The text or the file has more than [`MAX_FLIGHT_BYTES`].
    TooLarge,
    /// Storage would not give up its file.
    Unreadable,
}

impl Flight {
    /// Whether `text` has something that starts as a flight does.
    pub fn is_in(text: &str) -> bool {
        find_start(text).is_some()
    }

    /// Becomes the flight in a file, which may be UTF-8, or UTF-16 with its byte-order mark.
    pub fn read_file(&mut self, file: &[u8]) -> Result<(), FlightError> {
        require(file.len() <= MAX_FLIGHT_BYTES, FlightError::TooLarge)?;
        self.read(&encoding_rs::UTF_8.decode(file).0)
    }

    /// Becomes the flight in `text`, which may be its line, a link, or a whole result that was
    /// copied. Case, spaces, line breaks and dashes do not matter.
    ///
    /// After an error it is not to be used. That it can be flown is for a [`rules::Replay`] to show.
    pub fn read(&mut self, text: &str) -> Result<(), FlightError> {
        require(text.len() <= MAX_FLIGHT_BYTES, FlightError::TooLarge)?;
        let (version, rest) = find_start(text).ok_or(FlightError::Missing)?;
        require(version <= RULES_VERSION, FlightError::Newer)?;
        let mut reader = SymbolReader { rest: rest.chars(), check: Xxh32::new(0) };
        let mut code = [0; WorldCode::LENGTH];
        code.iter_mut().try_for_each(|symbol| reader.take(1).map(|it| *symbol = it as u8))?;
        self.code = WorldCode::from_symbols(code).map_err(|error| match error {
            CodeError::NewerVersion => FlightError::Newer,
            _ => FlightError::Altered,
        })?;
        let (terms, count) = (reader.take(1)?, reader.take(COUNT_SYMBOLS)? as usize);
        require(count <= MAX_CELLS, FlightError::TooLong)?;
        self.choices.clear();
        let (mut bits, mut held) = (0, 0);
        for _ in 0..count {
            if held < CELL_BITS {
                (bits, held) = (bits | reader.take(1)? << held, held + SYMBOL_BITS);
            }
            self.choices.push_cell(bits as u8);
            (bits, held) = (bits >> CELL_BITS, held - CELL_BITS);
        }
        let check = lowest(reader.check.digest(), CHECK_SYMBOLS);
        require(reader.take(CHECK_SYMBOLS)? == check && version > 0, FlightError::Altered)?;
        (self.relaxed, self.is_hinted) = (terms & RELAXED != 0, terms & HINTED != 0);
        self.licence = Licence::new((terms >> 2) as u8).ok_or(FlightError::Newer)?;
        require(!Self::is_in(reader.rest.as_str()), FlightError::Several)
    }
}

impl fmt::Display for Flight {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "WF{RULES_VERSION}-")?;
        let mut writer = SymbolWriter { out, check: Xxh32::new(0) };
        self.code.symbols().into_iter().try_for_each(|symbol| writer.put(symbol.into(), 1))?;
        writer.out.write_char('-')?;
        let flags = u32::from(self.relaxed) * RELAXED + u32::from(self.is_hinted) * HINTED;
        writer.put(flags | u32::from(self.licence.number()) << 2, 1)?;
        writer.put(self.choices.cells().len() as u32, COUNT_SYMBOLS)?;
        let (mut bits, mut held) = (0, 0);
        for cell in self.choices.cells() {
            (bits, held) = (bits | u32::from(cell) << held, held + CELL_BITS);
            if held >= SYMBOL_BITS {
                writer.put(bits, 1)?;
                (bits, held) = (bits >> SYMBOL_BITS, held - SYMBOL_BITS);
            }
        }
        writer.put(bits, usize::from(held > 0))?;
        writer.put(writer.check.digest(), CHECK_SYMBOLS)
    }
}

struct SymbolReader<'a> {
    rest: core::str::Chars<'a>,
    /// Of the symbols so far.
    check: Xxh32,
}

impl SymbolReader<'_> {
    /// The number in the next so many `symbols`.
    fn take(&mut self, symbols: usize) -> Result<u32, FlightError> {
        (0..symbols).try_fold(0, |number, place| {
            let typed = self.rest.find(|&typed| !WorldCode::is_filler(typed));
            let symbol = typed.and_then(WorldCode::symbol_for).ok_or(FlightError::CutShort)?;
            self.check.update(&[symbol]);
            Ok(number | u32::from(symbol) << (SYMBOL_BITS * place))
        })
    }
}

struct SymbolWriter<'a, 'b> {
    out: &'a mut fmt::Formatter<'b>,
    /// Of the symbols so far.
    check: Xxh32,
}

impl SymbolWriter<'_, '_> {
    /// Writes as much of `number` as so many `symbols` hold.
    fn put(&mut self, number: u32, symbols: usize) -> fmt::Result {
        (0..symbols).try_for_each(|place| {
            let symbol = lowest(number >> (SYMBOL_BITS * place), 1);
            self.check.update(&[symbol as u8]);
            self.out.write_char(WorldCode::ALPHABET[symbol as usize])
        })
    }
}

/// As much of `number` as so many `symbols` hold.
const fn lowest(number: u32, symbols: usize) -> u32 {
    number & ((1 << (SYMBOL_BITS * symbols)) - 1)
}

/// The version of the first flight in `text`, and all that follows its `WF1-`.
fn find_start(text: &str) -> Option<(u32, &str)> {
    text.match_indices(['W', 'w']).find_map(|(place, _)| {
        // A world code may have such a group in its middle.
        let starts_a_word =
            !text[..place].ends_with(|it: char| it.is_alphanumeric() || WorldCode::is_dash(it));
        let number = text[place + 1..].strip_prefix(['F', 'f']).filter(|_| starts_a_word)?;
        let rest = number.trim_start_matches(|it: char| it.is_ascii_digit());
        let version = number[..number.len() - rest.len()].parse().ok()?;
        Some((version, rest.strip_prefix(WorldCode::is_dash)?))
    })
}

fn require(holds: bool, otherwise: FlightError) -> Result<(), FlightError> {
    holds.then_some(()).ok_or(otherwise)
}

impl fmt::Display for FlightError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Missing => "There is no flight in that. A flight starts with WF1-.",
            Self::Several => "There is more than one flight in that. Give one at a time.",
            Self::Newer => "That flight needs a newer version of the game.",
            Self::CutShort => {
                "That flight is cut short. Ask for it again, and copy the whole of it."
            }
            Self::Altered => "That flight has been altered or cut short. Ask for it again.",
            Self::TooLong => {
                return write!(out, "That flight is too long. The limit is {MAX_CELLS} steps.");
            }
            Self::TooLarge => {
                let limit = MAX_FLIGHT_BYTES / 1024;
                return write!(out, "That is too long for a flight. The limit is {limit} KB.");
            }
            Self::Unreadable => "That flight's file could not be read.",
        })
    }
}

impl core::error::Error for FlightError {}

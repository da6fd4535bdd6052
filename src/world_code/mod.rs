//! Ways for two players to fly the same world: a short code, and the day's date.

mod date;

use core::fmt::{self, Write};
use core::str::FromStr;

use rules::FullWorld;
use worldgen::GENERATOR_VERSION;

pub(crate) use date::Day;
pub use date::{Date, daily_seed};

const SYMBOL_BITS: usize = 5;
const SYMBOL_MASK: u8 = (1 << SYMBOL_BITS) - 1;
/// The bits that stand for the scenario. With the seed they fill ten symbols.
const TAG_BITS: u32 = 18;

const _: () = assert!(GENERATOR_VERSION <= SYMBOL_MASK, "it must fit one symbol");

/// Everything that decides a world. Two worlds with one key are the same world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WorldKey {
    /// The version of the generator that made it.
    pub generator_version: u8,
    /// The digest of its scenario.
    pub scenario_identity: u32,
    /// The seed it grew from.
    pub seed: u32,
}

impl WorldKey {
    /// The key of `world`.
    pub const fn of(world: &FullWorld) -> Self {
        Self {
            generator_version: world.generator_version,
            scenario_identity: world.scenario_identity,
            seed: world.seed,
        }
    }
}

/// A world in twelve symbols: the generator's version, ten for scenario and seed, and a check.
///
/// It displays as three groups of four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorldCode([u8; Self::LENGTH]);

/// Why some symbols are not a code that this release can fly. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// There are too few symbols or too many.
    WrongLength,
    /// This character is in no code.
    UnknownSymbol(char),
    /// The check fails.
    Mistyped,
    /// The code is sound, but a later generator made its world.
    NewerVersion,
}

impl WorldCode {
    /// The symbols in a code.
    pub const LENGTH: usize = 12;
    /// The symbols in each group that a code is shown in.
    pub const GROUP: usize = 4;
    /// The character for each symbol: Crockford's base 32, which has no I, L, O or U.
    pub const ALPHABET: [char; 32] = [
        '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'A', 'B', 'C', 'D', 'E', 'F', 'G', 'H',
        'J', 'K', 'M', 'N', 'P', 'Q', 'R', 'S', 'T', 'V', 'W', 'X', 'Y', 'Z',
    ];

    /// A stand-in, which is no world's.
    pub(crate) const NOWHERE: Self = Self([0; _]);

    /// The code of a world.
    pub fn of(key: WorldKey) -> Self {
        let mut symbols = [0; Self::LENGTH];
        symbols[0] = key.generator_version & SYMBOL_MASK;
        let mut bits = u64::from(tag(key.scenario_identity, key.seed)) << 32 | u64::from(key.seed);
        for symbol in symbols[1..Self::LENGTH - 1].iter_mut().rev() {
            *symbol = bits as u8 & SYMBOL_MASK;
            bits >>= SYMBOL_BITS;
        }
        symbols[Self::LENGTH - 1] = remainder(&symbols);
        Self(symbols)
    }

    /// The code that was entered as places in the [`ALPHABET`](Self::ALPHABET).
    pub fn from_symbols(symbols: [u8; Self::LENGTH]) -> Result<Self, CodeError> {
        if symbols.iter().any(|&symbol| symbol > SYMBOL_MASK) || remainder(&symbols) != 0 {
            return Err(CodeError::Mistyped);
        }
        match symbols[0] {
            GENERATOR_VERSION => Ok(Self(symbols)),
            // No generator has had this version.
            0 => Err(CodeError::Mistyped),
            _ => Err(CodeError::NewerVersion),
        }
    }

    /// The symbol that `typed` stands for. Case is ignored, O is 0, and I and L are 1.
    pub(crate) fn symbol_for(typed: char) -> Option<u8> {
        let meant = match typed.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        Self::ALPHABET.iter().position(|&known| known == meant).map(|symbol| symbol as u8)
    }

    /// Whether `typed` is a hyphen, or what a word processor makes of one.
    pub(crate) const fn is_dash(typed: char) -> bool {
        matches!(typed, '-' | '‐'..='—')
    }

    /// Whether `typed` may stand between symbols, and means nothing.
    pub(crate) const fn is_filler(typed: char) -> bool {
        Self::is_dash(typed) || typed.is_whitespace()
    }

    /// Each symbol's place in the [`ALPHABET`](Self::ALPHABET).
    pub const fn symbols(self) -> [u8; Self::LENGTH] {
        self.0
    }

    /// The world's seed.
    pub fn seed(self) -> u32 {
        self.tag_and_seed() as u32
    }

    /// Whether the world is of this scenario. Another one passes once in 262,144 times.
    pub fn matches(self, scenario_identity: u32) -> bool {
        self.tag_and_seed() >> 32 == u64::from(tag(scenario_identity, self.seed()))
    }

    fn tag_and_seed(self) -> u64 {
        let symbols = self.0[1..Self::LENGTH - 1].iter();
        symbols.fold(0, |bits, &symbol| bits << SYMBOL_BITS | u64::from(symbol))
    }
}

impl fmt::Display for WorldCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, &symbol) in self.0.iter().enumerate() {
            if index > 0 && index % Self::GROUP == 0 {
                formatter.write_char('-')?;
            }
            formatter.write_char(Self::ALPHABET[usize::from(symbol)])?;
        }
        Ok(())
    }
}

impl FromStr for WorldCode {
    type Err = CodeError;

    /// Ignores case, spaces and dashes, and reads O as 0, and I and L as 1.
    fn from_str(text: &str) -> Result<Self, CodeError> {
        let mut symbols = heapless::Vec::<u8, { Self::LENGTH }>::new();
        for typed in text.chars().filter(|&typed| !Self::is_filler(typed)) {
            let symbol = Self::symbol_for(typed).ok_or(CodeError::UnknownSymbol(typed))?;
            symbols.push(symbol).map_err(|_| CodeError::WrongLength)?;
        }
        Self::from_symbols(symbols.into_array().map_err(|_| CodeError::WrongLength)?)
    }
}

impl fmt::Display for CodeError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::UnknownSymbol(typed) => return write!(formatter, "No code has '{typed}' in it."),
            Self::WrongLength => "A code has twelve letters and digits.",
            Self::Mistyped => "That code has a mistake in it. Check each symbol.",
            Self::NewerVersion => "That code needs a newer version of the game.",
        })
    }
}

impl core::error::Error for CodeError {}

/// Stands for a scenario in one seed's code.
///
/// With the seed mixed in, two scenarios that share a tag do so for that seed alone, and a
/// mistyped seed that slips past the check matches no scenario.
fn tag(scenario_identity: u32, seed: u32) -> u32 {
    let both = u64::from(scenario_identity) << 32 | u64::from(seed);
    let mixed =
        (0..3).fold(both, |bits, _| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    (mixed >> (u64::BITS - TAG_BITS)) as u32
}

/// The symbols as a polynomial over GF(32), evaluated at x. A sound code gives 0.
///
/// Each place has its own power of x, so one wrong symbol or any two swapped change the result.
/// Starting from 1 keeps a row of zeros from being sound.
fn remainder(symbols: &[u8; WorldCode::LENGTH]) -> u8 {
    /// x⁵ + x² + 1.
    const MODULUS: u8 = 0b10_0101;
    symbols.iter().fold(1, |sum, symbol| {
        let times_x = (sum << 1) ^ ((sum >> (SYMBOL_BITS - 1)) * MODULUS);
        times_x ^ symbol
    })
}

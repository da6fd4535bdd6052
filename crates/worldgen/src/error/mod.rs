//! What can be wrong with a scenario, and how to say it on a small screen.

mod suggest;

use core::fmt;

use rules::{MAX_TOWNS, Name, ParcelKind, Way};

use crate::random::Span;
use suggest::advice;
pub(crate) use suggest::meant;

/// A fault in a scenario file, or a recipe that gave no flyable map.
///
/// It displays as one or two short sentences, without the file, line or column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScenarioError {
    /// The line of the fault, from 1.
    pub line: u32,
    /// The column in characters, from 1.
    pub column: u32,
    fault: ScenarioFault,
}

impl ScenarioError {
    /// Whether it is an outpost that cannot be hit, which another try of its map may mend.
    pub const fn is_about_a_site(&self) -> bool {
        matches!(self.fault, ScenarioFault::Unhittable { .. })
    }

    /// Whether it is a name or a symbol that a `tile` further on might explain.
    pub(crate) const fn may_be_about_a_later_tile(&self) -> bool {
        use ScenarioFault::*;
        matches!(self.fault, UnknownTile { .. } | MisspeltTile { .. } | UnknownSymbol { .. })
    }

    /// Whether it is a map's size, which would do for [terrain alone](crate::Use::TerrainOnly).
    pub const fn is_about_size(&self) -> bool {
        matches!(self.fault, ScenarioFault::NotFlightSize { .. })
    }
}

/// A place in a file, which is at most 64 KB long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Position {
    pub line: u16,
    pub column: u16,
}

/// Why a map cannot be flown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unflyable {
    NoTown,
    TooManyTowns,
    TownOnEdge {
        x: u16,
        y: u16,
    },
    TownOnLandEdge {
        x: u16,
        y: u16,
    },
    NoRoomForTown,
    NoPlaceForTown,
    /// A `town` step with a `count` or an `apart` found no site for so many.
    Unbuilt(u16),
    NoAddressee,
    AddresseeNotHome,
    AddressedToItself,
}

/// As much of the file's own text as a message quotes.
type Excerpt = heapless::String<24, u8>;

/// Every kind of fault. The `Display` below says what each one means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ScenarioFault {
    Unreadable,
    FileTooLarge,
    NotText,
    ControlCharacter,
    ControlReference,
    UnusualSpace,
    RichText,
    StrayText(char),
    LateDeclaration,
    Declarations,
    NotEnded { what: &'static str, ending: &'static str },
    TagInText,
    TagInWords(&'static str),
    QuoteNotClosed,
    CurlyQuotes,
    TagNotEnded,
    TagTooLong,
    Malformed(&'static str),
    BadReference,
    Unknown { what: &'static str, word: Excerpt, known: &'static [&'static str] },
    UnknownTile { word: Excerpt, known: &'static [&'static str] },
    MisspeltTile { written: Excerpt, meant: Excerpt },
    SymbolTaken { symbol: char, by: Excerpt },
    TakesNoAttributes { element: &'static str, word: Excerpt },
    DuplicateAttribute(&'static str),
    MissingAttribute { element: &'static str, attribute: &'static str },
    ValueTooLong(&'static str),
    WrongForm { attribute: &'static str, text: Excerpt, form: &'static str },
    OutOfRange { attribute: &'static str, value: u32, allowed: Span<u32> },
    OffTheMap { attribute: &'static str, value: u32, length: u16, adjective: &'static str },
    NotFlightSize { attribute: &'static str, length: u32 },
    EmptyRange([&'static str; 2]),
    CountWithAt,
    Inconsistent(&'static str),
    HighBlowsWest,
    UnknownSymbol { symbol: char, known: &'static str },
    GapInRow,
    RaggedRow { length: u16, first: u16 },
    DrawnOffTheMap { length: u16, adjective: &'static str },
    NumberDrawnTwice(char),
    Empty { element: &'static str, needs: &'static str },
    Named { name: Name, fault: &'static str },
    Misplaced(&'static str),
    NotClosed { element: &'static str, line: u16 },
    NotOpen(&'static str),
    NoScenario,
    NoMap,
    NeedsScenario { what: &'static str, name: &'static str },
    ClosedWay(Name, Way),
    NeedsCargo(&'static str),
    Unhittable { nearest: Option<(u16, u16)> },
    MisspeltTown { written: Excerpt, meant: Excerpt },
    Undeliverable { from: Excerpt, to: Excerpt, kind: ParcelKind },
    TooMany { limit: usize, what: &'static str },
    Unsolvable { lost: Option<(Name, u8, u8)>, tank: u16 },
    Unflyable { map: Name, fault: Unflyable, tries: Option<u8> },
}

impl Position {
    /// The first character of a file.
    pub const START: Self = Self { line: 1, column: 1 };

    /// Where the UTF-8 `text` ends, if it starts here. It must not part a CR from its LF.
    pub fn after(self, text: &[u8]) -> Self {
        // The column at the end is one more for each byte of the last line that starts a character.
        let (mut line, mut column) =
            (usize::from(self.line), usize::from(self.column) + text.len());
        for (offset, &byte) in text.iter().enumerate() {
            match byte {
                b' '..0x80 => {}
                b'\r' if text.get(offset + 1) == Some(&b'\n') => {}
                b'\r' | b'\n' => (line, column) = (line + 1, text.len() - offset),
                _ => column -= usize::from(matches!(byte, 0x80..0xc0)),
            }
        }
        let capped = |count: usize| count.try_into().unwrap_or(u16::MAX);
        Self { line: capped(line), column: capped(column) }
    }

    /// This place, and each that follows it on its line.
    pub fn onwards(self) -> impl Iterator<Item = Self> {
        (0..=u16::MAX).map(move |count| Self { column: self.column.saturating_add(count), ..self })
    }

    /// The error for something that takes the file past a `limit`.
    pub fn too_many(self, limit: usize, what: &'static str) -> ScenarioError {
        self.error(ScenarioFault::TooMany { limit, what })
    }

    pub fn error(self, fault: ScenarioFault) -> ScenarioError {
        ScenarioError { line: self.line.into(), column: self.column.into(), fault }
    }
}

impl core::error::Error for ScenarioError {}

impl fmt::Display for ScenarioError {
    // One arm a message reads better than what rustfmt makes of it.
    #[rustfmt::skip]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use ScenarioFault::*;
        match &self.fault {
            Unreadable => f.write_str("The file could not be read."),
            FileTooLarge => f.write_str("The file is over the limit of 64 KB."),
            NotText => f.write_str("This is not UTF-8 or UTF-16 text. Save the file as plain text in UTF-8."),
            ControlCharacter => f.write_str("There is an invisible control character here. Remove it, and save the file as plain text in UTF-8."),
            ControlReference => f.write_str("This reference stands for a control character, or for none. Remove it."),
            UnusualSpace => f.write_str("This is an unusual space, such as a no-break one. Type a plain space in its place."),
            RichText => f.write_str("This file is rich text. Save it as plain text in UTF-8; in TextEdit, choose Format, Make Plain Text."),
            StrayText(first) => write!(f, "Stray text, starting with \"{first}\", is outside any tag. Notes go between <!-- and -->."),
            LateDeclaration => f.write_str("<?xml …?> belongs at the top of the file. Remove this one."),
            Declarations => f.write_str("A scenario cannot declare entities or anything else in a DOCTYPE. Remove the declarations."),
            NotEnded { what, ending } => write!(f, "This {what} is not closed. End it with {ending}."),
            TagInText => f.write_str("A drawing holds only symbols. Write the arrow < as &lt;, or end the drawing with </draw>."),
            TagInWords(element) => write!(f, "The {element} holds only words. Write < as &lt;, or end it with </{element}>."),
            QuoteNotClosed => f.write_str("A quote is not closed, or a value holds a <, which is written &lt;."),
            CurlyQuotes => f.write_str("The quotes are curly. Use straight ones: \"."),
            TagNotEnded => f.write_str("This tag is not finished. End it with > or />."),
            TagTooLong => f.write_str("This tag is too long to mean anything."),
            Malformed(advice) => f.write_str(advice),
            BadReference => f.write_str("An & must start a reference such as &#233;. Write &amp; for the sign itself."),
            Unknown { what, word, known } if word.is_empty() => write!(f, "The {what} is missing. {}", advice(word, known)),
            Unknown { what, word, known } => write!(f, "Unknown {what} \"{word}\". {}", advice(word, known)),
            UnknownTile { word, known } => write!(f, "Unknown tile \"{word}\". {} A <tile> adds one of your own.", advice(word, known)),
            MisspeltTile { written, meant } => write!(f, "Unknown tile \"{written}\". Did you mean \"{meant}\"?"),
            SymbolTaken { symbol, by } => write!(f, "The symbol \"{symbol}\" is taken: in a drawing it stands for {by}. Choose another."),
            TakesNoAttributes { element, word } => write!(f, "Unknown attribute \"{word}\": <{element}> takes none."),
            DuplicateAttribute(name) => write!(f, "The attribute \"{name}\" is given twice."),
            MissingAttribute { element, attribute } => write!(f, "<{element}> needs the attribute \"{attribute}\"."),
            ValueTooLong(name) => write!(f, "The value of \"{name}\" is too long to mean anything."),
            WrongForm { attribute, text, form } => write!(f, "{attribute} is \"{text}\", but must be {form}."),
            OutOfRange { attribute, value, allowed: Span { low, high } } => write!(f, "{attribute} {value} is outside the limits of {low} to {high}."),
            OffTheMap { attribute, value, length, adjective } => write!(f, "{attribute} {value} is outside a map {length} {adjective} (0–{}).", length - 1),
            NotFlightSize { attribute, length } => write!(f, "{attribute} {length} cannot be flown: a map is 8x8 to 20x15."),
            EmptyRange([least, greatest]) => write!(f, "{least} is above {greatest}, so no tile is in range."),
            CountWithAt => f.write_str("count picks tiles at random, so it cannot go with at. Remove one of them."),
            Inconsistent(advice) => f.write_str(advice),
            HighBlowsWest => f.write_str("High never blows west. Use N, E or S there, or another layer."),
            UnknownSymbol { symbol, known } => write!(f, "Unknown symbol \"{symbol}\". This layer is drawn with {known}, and ? leaves a tile as it is."),
            GapInRow => f.write_str("A space in a row draws nothing. Write ? for a tile that is left as it is, or put one space between every two symbols."),
            RaggedRow { length, first } => write!(f, "The rows of a drawing must be equal in length: this one is {length}, and the first is {first}."),
            DrawnOffTheMap { length, adjective } => write!(f, "The drawing runs off the map here, which is {length} {adjective}."),
            NumberDrawnTwice(number) => write!(f, "This drawing has a town {number} already. Use another number, or @."),
            Empty { element, needs } => write!(f, "This <{element}> is empty. It needs {needs}."),
            Named { name, fault } => write!(f, "\"{name}\" {fault}."),
            Misplaced("scenario") => f.write_str("A file holds only one <scenario>."),
            Misplaced("map") => f.write_str("<map> belongs inside <scenario>."),
            Misplaced(element @ ("define" | "fork" | "tile" | "prologue" | "epilogue")) => write!(f, "<{element}> belongs directly inside <scenario>, and not in anything else."),
            Misplaced("shuffle") => f.write_str("<shuffle> belongs directly inside <scenario> or <fork>, and not in anything else."),
            Misplaced(step) => write!(f, "<{step}> belongs inside a <map>."),
            NotClosed { element: element @ ("scenario" | "map" | "define" | "shuffle" | "fork" | "repeat" | "oneof" | "group" | "draw" | "prologue" | "epilogue"), line } => write!(f, "The {element} is not closed. It starts on line {line} and needs </{element}>."),
            NotClosed { element: "tile", line } => write!(f, "The tile on line {line} is not closed. It holds nothing, so end it with />."),
            NotClosed { element, line } => write!(f, "The {element} on line {line} is not closed. A step holds nothing, so end it with />."),
            NotOpen(element) => write!(f, "</{element}> closes nothing: no <{element}> is open."),
            NoScenario => f.write_str("The file is empty: it has no <scenario>."),
            NoMap => f.write_str("The scenario has no <map>."),
            NeedsScenario { what, name } => write!(f, "{what} \"{name}\" needs a whole scenario. Remove it, or read this with Scenario::parse."),
            ClosedWay(map, way) => write!(f, "The map \"{map}\" comes before a fork, but no wind leads out by the {}ern half of its east edge.", way.name()),
            NeedsCargo(what) => write!(f, "{what} needs rules=\"expedition\" or rules=\"round\" on the <scenario>."),
            Unhittable { nearest: Some((x, y)) } => write!(f, "This outpost cannot be hit: no packet comes down there, or the tile is taken. The nearest that will do is @({x},{y})."),
            Unhittable { nearest: None } => f.write_str("This outpost cannot be hit: no packet comes down on a free tile of its map."),
            MisspeltTown { written, meant } => write!(f, "\"{written}\" is not the name of any town. Did you mean \"{meant}\"?"),
            Undeliverable { from, to, kind } => write!(f, "This parcel cannot arrive whole: no flight from {from} to {to} keeps the rule of {}. Change its kind, its to or the tank.", kind.name()),
            TooMany { limit, what } => write!(f, "This is over the limit of {limit} {what}."),
            Unsolvable { lost: Some((town, x, y)), tank } => write!(f, "This puzzle cannot be solved: no flight on a tank of {tank} reaches {town}, at ({x},{y})."),
            Unsolvable { lost: None, tank } => write!(f, "This puzzle cannot be solved: each town can be reached on a tank of {tank}, but no route lands at them all."),
            Unflyable { map, fault, tries: None } => write!(f, "The map \"{map}\" {fault}."),
            Unflyable { map, fault, tries: Some(tries) } => write!(f, "After {tries} tries, the map \"{map}\" {fault}."),
        }
    }
}

impl fmt::Display for Unflyable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoTown => f.write_str("has no town"),
            Self::TooManyTowns => write!(f, "has more than {MAX_TOWNS} towns"),
            Self::TownOnEdge { x, y } => {
                write!(f, "has a town at ({x},{y}), on the outer ring, which is always ocean")
            }
            Self::TownOnLandEdge { x, y } => {
                write!(f, "has a town at ({x},{y}), on the outer ring, where none may stand")
            }
            Self::NoPlaceForTown => f.write_str("has no free tile that passes this town's filters"),
            Self::NoAddressee => f.write_str("does not have exactly one town for this letter"),
            Self::AddresseeNotHome => f.write_str(
                "has the town for this letter, but on the first map that must be home, the first town",
            ),
            Self::AddressedToItself => f.write_str("has a town whose letter is for itself"),
            Self::Unbuilt(1) => f.write_str("has no site for one of this step's towns. Lower count or apart, or loosen its filters"),
            Self::Unbuilt(towns) => write!(f, "has no site for {towns} of this step's towns. Lower count or apart, or loosen its filters"),
            Self::NoRoomForTown => f.write_str("has no low land or water for this town"),
        }
    }
}

/// All of `text` if it fits in `BYTES`, or else as many whole characters as fit before a `…`.
pub(crate) fn shortened<const BYTES: usize>(text: &str) -> heapless::String<BYTES, u8> {
    text.try_into().unwrap_or_else(|_| {
        let start = &text[..text.floor_char_boundary(BYTES - '…'.len_utf8())];
        let mut short = heapless::String::try_from(start.trim_ascii_end()).unwrap_or_default();
        // Room for it was left above.
        let _ = short.push('…');
        short
    })
}

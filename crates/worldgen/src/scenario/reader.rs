//! Reads a scenario file in slices.

use core::ops::Range;

use super::builder::Builder;
use super::tiles::last_tile;
use super::vocabulary::{Kind, VOCABULARY};
use super::{Scenario, Use};
use crate::error::{Position, ScenarioError, ScenarioFault};
use crate::xml::{
    Bookmark, FileDecoder, MAX_FILE_BYTES, Source, Token, Tokenizer, is_unusual_space,
};
use crate::{Budget, Status, price};

/// Two bytes of UTF-16 take at most three in UTF-8.
const MAX_TEXT_BYTES: usize = MAX_FILE_BYTES * 3 / 2;
/// The most characters that calls may have read again. Without it, a few definitions that each call
/// the next twice would take years.
const MAX_CALLED_CHARACTERS: usize = 256 * 1024;

/// Reads a scenario's XML without allocating, and stops whenever its [`Budget`] runs out.
///
/// It holds the whole file, so on the device it belongs in a static or a box.
pub struct Reader {
    task: ReaderTask,
    failure: Option<ScenarioError>,
    wants_only_heading: bool,
    /// Whether the file's `tile` elements have been looked for. That waits for a sign of one, so
    /// that no other file pays for it.
    has_sought_tiles: bool,
    progress: u32,
    called_characters: usize,
    file: FileDecoder,
    text: heapless::String<MAX_TEXT_BYTES>,
    tokenizer: Tokenizer,
    builder: Builder,
}

#[derive(Clone, Copy)]
enum ReaderTask {
    Opening,
    Decoding,
    Parsing,
    /// Gathering the `tile` elements, of which none starts after this offset.
    Gathering(usize),
    /// Checking the address with this number.
    Addressing(usize),
    Done,
}

impl Reader {
    /// A reader that is ready to read a scenario for flying.
    pub const fn new() -> Self {
        const {
            Self {
                task: ReaderTask::Opening,
                failure: None,
                wants_only_heading: false,
                has_sought_tiles: false,
                progress: 0,
                called_characters: 0,
                file: FileDecoder::new(),
                text: heapless::String::new(),
                tokenizer: Tokenizer::new(),
                builder: Builder::new(),
            }
        }
    }

    /// Forgets any earlier file and prepares for another.
    pub fn start(&mut self, purpose: Use) {
        (self.task, self.wants_only_heading) = (ReaderTask::Opening, false);
        (self.progress, self.called_characters, self.failure) = (0, 0, None);
        self.has_sought_tiles = false;
        self.text.clear();
        self.tokenizer.go_to(Bookmark::START);
        self.builder.start(purpose);
    }

    /// Prepares to read a file only as far as its `<scenario>` tag, for a list. The scenario then
    /// has that tag's attributes, and no maps or identity.
    pub fn start_heading(&mut self) {
        self.start(Use::Flying);
        self.wants_only_heading = true;
    }

    /// Reads on from `source` into `scenario`, which is complete once this returns `Done`.
    ///
    /// After an error the scenario has no maps, and further calls repeat the error.
    // The bench finds this by name, to count what a world costs apart from its drawing.
    #[inline(never)]
    pub fn advance(
        &mut self,
        source: &mut dyn Source,
        scenario: &mut Scenario,
        budget: &mut Budget,
    ) -> Result<Status, ScenarioError> {
        while self.failure.is_none() && !matches!(self.task, ReaderTask::Done) {
            if !budget.remains() {
                return Ok(Status::Working);
            }
            if let Err(error) = self.work(source, scenario, budget) {
                (scenario.map_count, self.failure) = (0, Some(error));
            }
        }
        self.failure.clone().map_or(Ok(Status::Done), Err)
    }

    /// The thousandths of the file that have been read.
    pub fn progress(&self) -> u32 {
        match self.task {
            ReaderTask::Done => 1000,
            _ => self.progress,
        }
    }

    /// Spends some of `budget` on the current task, and moves on to the next if that ends it.
    fn work(
        &mut self,
        source: &mut dyn Source,
        scenario: &mut Scenario,
        budget: &mut Budget,
    ) -> Result<(), ScenarioError> {
        self.task = match self.task {
            ReaderTask::Opening => {
                budget.spend(price::FILE_CALL);
                (scenario.map_count, scenario.identity) = (0, 0);
                scenario.tiles.0.clear();
                self.file.open(source).map_err(|fault| Position::START.error(fault))?;
                ReaderTask::Decoding
            }
            ReaderTask::Decoding if self.file.is_at_end() => ReaderTask::Parsing,
            ReaderTask::Decoding => return self.decode(source, budget),
            ReaderTask::Parsing => match self.parse(scenario, budget) {
                Err(error) if error.may_be_about_a_later_tile() && !self.has_sought_tiles => {
                    self.seek_tiles(budget).ok_or(error)?
                }
                next => next?,
            },
            ReaderTask::Gathering(last) => self.gather(last, scenario, budget)?,
            ReaderTask::Addressing(number) if number < scenario.town_names.addresses.len() => {
                let names = scenario.town_names.names.len() as u32;
                budget.spend_uncut(price::ADDRESSED_NAME * names);
                scenario.resolve_address(number)?;
                ReaderTask::Addressing(number + 1)
            }
            ReaderTask::Addressing(_) => ReaderTask::Done,
            ReaderTask::Done => return Ok(()),
        };
        Ok(())
    }

    /// Adds the next piece of the file to the text.
    fn decode(
        &mut self,
        source: &mut dyn Source,
        budget: &mut Budget,
    ) -> Result<(), ScenarioError> {
        let text = &mut self.text;
        let read = self.file.read(source, |piece| {
            // The text has room for the largest file.
            let byte_price = if piece.is_ascii() {
                let _ = text.push_str(piece);
                price::ASCII_BYTE
            } else {
                piece.chars().for_each(|character| _ = text.push(plain_space(character)));
                price::UNICODE_BYTE
            };
            budget.spend_uncut(price::FILE_CALL + byte_price * piece.len() as u32);
        });
        read.map_err(|fault| Position::START.after(text.as_bytes()).error(fault))
    }

    /// Hands the next token to the builder, goes wherever that says, and tells what comes next.
    fn parse(
        &mut self,
        scenario: &mut Scenario,
        budget: &mut Budget,
    ) -> Result<ReaderTask, ScenarioError> {
        let Bookmark { offset, position } = self.tokenizer.place();
        let (text, blame) = self.builder.borrowed_text().unzip();
        let text = text.unwrap_or(&self.text);
        let Some((token, after)) = self.tokenizer.next(text, &VOCABULARY, blame)? else {
            if let Some(place) = self.builder.finish(position, scenario)? {
                self.tokenizer.go_to(place);
                return Ok(ReaderTask::Parsing);
            }
            // A puzzle has no letters.
            let is_done = scenario.rules().is_puzzle();
            return Ok(if is_done { ReaderTask::Done } else { ReaderTask::Addressing(0) });
        };
        if !self.builder.is_away() {
            self.progress = self.progress.max((after.offset * 1000 / self.text.len()) as u32);
        } else if self.builder.is_calling() {
            self.called_characters += text[offset..after.offset].chars().count();
            if self.called_characters > MAX_CALLED_CHARACTERS {
                let what = "characters in calls, once they are written out";
                return Err(blame.unwrap_or(position).too_many(MAX_CALLED_CHARACTERS, what));
            }
        }
        let bytes = (after.offset - offset) as u32;
        match token {
            Token::Tag(element) => {
                budget.spend_uncut(price::TOKEN + price::TAG_BYTE * bytes);
                let is_first_tile = !self.has_sought_tiles && Kind::of(element) == Kind::Tile;
                if let Some(place) = self.builder.accept(element, after, scenario)? {
                    self.tokenizer.go_to(place);
                    if self.builder.borrowed_text().is_some() {
                        budget.spend(price::LOAN);
                    }
                }
                if is_first_tile {
                    return Ok(self.seek_tiles(budget).unwrap_or(ReaderTask::Parsing));
                }
            }
            Token::Symbols(symbols) => {
                budget.spend_uncut(price::TOKEN + price::SYMBOL * bytes);
                for (symbol, position) in symbols.bytes().zip(position.onwards()) {
                    self.builder.accept_text(symbol.into(), blame.unwrap_or(position), scenario)?;
                }
            }
            Token::Character(character) => {
                budget.spend_uncut(price::TOKEN + price::SYMBOL + price::IGNORED_BYTE * bytes);
                self.builder.accept_text(character, blame.unwrap_or(position), scenario)?;
            }
            Token::Declaration if self.builder.has_root => {
                return Err(position.error(ScenarioFault::LateDeclaration));
            }
            Token::Declaration | Token::Ignored => {
                budget.spend_uncut(price::TOKEN + price::IGNORED_BYTE * bytes);
            }
        }
        let is_done = self.wants_only_heading && self.builder.has_root;
        Ok(if is_done { ReaderTask::Done } else { ReaderTask::Parsing })
    }

    /// Goes back to the top to gather the file's tiles, if it seems to have any.
    fn seek_tiles(&mut self, budget: &mut Budget) -> Option<ReaderTask> {
        self.has_sought_tiles = true;
        budget.spend_uncut(price::ASCII_BYTE * self.text.len() as u32);
        let last = last_tile(&self.text)?;
        self.tokenizer.go_to(Bookmark::START);
        Some(ReaderTask::Gathering(last))
    }

    /// Takes the next token if it is a tile. After the `last`, the file is read afresh, so that
    /// every step knows every tile, wherever that stands.
    #[inline(never)]
    fn gather(
        &mut self,
        last: usize,
        scenario: &mut Scenario,
        budget: &mut Budget,
    ) -> Result<ReaderTask, ScenarioError> {
        let offset = self.tokenizer.place().offset;
        if offset <= last
            && let Some((token, after)) = self.tokenizer.next(&self.text, &VOCABULARY, None)?
        {
            let is_tag = matches!(token, Token::Tag(_));
            let byte_price = if is_tag { price::TAG_BYTE } else { price::IGNORED_BYTE };
            budget.spend_uncut(price::TOKEN + byte_price * (after.offset - offset) as u32);
            scenario.tiles.take(&token)?;
            return Ok(ReaderTask::Gathering(last));
        }
        budget.spend_uncut(price::NAME * scenario.tiles.0.len() as u32);
        scenario.tiles.deal_symbols();
        (scenario.map_count, self.called_characters) = (0, 0);
        self.tokenizer.go_to(Bookmark::START);
        self.builder.restart();
        Ok(ReaderTask::Parsing)
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

/// Gives `visit` each token of a scenario's `text` and the bytes that it spans, for a tool that
/// edits the text. It does not follow calls, or check where an element stands.
///
/// White space between tags and attributes must be ASCII, as a [`Reader`] makes it.
pub fn tokenize(
    text: &str,
    mut visit: impl FnMut(Token, Range<usize>),
) -> Result<(), ScenarioError> {
    let (mut tokenizer, mut start) = (<Tokenizer>::new(), 0);
    while let Some((token, after)) = tokenizer.next(text, &VOCABULARY, None)? {
        visit(token, start..after.offset);
        start = after.offset;
    }
    Ok(())
}

fn plain_space(character: char) -> char {
    if is_unusual_space(character) { ' ' } else { character }
}

//! Gathers characters into tags that are short enough to tokenize in one slice.
//!
//! The tokenizer cannot pause inside a token, and a comment or value of 8 KB would cost it most
//! of a frame. So it is only ever shown one tag, with comments dropped, each run of spaces reduced
//! to one, and a long value cut short.

use super::error::{Cause, Position, ScenarioError};
use super::tag::{KEPT_VALUE_BYTES, TAG_BYTES, Tag, plain_tag};

/// The longest comment or value in a file.
const MAX_TEXT_BYTES: usize = 8 * 1024;
/// The most spaces that one [`Splitter::skim`] takes.
const SKIMMED_SPACES: usize = 200;
const COMMENT_START: &str = "<!--";

/// Finds the tags in a stream of characters.
pub(super) struct Splitter {
    /// The tag being gathered, or the one just finished.
    pub tag: Tag,
    /// Where the next character stands.
    pub position: Position,
    state: State,
    after_carriage_return: bool,
    space_is_owed: bool,
    /// The length so far of the comment or value being read.
    text_bytes: usize,
}

/// What [`Splitter::skim`] did.
#[derive(Default)]
pub(super) struct Skimmed {
    /// The bytes that it took.
    pub taken: usize,
    /// The bytes that it looked at.
    pub examined: usize,
    /// Whether a tag is now ready.
    pub has_tag: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    BetweenTags,
    InTag,
    InValue { quote: char, kept: usize },
    InCutValue { quote: char },
    InComment { dashes: usize },
}

impl Splitter {
    pub const fn new() -> Self {
        Self {
            tag: Tag::new(),
            position: Position::NOWHERE,
            state: State::BetweenTags,
            after_carriage_return: false,
            space_is_owed: false,
            text_bytes: 0,
        }
    }

    /// Goes back to the start of a file.
    pub fn restart(&mut self) {
        self.position = Position::START;
        self.state = State::BetweenTags;
        self.after_carriage_return = false;
    }

    /// Takes one character, and says whether [`Self::tag`] is now ready: complete, or full.
    pub fn push(&mut self, character: char) -> Result<bool, ScenarioError> {
        let here = self.position;
        self.position.column += 1;
        let mut is_space = false;
        if !character.is_ascii_graphic() {
            is_space = self.note_unusual(character, here)?;
        }
        self.after_carriage_return = character == '\r';
        match self.state {
            State::BetweenTags if is_space => {}
            State::BetweenTags if character == '<' => self.begin_tag(here),
            State::BetweenTags => return Err(here.error(Cause::StrayText(character))),
            State::InComment { dashes } => self.push_to_comment(character, dashes)?,
            State::InTag if is_space => self.space_is_owed = true,
            State::InTag => return self.push_to_tag(character, here),
            State::InValue { quote, .. } | State::InCutValue { quote } => {
                return self.push_to_value(character, is_space, quote);
            }
        }
        Ok(false)
    }

    /// The fast path between tags. It takes the spaces at the start of `bytes`, which are UTF-8,
    /// and then the tag if that is plain. What it leaves goes through [`Self::push`].
    pub fn skim(&mut self, bytes: &[u8]) -> Skimmed {
        let mut skimmed = Skimmed::default();
        if self.state != State::BetweenTags || self.after_carriage_return {
            return skimmed;
        }
        for &byte in bytes.iter().take(SKIMMED_SPACES) {
            match byte {
                b' ' => self.position.column += 1,
                b'\n' => (self.position.line, self.position.column) = (self.position.line + 1, 1),
                _ => break,
            }
            skimmed.taken += 1;
        }
        skimmed.examined = skimmed.taken;
        if let rest @ [b'<', ..] = &bytes[skimmed.taken..] {
            match plain_tag(rest) {
                Ok(text) => {
                    self.tag.copy(text, self.position);
                    self.position.column += text.len() as u32;
                    (skimmed.taken, skimmed.has_tag) = (skimmed.taken + text.len(), true);
                    skimmed.examined = skimmed.taken;
                }
                Err(examined) => skimmed.examined += examined,
            }
        }
        skimmed
    }

    /// Checks that the file did not end in the middle of something.
    pub fn finish(&self) -> Result<(), ScenarioError> {
        match self.state {
            State::BetweenTags => Ok(()),
            State::InComment { .. } => Err(self.tag.start.error(Cause::CommentNotClosed)),
            State::InTag => Err(self.tag.syntax_error(0, Cause::TagNotEnded)),
            _ => Err(self.tag.syntax_error(TAG_BYTES, Cause::QuoteNotClosed)),
        }
    }

    /// Deals with anything but visible ASCII, and says whether it is a space.
    fn note_unusual(&mut self, character: char, here: Position) -> Result<bool, ScenarioError> {
        match character {
            ' ' | '\t' | '\u{feff}' => {}
            '\n' if self.after_carriage_return => self.position.column = 1,
            '\n' | '\r' => (self.position.line, self.position.column) = (here.line + 1, 1),
            '\0'..='\u{1f}' | '\u{7f}'..='\u{9f}' | '\u{fffe}' | '\u{ffff}' => {
                return Err(here.error(Cause::ControlCharacter));
            }
            '‘'..='‟' | '″' | '«' | '»' => {
                self.tag.curly_quote.get_or_insert(here);
                return Ok(false);
            }
            _ => return Ok(character.is_whitespace()),
        }
        Ok(true)
    }

    fn begin_tag(&mut self, here: Position) {
        self.tag.begin(here);
        (self.state, self.space_is_owed) = (State::InTag, false);
        self.tag.keep('<');
    }

    fn push_to_tag(&mut self, character: char, here: Position) -> Result<bool, ScenarioError> {
        if core::mem::take(&mut self.space_is_owed)
            && !matches!(self.tag.text.as_bytes().last(), Some(b'<' | b'/'))
        {
            self.tag.start_word(here);
        }
        let is_full = !self.tag.keep(character);
        match character {
            '<' => return Err(self.tag.syntax_error(0, Cause::TagNotEnded)),
            '>' => self.state = State::BetweenTags,
            quote @ ('"' | '\'') => {
                (self.state, self.text_bytes) = (State::InValue { quote, kept: 0 }, 0);
            }
            '-' if self.tag.text == COMMENT_START => {
                (self.state, self.text_bytes) = (State::InComment { dashes: 0 }, 0);
            }
            '[' | 'D' | 'd' if self.tag.text.starts_with("<!") => {
                return Err(self.tag.start.error(Cause::UnsupportedMarkup));
            }
            _ => {}
        }
        Ok(is_full || character == '>')
    }

    fn push_to_value(
        &mut self,
        character: char,
        is_space: bool,
        quote: char,
    ) -> Result<bool, ScenarioError> {
        if character == quote {
            (self.state, self.space_is_owed) = (State::InTag, false);
            return Ok(!self.tag.keep(quote));
        }
        self.text_bytes += character.len_utf8();
        if character == '<' {
            return Err(self.tag.syntax_error(TAG_BYTES, Cause::QuoteNotClosed));
        }
        if self.text_bytes > MAX_TEXT_BYTES {
            return Err((self.tag.position_of(TAG_BYTES)).error(Cause::TextTooLong("value")));
        }
        let State::InValue { kept, .. } = self.state else {
            return Ok(false);
        };
        if is_space {
            self.space_is_owed = kept > 0;
            return Ok(false);
        }
        if kept >= KEPT_VALUE_BYTES {
            self.state = State::InCutValue { quote };
            return Ok(!self.tag.keep('…'));
        }
        let spaced = core::mem::take(&mut self.space_is_owed) && self.tag.keep(' ');
        let kept = kept + usize::from(spaced) + character.len_utf8();
        self.state = State::InValue { quote, kept };
        Ok(!self.tag.keep(character))
    }

    fn push_to_comment(&mut self, character: char, dashes: usize) -> Result<(), ScenarioError> {
        self.text_bytes += character.len_utf8();
        if self.text_bytes > MAX_TEXT_BYTES + "-->".len() {
            return Err(self.tag.start.error(Cause::TextTooLong("comment")));
        }
        self.state = match character {
            '>' if dashes >= 2 => State::BetweenTags,
            '-' => State::InComment { dashes: dashes + 1 },
            _ => State::InComment { dashes: 0 },
        };
        Ok(())
    }
}

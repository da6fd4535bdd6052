//! Gathers characters into tags that are short enough to tokenize in one slice.
//!
//! The tokenizer cannot pause inside a token, and a comment or value of 8 KB would cost it most
//! of a frame. So it is only ever shown one tag, with comments dropped, each run of spaces reduced
//! to one, and a long value cut short.

use super::error::{Cause, Position, ScenarioError};

/// The longest comment or value in a file.
const MAX_TEXT_BYTES: usize = 8 * 1024;
/// How much of a value is kept: more than the longest name or list of tiles needs.
pub(super) const KEPT_VALUE_BYTES: usize = 200;
/// Room for the longest tag that means anything.
pub(super) const TAG_BYTES: usize = 400;
/// Enough marks for a tag with every attribute, and spaces round each `=`.
const MARKS: usize = 32;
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

/// One tag, from `<` to `>`.
pub(super) struct Tag {
    pub text: heapless::String<TAG_BYTES, u16>,
    /// Where its `<` stands.
    pub start: Position,
    /// Where its first curly quote stands, which explains a tag that makes no sense.
    curly_quote: Option<Position>,
    /// The offset in `text` and the place in the file of each word that follows a space.
    marks: heapless::Vec<(u16, Position), MARKS, u8>,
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
            tag: Tag {
                text: heapless::String::new(),
                start: Position::NOWHERE,
                curly_quote: None,
                marks: heapless::Vec::new(),
            },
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

    /// Takes the leading letters and digits of `bytes` if they only lengthen a word, as most do,
    /// and says how many it took.
    pub fn push_word(&mut self, bytes: &[u8]) -> usize {
        let room = TAG_BYTES - self.tag.text.len();
        let room = match self.state {
            _ if self.space_is_owed => return 0,
            State::InTag => room,
            State::InValue { kept, .. } => room.min(KEPT_VALUE_BYTES.saturating_sub(kept)),
            _ => return 0,
        };
        let mut length = 0;
        for &byte in &bytes[..room.min(bytes.len())] {
            if !matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'=') {
                break;
            }
            length += usize::from(self.tag.text.push(char::from(byte & 0x7f)).is_ok());
        }
        if let State::InValue { kept, .. } = &mut self.state {
            *kept += length;
        }
        self.text_bytes += length;
        self.position.column += length as u32;
        length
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
            '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => return Err(here.error(Cause::NotText)),
            '‘'..='‟' | '″' | '«' | '»' => {
                self.tag.curly_quote.get_or_insert(here);
                return Ok(false);
            }
            _ => return Ok(character.is_whitespace()),
        }
        Ok(true)
    }

    fn begin_tag(&mut self, here: Position) {
        self.tag.text.clear();
        self.tag.marks.clear();
        (self.tag.start, self.tag.curly_quote) = (here, None);
        (self.state, self.space_is_owed) = (State::InTag, false);
        self.keep('<');
    }

    fn push_to_tag(&mut self, character: char, here: Position) -> Result<bool, ScenarioError> {
        if core::mem::take(&mut self.space_is_owed)
            && !matches!(self.tag.text.as_bytes().last(), Some(b'<' | b'/'))
        {
            self.keep(' ');
            // A tag with more words than marks has a fault among those that are marked.
            let _ = self.tag.marks.push((self.tag.text.len() as u16, here));
        }
        let is_full = !self.keep(character);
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
            return Ok(!self.keep(quote));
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
            return Ok(!self.keep('…'));
        }
        let spaced = core::mem::take(&mut self.space_is_owed) && self.keep(' ');
        let kept = kept + usize::from(spaced) + character.len_utf8();
        self.state = State::InValue { quote, kept };
        Ok(!self.keep(character))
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

    /// Adds to the tag, and says whether there was room.
    fn keep(&mut self, character: char) -> bool {
        self.tag.text.push(character).is_ok()
    }
}

impl Tag {
    /// Where in the file the word at `offset` starts.
    pub fn position_of(&self, offset: usize) -> Position {
        let mark = (self.marks.iter().rev()).find(|(start, _)| usize::from(*start) <= offset);
        mark.map_or(self.start, |&(_, position)| position)
    }

    /// The error for a malformed tag, which blames curly quotes if it has any.
    pub fn syntax_error(&self, offset: usize, cause: Cause) -> ScenarioError {
        match self.curly_quote {
            Some(position) => position.error(Cause::CurlyQuotes),
            None => self.position_of(offset).error(cause),
        }
    }
}

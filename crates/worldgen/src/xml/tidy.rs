//! The one pass over the text before `xmlparser` reads it.
//!
//! Scenarios may have what XML forbids: `--` in a comment, any Unicode space, and a space after `<`
//! or `/`. And the parser cannot pause within a token, which may be longer than a frame allows. So
//! this drops comments, shortens runs of spaces and long values, and hands over a tag at a time.

use crate::error::{Cause, Position, ScenarioError};

/// The longest comment or value in a file.
const MAX_TEXT_BYTES: usize = 8 * 1024;
/// How much of a value is kept: more than the longest name or list of tiles needs.
pub(super) const KEPT_VALUE_BYTES: usize = 200;
/// Room for the longest tag that means anything.
pub(super) const TAG_BYTES: usize = 400;

/// Tidies a file's characters into tags.
pub(crate) struct Tidier {
    /// The tag being tidied, or the one just finished.
    pub tag: heapless::String<TAG_BYTES>,
    /// Where each of its bytes stands in the file.
    pub origins: [Position; TAG_BYTES],
    /// Where the next character stands.
    pub position: Position,
    within: Within,
    previous: char,
    /// The offset of the tag's last word.
    word: usize,
    /// The length so far of the comment or value.
    text_bytes: usize,
}

#[derive(Clone, Copy)]
enum Within {
    Nothing,
    Tag,
    /// A value that starts at the offset `start` in the tag.
    Value {
        quote: char,
        start: usize,
        is_cut: bool,
    },
    Comment {
        dashes: usize,
    },
}

impl Tidier {
    pub const fn new() -> Self {
        Self {
            tag: heapless::String::new(),
            origins: [Position::START; _],
            position: Position::START,
            within: Within::Nothing,
            previous: ' ',
            word: 0,
            text_bytes: 0,
        }
    }

    /// Goes back to the start of a file.
    pub fn restart(&mut self) {
        (self.position, self.within, self.previous) = (Position::START, Within::Nothing, ' ');
    }

    /// Takes the next character, and says whether the tag is now ready: complete, or full.
    pub fn push(&mut self, written: char) -> Result<bool, ScenarioError> {
        let (here, previous) = (self.position, core::mem::replace(&mut self.previous, written));
        self.position = match (previous, written) {
            ('\r', '\n') => here,
            (_, '\r' | '\n') => Position { line: here.line + 1, column: 1 },
            _ => Position { column: here.column + 1, ..here },
        };
        let character = match written {
            ' '..='~' => written,
            '\t' | '\n' | '\r' | '\u{feff}' => ' ',
            ..='\u{9f}' | '\u{fffe}' | '\u{ffff}' => {
                return Err(here.error(Cause::ControlCharacter));
            }
            _ if written.is_whitespace() => ' ',
            _ => written,
        };
        self.text_bytes += written.len_utf8();
        match (self.within, character) {
            (Within::Nothing, ' ') => Ok(false),
            (Within::Nothing, '<') => {
                self.tag.clear();
                (self.within, self.word) = (Within::Tag, 0);
                Ok(self.keep('<', here))
            }
            (Within::Nothing, _) => Err(here.error(Cause::StrayText(character))),
            (Within::Tag, _) => self.push_to_tag(character, here),
            (Within::Comment { .. }, _) if self.text_bytes > MAX_TEXT_BYTES + "-->".len() => {
                Err(self.origins[0].error(Cause::TextTooLong("comment")))
            }
            (Within::Comment { dashes }, _) => {
                self.within = match character {
                    '>' if dashes >= 2 => Within::Nothing,
                    '-' => Within::Comment { dashes: dashes + 1 },
                    _ => Within::Comment { dashes: 0 },
                };
                Ok(false)
            }
            (Within::Value { quote, .. }, _) if character == quote => {
                self.tag.truncate(self.tag.trim_ascii_end().len());
                self.within = Within::Tag;
                Ok(self.keep(quote, here))
            }
            (Within::Value { .. }, '<') => Err(self.syntax_error(self.word, Cause::QuoteNotClosed)),
            (Within::Value { .. }, _) if self.text_bytes > MAX_TEXT_BYTES => {
                Err(self.origins[self.word].error(Cause::TextTooLong("value")))
            }
            (Within::Value { quote, start, is_cut }, _) => {
                if is_cut
                    || character == ' '
                        && (self.tag.len() == start || self.tag.as_bytes().ends_with(b" "))
                {
                    return Ok(false);
                }
                let kept = self.tag.trim_ascii_end().len();
                if character == ' ' || kept < start + KEPT_VALUE_BYTES {
                    return Ok(self.keep(character, here));
                }
                self.tag.truncate(kept);
                self.within = Within::Value { quote, start, is_cut: true };
                Ok(self.keep('…', here))
            }
        }
    }

    /// Checks that the file did not end in the middle of something.
    pub fn finish(&self) -> Result<(), ScenarioError> {
        Err(match self.within {
            Within::Nothing => return Ok(()),
            Within::Comment { .. } => self.origins[0].error(Cause::CommentNotClosed),
            Within::Tag => self.syntax_error(0, Cause::TagNotEnded),
            Within::Value { .. } => self.syntax_error(self.word, Cause::QuoteNotClosed),
        })
    }

    /// The error for a malformed tag, at `offset` unless curly quotes are to blame.
    pub fn syntax_error(&self, offset: usize, cause: Cause) -> ScenarioError {
        match self.tag.find(|character| matches!(character, '‘'..='‟' | '″' | '«' | '»')) {
            Some(curly) => self.origins[curly].error(Cause::CurlyQuotes),
            None => self.origins[offset].error(cause),
        }
    }

    fn push_to_tag(&mut self, character: char, here: Position) -> Result<bool, ScenarioError> {
        match (self.tag.as_bytes(), character) {
            (_, '<') => return Err(self.syntax_error(0, Cause::TagNotEnded)),
            ([b'<', b'!', ..], '[' | 'D' | 'd') => {
                return Err(self.origins[0].error(Cause::UnsupportedMarkup));
            }
            ([.., b' ' | b'<' | b'/'], ' ') => return Ok(false),
            (b"<!-", '-') => (self.within, self.text_bytes) = (Within::Comment { dashes: 0 }, 0),
            (_, '>') => self.within = Within::Nothing,
            (kept, quote @ ('"' | '\'')) => {
                let start = kept.len() + 1;
                (self.within, self.text_bytes) = (Within::Value { quote, start, is_cut: false }, 0);
            }
            _ => {}
        }
        if self.tag.as_bytes().ends_with(b" ") && self.tag.len() < TAG_BYTES {
            self.word = self.tag.len();
        }
        Ok(self.keep(character, here) || character == '>')
    }

    /// Adds `character` to the tag, and says whether it was too full for that.
    fn keep(&mut self, character: char, here: Position) -> bool {
        if let Some(origin) = self.origins.get_mut(self.tag.len()) {
            *origin = here;
        }
        self.tag.push(character).is_err()
    }
}

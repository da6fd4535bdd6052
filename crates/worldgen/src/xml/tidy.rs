//! The one pass over the text before `xmlparser` reads it.
//!
//! Scenarios may have what XML forbids: `--` in a comment, any Unicode space, and a space after `<`
//! or `/`. And the parser cannot pause within a token, which may be longer than a frame allows. So
//! this drops comments and the like, shortens runs of spaces and long values, and hands over a tag
//! or a character of text at a time.

use xmlparser::{Reference, Stream};

use super::aside::Aside;
use crate::error::{Position, ScenarioError, ScenarioFault};

/// The longest comment or value in a file.
const MAX_TEXT_BYTES: usize = 8 * 1024;
/// How much of a value is kept: more than the longest name or list of tiles needs.
pub(super) const KEPT_VALUE_BYTES: usize = 200;
/// Room for the longest tag that means anything.
pub(super) const TAG_BYTES: usize = 640;
/// The longest reference in text.
const REFERENCE_BYTES: usize = 12;

/// What the tidier has ready.
pub(crate) enum Piece {
    /// Its tag is complete, or full.
    Tag,
    /// A character of text, which is a space for any white space.
    Text(char, Position),
}

/// Tidies a file's characters into tags.
pub(crate) struct Tidier {
    /// The tag being tidied, or the one just finished.
    pub tag: heapless::String<TAG_BYTES>,
    /// Where each of its bytes stands in the file.
    pub origins: [Position; TAG_BYTES],
    /// Where the next character stands.
    pub position: Position,
    /// Whether text may stand here. If not, any but white space is an error.
    pub takes_text: bool,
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
    Aside(Aside),
    /// A reference in text, which is collected where a tag would be.
    Reference,
    /// A CDATA section, after so many `]`.
    Verbatim {
        brackets: usize,
    },
}

impl Tidier {
    pub const fn new() -> Self {
        Self {
            tag: heapless::String::new(),
            origins: [Position::START; _],
            position: Position::START,
            takes_text: false,
            within: Within::Nothing,
            previous: ' ',
            word: 0,
            text_bytes: 0,
        }
    }

    /// Goes on from `position`, which is between two tags and outside any text.
    pub fn go_to(&mut self, position: Position) {
        (self.position, self.within, self.previous) = (position, Within::Nothing, ' ');
        self.takes_text = false;
    }

    /// Takes the bytes at the start of `text` that call for no decision, and counts them: spaces
    /// between tags, and the rest of a word in a tag or a value. They are most of a file.
    pub fn push_plain(&mut self, text: &str) -> usize {
        let Position { line, column } = self.position;
        let after = |count: usize| Position { line, column: column.saturating_add(count as u16) };
        let (bytes, kept) = (text.bytes(), self.tag.len());
        let count = match (self.within, self.previous, self.tag.as_bytes()) {
            (Within::Nothing, ' ', _) => {
                let count = bytes.take_while(|&byte| byte == b' ').count();
                self.position = after(count);
                return count;
            }
            (Within::Tag, 'a'..='z', [b'<', b'a'..=b'z', ..]) => {
                bytes.take_while(|byte| matches!(byte, b'a'..=b'z' | b'=')).count()
            }
            (Within::Value { start, .. }, '!'..='~', _) if self.text_bytes < KEPT_VALUE_BYTES => {
                let room = (start + KEPT_VALUE_BYTES).saturating_sub(kept);
                bytes
                    .take(room)
                    .take_while(|byte| matches!(byte, b'('..=b';' | b'='..=b'~'))
                    .count()
            }
            _ => return 0,
        };
        // The tag has room for as many bytes as there are origins.
        if count == 0 || self.tag.push_str(&text[..count]).is_err() {
            return 0;
        }
        for (number, origin) in self.origins[kept..][..count].iter_mut().enumerate() {
            *origin = after(number);
        }
        (self.position, self.text_bytes) = (after(count), self.text_bytes + count);
        count
    }

    /// Takes the next character, and says what is now ready.
    pub fn push(&mut self, written: char) -> Result<Option<Piece>, ScenarioError> {
        let (here, previous) = (self.position, core::mem::replace(&mut self.previous, written));
        self.position = match (previous, written) {
            ('\r', '\n') => here,
            (_, '\r' | '\n') => Position { line: here.line.saturating_add(1), column: 1 },
            _ => Position { column: here.column.saturating_add(1), ..here },
        };
        let character = match written {
            ' '..='~' => written,
            '\t' | '\n' | '\r' | '\u{feff}' => ' ',
            ..='\u{9f}' | '\u{fffe}' | '\u{ffff}' => {
                return Err(here.error(ScenarioFault::ControlCharacter));
            }
            _ if written.is_whitespace() => ' ',
            _ => written,
        };
        self.text_bytes += written.len_utf8();
        match (self.within, character) {
            (Within::Nothing, '<') => Ok(self.begin(Within::Tag, '<', here)),
            (Within::Nothing, '&') if self.takes_text => {
                Ok(self.begin(Within::Reference, '&', here))
            }
            (Within::Nothing, _) => self.text(character, here),
            (Within::Tag, _) => self.push_to_tag(character, here),
            (Within::Aside(aside), _) if self.text_bytes > MAX_TEXT_BYTES + "-->".len() => {
                Err(self.origins[0].error(ScenarioFault::TextTooLong(aside.words().0)))
            }
            (Within::Aside(aside), _) => {
                let next = aside.after(character).map_err(|cause| here.error(cause))?;
                self.within = next.map_or(Within::Nothing, Within::Aside);
                Ok(None)
            }
            (Within::Reference, _) => self.push_to_reference(character),
            (Within::Verbatim { brackets }, _) => {
                self.within = match (brackets, character) {
                    (2, '>') => Within::Nothing,
                    (0 | 1, ']') => Within::Verbatim { brackets: brackets + 1 },
                    (0, _) => return self.text(character, here),
                    _ => return self.text(']', here),
                };
                Ok(None)
            }
            (Within::Value { quote, .. }, _) if character == quote => {
                self.tag.truncate(self.tag.trim_ascii_end().len());
                self.within = Within::Tag;
                Ok(self.keep(quote, here))
            }
            (Within::Value { .. }, '<') => {
                Err(self.syntax_error(self.word, ScenarioFault::QuoteNotClosed))
            }
            (Within::Value { .. }, _) if self.text_bytes > MAX_TEXT_BYTES => {
                Err(self.origins[self.word].error(ScenarioFault::TextTooLong("value")))
            }
            (Within::Value { quote, start, is_cut }, _) => {
                if is_cut
                    || character == ' '
                        && (self.tag.len() == start || self.tag.as_bytes().ends_with(b" "))
                {
                    return Ok(None);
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
            Within::Aside(aside) => self.origins[0].error(ScenarioFault::NotEnded(aside.words())),
            Within::Verbatim { .. } => {
                self.origins[0].error(ScenarioFault::NotEnded(("CDATA", "]]>")))
            }
            Within::Reference => self.origins[0].error(ScenarioFault::BadReference),
            Within::Tag => self.syntax_error(0, ScenarioFault::TagNotEnded),
            Within::Value { .. } => self.syntax_error(self.word, ScenarioFault::QuoteNotClosed),
        })
    }

    /// The error for a malformed tag, at `offset` unless curly quotes are to blame.
    pub fn syntax_error(&self, offset: usize, cause: ScenarioFault) -> ScenarioError {
        match self.tag.find(|character| matches!(character, '‘'..='‟' | '″' | '«' | '»')) {
            Some(curly) => self.origins[curly].error(ScenarioFault::CurlyQuotes),
            None => self.origins[offset].error(cause),
        }
    }

    fn begin(&mut self, within: Within, character: char, here: Position) -> Option<Piece> {
        self.tag.clear();
        (self.within, self.word) = (within, 0);
        self.keep(character, here)
    }

    fn text(&self, character: char, here: Position) -> Result<Option<Piece>, ScenarioError> {
        match character {
            _ if self.takes_text => Ok(Some(Piece::Text(character, here))),
            ' ' => Ok(None),
            _ => Err(here.error(ScenarioFault::StrayText(character))),
        }
    }

    fn push_to_reference(&mut self, character: char) -> Result<Option<Piece>, ScenarioError> {
        if self.tag.push(character).is_ok() && character != ';' && self.tag.len() < REFERENCE_BYTES
        {
            return Ok(None);
        }
        self.within = Within::Nothing;
        let here = self.origins[0];
        match Stream::from(self.tag.as_str()).try_consume_reference() {
            Some(Reference::Char(meant)) if meant.is_whitespace() => self.text(' ', here),
            Some(Reference::Char(meant)) if !meant.is_control() => self.text(meant, here),
            _ => Err(here.error(ScenarioFault::BadReference)),
        }
    }

    fn push_to_tag(
        &mut self,
        character: char,
        here: Position,
    ) -> Result<Option<Piece>, ScenarioError> {
        match (self.tag.as_bytes(), character) {
            (b"<", _) if self.takes_text && !matches!(character, '/' | '!' | ' ') => {
                return Err(self.origins[0].error(ScenarioFault::TagInText));
            }
            (_, '<') => return Err(self.syntax_error(0, ScenarioFault::TagNotEnded)),
            (start @ [b'<', b'?', ..], _) if ends_likeness_to_declaration(start, character) => {
                self.set_aside(Aside::Instruction { follows_question_mark: character == '?' });
            }
            (b"<!", 'E' | 'e') => return Err(self.origins[0].error(ScenarioFault::Declarations)),
            (b"<!DOCTYP" | b"<!doctyp", 'E' | 'e') => self.set_aside(Aside::DOCTYPE),
            (b"<![CDATA", '[') => self.within = Within::Verbatim { brackets: 0 },
            ([.., b' ' | b'<' | b'/'], ' ') => return Ok(None),
            (b"<!-", '-') => self.set_aside(Aside::COMMENT),
            (_, '>') => {
                self.within = Within::Nothing;
                return Ok(self.keep('>', here).or(Some(Piece::Tag)));
            }
            (kept, quote @ ('"' | '\'')) => {
                let start = kept.len() + 1;
                (self.within, self.text_bytes) = (Within::Value { quote, start, is_cut: false }, 0);
            }
            _ => {}
        }
        if self.tag.as_bytes().ends_with(b" ") && self.tag.len() < TAG_BYTES {
            self.word = self.tag.len();
        }
        Ok(self.keep(character, here))
    }

    fn set_aside(&mut self, aside: Aside) {
        (self.within, self.text_bytes) = (Within::Aside(aside), 0);
    }

    /// Adds `character` to the tag, which is ready if it was too full for that.
    #[inline(always)]
    fn keep(&mut self, character: char, here: Position) -> Option<Piece> {
        if let Some(origin) = self.origins.get_mut(self.tag.len()) {
            *origin = here;
        }
        self.tag.push(character).is_err().then_some(Piece::Tag)
    }
}

/// Whether `character` shows that a tag which began as `start` is not the `<?xml …?>` of a file.
fn ends_likeness_to_declaration(start: &[u8], character: char) -> bool {
    let wanted = b"<?xml ".get(start.len());
    wanted.is_some_and(|&wanted| !character.eq_ignore_ascii_case(&wanted.into()))
}

//! The text of one tag, and where its words stand in the file.

use super::error::{Cause, Position, ScenarioError};

/// How much of a value is kept: more than the longest name or list of tiles needs.
pub(super) const KEPT_VALUE_BYTES: usize = 200;
/// Room for the longest tag that means anything.
pub(super) const TAG_BYTES: usize = 400;
/// Enough marks for a tag with every attribute, and spaces round each `=`.
const MARKS: usize = 32;

/// One tag, from `<` to `>`.
pub(super) struct Tag {
    pub text: heapless::String<TAG_BYTES, u16>,
    /// Where its `<` stands.
    pub start: Position,
    /// Where its first curly quote stands, which explains a tag that makes no sense.
    pub curly_quote: Option<Position>,
    /// The offset in `text` and the place in the file of each word that follows a space.
    marks: heapless::Vec<(u16, Position), MARKS, u8>,
    /// Whether `text` is one line of ASCII just as the file has it, and so needs no marks.
    is_verbatim: bool,
}

impl Tag {
    pub const fn new() -> Self {
        Self {
            text: heapless::String::new(),
            start: Position::NOWHERE,
            curly_quote: None,
            marks: heapless::Vec::new(),
            is_verbatim: false,
        }
    }

    /// Becomes an empty tag that starts at `start`.
    pub fn begin(&mut self, start: Position) {
        self.text.clear();
        self.marks.clear();
        (self.start, self.curly_quote, self.is_verbatim) = (start, None, false);
    }

    /// Becomes `text`, a tag at `start` for which [`plain_tag`] has vouched.
    pub fn copy(&mut self, text: &str, start: Position) {
        self.begin(start);
        self.is_verbatim = self.text.push_str(text).is_ok();
    }

    /// Adds `character`, and says whether there was room.
    pub fn keep(&mut self, character: char) -> bool {
        self.text.push(character).is_ok()
    }

    /// Adds a space, and notes that the word after it stands at `position`.
    pub fn start_word(&mut self, position: Position) {
        self.keep(' ');
        // A tag with more words than marks has a fault among those that are marked.
        let _ = self.marks.push((self.text.len() as u16, position));
    }

    /// Where in the file the word at `offset` starts.
    pub fn position_of(&self, offset: usize) -> Position {
        if self.is_verbatim {
            let column = self.start.column + offset as u32;
            return Position { column, ..self.start };
        }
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

/// The tag at the start of `bytes` if it has nothing to drop, cut or decode, as most have not.
/// Otherwise, how many bytes were looked at.
pub(super) fn plain_tag(bytes: &[u8]) -> Result<&str, usize> {
    let bytes = &bytes[..bytes.len().min(KEPT_VALUE_BYTES)];
    let (mut length, mut is_quoted) = (1, false);
    while let Some(&byte) = bytes.get(length) {
        length += 1;
        match byte {
            b'@'..=b'z' => {}
            b'"' => is_quoted = !is_quoted,
            b' ' if !matches!(bytes[length - 2], b' ' | b'<' | b'/') => {}
            b'=' | b'('..=b'9' => {}
            b'>' if !is_quoted => return str::from_utf8(&bytes[..length]).map_err(|_| length),
            _ => break,
        }
    }
    Err(length)
}

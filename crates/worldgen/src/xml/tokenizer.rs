//! Cuts a scenario's text into tags and the characters of drawings and pages.
//!
//! `xmlparser` reads the tags and references. Comments, instructions and the prolog are only
//! stepped over, since it refuses what people type there: `--`, or a declaration after a blank line.

use super::element::{Element, Form, MAX_VALUE_BYTES, OwnedElement, Vocabulary};
use super::rows::Rows;
use super::{Bookmark, first_character};
use crate::error::{Position, ScenarioError, ScenarioFault};

/// One piece of a scenario's text.
pub enum Token<'a> {
    /// A start tag, an end tag or an empty tag.
    Tag(&'a Element),
    /// Characters of a drawing or a page that are ASCII, and stand for themselves.
    Symbols(&'a str),
    /// Any other character of either, with its reference resolved. The end of a drawing's row is a
    /// space. So is any white space on a page, but for a blank line, which is a new line.
    Character(char),
    /// `<?xml …?>`
    Declaration,
    /// White space, a comment, an instruction, a DOCTYPE, or either end of a CDATA section.
    Ignored,
}

/// A place in a text, and the last tag that was read there, with `ROOM` for its values.
pub(crate) struct Tokenizer<const ROOM: usize = MAX_VALUE_BYTES> {
    /// Where the next token starts.
    place: Bookmark,
    element: OwnedElement<ROOM>,
    /// The drawing or the page that is open. Outside one, any text but white space is an error.
    rows: Option<Rows>,
    is_on_a_page: bool,
    /// The start of the CDATA section that is open.
    cdata: Option<Bookmark>,
}

impl<const ROOM: usize> Tokenizer<ROOM> {
    pub const fn new() -> Self {
        Self {
            place: Bookmark::START,
            element: OwnedElement::new(),
            rows: None,
            is_on_a_page: false,
            cdata: None,
        }
    }

    /// Where the next token starts.
    pub const fn place(&self) -> Bookmark {
        self.place
    }

    /// Goes on from `place`, which is between two tags and outside any drawing or page.
    pub fn go_to(&mut self, place: Bookmark) {
        (self.place, self.rows, self.is_on_a_page, self.cdata) = (place, None, false, None);
    }

    /// The next token of `text` and the place after it, or `None` at the end. A tag that is borrowed
    /// is given the position that is to `blame` for it.
    pub fn next<'a>(
        &'a mut self,
        text: &'a str,
        vocabulary: &Vocabulary,
        blame: Option<Position>,
    ) -> Result<Option<(Token<'a>, Bookmark)>, ScenarioError> {
        let (start, rest) = (self.place, &text[self.place.offset..]);
        let fail = |fault| start.position.error(fault);
        let past = |opening: &str, ending, what| {
            let length = rest[opening.len()..].find(ending);
            (length.map(|length| opening.len() + length + str::len(ending)))
                .ok_or_else(|| fail(ScenarioFault::NotEnded { what, ending }))
        };
        let begins =
            |word: &str| rest.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
        let takes_text = self.rows.is_some() || self.is_on_a_page;
        let is_symbol = |byte: &u8| byte.is_ascii_graphic() && !matches!(byte, b'<' | b'&' | b']');
        let (token, length) = match (rest.as_bytes(), self.cdata) {
            ([], None) => return Ok(None),
            ([], Some(open)) => {
                let fault = ScenarioFault::NotEnded { what: "CDATA", ending: "]]>" };
                return Err(open.position.error(fault));
            }
            ([b' ' | b'\t' | b'\r' | b'\n', ..], _) => {
                let space = &rest[..rest.len() - rest.trim_ascii_start().len()];
                let ends_row =
                    self.rows.as_mut().is_some_and(|it| it.add_space(space, start.position));
                let token = match self.is_on_a_page {
                    true if has_blank_line(space) => Token::Character('\n'),
                    false if !ends_row => Token::Ignored,
                    _ => Token::Character(' '),
                };
                (token, space.len())
            }
            ([b']', b']', b'>', ..], Some(_)) => {
                self.cdata = None;
                (Token::Ignored, "]]>".len())
            }
            ([b'<', b'!', b'-', b'-', ..], None) => {
                (Token::Ignored, past("<!--", "-->", "comment")?)
            }
            ([b'<', b'!', ..], None) if begins("<![CDATA[") => {
                self.cdata = Some(start);
                (Token::Ignored, "<![CDATA[".len())
            }
            ([b'<', b'!', ..], None) if begins("<!DOCTYPE") => {
                (Token::Ignored, declaration_length(text, start)?)
            }
            ([b'<', b'!', ..], None) if begins("<!E") => {
                return Err(fail(ScenarioFault::Declarations));
            }
            ([b'<', next, ..], None) if takes_text && *next != b'/' => {
                return Err(fail(match self.is_on_a_page {
                    true => ScenarioFault::TagInWords(self.element.name),
                    false => ScenarioFault::TagInText,
                }));
            }
            ([b'<', b'?', ..], None) if begins("<?xml ") => {
                (Token::Declaration, declaration_length(text, start)?)
            }
            ([b'<', b'?', ..], None) => (Token::Ignored, past("<?", "?>", "instruction")?),
            ([b'<', ..], None) => {
                self.place = self.element.view().read(text, start, vocabulary)?;
                blame.inspect(|&position| self.element.view().blame(position));
                let (opens, name) = (self.element.form == Form::Opening, self.element.name);
                self.is_on_a_page = opens && vocabulary.pages.contains(&name);
                let opens_drawing = opens && name == vocabulary.drawing;
                self.rows = opens_drawing.then(|| Rows::of(&text[self.place.offset..]));
                return Ok(Some((Token::Tag(&self.element), self.place)));
            }
            (bytes @ [first, ..], _) if takes_text && is_symbol(first) => {
                let length = bytes.iter().take_while(|byte| is_symbol(byte)).count();
                (Token::Symbols(&rest[..length]), length)
            }
            (_, cdata) => match first_character(rest, takes_text && cdata.is_none()) {
                Ok((character, length)) if takes_text => (Token::Character(character), length),
                Ok(_) if begins("{\\rtf") => return Err(fail(ScenarioFault::RichText)),
                Ok((character, _)) => return Err(fail(ScenarioFault::StrayText(character))),
                Err(fault) => return Err(fail(fault)),
            },
        };
        match (&mut self.rows, &token) {
            (Some(rows), Token::Symbols(symbols)) => rows.add_symbols(symbols.len())?,
            (Some(rows), Token::Character(' ')) if rest.starts_with('&') => {
                rows.add_space(&rest[..length], start.position);
            }
            (Some(rows), Token::Character('!'..)) => rows.add_symbols(1)?,
            _ => {}
        }
        self.place = start.moved_to(start.offset + length, text);
        Ok(Some((token, self.place)))
    }
}

/// Whether some white `space` ends two lines, whatever the file's line endings are.
fn has_blank_line(space: &str) -> bool {
    ['\n', '\r'].into_iter().any(|ending| space.matches(ending).nth(1).is_some())
}

/// The length of the DOCTYPE or `<?xml …?>` at `start`, which ends at the first `>` outside quotes.
fn declaration_length(text: &str, start: Bookmark) -> Result<usize, ScenarioError> {
    let (rest, mut quote) = (&text[start.offset..], None);
    for (offset, byte) in rest.bytes().enumerate().skip(1) {
        match (quote, byte) {
            (None, b'>') => return Ok(offset + 1),
            (None, b'<') => {
                // Entities and defaults would change what the rest of the file means.
                let is_in_brackets = rest[..offset].contains('[');
                let fault = if is_in_brackets {
                    ScenarioFault::Declarations
                } else {
                    ScenarioFault::TagNotEnded
                };
                return Err(start.moved_to(start.offset + offset, text).position.error(fault));
            }
            (Some(_), b'<') => return Err(start.position.error(ScenarioFault::QuoteNotClosed)),
            (None, b'"' | b'\'') => quote = Some(byte),
            _ => quote = quote.filter(|&quote| quote != byte),
        }
    }
    Err(start.position.error(ScenarioFault::TagNotEnded))
}

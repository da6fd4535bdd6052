//! Has `xmlparser` read one tag, and checks its names against a vocabulary.

use core::ops::Range;

use heapless::string::StringView;
use xmlparser::{ElementEnd, Error, StreamError, Token, Tokenizer};

use super::{Bookmark, Value, find, first_character};
use crate::accents::compose;
use crate::error::{Position, ScenarioError, ScenarioFault, shortened};

/// The most attributes that a vocabulary may give to one element.
pub(crate) const MAX_ATTRIBUTES: usize = 18;
/// The most names in a tag, counting those that are for other programs.
const MAX_NAMES: usize = 128;
/// How much of a value is kept: more than the longest name or list of tiles needs.
pub(crate) const KEPT_VALUE_BYTES: usize = 200;
/// The most bytes in a speech. No element has more than two.
const SPEECH_BYTES: usize = 1_000;
/// Room for all that is kept of any tag's values.
pub(crate) const MAX_VALUE_BYTES: usize =
    MAX_ATTRIBUTES * (KEPT_VALUE_BYTES + 4) + 2 * SPEECH_BYTES;

/// The elements that a file may have, and the attributes of each.
pub(crate) struct Vocabulary {
    pub elements: &'static [&'static str],
    pub attributes: &'static [&'static [&'static str]],
    /// The element that holds a drawing, and those that hold words.
    pub drawing: &'static str,
    pub pages: &'static [&'static str],
    /// The attributes that hold a speech, which is longer than any other value and is never cut.
    pub speeches: &'static [&'static str],
    /// The attributes whose values are for people to read, and so may be of any length.
    pub prose: &'static [&'static str],
}

/// A tag whose names are all known, spelled as its vocabulary spells them.
pub struct Element<Values: ?Sized = StringView> {
    /// The element's number in the vocabulary.
    pub(crate) kind: usize,
    /// The element's name, in lower case.
    pub name: &'static str,
    pub(crate) position: Position,
    /// Whether it starts the element, ends it or does both.
    pub form: Form,
    attributes: heapless::Vec<Attribute, MAX_ATTRIBUTES>,
    /// The attributes' values end to end, with their references resolved.
    values: Values,
}

/// An [`Element`] with room for so many bytes of values. A reference to it serves as one to that.
pub(crate) type OwnedElement<const ROOM: usize> = Element<heapless::String<ROOM>>;

struct Attribute {
    name: &'static str,
    value: Range<usize>,
    position: Position,
}

/// The forms of tag.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// `<map>`
    Opening,
    /// `</map>`
    Closing,
    /// `<map/>`
    Empty,
}

impl<const ROOM: usize> OwnedElement<ROOM> {
    pub(crate) const fn new() -> Self {
        Self {
            kind: 0,
            name: "",
            position: Position::START,
            form: Form::Empty,
            attributes: heapless::Vec::new(),
            values: heapless::String::new(),
        }
    }

    pub(crate) const fn view(&mut self) -> &mut Element {
        self
    }
}

impl Element {
    /// Becomes the tag that is at `start` in `text`, and returns the place after it.
    pub(crate) fn read(
        &mut self,
        text: &str,
        start: Bookmark,
        vocabulary: &Vocabulary,
    ) -> Result<Bookmark, ScenarioError> {
        self.position = start.position;
        self.attributes.clear();
        self.values.clear();
        let mut tokens = Tokenizer::from_fragment(text, start.offset..text.len());
        // Where the last word that made sense starts and ends.
        let (mut word, mut word_end) = (start, start.offset);
        for _ in 0..MAX_NAMES {
            match tokens.next() {
                Some(Ok(Token::ElementStart { span, .. })) => {
                    self.identify(&span[1..], vocabulary)?;
                    word_end = span.end();
                }
                Some(Ok(Token::Attribute { prefix, local, value, span })) => {
                    (word, word_end) = (word.moved_to(span.start(), text), span.end());
                    // Namespaces, and the attributes in them, are for other programs.
                    if prefix.is_empty() && local.as_str() != "xmlns" {
                        let added = self.add(&local, &value, word.position, vocabulary);
                        added.map_err(|fault| word.position.error(fault))?;
                    }
                }
                Some(Ok(Token::ElementEnd { end, span })) => {
                    self.form = match end {
                        ElementEnd::Open => Form::Opening,
                        ElementEnd::Empty => Form::Empty,
                        ElementEnd::Close(_, local) => {
                            self.identify(&text[span.start() + 2..local.end()], vocabulary)?;
                            Form::Closing
                        }
                    };
                    return Ok(word.moved_to(span.end(), text));
                }
                other => {
                    let error = other.and_then(Result::err);
                    let (offset, fault) = explain(error, text, word.offset..word_end);
                    let place = offset.map_or(start, |offset| word.moved_to(offset, text));
                    return Err(place.position.error(fault));
                }
            }
        }
        Err(self.position.error(ScenarioFault::TagTooLong))
    }

    /// The text of the attribute `name`, with its references resolved, if the tag has it.
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.get(name).map(|value| value.text)
    }

    /// The value of the attribute `name`, if the tag has it.
    pub(crate) fn get(&self, name: &str) -> Option<Value<'_>> {
        let attribute = self.attributes.iter().find(|other| other.name == name)?;
        Some(Value {
            attribute: attribute.name,
            text: &self.values[attribute.value.clone()],
            position: attribute.position,
            is_percentage: false,
        })
    }

    /// The value of an attribute that the tag must have.
    pub(crate) fn require(&self, attribute: &'static str) -> Result<Value<'_>, ScenarioError> {
        let missing = || ScenarioFault::MissingAttribute { element: self.name, attribute };
        self.get(attribute).ok_or_else(|| self.position.error(missing()))
    }

    /// What `parse` makes of the attribute `name`, if the tag has it.
    pub(crate) fn optional<'a, T>(
        &'a self,
        name: &str,
        parse: impl FnOnce(Value<'a>) -> Result<T, ScenarioError>,
    ) -> Result<Option<T>, ScenarioError> {
        self.get(name).map(parse).transpose()
    }

    /// Has every fault in it shown at `position`, since it stands in another file.
    pub(crate) fn blame(&mut self, position: Position) {
        self.position = position;
        self.attributes.iter_mut().for_each(|attribute| attribute.position = position);
    }

    /// Takes the attributes of `other`, in place of any that it has of the same name.
    pub(crate) fn take_over(&mut self, other: &Self) {
        self.attributes.retain(|own| other.get(own.name).is_none());
        let start = self.values.len();
        // A built-in map's values are short, so there is room for the longest that a map can add.
        let _ = self.values.push_str(&other.values);
        self.attributes.extend(
            other
                .attributes
                .iter()
                .map(|it| Attribute { value: start + it.value.start..start + it.value.end, ..*it }),
        );
    }

    fn identify(&mut self, name: &str, vocabulary: &Vocabulary) -> Result<(), ScenarioError> {
        let found = find("element", name, vocabulary.elements);
        self.kind = found.map_err(|fault| self.position.error(fault))?;
        self.name = vocabulary.elements[self.kind];
        Ok(())
    }

    fn add(
        &mut self,
        name: &str,
        written: &str,
        position: Position,
        vocabulary: &Vocabulary,
    ) -> Result<(), ScenarioFault> {
        let known = vocabulary.attributes[self.kind];
        if known.is_empty() {
            return Err(ScenarioFault::TakesNoAttributes {
                element: self.name,
                word: shortened(name),
            });
        }
        let name = known[find("attribute", name, known)?];
        if self.get(name).is_some() {
            return Err(ScenarioFault::DuplicateAttribute(name));
        }
        let start = self.values.len();
        let is_speech = written.len() > KEPT_VALUE_BYTES && vocabulary.speeches.contains(&name);
        let kept = if is_speech { SPEECH_BYTES } else { KEPT_VALUE_BYTES };
        self.add_value(written, kept)?;
        let value = start..self.values.len();
        if value.len() > kept && is_speech {
            return Err(ScenarioFault::TooMany { limit: kept, what: "bytes in one speech" });
        } else if value.len() > kept && !vocabulary.prose.contains(&name) {
            return Err(ScenarioFault::ValueTooLong(name));
        }
        self.attributes.extend([Attribute { name, value, position }]);
        Ok(())
    }

    /// Appends what is `written`, less its extra spaces and with its references resolved, until
    /// that is over the length that is `kept`.
    fn add_value(&mut self, written: &str, kept: usize) -> Result<(), ScenarioFault> {
        let (mut rest, start) = (written.trim_ascii(), self.values.len());
        let limit = self.values.capacity();
        let no_room = |_| ScenarioFault::TooMany { limit, what: "bytes of values in one tag" };
        let mut previous = 0;
        let is_plain = |byte| match (core::mem::replace(&mut previous, byte), byte) {
            (b' ', b' ') | (_, b'&') => false,
            _ => (b' '..=b'~').contains(&byte),
        };
        if rest.len() <= kept && rest.bytes().all(is_plain) {
            return self.values.push_str(rest).map_err(no_room);
        }
        while !rest.is_empty() && self.values.len() <= start + kept {
            let (character, length) = match rest.len() - rest.trim_ascii_start().len() {
                0 => first_character(rest, true)?,
                spaces => (' ', spaces),
            };
            // Some systems write an accent after its letter.
            let letter = self.values[start..].chars().next_back();
            let accented = letter.and_then(|letter| compose(letter, character));
            if accented.is_some() {
                self.values.pop();
            }
            self.values.push(accented.unwrap_or(character)).map_err(no_room)?;
            rest = &rest[length..];
        }
        Ok(())
    }
}

/// Puts the `error` that followed the last good `word` of a tag in terms of what to type, with the
/// offset in `text` that is to blame. There is none if that is the tag as a whole.
fn explain(error: Option<Error>, text: &str, word: Range<usize>) -> (Option<usize>, ScenarioFault) {
    use ScenarioFault::*;
    use StreamError::{InvalidChar, InvalidQuote, InvalidSpace, UnexpectedEndOfStream};
    let mut brackets = text[word.start..].match_indices('<').filter(|&(offset, _)| offset > 0);
    let end = brackets.next().map_or(text.len(), |(offset, _)| word.start + offset);
    let (suspect, unread) = (&text[word.start..end], &text[word.end..end]);
    for (offset, character) in suspect.char_indices() {
        let offset = Some(word.start + offset);
        match character {
            '‘'..='‟' | '″' | '«' | '»' => return (offset, CurlyQuotes),
            '\t' | '\n' | '\r' => {}
            _ if character.is_control() => return (offset, ControlCharacter),
            _ => {}
        }
    }
    let next_word = end - unread.trim_ascii_start().len();
    let blamed = Some(if next_word > word.end { next_word } else { word.start });
    let advice = match error {
        Some(Error::InvalidAttribute(InvalidChar(b'<', ..) | UnexpectedEndOfStream, _))
            if unread.contains(['"', '\'']) =>
        {
            return (blamed, QuoteNotClosed);
        }
        _ if !unread.contains('>') => return (None, TagNotEnded),
        Some(Error::InvalidAttribute(InvalidQuote(..), _)) => {
            "A value needs quotes round it, as in count=\"3\"."
        }
        Some(Error::InvalidAttribute(InvalidSpace(..), _)) => {
            "A space is missing between attributes, or a quote is missing or extra."
        }
        Some(Error::InvalidAttribute(InvalidChar(_, b'>', _), _)) => {
            "A / in a tag must come just before the >."
        }
        Some(Error::InvalidAttribute(..)) => "An attribute must look like count=\"3\".",
        _ if unread.trim_start_matches(['<', '/']).starts_with(char::is_whitespace) => {
            "A tag's name must follow its < or </ at once. Remove the space."
        }
        _ => "A tag must look like <map>, </map>, <clear/> or <!-- a comment -->.",
    };
    (blamed, Malformed(advice))
}

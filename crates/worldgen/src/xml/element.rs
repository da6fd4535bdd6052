//! Has `xmlparser` read one tag, and checks its names against a vocabulary.

use core::ops::Range;

use xmlparser::{ElementEnd, Reference, Stream, StreamError, Token, Tokenizer};

use super::tidy::{KEPT_VALUE_BYTES, TAG_BYTES};
use super::{Tidier, Value, find};
use crate::error::{Position, ScenarioError, ScenarioFault, shortened};

/// The most attributes that a vocabulary may give to one element.
pub(crate) const MAX_ATTRIBUTES: usize = 16;

/// The elements that a file may have, and the attributes of each.
pub(crate) struct Vocabulary {
    pub elements: &'static [&'static str],
    pub attributes: &'static [&'static [&'static str]],
}

/// A tag whose names are all known, spelled as its vocabulary spells them.
pub(crate) struct Element {
    /// Its place in the vocabulary.
    pub kind: usize,
    pub name: &'static str,
    pub position: Position,
    pub form: Form,
    attributes: heapless::Vec<Attribute, MAX_ATTRIBUTES>,
    /// The attributes' values end to end, with their references resolved.
    values: heapless::String<TAG_BYTES>,
}

struct Attribute {
    name: &'static str,
    value: Range<usize>,
    position: Position,
}

/// The forms of tag.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// `<?xml …?>`
    Declaration,
    /// `<map>`
    Opening,
    /// `</map>`
    Closing,
    /// `<map/>`
    Empty,
}

impl Element {
    pub const fn new() -> Self {
        Self {
            kind: 0,
            name: "",
            position: Position::START,
            form: Form::Empty,
            attributes: heapless::Vec::new(),
            values: heapless::String::new(),
        }
    }

    /// Becomes the element that the tidier's tag spells.
    pub fn read(&mut self, tidier: &Tidier, vocabulary: &Vocabulary) -> Result<(), ScenarioError> {
        let text = tidier.tag.as_str();
        self.position = tidier.origins[0];
        self.attributes.clear();
        self.values.clear();
        if text.starts_with("<?") {
            self.form = Form::Declaration;
            return Ok(());
        }
        // The last word that made sense.
        let mut understood = 0..0;
        for token in Tokenizer::from_fragment(text, 0..text.len()) {
            match token {
                Ok(Token::ElementStart { span, .. }) => {
                    self.identify(&span[1..], vocabulary)?;
                    understood = span.range();
                }
                // Namespaces, and the attributes in them, are for other programs.
                Ok(Token::Attribute { prefix, local, span, .. })
                    if !prefix.is_empty() || local.as_str() == "xmlns" =>
                {
                    understood = span.range();
                }
                Ok(Token::Attribute { local, value, span, .. }) => {
                    let (name, position) =
                        (&text[span.start()..local.end()], tidier.origins[span.start()]);
                    let added = self.add(name, &value, position, vocabulary.attributes[self.kind]);
                    added.map_err(|cause| position.error(cause))?;
                    understood = span.range();
                }
                Ok(Token::ElementEnd { end: ElementEnd::Close(_, local), .. }) => {
                    self.form = Form::Closing;
                    return self.identify(&text[2..local.end()], vocabulary);
                }
                Ok(Token::ElementEnd { end, .. }) => {
                    self.form = if end == ElementEnd::Open { Form::Opening } else { Form::Empty };
                    return Ok(());
                }
                Err(error) if text.ends_with('>') => {
                    let is_followed = text[understood.end..].starts_with(' ');
                    let blamed = if is_followed { understood.end + 1 } else { understood.start };
                    return Err(tidier.syntax_error(blamed, explain(error)));
                }
                _ => break,
            }
        }
        Err(self.position.error(ScenarioFault::TagTooLong))
    }

    /// The value of the attribute `name`, if the tag has it.
    pub fn get(&self, name: &str) -> Option<Value<'_>> {
        let attribute = self.attributes.iter().find(|other| other.name == name)?;
        Some(Value {
            attribute: attribute.name,
            text: &self.values[attribute.value.clone()],
            position: attribute.position,
        })
    }

    /// The value of an attribute that the tag must have.
    pub fn require(&self, attribute: &'static str) -> Result<Value<'_>, ScenarioError> {
        let missing = || ScenarioFault::MissingAttribute { element: self.name, attribute };
        self.get(attribute).ok_or_else(|| self.position.error(missing()))
    }

    /// What `parse` makes of the attribute `name`, if the tag has it.
    pub fn optional<'a, T>(
        &'a self,
        name: &str,
        parse: impl FnOnce(Value<'a>) -> Result<T, ScenarioError>,
    ) -> Result<Option<T>, ScenarioError> {
        self.get(name).map(parse).transpose()
    }

    fn identify(&mut self, name: &str, vocabulary: &Vocabulary) -> Result<(), ScenarioError> {
        let found = find("element", name, vocabulary.elements);
        self.kind = found.map_err(|cause| self.position.error(cause))?;
        self.name = vocabulary.elements[self.kind];
        Ok(())
    }

    fn add(
        &mut self,
        name: &str,
        raw: &str,
        position: Position,
        known: &'static [&'static str],
    ) -> Result<(), ScenarioFault> {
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
        if raw.len() > KEPT_VALUE_BYTES && !matches!(name, "name" | "title" | "about" | "to") {
            return Err(ScenarioFault::ValueTooLong(name));
        }
        let start = self.values.len();
        self.resolve(raw).ok_or(ScenarioFault::BadReference)?;
        self.attributes.extend([Attribute { name, value: start..self.values.len(), position }]);
        Ok(())
    }

    /// Appends `raw` with its references resolved, which never lengthens it.
    fn resolve(&mut self, raw: &str) -> Option<()> {
        let mut rest = raw;
        while let Some(ampersand) = rest.bytes().position(|byte| byte == b'&') {
            self.values.push_str(&rest[..ampersand]).ok()?;
            let mut stream = Stream::from(&rest[ampersand..]);
            let character = match stream.try_consume_reference() {
                Some(Reference::Char(character)) if character.is_whitespace() => ' ',
                Some(Reference::Char(character)) if !character.is_control() => character,
                // The tidier may have cut a long value in the middle of a reference.
                _ if raw.len() > KEPT_VALUE_BYTES && !rest[ampersand..].contains([';', ' ']) => {
                    return self.values.push('…').ok();
                }
                _ => return None,
            };
            self.values.push(character).ok()?;
            rest = &rest[ampersand + stream.pos()..];
        }
        self.values.push_str(rest).ok()
    }
}

/// Puts the tokenizer's complaint in terms of what to type.
fn explain(error: xmlparser::Error) -> ScenarioFault {
    ScenarioFault::Malformed(match error {
        xmlparser::Error::InvalidAttribute(StreamError::InvalidQuote(..), _) => {
            "A value needs quotes round it, as in count=\"3\"."
        }
        xmlparser::Error::InvalidAttribute(StreamError::InvalidSpace(..), _) => {
            "A space is missing between attributes, or a quote is missing or extra."
        }
        xmlparser::Error::InvalidAttribute(StreamError::InvalidChar(_, b'>', _), _) => {
            "A / in a tag must come just before the >."
        }
        xmlparser::Error::InvalidAttribute(..) => "An attribute must look like count=\"3\".",
        _ => "A tag must look like <map>, </map>, <clear/> or <!-- a comment -->.",
    })
}

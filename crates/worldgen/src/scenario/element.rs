//! Tokenizes one tag, and checks its names against the ones that scenarios use.

use core::ops::Range;

use xmlparser::{ElementEnd, Reference, Stream, StreamError, Token, Tokenizer};

use super::error::{Cause, Position, ScenarioError};
use super::suggest::find;
use super::tag::{KEPT_VALUE_BYTES, TAG_BYTES, Tag};
use super::value::Value;

/// The most attributes that any element has.
const MAX_ATTRIBUTES: usize = 9;

/// Every element, with its attributes.
const ELEMENTS: [(&str, &[&str]); 18] = [
    ("town", &["in", "name"]),
    ("settile", &["type", "at", "on", "count", "minx", "maxx", "miny", "maxy", "beside"]),
    ("map", &["name", "width", "height", "gyres", "high"]),
    ("scenario", &["name", "days", "tank"]),
    ("clear", &[]),
    ("river", &["x", "y", "dir"]),
    ("waterway", &["x", "y", "dir"]),
    ("channel", &["from"]),
    ("country", &[]),
    ("islands", &[]),
    ("fill", &["type"]),
    ("stamp", &["effect", "count", "radius", "strength", "bias", "rough"]),
    ("oceans", &["above"]),
    ("lowlands", &["above"]),
    ("midlands", &["above"]),
    ("highlands", &["above"]),
    ("smooth", &["passes"]),
    ("continent", &[]),
];

/// A tag whose names are all known, spelled as in [`ELEMENTS`].
pub(super) struct Element {
    /// Its place in [`ELEMENTS`].
    kind: usize,
    pub position: Position,
    attributes: heapless::Vec<Attribute, MAX_ATTRIBUTES, u8>,
    /// The attributes' values end to end, with their references resolved.
    values: heapless::String<TAG_BYTES, u16>,
}

struct Attribute {
    name: &'static str,
    value: Range<usize>,
    position: Position,
}

/// The forms of tag.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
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
            position: Position::NOWHERE,
            attributes: heapless::Vec::new(),
            values: heapless::String::new(),
        }
    }

    /// Becomes the element that `tag` spells.
    pub fn read(&mut self, tag: &Tag) -> Result<Form, ScenarioError> {
        self.position = tag.start;
        self.attributes.clear();
        self.values.clear();
        let text = tag.text.as_str();
        if text.starts_with("<?") {
            let is_declaration = (text.get(..6)).is_some_and(|s| s.eq_ignore_ascii_case("<?xml "));
            return (is_declaration.then_some(Form::Declaration))
                .ok_or_else(|| tag.start.error(Cause::UnsupportedMarkup));
        }
        // The last word that made sense.
        let mut understood = 0..0;
        for token in Tokenizer::from_fragment(text, 0..text.len()) {
            match token {
                Ok(Token::ElementStart { span, .. }) => {
                    self.identify(&span[1..])?;
                    understood = span.range();
                }
                Ok(Token::Attribute { local, value, span, .. }) => {
                    let name = &text[span.start()..local.end()];
                    self.add(name, &value, tag.position_of(span.start()))?;
                    understood = span.range();
                }
                Ok(Token::ElementEnd { end, .. }) => {
                    return match end {
                        ElementEnd::Open => Ok(Form::Opening),
                        ElementEnd::Empty => Ok(Form::Empty),
                        ElementEnd::Close(_, local) => {
                            self.identify(&text[2..local.end()]).map(|()| Form::Closing)
                        }
                    };
                }
                Err(error) if text.ends_with('>') => {
                    let is_followed = text[understood.end..].starts_with(' ');
                    let blamed = if is_followed { understood.end + 1 } else { understood.start };
                    return Err(tag.syntax_error(blamed, explain(error)));
                }
                _ => break,
            }
        }
        Err(tag.start.error(Cause::TagTooLong))
    }

    pub fn name(&self) -> &'static str {
        ELEMENTS[self.kind].0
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
        self.get(attribute).ok_or_else(|| {
            let element = self.name();
            (self.position).error(Cause::MissingAttribute { element, attribute })
        })
    }

    /// What `parse` makes of the attribute `name`, if the tag has it.
    pub fn optional<T>(
        &self,
        name: &str,
        parse: impl FnOnce(Value<'_>) -> Result<T, ScenarioError>,
    ) -> Result<Option<T>, ScenarioError> {
        self.get(name).map(parse).transpose()
    }

    fn identify(&mut self, name: &str) -> Result<(), ScenarioError> {
        self.kind = find("element", name, ELEMENTS.iter().map(|element| element.0))
            .map_err(|cause| self.position.error(cause))?;
        Ok(())
    }

    fn add(&mut self, name: &str, raw: &str, position: Position) -> Result<(), ScenarioError> {
        let (element, known) = ELEMENTS[self.kind];
        if known.is_empty() {
            return Err(position.error(Cause::takes_no_attributes(element, name)));
        }
        let index = find("attribute", name, known.iter().copied());
        let name = known[index.map_err(|cause| position.error(cause))?];
        if self.get(name).is_some() {
            return Err(position.error(Cause::DuplicateAttribute(name)));
        }
        if raw.len() > KEPT_VALUE_BYTES && name != "name" {
            return Err(position.error(Cause::ValueTooLong(name)));
        }
        let start = self.values.len();
        self.resolve(raw).ok_or_else(|| position.error(Cause::BadReference))?;
        let value = start..self.values.len();
        // There is room, because no name comes twice.
        let _ = self.attributes.push(Attribute { name, value, position });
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
                // The splitter may have cut a long value in the middle of a reference.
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
fn explain(error: xmlparser::Error) -> Cause {
    Cause::Malformed(match error {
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

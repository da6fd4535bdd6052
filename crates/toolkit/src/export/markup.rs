//! Elements of XML, whose attributes may hold any text.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Write};

use quick_xml::escape::partial_escape;
use quick_xml::events::attributes::Attribute;
use quick_xml::name::QName;
use quick_xml::{ElementWriter, Writer};

use crate::printable::is_unprintable;

/// Each attribute's name and value.
pub type Attributes<'a> = &'a [(&'a str, &'a dyn Display)];

/// Writes an element that holds `children`.
pub fn parent<W: Write>(
    xml: &mut Writer<W>,
    name: &str,
    attributes: Attributes,
    children: impl FnOnce(&mut Writer<W>) -> io::Result<()>,
) -> io::Result<()> {
    (element(xml, name, attributes).write_inner_content(children)).map(drop)
}

/// Writes an element that holds nothing.
pub fn leaf<W: Write>(xml: &mut Writer<W>, name: &str, attributes: Attributes) -> io::Result<()> {
    element(xml, name, attributes).write_empty().map(drop)
}

/// Starts an element. An attribute whose value is empty is left out.
pub fn element<'a, W: Write>(
    xml: &'a mut Writer<W>,
    name: &'a str,
    attributes: Attributes,
) -> ElementWriter<'a, W> {
    let values = attributes.iter().map(|(key, value)| (key, escaped(&value.to_string())));
    let given = values.filter(|(_, value)| !value.is_empty());
    given.fold(xml.create_element(name), |element, (key, value)| {
        element.with_attribute(Attribute { key: QName(key), value: Cow::Owned(value) })
    })
}

/// `text` with references for markup, and for whatever could control a terminal.
pub fn escaped(text: &str) -> String {
    let reference = |character: char| match character {
        '"' => "&quot;".to_owned(),
        // XML has no way to write these, and the game shows all three as a box.
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER.into(),
        // A reference to either would be read as a plain space.
        '\u{2028}' | '\u{2029}' => character.into(),
        _ if is_unprintable(character) => format!("&#x{:x};", u32::from(character)),
        _ => character.into(),
    };
    String::from_iter(partial_escape(text).chars().map(reference)).replace("  ", "&#x20;&#x20;")
}

//! Where a map's steps, and the symbols of its drawings, stand in the text of a scenario.

use std::ops::Range;

use worldgen::{Element, Form, Token};

/// A `map` element.
pub struct MapOutline {
    /// The map's start tag, and its end tag unless that closes itself.
    pub start: Range<usize>,
    pub end: Option<Range<usize>>,
    /// The elements directly inside it.
    pub steps: Vec<StepOutline>,
}

/// An element that stands directly inside a map.
pub struct StepOutline {
    /// The element's name, in lower case.
    pub name: &'static str,
    /// Where it starts.
    pub start: usize,
    /// The element's `layer` in lower case, or else `ground`.
    pub layer: String,
    corner: (usize, usize),
    /// Where each symbol of its text stands.
    pub rows: Vec<Vec<Range<usize>>>,
}

impl MapOutline {
    /// Map number `number` of `text`, counting from 0 in the order of the file.
    pub fn find(text: &str, number: usize) -> Option<Self> {
        let (mut maps, mut depth) = (Vec::<Self>::new(), 0);
        let read = worldgen::tokenize(&with_plain_spaces(text), |token, span| {
            match (token, maps.last_mut().filter(|_| depth > 0)) {
                (Token::Tag(tag), None) if tag.name == "map" => {
                    maps.push(Self { start: span, end: None, steps: Vec::new() });
                    depth = usize::from(tag.form == Form::Opening);
                }
                (Token::Tag(tag), Some(map)) if tag.form == Form::Closing => {
                    (map.end, depth) = (Some(span), depth - 1);
                }
                (Token::Tag(tag), Some(map)) => {
                    map.steps.extend((depth == 1).then(|| StepOutline::new(tag, span.start)));
                    depth += usize::from(tag.form == Form::Opening);
                }
                (Token::Symbols(_), Some(map)) if depth == 2 => {
                    span.for_each(|offset| map.add_symbol(offset..offset + 1, false));
                }
                (Token::Character(character), Some(map)) if depth == 2 => {
                    map.add_symbol(span, character == ' ');
                }
                _ => {}
            }
        });
        read.ok().and_then(|()| maps.into_iter().nth(number))
    }

    /// Adds the character at `span` to the rows of the last step. A space ends a row.
    fn add_symbol(&mut self, span: Range<usize>, is_space: bool) {
        let Some(StepOutline { rows, .. }) = self.steps.last_mut() else { return };
        match rows.last_mut() {
            Some(row) if !is_space => row.push(span),
            Some(row) if row.is_empty() => {}
            _ => rows.push(Vec::new()),
        }
    }
}

/// `text` with each odd space made as many plain ones as it has bytes, so that nothing moves.
pub fn with_plain_spaces(text: &str) -> String {
    let plain = |character: char| match !character.is_ascii()
        && (character.is_whitespace() || character == '\u{feff}')
    {
        true => " ".repeat(character.len_utf8()),
        false => character.into(),
    };
    text.chars().map(plain).collect()
}

impl StepOutline {
    fn new(tag: &Element, start: usize) -> Self {
        let value = |name| tag.attribute(name).map(str::to_ascii_lowercase);
        let number = |name| value(name).and_then(|text| text.parse().ok()).unwrap_or(0);
        Self {
            name: tag.name,
            start,
            layer: value("layer").unwrap_or_else(|| "ground".to_owned()),
            corner: (number("x"), number("y")),
            rows: vec![Vec::new()],
        }
    }

    /// Where its symbol for the map's tile (`x`, `y`) stands, if it has one.
    pub fn symbol_at(&self, x: usize, y: usize) -> Option<Range<usize>> {
        let row = self.rows.get(y.checked_sub(self.corner.1)?)?;
        row.get(x.checked_sub(self.corner.0)?).cloned()
    }
}

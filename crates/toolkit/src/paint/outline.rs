//! Where a map's steps, and the symbols of its drawings, stand in the text of a scenario.

use std::ops::Range;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

/// A `map` element.
pub struct Outline {
    /// Its start tag, and its end tag unless that closes itself.
    pub start: Range<usize>,
    pub end: Option<Range<usize>>,
    /// The elements directly inside it.
    pub steps: Vec<Step>,
}

/// One of those.
pub struct Step {
    /// Its name, in lower case.
    pub name: String,
    /// Where it starts.
    pub start: usize,
    /// Its `layer` in lower case, or else `ground`.
    pub layer: String,
    corner: (usize, usize),
    /// Where each symbol of its text stands.
    pub rows: Vec<Vec<Range<usize>>>,
}

impl Outline {
    /// Map number `number` of `text`, counting from 0 in the order of the file.
    pub fn find(text: &str, number: usize) -> Option<Self> {
        let mut reader = Reader::from_str(text);
        // The game's reader lets an end tag differ in case.
        reader.config_mut().check_end_names = false;
        reader.config_mut().allow_dangling_amp = true;
        let mut next = || {
            let start = reader.buffer_position() as usize;
            let event = reader.read_event().ok().filter(|event| *event != Event::Eof)?;
            Some((event, start..reader.buffer_position() as usize))
        };
        let is_map = |(event, _): &(Event, _)| matches!(event, Event::Start(tag) | Event::Empty(tag) if name(tag) == "map");
        let (opening, start) = std::iter::from_fn(&mut next).filter(is_map).nth(number)?;
        let mut outline = Self { start, end: None, steps: Vec::new() };
        let mut depth = usize::from(matches!(opening, Event::Start(_)));
        while depth > 0 {
            let (event, span) = next()?;
            let drawing = outline.steps.last_mut().filter(|_| depth == 2);
            match (&event, drawing) {
                (Event::Start(tag) | Event::Empty(tag), _) if depth == 1 => {
                    outline.steps.push(Step::new(tag, span.start));
                }
                (Event::End(_), _) if depth == 1 => outline.end = Some(span),
                (Event::Text(_), Some(step)) => step.add_text(text, span),
                (Event::CData(_), Some(step)) => {
                    step.add_text(text, span.start + "<![CDATA[".len()..span.end - "]]>".len());
                }
                (Event::GeneralRef(reference), Some(step)) => {
                    let character = reference.resolve_char_ref().ok().flatten();
                    step.add(span, character.is_some_and(char::is_whitespace));
                }
                _ => {}
            }
            depth += usize::from(matches!(event, Event::Start(_)));
            depth -= usize::from(matches!(event, Event::End(_)));
        }
        Some(outline)
    }
}

impl Step {
    fn new(tag: &BytesStart, start: usize) -> Self {
        let value = |wanted: &str| {
            let mut attributes = tag.attributes().flatten();
            let found = attributes.find(|it| it.key.as_ref().eq_ignore_ascii_case(wanted))?;
            Some(found.value.trim().to_ascii_lowercase())
        };
        let number = |name| value(name).and_then(|text| text.parse().ok()).unwrap_or(0);
        Self {
            name: name(tag),
            start,
            layer: value("layer").unwrap_or_else(|| "ground".to_owned()),
            corner: (number("x"), number("y")),
            rows: vec![Vec::new()],
        }
    }

    /// Where its symbol for the map's tile (`x`, `y`) stands, if it has one.
    pub fn symbol_at(&self, (x, y): (usize, usize)) -> Option<Range<usize>> {
        let row = self.rows.get(y.checked_sub(self.corner.1)?)?;
        row.get(x.checked_sub(self.corner.0)?).cloned()
    }

    fn add_text(&mut self, text: &str, span: Range<usize>) {
        for (offset, character) in text[span.clone()].char_indices() {
            let start = span.start + offset;
            self.add(start..start + character.len_utf8(), character.is_whitespace());
        }
    }

    fn add(&mut self, span: Range<usize>, is_space: bool) {
        match self.rows.last_mut() {
            Some(row) if !is_space => row.push(span),
            Some(row) if row.is_empty() => {}
            _ => self.rows.push(Vec::new()),
        }
    }
}

fn name(tag: &BytesStart) -> String {
    tag.local_name().as_ref().to_ascii_lowercase()
}

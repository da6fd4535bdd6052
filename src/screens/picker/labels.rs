//! The words on the list's labels: each scenario's name, and its file's if that is not enough.

use core::ops::Range;

use gfx::{Canvas, Font, Point};
use worldgen::BUILT_IN_SCENARIOS;

use crate::library::headings::{self, KEPT};
use crate::library::list::Origin;
use crate::library::paths;
use crate::state::State;
use crate::ui::{self, LABEL_TEXT_WIDTH, Pen, Text, text};

/// The most of a label that a file's name takes from the scenario's.
const FILE_WIDTH: i32 = 70;
/// The most that is kept of a word with which the paths of namesakes all start.
const WORD_BYTES: usize = 12;
/// More bytes than a label shows of most names.
const SHOWN_BYTES: usize = 32;

/// The labels near the cursor.
pub struct Labels<'a> {
    state: &'a State,
    /// The numbers of the files in no pack whose headings are kept.
    rows: Range<usize>,
    /// As much of each one's name as fits.
    shown: heapless::Vec<heapless::String<SHOWN_BYTES, u16>, KEPT>,
}

impl<'a> Labels<'a> {
    pub fn round(cursor: usize, state: &'a State) -> Self {
        let scenarios = &state.scenarios;
        let window = headings::window(scenarios.row_of(cursor), scenarios.row_count());
        let [first, last] = [window.start, window.end - 1].map(|row| scenarios.number_in_row(row));
        let rows = first.max(scenarios.first_loose())..last + 1;
        let mut labels = Self { state, rows: rows.clone(), shown: heapless::Vec::new() };
        for row in rows {
            let name = labels.name(row);
            let fitting = Font::Body.fit(&name, LABEL_TEXT_WIDTH).0;
            // A window has no more rows than are kept.
            let _ = labels.shown.push(ui::format(format_args!("{fitting}")));
        }
        labels
    }

    pub fn draw(&self, canvas: &mut Canvas, row: usize, at: Point, chosen: bool) {
        let (font, words) = self.words(row);
        let pen = if font == Font::Body { Pen::BODY } else { Pen::SMALL };
        ui::luggage_label(canvas, pen, &words, at, chosen);
    }

    /// Whether the label shows less than the whole of a name that the scenario or its pack gives itself.
    pub fn cuts_name(&self, row: usize) -> bool {
        let (font, words) = self.words(row);
        let shown = font.fit(&words, LABEL_TEXT_WIDTH).0;
        match self.state.scenarios.pack_of(row) {
            Some(_) => shown != words,
            None => self.given_name(row).is_some_and(|name| !shown.starts_with(name)),
        }
    }

    fn words(&self, row: usize) -> (Font, Text) {
        let (scenarios, name) = (&self.state.scenarios, self.name(row));
        if scenarios.origin(row) == Origin::BuiltIn || scenarios.pack_of(row).is_some() {
            let is_long = Font::Body.fit(&name, LABEL_TEXT_WIDTH).1;
            return (if is_long { Font::Small } else { Font::Body }, name);
        }
        let is_shared = self.namesakes(row).next().is_some() || is_built_in(&name);
        if !is_shared {
            return (Font::Body, name);
        }
        let path = paths::brief(scenarios.file(row));
        let mut file = paths::readable(path);
        let (font, room) = match self.given_name(row) {
            None => (Font::Body, LABEL_TEXT_WIDTH),
            Some(_) if name.eq_ignore_ascii_case(&file) && !is_built_in(&name) => {
                return (Font::Body, name);
            }
            Some(_) => {
                let spare = LABEL_TEXT_WIDTH - Font::Small.width(&name) - Font::Small.width(" ()");
                (Font::Small, spare.max(FILE_WIDTH))
            }
        };
        if font.fit(&file, room).1 {
            file = paths::readable(self.distinct_end(row, path));
        }
        let file = ui::short_path(font, &file, room);
        if self.given_name(row).is_none() {
            return (font, file);
        }
        let file = text!(" ({file})");
        let (name, cut) = font.fit(&name, LABEL_TEXT_WIDTH - font.width(&file));
        (font, text!("{name}{}{file}", if cut { "…" } else { "" }))
    }

    /// The other files nearby whose labels would look the same.
    fn namesakes(&self, row: usize) -> impl DoubleEndedIterator<Item = usize> {
        let shown = |row: usize| self.shown.get(row.checked_sub(self.rows.start)?);
        (self.rows.clone()).filter(move |&other| other != row && shown(other) == shown(row))
    }

    /// The row's `path`, without the words with which those of all its namesakes start too.
    fn distinct_end<'p>(&self, row: usize, path: &'p [u8]) -> &'p [u8] {
        let shared_with = |other| paths::shared_bytes(self.state.scenarios.file(other), path);
        // The paths are in order, so the outermost share the least.
        let outermost = [self.namesakes(row).next(), self.namesakes(row).next_back()];
        let shared = outermost.into_iter().flatten().map(shared_with).min().unwrap_or(0);
        let start = &path[..shared.min(path.len().saturating_sub(1))];
        let gap = start.iter().rev().take(WORD_BYTES).position(|byte| b" /-_".contains(byte));
        let kept = match gap {
            Some(word) => word,
            None if start.len() <= WORD_BYTES => start.len(),
            // A word that is so long is cut where it differs, but between two characters.
            None => path[..=start.len()]
                .iter()
                .rev()
                .take(3)
                .take_while(|&&byte| paths::continues(byte))
                .count(),
        };
        &path[start.len() - kept..]
    }

    fn name(&self, row: usize) -> Text {
        match self.given_name(row) {
            _ if self.state.scenarios.pack_of(row).is_some() => {
                text!("{}", self.state.scenarios.pack_name(row))
            }
            Some(name) => text!("{name}"),
            None => text!("{}", self.state.scenarios.title(row)),
        }
    }

    fn given_name(&self, row: usize) -> Option<&'a str> {
        let heading = self.state.headings.get(row)?;
        Some(heading.name.as_str()).filter(|name| !name.is_empty())
    }
}

fn is_built_in(name: &str) -> bool {
    BUILT_IN_SCENARIOS.iter().any(|built_in| built_in.title == name)
}

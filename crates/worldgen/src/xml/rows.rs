//! Tells which white space in a drawing ends a row.

use super::first_character;
use crate::error::{Position, ScenarioError, ScenarioFault};

/// How the drawing that is being read is laid out.
///
/// On one line, any white space parts its rows. On several, a line is a row, and either has no
/// space within it or has one between every two symbols.
#[derive(Clone, Copy)]
pub(super) struct Rows {
    has_several_lines: bool,
    /// Whether this line has a symbol yet, and whether two of its symbols touch.
    has_begun: bool,
    is_tight: bool,
    /// Where this line first had space between two symbols.
    first_gap: Option<Position>,
    /// The space since the last symbol, and its length.
    gap: Option<(Position, usize)>,
}

impl Rows {
    const NEW_LINE: Self = Self {
        has_several_lines: true,
        has_begun: false,
        is_tight: false,
        first_gap: None,
        gap: None,
    };

    /// For the drawing with which `text` starts.
    pub fn of(text: &str) -> Self {
        Self { has_several_lines: has_several_lines(text), ..Self::NEW_LINE }
    }

    /// Takes some white `space`, and tells whether it ends a row.
    pub fn add_space(&mut self, space: &str, position: Position) -> bool {
        if !self.has_several_lines {
            return true;
        }
        let ends_line = space.contains(['\n', '\r', '&']);
        if ends_line {
            *self = Self::NEW_LINE;
        } else if self.has_begun {
            self.gap.get_or_insert((position, 0)).1 += space.len();
        }
        ends_line
    }

    /// Takes so many symbols that touch.
    pub fn add_symbols(&mut self, count: usize) -> Result<(), ScenarioError> {
        let gap = self.gap.take();
        self.is_tight |= count > 1 || self.has_begun && gap.is_none();
        self.first_gap = self.first_gap.or(gap.map(|(position, _)| position));
        self.has_begun = true;
        match (gap, self.first_gap.filter(|_| self.is_tight)) {
            (Some((position, 2..)), _) | (_, Some(position)) => {
                Err(position.error(ScenarioFault::GapInRow))
            }
            _ => Ok(()),
        }
    }
}

fn has_several_lines(mut text: &str) -> bool {
    let (mut has_begun, mut has_ended_a_line) = (false, false);
    loop {
        let length = match text.as_bytes() {
            [] | [b'<', b'/', ..] => return false,
            [b'<', b'!', b'-', b'-', ..] => text.find("-->").map_or(text.len(), |end| end + 3),
            [b'<', b'!', ..] => text.find("[CDATA[").map_or(text.len(), |end| end + 7),
            [b']', b']', b'>', ..] => 3,
            [space @ (b' ' | b'\t' | b'\n' | b'\r'), ..] => {
                has_ended_a_line |= has_begun && matches!(space, b'\n' | b'\r');
                1
            }
            _ => match first_character(text, true) {
                Ok((' ', length)) => length,
                Ok((_, length)) if !has_ended_a_line => {
                    has_begun = true;
                    length
                }
                _ => return has_ended_a_line,
            },
        };
        text = &text[length..];
    }
}

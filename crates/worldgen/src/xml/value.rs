//! Turns the text of an attribute into a number, range, name or keyword.

use core::ops::RangeInclusive;

use rules::Direction;

use super::place_of;
use crate::error::{Position, ScenarioError, ScenarioFault, shortened};
use crate::random::Span;

/// The text of one attribute, or of a part of one.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    pub attribute: &'static str,
    pub text: &'a str,
    pub position: Position,
    /// Whether a `%` may follow each of its numbers.
    pub is_percentage: bool,
}

/// One side of a map, which coordinates along it must fit.
#[derive(Clone, Copy)]
pub(crate) struct Side {
    pub length: u16,
    /// "wide" or "high".
    pub adjective: &'static str,
}

/// The name of each row of a constant table, as [`Value::keyword`] wants its words.
macro_rules! names_of {
    ($table:expr, $($name:tt)+) => {
        &const {
            let (mut names, mut row) = ([""; $table.len()], 0);
            while row < names.len() {
                names[row] = $table[row].$($name)+;
                row += 1;
            }
            names
        }
    };
}
pub(crate) use names_of;

impl<'a> Value<'a> {
    /// The text as a name, cut to fit, or `None` if it is empty.
    pub fn name<const BYTES: usize>(self) -> Option<heapless::String<BYTES, u8>> {
        Some(shortened(self.trimmed())).filter(|name| !name.is_empty())
    }

    /// The meaning of whichever of the `words` the text spells. `what` says what they name.
    pub fn keyword<T: Copy, const N: usize>(
        self,
        what: &'static str,
        words: &'static [&'static str; N],
        meanings: [T; N],
    ) -> Result<T, ScenarioError> {
        Ok(meanings[self.find(what, words)?])
    }

    fn find(self, what: &'static str, words: &'static [&str]) -> Result<usize, ScenarioError> {
        self.place_among(words).ok_or_else(|| {
            let word = shortened(self.trimmed());
            self.position.error(ScenarioFault::Unknown { what, word, known: words })
        })
    }

    /// The place of the word that the text [spells](Self::spells) among `words`.
    pub fn place_among(self, words: &[&str]) -> Option<usize> {
        place_of(self.trimmed(), words).or_else(|| words.iter().position(|word| self.spells(word)))
    }

    /// Whether the text is `word`, whatever its letter case and the joins in it.
    pub fn spells(self, word: &str) -> bool {
        fn letters(word: &str) -> impl Iterator<Item = u8> {
            word.bytes()
                .filter(|byte| !b" -_@".contains(byte))
                .map(|byte| byte.to_ascii_lowercase())
        }
        letters(word).eq(letters(self.text))
    }

    pub fn direction(self) -> Result<Direction, ScenarioError> {
        let words = &["N", "E", "S", "W", "north", "east", "south", "west"];
        self.keyword("direction", words, core::array::from_fn(|word| Direction::ALL[word % 4]))
    }

    /// The same text, as a percentage.
    pub const fn percentage(self) -> Self {
        Self { is_percentage: true, ..self }
    }

    /// A whole number within `allowed`.
    pub fn number(self, allowed: RangeInclusive<u32>) -> Result<u32, ScenarioError> {
        let number = self.digits().ok_or_else(|| self.expected("a whole number"))?;
        self.check(number, &allowed)
    }

    /// A number, or a range such as `12-20`, within `allowed`.
    pub fn span(self, allowed: RangeInclusive<u32>) -> Result<Span<u32>, ScenarioError> {
        let Span { low, high } = self.any_span()?;
        Ok(Span::new(self.check(low, &allowed)?, self.check(high, &allowed)?))
    }

    /// A number or a range from 0 to `most`.
    pub fn small_span(self, most: u16) -> Result<Span<u16>, ScenarioError> {
        let Span { low, high } = self.span(0..=most.into())?;
        Ok(Span::new(low as u16, high as u16))
    }

    /// A coordinate, or a range of them, along `side`.
    pub fn coordinate(self, side: Side) -> Result<Span<u16>, ScenarioError> {
        let Span { low, high } = self.any_span()?;
        if high >= u32::from(side.length) {
            return Err(self.position.error(ScenarioFault::OffTheMap {
                attribute: self.attribute,
                value: high,
                length: side.length,
                adjective: side.adjective,
            }));
        }
        Ok(Span::new(low as u16, high as u16))
    }

    /// The x and the y of `@(X,Y)`, if the text has that form.
    pub fn point(self) -> Option<(Self, Self)> {
        let brackets = self.trimmed().strip_prefix('@')?.trim_ascii_start();
        let text = brackets.strip_prefix('(')?.strip_suffix(')')?;
        let (x, y) = Self { text, ..self }.split([','])?;
        Some((Self { attribute: "x", ..x }, Self { attribute: "y", ..y }))
    }

    /// Columns and rows of gyres, such as `3x2`.
    pub fn gyres(self) -> Result<(u8, u8), ScenarioError> {
        let halves = self.split(['x', 'X', '×']);
        match halves.map(|(columns, rows)| (columns.digits(), rows.digits())) {
            Some((Some(columns @ 1..=4), Some(rows @ 1..=2))) => Ok((columns as u8, rows as u8)),
            _ => Err(self.expected("1 to 4 columns by 1 or 2 rows, such as 3x2")),
        }
    }

    /// Two latitudes, such as `60-30`, `30N-30S` or `10--40`, in degrees north. One stands for both.
    pub fn latitudes(self) -> Result<(i8, i8), ScenarioError> {
        let degrees = |text: &str| {
            let text = text.trim_ascii();
            let number = text.trim_end_matches(['N', 'n', 'S', 's']).trim_end_matches([' ', '°']);
            let degrees =
                number.parse().ok().filter(|degrees: &i8| degrees.unsigned_abs() <= 90)?;
            Some(if text.ends_with(['S', 's']) { -degrees.abs() } else { degrees })
        };
        let text = self.trimmed();
        // A dash at the very start is a minus sign.
        let dash = text.match_indices(['-', '–']).find(|&(at, _)| at > 0);
        let (top, bottom) =
            dash.map_or((text, text), |(at, dash)| (&text[..at], &text[at + dash.len()..]));
        let expected = || self.expected("two latitudes up to 90, such as 60-30 or 20N-40S");
        degrees(top).zip(degrees(bottom)).ok_or_else(expected)
    }

    fn any_span(self) -> Result<Span<u32>, ScenarioError> {
        if let Some(number) = self.digits() {
            return Ok(Span::only(number));
        }
        // Word processors turn the hyphen of a range into a dash.
        let ends = self.split(['-', '–']);
        match ends.and_then(|(low, high)| low.digits().zip(high.digits())) {
            Some((low, high)) if low <= high => Ok(Span::new(low, high)),
            Some(_) => Err(self.expected("a range with its lower end first")),
            None => Err(self.expected("a whole number, or a range such as 3-5")),
        }
    }

    fn check(self, value: u32, allowed: &RangeInclusive<u32>) -> Result<u32, ScenarioError> {
        if allowed.contains(&value) {
            return Ok(value);
        }
        Err(self.position.error(ScenarioFault::OutOfRange {
            attribute: self.attribute,
            value,
            allowed: Span::new(*allowed.start(), *allowed.end()),
        }))
    }

    fn digits(self) -> Option<u32> {
        let number = self.trimmed().strip_suffix('%').filter(|_| self.is_percentage);
        number.map_or(self.trimmed(), str::trim_ascii_end).parse().ok()
    }

    /// The text on each side of the first of the `separators`.
    fn split<const N: usize>(self, separators: [char; N]) -> Option<(Self, Self)> {
        let (first, second) = self.text.split_once(separators)?;
        Some((Self { text: first, ..self }, Self { text: second, ..self }))
    }

    pub fn trimmed(self) -> &'a str {
        self.text.trim_ascii()
    }

    /// The error for a text that does not have the `form` described.
    pub fn expected(self, form: &'static str) -> ScenarioError {
        let text = self.trimmed();
        let overflows = !text.is_empty()
            && text.bytes().all(|byte| byte.is_ascii_digit())
            && self.digits().is_none();
        self.position.error(ScenarioFault::WrongForm {
            attribute: self.attribute,
            text: shortened(text),
            form: if overflows { "a much smaller number" } else { form },
        })
    }
}

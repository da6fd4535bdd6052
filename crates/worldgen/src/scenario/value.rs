//! Turns the text of an attribute into a number, range, name or keyword.

use core::ops::RangeInclusive;

use super::error::{Cause, Position, ScenarioError, excerpt, shortened};
use super::suggest::find;
use crate::recipe::{Place, Span, TileKinds};
use crate::{Direction, Name, Tile};

/// The text of one attribute, or of a part of one.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    pub attribute: &'static str,
    pub text: &'a str,
    pub position: Position,
}

/// One side of a map, which coordinates along it must fit.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub length: u16,
    /// "wide" or "high".
    pub adjective: &'static str,
}

impl<'a> Value<'a> {
    /// The text as a name, cut to fit, or `None` if it is empty.
    pub fn name(self) -> Option<Name> {
        Some(shortened(self.trimmed())).filter(|name| !name.is_empty())
    }

    /// The meaning of whichever of `choices` the text spells.
    pub fn keyword<T: Copy>(
        self,
        what: &'static str,
        choices: &[(&'static str, T)],
    ) -> Result<T, ScenarioError> {
        let index = find(what, self.trimmed(), choices.iter().map(|choice| choice.0));
        Ok(choices[index.map_err(|cause| self.position.error(cause))?].1)
    }

    pub fn direction(self) -> Result<Direction, ScenarioError> {
        use Direction::{East, North, South, West};
        let choices = &[
            ("N", North),
            ("E", East),
            ("S", South),
            ("W", West),
            ("north", North),
            ("east", East),
            ("south", South),
            ("west", West),
        ];
        self.keyword("direction", choices)
    }

    pub fn tile(self) -> Result<Tile, ScenarioError> {
        let index = find("tile", self.trimmed(), Tile::ALL.iter().map(|tile| tile.name()));
        Ok(Tile::ALL[index.map_err(|cause| self.position.error(cause))?])
    }

    /// A list of tiles with commas between them.
    pub fn tiles(self) -> Result<TileKinds, ScenarioError> {
        let (mut kinds, mut rest) = (TileKinds::NONE, self);
        // A longer list must repeat itself, and would take more than a slice to look up.
        for _ in Tile::ALL {
            let Some((first, others)) = rest.split(b',') else {
                return Ok(kinds.with(rest.tile()?));
            };
            (kinds, rest) = (kinds.with(first.tile()?), others);
        }
        Err(self.position.error(Cause::ValueTooLong(self.attribute)))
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

    /// A coordinate, or a range of them, along `side`.
    pub fn coordinate(self, side: Side) -> Result<Span<u16>, ScenarioError> {
        let Span { low, high } = self.any_span()?;
        if high >= u32::from(side.length) {
            return Err(self.position.error(Cause::OffTheMap {
                attribute: self.attribute,
                value: high,
                length: side.length,
                adjective: side.adjective,
            }));
        }
        Ok(Span::new(low as u16, high as u16))
    }

    /// `@ALL`, `@CENTER` or `@(X,Y)`.
    pub fn place(self, across: Side, down: Side) -> Result<Place, ScenarioError> {
        if !self.text.bytes().any(|byte| matches!(byte, b'(' | b',')) {
            let centre = Place::At(Span::only(across.length / 2), Span::only(down.length / 2));
            return self.keyword("place", &[("@ALL", Place::All), ("@CENTER", centre)]);
        }
        let (x, y) = (self.trimmed().strip_prefix('@'))
            .and_then(|text| text.trim_ascii_start().strip_prefix('(')?.strip_suffix(')'))
            .and_then(|text| Self { text, ..self }.split(b','))
            .ok_or_else(|| self.expected("@ALL, @CENTER or a place such as @(3,4)"))?;
        Ok(Place::At(
            Self { attribute: "x", ..x }.coordinate(across)?,
            Self { attribute: "y", ..y }.coordinate(down)?,
        ))
    }

    /// Columns and rows of gyres, such as `3x2`.
    pub fn gyres(self) -> Result<(u8, u8), ScenarioError> {
        let halves = self.split(b'x').or_else(|| self.split_at_sign('×'));
        match halves.map(|(columns, rows)| (columns.digits(), rows.digits())) {
            Some((Some(columns @ 1..=4), Some(rows @ 1..=2))) => Ok((columns as u8, rows as u8)),
            _ => Err(self.expected("1 to 4 columns by 1 or 2 rows, such as 3x2")),
        }
    }

    fn any_span(self) -> Result<Span<u32>, ScenarioError> {
        if let Some(number) = self.digits() {
            return Ok(Span::only(number));
        }
        // Word processors turn the hyphen of a range into a dash.
        let ends = self.split(b'-').or_else(|| self.split_at_sign('–'));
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
        Err(self.position.error(Cause::OutOfRange {
            attribute: self.attribute,
            value,
            allowed: Span::new(*allowed.start(), *allowed.end()),
        }))
    }

    fn digits(self) -> Option<u32> {
        self.trimmed().parse().ok()
    }

    /// The text on each side of the first ASCII `separator`, in either case.
    fn split(self, separator: u8) -> Option<(Self, Self)> {
        let index = (self.text.bytes()).position(|byte| byte.to_ascii_lowercase() == separator)?;
        Some(self.parts(&self.text[..index], &self.text[index + 1..]))
    }

    fn split_at_sign(self, sign: char) -> Option<(Self, Self)> {
        let (first, second) = self.text.split_once(sign)?;
        Some(self.parts(first, second))
    }

    fn parts(self, first: &'a str, second: &'a str) -> (Self, Self) {
        (Self { text: first, ..self }, Self { text: second, ..self })
    }

    fn trimmed(self) -> &'a str {
        self.text.trim_ascii()
    }

    fn expected(self, form: &'static str) -> ScenarioError {
        let text = self.trimmed();
        let overflows = !text.is_empty()
            && text.bytes().all(|byte| byte.is_ascii_digit())
            && self.digits().is_none();
        self.position.error(Cause::WrongForm {
            attribute: self.attribute,
            text: excerpt(text),
            form: if overflows { "a much smaller number" } else { form },
        })
    }
}

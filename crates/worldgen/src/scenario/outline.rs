//! The elements that are open, which decide where the next may stand.

use super::vocabulary::Kind;
use crate::error::{Position, ScenarioError, ScenarioFault};
use crate::recipe::MAX_NESTING;
use crate::xml::Element;

/// Outermost first: a scenario, a fork, a shuffle, a map, blocks, a step. `C` describes a call.
pub(super) struct Outline<C>(pub heapless::Vec<Open<C>, { MAX_NESTING + 5 }>);

#[derive(Clone, Copy)]
pub(super) struct Open<C> {
    pub kind: Kind,
    pub name: &'static str,
    pub position: Position,
    /// For a `define` that a call led to, that call.
    pub call: Option<C>,
}

impl<C: Copy> Outline<C> {
    pub const fn new() -> Self {
        Self(heapless::Vec::new())
    }

    /// Opens `element` if it may stand here, in a file that `has_root` already or has not.
    pub fn open(&mut self, element: &Element, has_root: bool) -> Result<Kind, ScenarioError> {
        let (kind, name, position) = (Kind::of(element), element.name, element.position);
        let is_parent = |open: &Open<C>| kind.may_be_in(open.kind);
        if self.0.last().map_or(kind == Kind::Scenario && !has_root, is_parent) {
            self.push(Open { kind, name, position, call: None })?;
            return Ok(kind);
        }
        // If it would be right further out, the likelier slip is a missing end tag.
        let is_too_deep = self.0.iter().any(is_parent)
            && !matches!(
                kind,
                Kind::Define | Kind::Shuffle | Kind::Fork | Kind::Tile | Kind::Page(_)
            );
        let unclosed = self.unclosed(position).filter(|_| is_too_deep);
        Err(unclosed.unwrap_or_else(|| position.error(ScenarioFault::Misplaced(name))))
    }

    pub fn push(&mut self, open: Open<C>) -> Result<(), ScenarioError> {
        let nests = |open: &Open<C>| {
            open.call.is_some()
                || matches!(open.kind, Kind::Call | Kind::Repeat | Kind::OneOf | Kind::Group)
        };
        if nests(&open) && self.0.iter().filter(|open| nests(open)).count() == MAX_NESTING {
            let what = "levels of call, repeat, oneof and group, one inside another";
            return Err(open.position.too_many(MAX_NESTING, what));
        }
        self.0.extend([open]);
        Ok(())
    }

    /// The innermost element, which `element` must be the end of. It is left open.
    pub fn ended_by(&self, element: &Element) -> Result<Open<C>, ScenarioError> {
        let (name, position) = (element.name, element.position);
        self.0.last().copied().filter(|open| open.name == name).ok_or_else(|| {
            let unclosed =
                self.unclosed(position).filter(|_| self.0.iter().any(|it| it.name == name));
            unclosed.unwrap_or_else(|| position.error(ScenarioFault::NotOpen(name)))
        })
    }

    /// Checks that nothing is open at the `end` of a file, and that the file `has_root`.
    pub fn finish(&self, end: Position, has_root: bool) -> Result<(), ScenarioError> {
        match self.unclosed(end) {
            Some(error) => Err(error),
            None if has_root => Ok(()),
            None => Err(Position::START.error(ScenarioFault::NoScenario)),
        }
    }

    /// The error, shown at `position`, for the innermost element that is still open.
    fn unclosed(&self, position: Position) -> Option<ScenarioError> {
        let Open { name: element, position: start, .. } = *self.0.last()?;
        Some(position.error(ScenarioFault::NotClosed { element, line: start.line }))
    }
}

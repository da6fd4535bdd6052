//! Sends the reader to the built-in map that a `from` names, and back at its end.
//!
//! Whatever is borrowed is read just as if it were written out, but stands at that `from`.

use super::{Builder, Jump};
use crate::error::{Position, ScenarioError};
use crate::scenario::vocabulary::VOCABULARY;
use crate::scenario::{Lender, Scenario};
use crate::xml::{Bookmark, Element, Form, Value};

/// What the map that is open has borrowed.
#[derive(Clone, Copy)]
pub(super) struct Loan {
    lender: Lender,
    /// Where the map's own tag starts and ends, and its form.
    position: Position,
    after: Bookmark,
    form: Form,
    /// Whether the reader is in the lender's text.
    pub is_away: bool,
}

impl Builder {
    /// The text that is being read in place of the file's, if any is, and the place that borrows it.
    pub fn borrowed_text(&self) -> Option<(&'static str, Position)> {
        self.loan.filter(|loan| loan.is_away).map(|loan| (loan.lender.text(), loan.position))
    }

    /// Begins a map whose tag ends at `after` with the attributes that it has `from` another, and
    /// goes to that one's steps.
    pub(super) fn borrow(
        &mut self,
        from: Value,
        element: &Element,
        after: Bookmark,
        scenario: &mut Scenario,
    ) -> Jump {
        let ((lender, start), position) = (Lender::of_map(from)?, element.position);
        self.loan = Some(Loan { lender, position, after, form: element.form, is_away: true });
        let steps = self.borrowed.view().read(lender.text(), start, &VOCABULARY)?;
        self.borrowed.view().blame(position);
        self.borrowed.view().take_over(element);
        self.begin_map(None, scenario)?;
        Ok(Some(steps))
    }

    /// At the end of a borrowed map, goes back to its borrower's own steps.
    pub(super) fn repay(&mut self, loan: Loan, scenario: &mut Scenario) -> Jump {
        self.loan = Some(Loan { is_away: false, ..loan });
        if loan.form == Form::Empty {
            self.outline.0.pop();
            self.end_map(scenario)?;
        }
        Ok(Some(loan.after))
    }

    /// Where the steps of the lender's definition of the name that was called start, if it has one.
    /// The reader is then in the lender's text.
    pub(super) fn borrow_definition(&mut self) -> Result<Option<Bookmark>, ScenarioError> {
        let Some(loan) = &mut self.loan else {
            return Ok(None);
        };
        let start = loan.lender.definition(&self.called);
        loan.is_away |= start.is_some();
        start
            .map(|start| self.borrowed.view().read(loan.lender.text(), start, &VOCABULARY))
            .transpose()
    }
}

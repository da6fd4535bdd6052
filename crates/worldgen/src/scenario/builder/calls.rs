//! Sends the reader to the `define` that a `call` names, and back at its end.
//!
//! So the steps are read for the map that calls them, just as if they were written out there.

use super::{Builder, Jump, Open};
use crate::error::{Position, ScenarioError, ScenarioFault};
use crate::recipe::Block;
use crate::scenario::Scenario;
use crate::scenario::vocabulary::Kind;
use crate::xml::{Bookmark, Element, Form};

#[derive(Clone, Copy)]
pub(super) struct Call {
    pub position: Position,
    /// Where it ends.
    pub after: Bookmark,
    /// Whether it stands in the text of a built-in scenario.
    pub is_borrowed: bool,
}

impl Builder {
    /// Goes to the definition that `call` names, or else on with the search for it.
    pub(super) fn call(&mut self, call: Call, scenario: &mut Scenario) -> Jump {
        if call.is_borrowed {
            return self.call_lender(call, scenario);
        }
        let Some(definition) = self.definitions.find(&self.called) else {
            self.search = Some(call);
            // Every definition before either place has been noted.
            let is_ahead = self.searched.offset > call.after.offset;
            return Ok(Some(if is_ahead { self.searched } else { call.after }));
        };
        definition.is_used |= self.state_before_define.is_none();
        let (position, body) = (definition.position, definition.body);
        if self.outline.0.iter().any(|open| open.position == position) {
            return Err(self.call_error(call, "calls itself here, so it would never end"));
        }
        self.enter(call, position, body, scenario)
    }

    /// Goes to a definition of the scenario that the open map is borrowed from, or else fails.
    pub(super) fn call_lender(&mut self, call: Call, scenario: &mut Scenario) -> Jump {
        self.search = None;
        match self.borrow_definition()? {
            None => Err(self.call_error(call, "is not the name of any <define>")),
            body => self.enter(call, call.position, body, scenario),
        }
    }

    /// Goes to the `body` of the definition at `position`.
    fn enter(
        &mut self,
        call: Call,
        position: Position,
        body: Option<Bookmark>,
        scenario: &mut Scenario,
    ) -> Jump {
        if self.is_choosing() {
            self.recipe.begin_block(
                Block::Group,
                call.position,
                scenario.open_recipe(),
                &mut self.identity,
            )?;
        }
        if body.is_none() {
            return self.end_call(call, scenario);
        }
        self.outline.push(Open {
            kind: Kind::Define,
            name: "define",
            position,
            call: Some(call),
        })?;
        Ok(body)
    }

    pub(super) fn end_call(&mut self, call: Call, scenario: &mut Scenario) -> Jump {
        if self.is_choosing() {
            self.recipe.end_block(scenario.open_recipe(), &mut self.identity)?;
        }
        if let Some(loan) = &mut self.loan {
            loan.is_away = call.is_borrowed;
        }
        Ok(Some(call.after))
    }

    /// Whether what comes now is a child of a `oneof`. A call there is one child, like a `group`.
    fn is_choosing(&self) -> bool {
        self.outline.0.last().is_some_and(|open| open.kind == Kind::OneOf)
    }

    /// Notes `element` if it is a definition, and makes the waiting `call` if it is the one.
    pub(super) fn search_on(
        &mut self,
        call: Call,
        element: &Element,
        after: Bookmark,
        scenario: &mut Scenario,
    ) -> Jump {
        let is_start = matches!(element.form, Form::Opening | Form::Empty);
        if !is_start || Kind::of(element) != Kind::Define {
            return Ok(None);
        }
        self.definitions.note(element, after)?;
        (self.searched, self.search) = (after, None);
        self.call(call, scenario)
    }

    fn call_error(&self, call: Call, fault: &'static str) -> ScenarioError {
        call.position.error(ScenarioFault::Named { name: self.called.clone(), fault })
    }
}

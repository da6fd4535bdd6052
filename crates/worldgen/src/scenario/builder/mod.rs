//! Checks that each element stands where it belongs, and stores it in the scenario.
//!
//! Where a `define` stands, its steps are read once for the largest map, to find their faults, and
//! then dropped.

mod calls;
mod loans;
mod ring;

use rules::{Name, TileSet};

use super::definitions::{Definitions, name_of};
use super::outline::{Open, Outline};
use super::recipe_builder::{RecipeBuilder, read_block};
use super::vocabulary::Kind;
use super::{MAX_RECIPES, Scenario, Use, headings};
use crate::error::{Position, ScenarioError, ScenarioFault};
use crate::identity::Identity;
use crate::recipe::{MAX_SIDE, ReadContext, Size};
use crate::xml::{Bookmark, Element, Form, MAX_VALUE_BYTES, OwnedElement};
use calls::Call;
use loans::Loan;
use ring::{OpenFork, OpenShuffle, check_ring_length};

/// Fills a [`Scenario`] from its elements.
pub(super) struct Builder {
    purpose: Use,
    outline: Outline<Call>,
    pub has_root: bool,
    recipe: RecipeBuilder,
    identity: Identity,
    /// While a `define` is read where it stands, the identity and the count of passages to go back to
    /// at its end.
    state_before_define: Option<(Identity, usize)>,
    definitions: Definitions,
    /// The name that the last `call` gave.
    called: Name,
    /// While the file is searched for that name, the call that is waiting.
    search: Option<Call>,
    /// How far the searches have come.
    searched: Bookmark,
    shuffle: Option<OpenShuffle>,
    fork: OpenFork,
    loan: Option<Loan>,
    /// The last tag that was looked up in a built-in scenario.
    borrowed: OwnedElement<MAX_VALUE_BYTES>,
}

/// Where to read on from, if not straight ahead.
type Jump = Result<Option<Bookmark>, ScenarioError>;

impl Builder {
    pub const fn new() -> Self {
        Self {
            purpose: Use::Flying,
            outline: Outline::new(),
            has_root: false,
            recipe: RecipeBuilder::new(Size::NONE),
            identity: Identity::new(),
            state_before_define: None,
            definitions: Definitions::new(),
            called: Name::new(),
            search: None,
            searched: Bookmark::START,
            shuffle: None,
            fork: OpenFork::NONE,
            loan: None,
            borrowed: OwnedElement::new(),
        }
    }

    /// Forgets any earlier file.
    pub fn start(&mut self, purpose: Use) {
        self.purpose = purpose;
        self.restart();
    }

    /// Prepares to take the same file again, from the top.
    pub fn restart(&mut self) {
        (self.has_root, self.identity) = (false, Identity::new());
        (self.state_before_define, self.search, self.shuffle, self.loan) = (None, None, None, None);
        (self.searched, self.recipe) = (Bookmark::START, RecipeBuilder::new(Size::NONE));
        self.outline.0.clear();
        self.definitions.clear();
    }

    /// Whether a call or a loan has led the reader away from its place in the file.
    pub fn is_away(&self) -> bool {
        self.search.is_some() || self.is_calling() || self.borrowed_text().is_some()
    }

    /// Whether the steps that come now are those of a call.
    pub fn is_calling(&self) -> bool {
        self.outline.0.iter().any(|open| open.call.is_some())
    }

    /// Takes the next tag, which ends at `after`.
    pub fn accept(&mut self, element: &Element, after: Bookmark, scenario: &mut Scenario) -> Jump {
        if let Some(call) = self.search {
            return self.search_on(call, element, after, scenario);
        }
        let jump =
            if element.form == Form::Closing { None } else { self.open(element, after, scenario)? };
        if jump.is_some() || element.form == Form::Opening {
            return Ok(jump);
        }
        self.close(element, after, scenario)
    }

    /// Takes the next character of a drawing or a page.
    pub fn accept_text(
        &mut self,
        character: char,
        position: Position,
        scenario: &mut Scenario,
    ) -> Result<(), ScenarioError> {
        if let Some(Open { kind: Kind::Page(_), .. }) = self.outline.0.last() {
            return scenario.script.write(character, position);
        }
        let (recipe, own_tiles) = (&mut scenario.recipes[scenario.map_count], &scenario.tiles.0);
        self.recipe.add_text(character, position, recipe, own_tiles, &mut self.identity)
    }

    /// Checks that the file, which ends at `end`, was complete, unless a call is still to be made.
    pub fn finish(&mut self, end: Position, scenario: &mut Scenario) -> Jump {
        if let Some(call) = self.search {
            return self.call_lender(call, scenario);
        }
        self.outline.finish(end, self.has_root)?;
        scenario.identity = self.identity.value();
        scenario.unused_definition = self.definitions.first_unused();
        Ok(None)
    }

    fn open(&mut self, element: &Element, after: Bookmark, scenario: &mut Scenario) -> Jump {
        let (kind, position) = (self.outline.open(element, self.has_root)?, element.position);
        match kind {
            Kind::Scenario => {
                self.has_root = true;
                headings::read_scenario(element, scenario, &mut self.identity)?;
            }
            Kind::Map => match element.get("from") {
                Some(from) => return self.borrow(from, element, after, scenario),
                None => self.begin_map(Some(element), scenario)?,
            },
            Kind::Shuffle => self.begin_shuffle(element, scenario)?,
            Kind::Fork => self.begin_fork(position, scenario)?,
            Kind::Define => {
                self.state_before_define = Some((self.identity, scenario.script.story.len()));
                scenario.open_recipe().size =
                    Size { width: MAX_SIDE as u16, height: MAX_SIDE as u16 };
                self.recipe.begin(scenario.open_recipe(), position);
                self.definitions.note(element, after)?;
            }
            Kind::Page(role) => scenario.script.begin_page(role, element)?,
            // The reader has gathered these already.
            Kind::Tile => {}
            Kind::Call => self.called = name_of(element)?,
            Kind::Step(row) => self.add_step(row, element, scenario)?,
            Kind::Repeat | Kind::OneOf | Kind::Group => {
                let block = read_block(kind, element, scenario.rules)?;
                self.recipe.begin_block(
                    block,
                    position,
                    scenario.open_recipe(),
                    &mut self.identity,
                )?;
            }
        }
        Ok(None)
    }

    fn close(&mut self, element: &Element, after: Bookmark, scenario: &mut Scenario) -> Jump {
        let closed = self.outline.ended_by(element)?;
        let loan = self.loan.filter(|loan| loan.is_away);
        if let (Kind::Map, Some(loan)) = (closed.kind, loan) {
            return self.repay(loan, scenario);
        }
        self.outline.0.pop();
        match (closed.kind, closed.call) {
            (_, Some(call)) => return self.end_call(call, scenario),
            (Kind::Call, _) => {
                return self.call(
                    Call { position: closed.position, after, is_borrowed: loan.is_some() },
                    scenario,
                );
            }
            (Kind::Scenario, _) if scenario.map_count == 0 => {
                return Err(closed.position.error(ScenarioFault::NoMap));
            }
            (Kind::Scenario, _) if scenario.shuffles.ring_lengths(scenario.map_count).0 == 0 => {
                let advice = "Every <shuffle> may pick 0 maps, which leaves no ring. Raise a pick, \
                    or put a <map> outside them.";
                return Err(closed.position.error(ScenarioFault::Inconsistent(advice)));
            }
            (Kind::Scenario | Kind::Tile, _) => {}
            (Kind::Map, _) => self.end_map(scenario)?,
            (Kind::Shuffle, _) => self.end_shuffle(closed.position, scenario)?,
            (Kind::Fork, _) => self.end_fork(closed.position, scenario)?,
            (Kind::Define, _) => {
                if let Some((identity, passages)) = self.state_before_define.take() {
                    self.identity = identity;
                    scenario.script.truncate(passages);
                }
                scenario.town_names.forget_from(scenario.map_count as u8);
            }
            (Kind::Page(_), _) => scenario.script.end_page(closed.name, closed.position)?,
            (Kind::Step(_), _) => {
                self.recipe.end_step(scenario.open_recipe(), &mut self.identity)?
            }
            (Kind::Repeat | Kind::OneOf | Kind::Group, _) => {
                self.recipe.end_block(scenario.open_recipe(), &mut self.identity)?;
            }
        }
        Ok(None)
    }

    fn add_step(
        &mut self,
        row: u8,
        element: &Element,
        scenario: &mut Scenario,
    ) -> Result<(), ScenarioError> {
        let Scenario { recipes, map_count, rules, tiles, town_names, script, .. } = scenario;
        let (recipe, identity) = (&mut recipes[*map_count], &mut self.identity);
        let (size, map, rules, own_tiles) = (recipe.size, *map_count as u8, *rules, &tiles.0);
        let context = &mut ReadContext { size, map, rules, own_tiles, town_names, script };
        let step = self.recipe.add_step(row, element, recipe, context)?;
        if let Some(number) = step.town_name() {
            identity.add(town_names.names[usize::from(number)].name.as_str());
        }
        step.identify(identity);
        let address = step.address().map(|number| &town_names.addresses[usize::from(number)]);
        identity.add_unless_default("to", address.map(|it| it.to.name.as_str()), None);
        Ok(())
    }

    /// Begins a map with the attributes of its `own` tag, or else those that it has borrowed.
    fn begin_map(
        &mut self,
        own: Option<&Element>,
        scenario: &mut Scenario,
    ) -> Result<(), ScenarioError> {
        let (element, number) = (own.unwrap_or(&self.borrowed), scenario.map_count + 1);
        if number > MAX_RECIPES {
            return Err(element.position.too_many(MAX_RECIPES, "maps in a file"));
        }
        if self.shuffle.is_none() {
            check_ring_length(scenario, number, element.position)?;
        }
        headings::read_map(
            element,
            scenario.open_recipe(),
            number,
            self.purpose,
            &mut self.identity,
        )?;
        self.recipe.begin(scenario.open_recipe(), element.position);
        Ok(())
    }

    fn end_map(&mut self, scenario: &mut Scenario) -> Result<(), ScenarioError> {
        if self.purpose == Use::Flying {
            self.recipe.census.verdict(scenario.open_recipe())?;
        }
        let has_drawn_edge = scenario.open_recipe().drawn_edge != TileSet::EMPTY;
        self.identity.add_unless_default("drawn edge", has_drawn_edge, false);
        (scenario.map_count, self.loan) = (scenario.map_count + 1, None);
        Ok(())
    }
}

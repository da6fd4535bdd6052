//! Checks that each element stands where it belongs, and stores it in the scenario.
//!
//! Where a `define` stands, its steps are read once for the largest map, to find their faults, and
//! then dropped.

mod calls;
mod loans;
mod ring;

use rules::{Grade, Name, TileSet};

use super::definitions::{Definitions, name_of};
use super::recipe_builder::RecipeBuilder;
use super::vocabulary::Kind;
use super::{MAX_RECIPES, Scenario, Use, headings};
use crate::error::{Position, ScenarioError, ScenarioFault};
use crate::identity::Identity;
use crate::random::Span;
use crate::recipe::{Block, MAX_NESTING, MAX_SIDE, MAX_STEPS_RUN, Size};
use crate::xml::{Bookmark, Element, Form};
use calls::Call;
use loans::Loan;
use ring::{OpenFork, OpenShuffle, check_ring_length};

/// Fills a [`Scenario`] from its elements.
pub(super) struct Builder {
    purpose: Use,
    /// The elements now open, outermost first: a scenario, a fork, a shuffle, a map, blocks, a step.
    open: heapless::Vec<Open, { MAX_NESTING + 5 }>,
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
    borrowed: Element,
}

#[derive(Clone, Copy)]
struct Open {
    kind: Kind,
    name: &'static str,
    position: Position,
    /// For a `define` that a call led to, that call.
    call: Option<Call>,
}

/// Where to read on from, if not straight ahead.
type Jump = Result<Option<Bookmark>, ScenarioError>;

impl Builder {
    pub const fn new() -> Self {
        Self {
            purpose: Use::Flying,
            open: heapless::Vec::new(),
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
            borrowed: Element::new(),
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
        self.open.clear();
        self.definitions.clear();
    }

    /// Whether a call or a loan has led the reader away from its place in the file.
    pub fn is_away(&self) -> bool {
        self.search.is_some() || self.is_calling() || self.borrowed_text().is_some()
    }

    /// Whether the steps that come now are those of a call.
    pub fn is_calling(&self) -> bool {
        self.open.iter().any(|open| open.call.is_some())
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
        if let Some(Open { kind: Kind::Page(_), .. }) = self.open.last() {
            return scenario.script.write(character, position);
        }
        self.recipe.add_text(character, position, scenario, &mut self.identity)
    }

    /// Checks that the file, which ends at `end`, was complete, unless a call is still to be made.
    pub fn finish(&mut self, end: Position, scenario: &mut Scenario) -> Jump {
        if let Some(call) = self.search {
            return self.call_lender(call, scenario);
        }
        if let Some(error) = self.unclosed(end) {
            return Err(error);
        }
        if !self.has_root {
            return Err(Position::START.error(ScenarioFault::NoScenario));
        }
        scenario.identity = self.identity.value();
        scenario.unused_definition = self.definitions.first_unused();
        Ok(None)
    }

    fn open(&mut self, element: &Element, after: Bookmark, scenario: &mut Scenario) -> Jump {
        let (kind, name, position) = (Kind::of(element), element.name, element.position);
        self.check_place(kind, element)?;
        self.push(Open { kind, name, position, call: None })?;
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
                self.begin_recipe(position, scenario);
                self.definitions.note(element, after)?;
            }
            Kind::Page(role) => scenario.script.begin_page(role, element)?,
            // The reader has gathered these already.
            Kind::Tile => {}
            Kind::Call => self.called = name_of(element)?,
            Kind::Step(row) => self.recipe.add_step(row, element, scenario, &mut self.identity)?,
            Kind::Repeat | Kind::OneOf | Kind::Group => {
                let block = match kind {
                    Kind::Repeat => {
                        Block::Repeat(element.require("times")?.small_span(MAX_STEPS_RUN as u16)?)
                    }
                    Kind::OneOf => Block::OneOf,
                    _ => read_group(element, scenario)?,
                };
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
        let (name, position) = (element.name, element.position);
        let Some(closed) = self.open.last().copied().filter(|open| open.name == name) else {
            let unclosed =
                self.unclosed(position).filter(|_| self.open.iter().any(|it| it.name == name));
            return Err(unclosed.unwrap_or_else(|| position.error(ScenarioFault::NotOpen(name))));
        };
        let loan = self.loan.filter(|loan| loan.is_away);
        if let (Kind::Map, Some(loan)) = (closed.kind, loan) {
            return self.repay(loan, scenario);
        }
        self.open.pop();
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
            (Kind::Page(_), _) => scenario.script.end_page(name, closed.position)?,
            (Kind::Step(_), _) => {
                self.recipe.end_step(scenario.open_recipe(), &mut self.identity)?
            }
            (Kind::Repeat | Kind::OneOf | Kind::Group, _) => {
                self.recipe.end_block(scenario.open_recipe(), &mut self.identity)?;
            }
        }
        Ok(None)
    }

    fn check_place(&self, kind: Kind, element: &Element) -> Result<(), ScenarioError> {
        let is_parent = |open: &Open| kind.may_be_in(open.kind);
        if self.open.last().map_or(kind == Kind::Scenario && !self.has_root, is_parent) {
            return Ok(());
        }
        // If it would be right further out, the likelier slip is a missing end tag.
        let is_too_deep = self.open.iter().any(is_parent)
            && !matches!(
                kind,
                Kind::Define | Kind::Shuffle | Kind::Fork | Kind::Tile | Kind::Page(_)
            );
        let unclosed = self.unclosed(element.position).filter(|_| is_too_deep);
        Err(unclosed
            .unwrap_or_else(|| element.position.error(ScenarioFault::Misplaced(element.name))))
    }

    fn push(&mut self, open: Open) -> Result<(), ScenarioError> {
        let nests = |open: &Open| {
            open.call.is_some()
                || matches!(open.kind, Kind::Call | Kind::Repeat | Kind::OneOf | Kind::Group)
        };
        if nests(&open) && self.open.iter().filter(|open| nests(open)).count() == MAX_NESTING {
            let what = "levels of call, repeat, oneof and group, one inside another";
            return Err(open.position.too_many(MAX_NESTING, what));
        }
        self.open.extend([open]);
        Ok(())
    }

    /// The error, shown at `position`, for the innermost element that is still open.
    fn unclosed(&self, position: Position) -> Option<ScenarioError> {
        let open = self.open.last()?;
        Some(
            position
                .error(ScenarioFault::NotClosed { element: open.name, line: open.position.line }),
        )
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
        self.begin_recipe(element.position, scenario);
        Ok(())
    }

    fn begin_recipe(&mut self, position: Position, scenario: &mut Scenario) {
        let recipe = scenario.open_recipe();
        (recipe.position, recipe.has_winds, recipe.has_weather) = (position, false, false);
        (recipe.has_outposts, recipe.drawn_edge) = (false, TileSet::EMPTY);
        recipe.entries.clear();
        self.recipe = RecipeBuilder::new(recipe.size);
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

fn read_group(element: &Element, scenario: &Scenario) -> Result<Block, ScenarioError> {
    let Some(grades) = element.get("grade") else { return Ok(Block::Group) };
    if !scenario.rules.is_endless {
        let advice = "grade needs rules=\"endless\" on the <scenario>.";
        return Err(grades.position.error(ScenarioFault::Inconsistent(advice)));
    }
    let Span { low, high } = grades.span(1..=Grade::ALL.len() as u32)?;
    Ok(Block::Graded(Span::new(low as u8, high as u8)))
}

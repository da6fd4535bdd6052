//! Checks that each element stands where it belongs, and stores it in the scenario.
//!
//! A `call` sends the reader to its `define`, whose end sends it back. So the steps are read for the
//! map that calls them, just as if they were written out there. Where a `define` stands, its steps
//! are read once for the largest map, to find their faults, and then dropped.

use rules::{MAX_MAPS, Name, TileSet};

use super::definitions::{Definitions, name_of};
use super::recipe_builder::{END, RecipeBuilder};
use super::ring::Shuffle;
use super::vocabulary::Kind;
use super::{MAX_RECIPES, Scenario, Use, headings};
use crate::error::{Position, ScenarioError, ScenarioFault};
use crate::identity::Identity;
use crate::random::Span;
use crate::recipe::{Block, MAX_NESTING, MAX_SIDE, MAX_STEPS_RUN, Size};
use crate::xml::{Bookmark, Element, Form};

/// The number that stands for `shuffle` in a scenario's identity.
const SHUFFLE: u8 = 19;

/// Fills a [`Scenario`] from its elements.
pub(super) struct Builder {
    purpose: Use,
    /// The elements now open, outermost first: a scenario, a shuffle, a map, blocks, a step.
    open: heapless::Vec<Open, { MAX_NESTING + 4 }>,
    pub has_root: bool,
    recipe: RecipeBuilder,
    identity: Identity,
    /// While a `define` is read where it stands, the identity to go back to at its end.
    state_before_define: Option<Identity>,
    definitions: Definitions,
    /// The name that the last `call` gave.
    called: Name,
    /// While the file is searched for that name, the call that is waiting.
    search: Option<Call>,
    /// How far the searches have come.
    searched: Bookmark,
    shuffle: Option<OpenShuffle>,
}

#[derive(Clone, Copy)]
struct Open {
    kind: Kind,
    name: &'static str,
    position: Position,
    /// For a `define` that a call led to, that call.
    call: Option<Call>,
}

#[derive(Default)]
struct OpenShuffle {
    /// The number in the file of its first map.
    first: usize,
    pick: Option<(Span<u16>, Position)>,
}

#[derive(Clone, Copy)]
struct Call {
    position: Position,
    /// Where it ends.
    after: Bookmark,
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
        }
    }

    /// Forgets any earlier file.
    pub fn start(&mut self, purpose: Use) {
        (self.purpose, self.has_root, self.identity) = (purpose, false, Identity::new());
        (self.state_before_define, self.search, self.shuffle) = (None, None, None);
        (self.searched, self.recipe) = (Bookmark::START, RecipeBuilder::new(Size::NONE));
        self.open.clear();
        self.definitions.clear();
    }

    /// Whether a call has led the reader away from its place in the file.
    pub fn is_away(&self) -> bool {
        self.search.is_some() || self.is_calling()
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
        match element.form {
            Form::Opening => self.open(element, after, scenario).map(|()| None),
            Form::Closing => self.close(element, after, scenario),
            Form::Empty => {
                self.open(element, after, scenario)?;
                self.close(element, after, scenario)
            }
        }
    }

    /// Takes the next character of a drawing.
    pub fn accept_text(
        &mut self,
        character: char,
        position: Position,
        scenario: &mut Scenario,
    ) -> Result<(), ScenarioError> {
        self.recipe.add_text(character, position, scenario.open_recipe(), &mut self.identity)
    }

    /// Checks that the file, which ends at `end`, was complete.
    pub fn finish(&self, end: Position, scenario: &mut Scenario) -> Result<(), ScenarioError> {
        if let Some(call) = self.search {
            return Err(self.call_error(call, "is not the name of any <define>"));
        }
        if let Some(error) = self.unclosed(end) {
            return Err(error);
        }
        if !self.has_root {
            return Err(Position::START.error(ScenarioFault::NoScenario));
        }
        scenario.identity = self.identity.value();
        scenario.unused_definition = self.definitions.first_unused();
        Ok(())
    }

    fn open(
        &mut self,
        element: &Element,
        after: Bookmark,
        scenario: &mut Scenario,
    ) -> Result<(), ScenarioError> {
        let (kind, name, position) = (Kind::of(element), element.name, element.position);
        self.check_place(kind, element)?;
        self.push(Open { kind, name, position, call: None })?;
        let block = match kind {
            Kind::Scenario => {
                self.has_root = true;
                return headings::read_scenario(element, scenario, &mut self.identity);
            }
            Kind::Map => return self.begin_map(element, scenario),
            Kind::Shuffle => {
                let most = MAX_MAPS as u16;
                let pick =
                    element.optional("pick", |it| Ok((it.small_span(most)?, it.position)))?;
                self.shuffle = Some(OpenShuffle { first: scenario.map_count, pick });
                self.identity.add(SHUFFLE);
                return Ok(());
            }
            Kind::Define => {
                self.state_before_define = Some(self.identity);
                scenario.open_recipe().size =
                    Size { width: MAX_SIDE as u16, height: MAX_SIDE as u16 };
                self.begin_recipe(position, scenario);
                return self.definitions.note(element, after);
            }
            Kind::Call => return name_of(element).map(|name| self.called = name),
            Kind::Step(row) => {
                return self.recipe.add_step(row, element, scenario, &mut self.identity);
            }
            Kind::Repeat => {
                Block::Repeat(element.require("times")?.small_span(MAX_STEPS_RUN as u16)?)
            }
            Kind::OneOf => Block::OneOf,
            Kind::Group => Block::Group,
        };
        self.recipe.begin_block(block, position, scenario.open_recipe(), &mut self.identity)
    }

    fn close(&mut self, element: &Element, after: Bookmark, scenario: &mut Scenario) -> Jump {
        let (name, position) = (element.name, element.position);
        let Some(closed) = self.open.last().copied().filter(|open| open.name == name) else {
            let unclosed =
                self.unclosed(position).filter(|_| self.open.iter().any(|it| it.name == name));
            return Err(unclosed.unwrap_or_else(|| position.error(ScenarioFault::NotOpen(name))));
        };
        self.open.pop();
        match (closed.kind, closed.call) {
            (_, Some(call)) => return self.end_call(call, scenario),
            (Kind::Call, _) => {
                return self.call(Call { position: closed.position, after }, scenario);
            }
            (Kind::Scenario, _) if scenario.map_count == 0 => {
                return Err(closed.position.error(ScenarioFault::NoMap));
            }
            (Kind::Scenario, _) if scenario.shuffles.ring_lengths(scenario.map_count).0 == 0 => {
                let advice = "Every <shuffle> may pick 0 maps, which leaves no ring. Raise a pick, \
                    or put a <map> outside them.";
                return Err(closed.position.error(ScenarioFault::Inconsistent(advice)));
            }
            (Kind::Scenario, _) => {}
            (Kind::Map, _) => self.end_map(scenario)?,
            (Kind::Shuffle, _) => self.end_shuffle(closed.position, scenario)?,
            (Kind::Define, _) => {
                if let Some(before) = self.state_before_define.take() {
                    self.identity = before;
                }
                scenario.town_names.forget_from(scenario.map_count as u8);
            }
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
        let is_too_deep =
            self.open.iter().any(is_parent) && !matches!(kind, Kind::Define | Kind::Shuffle);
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

    fn begin_map(
        &mut self,
        element: &Element,
        scenario: &mut Scenario,
    ) -> Result<(), ScenarioError> {
        let number = scenario.map_count + 1;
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
        recipe.drawn_edge = TileSet::EMPTY;
        recipe.entries.clear();
        self.recipe = RecipeBuilder::new(recipe.size);
    }

    fn end_map(&mut self, scenario: &mut Scenario) -> Result<(), ScenarioError> {
        if self.purpose == Use::Flying {
            self.recipe.census.verdict(scenario.open_recipe())?;
        }
        let has_drawn_edge = scenario.open_recipe().drawn_edge != TileSet::EMPTY;
        self.identity.add_unless_default("drawn edge", has_drawn_edge, false);
        scenario.map_count += 1;
        Ok(())
    }

    fn end_shuffle(
        &mut self,
        position: Position,
        scenario: &mut Scenario,
    ) -> Result<(), ScenarioError> {
        let OpenShuffle { first, pick } = self.shuffle.take().unwrap_or_default();
        let count = (scenario.map_count - first) as u16;
        let pick = match pick {
            _ if count == 0 => {
                return Err(position.error(ScenarioFault::Empty {
                    element: "shuffle",
                    needs: "maps to pick from",
                }));
            }
            Some((pick, position)) if pick.high > count => {
                let advice = "pick is more than the number of maps in this <shuffle>.";
                return Err(position.error(ScenarioFault::Inconsistent(advice)));
            }
            pick => pick.map_or(Span::only(count), |(pick, _)| pick),
        };
        self.identity.add(END).add(pick);
        // Each has a map of its own, so there is room.
        scenario.shuffles.0.extend([Shuffle { maps: first as u8..scenario.map_count as u8, pick }]);
        check_ring_length(scenario, scenario.map_count, position)
    }

    /// Goes to the definition that `call` names, or else on with the search for it.
    fn call(&mut self, call: Call, scenario: &mut Scenario) -> Jump {
        let Some(definition) = self.definitions.find(&self.called) else {
            self.search = Some(call);
            // Every definition before either place has been noted.
            let is_ahead = self.searched.offset > call.after.offset;
            return Ok(Some(if is_ahead { self.searched } else { call.after }));
        };
        definition.is_used |= self.state_before_define.is_none();
        let (position, body) = (definition.position, definition.body);
        if self.open.iter().any(|open| open.position == position) {
            return Err(self.call_error(call, "calls itself here, so it would never end"));
        }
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
        self.push(Open { kind: Kind::Define, name: "define", position, call: Some(call) })?;
        Ok(body)
    }

    fn end_call(&mut self, call: Call, scenario: &mut Scenario) -> Jump {
        if self.is_choosing() {
            self.recipe.end_block(scenario.open_recipe(), &mut self.identity)?;
        }
        Ok(Some(call.after))
    }

    /// Whether what comes now is a child of a `oneof`. A call there is one child, like a `group`.
    fn is_choosing(&self) -> bool {
        self.open.last().is_some_and(|open| open.kind == Kind::OneOf)
    }

    /// Notes `element` if it is a definition, and makes the waiting `call` if it is the one.
    fn search_on(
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

/// Refuses what stands at `position`, if the file's first `map_count` maps can make too long a ring.
fn check_ring_length(
    scenario: &Scenario,
    map_count: usize,
    position: Position,
) -> Result<(), ScenarioError> {
    let longest = scenario.shuffles.ring_lengths(map_count).1;
    if longest > 1 && scenario.rules.is_puzzle() {
        let advice = "A puzzle has one map. Remove the others, or rules=\"puzzle\".";
        return Err(position.error(ScenarioFault::Inconsistent(advice)));
    }
    if longest > MAX_MAPS {
        return Err(position.too_many(MAX_MAPS, "maps in a ring"));
    }
    Ok(())
}

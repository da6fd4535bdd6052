//! The words of a scenario, as they are read. A step holds the numbers of its own passages.

use rules::{Face, MAX_PASSAGES, MAX_STORY_BYTES, Name, Passage, Role, Story};

use crate::accents::compose;
use crate::error::{Position, ScenarioError, ScenarioFault};
use crate::xml::{Element, Value};

/// Takes the words that steps have.
pub(crate) trait Storyteller {
    /// Adds the words of a `town`.
    fn add_town(&mut self, element: &Element) -> Result<Lines, ScenarioError>;
    /// Adds those of an `outpost`.
    fn add_outpost(&mut self, element: &Element) -> Result<Lines, ScenarioError>;
}

/// A scenario's passages in the order of its file. None has its town or its outpost yet.
#[derive(Clone, Debug)]
pub(crate) struct Script {
    pub story: Story,
    /// Where each stands in the file.
    positions: heapless::Vec<Position, MAX_PASSAGES, u16>,
}

/// The passages of one step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lines {
    first: u16,
    count: u8,
}

impl Script {
    pub const fn new() -> Self {
        Self { story: Story::new(), positions: heapless::Vec::new() }
    }

    /// Keeps only the first so many passages.
    pub fn truncate(&mut self, count: usize) {
        self.story.truncate(count);
        self.positions.truncate(count);
    }

    /// Every passage, with its place in the file.
    pub fn passages(&self) -> impl Iterator<Item = (Passage<'_>, Position)> {
        self.story.passages().zip(self.positions.iter().copied())
    }

    /// The passages that are these `lines`, each with its place in the file.
    pub fn lines(&self, lines: Lines) -> impl Iterator<Item = (Passage<'_>, Position)> {
        let numbers = usize::from(lines.first)..usize::from(lines.first + u16::from(lines.count));
        numbers.filter_map(|number| Some((self.story.get(number)?, self.positions[number])))
    }

    /// Adds the `author` of a `scenario`.
    pub fn add_author(&mut self, element: &Element) -> Result<(), ScenarioError> {
        self.add(Role::Author, element, Some("author"), None)
    }

    /// Begins a prologue or an epilogue, whose words are still to come.
    pub fn begin_page(&mut self, role: Role, element: &Element) -> Result<(), ScenarioError> {
        self.add(role, element, Some("who"), None)
    }

    /// Adds a `character` to that. A space stands for any white space, and a new line for a blank one.
    pub fn write(&mut self, character: char, position: Position) -> Result<(), ScenarioError> {
        let kept = match (self.story.pop_character(), character) {
            (None, ' ' | '\n') => [None, None],
            (Some(last @ (' ' | '\n')), ' ' | '\n') => [None, Some(last.min(character))],
            // Some systems write an accent after its letter.
            (Some(letter), '\u{80}'..) if let Some(accented) = compose(letter, character) => {
                [None, Some(accented)]
            }
            (last, _) => [last, Some(character)],
        };
        let mut kept = kept.into_iter().flatten();
        kept.try_for_each(|it| self.story.push_character(it)).map_err(|_| too_long(position))
    }

    /// Ends the page of an `element` that starts at `position`.
    pub fn end_page(
        &mut self,
        element: &'static str,
        position: Position,
    ) -> Result<(), ScenarioError> {
        match self.story.pop_character() {
            None => Err(position.error(ScenarioFault::Empty { element, needs: "some words" })),
            Some(' ' | '\n') => Ok(()),
            Some(last) => self.story.push_character(last).map_err(|_| too_long(position)),
        }
    }

    /// Adds a passage with the attributes of `element` that are named, unless it would be empty.
    fn add(
        &mut self,
        role: Role,
        element: &Element,
        who: Option<&str>,
        words: Option<&str>,
    ) -> Result<(), ScenarioError> {
        let face = |face: Value| face.keyword("face", &Face::NAMES, Face::ALL);
        let face = element.optional("face", face)?.filter(|_| who.is_some());
        let who: Name = who.and_then(|who| element.get(who)?.name()).unwrap_or_default();
        let words = words.and_then(|words| element.attribute(words)).unwrap_or("").trim_ascii();
        let is_page = matches!(role, Role::Prologue | Role::Epilogue);
        if !is_page && face.is_none() && who.is_empty() && words.is_empty() {
            return Ok(());
        }
        self.push(Passage { cue: role.into(), who: &who, face, words }, element.position)
    }

    fn push(&mut self, passage: Passage, position: Position) -> Result<(), ScenarioError> {
        add_passage(&mut self.story, passage, position)?;
        self.positions.extend([position]);
        Ok(())
    }

    fn lines_from(&self, first: usize) -> Lines {
        match self.story.len() - first {
            0 => Lines::NONE,
            count => Lines { first: first as u16, count: count as u8 },
        }
    }
}

impl Storyteller for Script {
    fn add_town(&mut self, element: &Element) -> Result<Lines, ScenarioError> {
        let first = self.story.len();
        self.add(Role::Host, element, Some("who"), None)?;
        self.add(Role::Says, element, None, Some("says"))?;
        self.add(Role::Thanks, element, None, Some("thanks"))?;
        if let Some(cargo) = element.get("cargo").and_then(Value::name::<48>) {
            self.push(Passage::new(Role::Cargo, &cargo), element.position)?;
        }
        Ok(self.lines_from(first))
    }

    fn add_outpost(&mut self, element: &Element) -> Result<Lines, ScenarioError> {
        let first = self.story.len();
        self.add(Role::Outpost, element, Some("name"), Some("says"))?;
        Ok(self.lines_from(first))
    }
}

impl Lines {
    pub const NONE: Self = Self { first: 0, count: 0 };

    pub const fn is_empty(self) -> bool {
        self.count == 0
    }
}

/// Adds a `passage` that stands at `position` to `story`, or tells which limit that would pass.
pub(crate) fn add_passage(
    story: &mut Story,
    passage: Passage,
    position: Position,
) -> Result<(), ScenarioError> {
    story.add(passage).map_err(|_| match story.len() {
        MAX_PASSAGES => position.too_many(MAX_PASSAGES, "pages, speakers, speeches and cargoes"),
        _ => too_long(position),
    })
}

fn too_long(position: Position) -> ScenarioError {
    position.too_many(MAX_STORY_BYTES, "bytes of story in a scenario")
}

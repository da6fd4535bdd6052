//! Reads a scenario file in slices.

use super::builder::Builder;
use super::vocabulary::VOCABULARY;
use super::{Scenario, Use};
use crate::error::{Position, ScenarioError};
use crate::xml::{Bookmark, Element, Form, Piece, Source, Text, Tidier};
use crate::{Budget, Status, price};

/// The most bytes that one slice tidies.
const TIDIED_BYTES: usize = 80;
/// The most characters that calls may have read again. Without it, a few definitions that each call
/// the next twice would take years.
const MAX_CALLED_CHARACTERS: usize = 256 * 1024;

/// Reads a scenario's XML without allocating, and stops whenever its [`Budget`] runs out.
///
/// It holds the whole file, so on the device it belongs in a static or a box.
pub struct Reader {
    task: ReaderTask,
    /// It is kept apart from the task, which changes twice a tag, because it is large.
    failure: Option<ScenarioError>,
    wants_only_heading: bool,
    progress: u32,
    called_characters: usize,
    text: Text,
    tidier: Tidier,
    element: Element,
    builder: Builder,
}

#[derive(Clone, Copy)]
enum ReaderTask {
    Opening,
    Tidying,
    Parsing,
    /// Checking the address with this number.
    Addressing(usize),
    Done,
}

impl Reader {
    /// A reader that is ready to read a scenario for flying.
    pub const fn new() -> Self {
        const {
            Self {
                task: ReaderTask::Opening,
                failure: None,
                wants_only_heading: false,
                progress: 0,
                called_characters: 0,
                text: Text::new(),
                tidier: Tidier::new(),
                element: Element::new(),
                builder: Builder::new(),
            }
        }
    }

    /// Forgets any earlier file and prepares for another.
    pub fn start(&mut self, purpose: Use) {
        (self.task, self.wants_only_heading) = (ReaderTask::Opening, false);
        (self.progress, self.called_characters, self.failure) = (0, 0, None);
        self.tidier.go_to(Position::START);
        self.builder.start(purpose);
    }

    /// The same, but to stop after the `<scenario>` tag, for a list. The scenario then has its
    /// attributes, and no maps or identity.
    pub fn start_heading(&mut self) {
        self.start(Use::Flying);
        self.wants_only_heading = true;
    }

    /// Reads on from `source` into `scenario`, which is complete once this returns `Done`.
    ///
    /// After an error the scenario has no maps, and further calls repeat the error.
    // The bench finds this by name, to count what a world costs apart from its drawing.
    #[inline(never)]
    pub fn advance(
        &mut self,
        source: &mut dyn Source,
        scenario: &mut Scenario,
        budget: &mut Budget,
    ) -> Result<Status, ScenarioError> {
        while self.failure.is_none() && !matches!(self.task, ReaderTask::Done) {
            if !budget.remains() {
                return Ok(Status::Working);
            }
            if let Err(error) = self.work(source, scenario, budget) {
                (scenario.map_count, self.failure) = (0, Some(error));
            }
        }
        self.failure.clone().map_or(Ok(Status::Done), Err)
    }

    /// The thousandths of the file that have been read.
    pub fn progress(&self) -> u32 {
        match self.task {
            ReaderTask::Done => 1000,
            _ => self.progress,
        }
    }

    /// Spends some of `budget` on the current task, and moves on to the next if that ends it.
    fn work(
        &mut self,
        source: &mut dyn Source,
        scenario: &mut Scenario,
        budget: &mut Budget,
    ) -> Result<(), ScenarioError> {
        self.task = match self.task {
            ReaderTask::Opening => {
                budget.spend(price::FILE_CALL);
                (scenario.map_count, scenario.identity) = (0, 0);
                self.text.open(source).map_err(|cause| Position::START.error(cause))?;
                ReaderTask::Tidying
            }
            ReaderTask::Tidying if self.text.is_at_end() => {
                self.tidier.finish()?;
                self.builder.finish(self.tidier.position, scenario)?;
                ReaderTask::Addressing(0)
            }
            ReaderTask::Tidying if self.text.ahead().is_empty() => {
                let fetched = self.text.fetch(source, budget);
                return fetched.map_err(|cause| self.tidier.position.error(cause));
            }
            ReaderTask::Tidying => self.tidy(scenario, budget)?,
            ReaderTask::Parsing => self.parse(scenario, budget)?,
            ReaderTask::Addressing(number) if number < scenario.town_names.addresses.len() => {
                budget.spend(price::ADDRESSED_NAME * scenario.town_names.names.len() as u32);
                scenario.resolve_address(number)?;
                ReaderTask::Addressing(number + 1)
            }
            ReaderTask::Addressing(_) => ReaderTask::Done,
            ReaderTask::Done => return Ok(()),
        };
        Ok(())
    }

    /// Tidies until a tag is ready or the slice is over, and says what comes next.
    fn tidy(
        &mut self,
        scenario: &mut Scenario,
        budget: &mut Budget,
    ) -> Result<ReaderTask, ScenarioError> {
        let (mut next, mut characters, mut symbols, mut plain) = (ReaderTask::Tidying, 0, 0, 0);
        let ahead = self.text.ahead();
        let ahead = &ahead[..ahead.floor_char_boundary(TIDIED_BYTES)];
        let mut rest = ahead.chars();
        while let Some(character) = rest.next() {
            characters += 1;
            match self.tidier.push(character)? {
                None => {}
                Some(Piece::Text(symbol, position)) => {
                    symbols += u32::from(symbol != ' ');
                    self.builder.accept_text((symbol, position), scenario)?;
                }
                Some(Piece::Tag) => {
                    next = ReaderTask::Parsing;
                    break;
                }
            }
            let count = self.tidier.push_plain(rest.as_str());
            if count > 0 {
                (rest, plain) = (rest.as_str()[count..].chars(), plain + count);
            }
        }
        let bytes = ahead.len() - rest.as_str().len();
        let tidying =
            price::TIDIED_BYTE * (bytes - plain) as u32 + price::PLAIN_BYTE * plain as u32;
        budget.spend(tidying + price::SYMBOL * symbols);
        self.text.take(bytes);
        if !self.builder.is_away() {
            self.progress = self.text.progress();
        } else if self.builder.is_calling() {
            self.called_characters += characters + plain;
        }
        if self.called_characters > MAX_CALLED_CHARACTERS {
            let what = "characters in calls, once they are written out";
            return Err(self.tidier.position.too_many(MAX_CALLED_CHARACTERS, what));
        }
        Ok(next)
    }

    /// Hands the tidier's tag to the builder, and goes wherever that says.
    fn parse(
        &mut self,
        scenario: &mut Scenario,
        budget: &mut Budget,
    ) -> Result<ReaderTask, ScenarioError> {
        budget
            .spend((price::PARSED_BYTE * self.tidier.tag.len() as u32).min(Budget::LARGEST_SLICE));
        let element = &mut self.element;
        element.read(&self.tidier, &VOCABULARY)?;
        self.tidier.takes_text = element.form == Form::Opening && element.name == "draw";
        let after = Bookmark { offset: self.text.offset, position: self.tidier.position };
        if let Some(Bookmark { offset, position }) =
            self.builder.accept(element, after, scenario)?
        {
            self.text.go_to(offset);
            self.tidier.go_to(position);
        }
        let is_done = self.wants_only_heading && self.builder.has_root;
        Ok(if is_done { ReaderTask::Done } else { ReaderTask::Tidying })
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

//! Reads a scenario file in slices.

use super::builder::{Builder, VOCABULARY};
use super::{Scenario, Use};
use crate::error::{Position, ScenarioError};
use crate::xml::{Element, Source, Text, Tidier};
use crate::{Budget, Status, price};

/// The most characters that one slice tidies.
const TIDIED_CHARACTERS: usize = 64;

/// Reads a scenario's XML without allocating, and stops whenever its [`Budget`] runs out.
///
/// It holds the whole file, so on the device it belongs in a static or a box.
pub struct Reader {
    task: ReaderTask,
    text: Text,
    /// How many bytes of the text have been tidied.
    tidied: usize,
    tidier: Tidier,
    element: Element,
    builder: Builder,
}

enum ReaderTask {
    Opening,
    Loading,
    Tidying,
    Parsing,
    Done,
    Failed(ScenarioError),
}

impl Reader {
    /// A reader that is ready to read a scenario for flying.
    pub const fn new() -> Self {
        const {
            Self {
                task: ReaderTask::Opening,
                text: Text::new(),
                tidied: 0,
                tidier: Tidier::new(),
                element: Element::new(),
                builder: Builder::new(Use::Flying),
            }
        }
    }

    /// Forgets any earlier file and prepares for another.
    pub fn start(&mut self, purpose: Use) {
        (self.task, self.tidied) = (ReaderTask::Opening, 0);
        self.tidier.restart();
        self.builder = Builder::new(purpose);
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
        loop {
            match &self.task {
                ReaderTask::Done => return Ok(Status::Done),
                ReaderTask::Failed(error) => return Err(error.clone()),
                _ if !budget.remains() => return Ok(Status::Working),
                _ => {}
            }
            if let Err(error) = self.work(source, scenario, budget) {
                scenario.map_count = 0;
                self.task = ReaderTask::Failed(error);
            }
        }
    }

    /// The thousandths of the file that have been read.
    pub fn progress(&self) -> u32 {
        match self.task {
            ReaderTask::Done => 1000,
            _ => (self.tidied * 1000 / self.text.as_str().len().max(1)) as u32,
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
                scenario.map_count = 0;
                self.text.open(source).map_err(|cause| Position::START.error(cause))?;
                ReaderTask::Loading
            }
            ReaderTask::Loading if self.text.advance(source, budget) == Status::Done => {
                ReaderTask::Tidying
            }
            ReaderTask::Tidying => self.tidy(scenario, budget)?,
            ReaderTask::Parsing => {
                budget.spend(price::PARSED_BYTE * self.tidier.tag.len() as u32);
                self.element.read(&self.tidier, &VOCABULARY)?;
                self.builder.accept(&self.element, scenario)?;
                ReaderTask::Tidying
            }
            ReaderTask::Loading | ReaderTask::Done | ReaderTask::Failed(_) => return Ok(()),
        };
        Ok(())
    }

    /// Tidies until a tag is ready, the slice is over or the text ends, and says what comes next.
    fn tidy(
        &mut self,
        scenario: &mut Scenario,
        budget: &mut Budget,
    ) -> Result<ReaderTask, ScenarioError> {
        let (text, start) = (self.text.as_str(), self.tidied);
        if start == text.len() {
            let end = self.tidier.position;
            self.text.fault.take().map_or(Ok(()), |cause| Err(end.error(cause)))?;
            self.tidier.finish()?;
            return self.builder.finish(end, scenario).map(|()| ReaderTask::Done);
        }
        let mut push_some = || {
            for character in text[start..].chars().take(TIDIED_CHARACTERS) {
                self.tidied += character.len_utf8();
                if self.tidier.push(character)? {
                    return Ok(ReaderTask::Parsing);
                }
            }
            Ok(ReaderTask::Tidying)
        };
        let next = push_some();
        budget.spend(price::TIDIED_BYTE * (self.tidied - start) as u32);
        next
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

//! Reads a scenario file in slices.

use super::builder::Builder;
use super::decoder::{Decoder, Source};
use super::element::Element;
use super::error::{Cause, Position, ScenarioError};
use super::splitter::Splitter;
use super::{Scenario, Use};
use crate::{Budget, Status};

/// Instructions after which a slice of splitting stops.
const SPLITTING_SLICE: u32 = 10_000;

// Prices, in instructions.
const FETCH_PRICE: u32 = 600;
const CHARACTER_PRICE: u32 = 113;
const UTF16_CHARACTER_PRICE: u32 = 140;
const NON_ASCII_CHARACTER_PRICE: u32 = 215;
const SPLITTING_PRICE: u32 = 200;
const SKIMMED_BYTE_PRICE: u32 = 16;
const TAG_PRICE: u32 = 350;
const TAG_BYTE_PRICE: u32 = 112;

/// Reads a scenario's XML without allocating, and stops whenever its [`Budget`] runs out.
pub struct Reader {
    stage: Stage,
    decoder: Decoder,
    splitter: Splitter,
    element: Element,
    builder: Builder,
}

enum Stage {
    Opening,
    Splitting,
    Tokenizing,
    Done,
    Failed(ScenarioError),
}

impl Reader {
    /// A reader that is ready to read a scenario for flying.
    pub const fn new() -> Self {
        Self {
            stage: Stage::Opening,
            decoder: Decoder::new(),
            splitter: Splitter::new(),
            element: Element::new(),
            builder: Builder::new(Use::Flying),
        }
    }

    /// Forgets any earlier file and prepares for another.
    pub fn start(&mut self, purpose: Use) {
        self.stage = Stage::Opening;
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
            match &self.stage {
                Stage::Done => return Ok(Status::Done),
                Stage::Failed(error) => return Err(error.clone()),
                _ if !budget.remains() => return Ok(Status::Working),
                _ => {}
            }
            match self.slice(source, scenario) {
                Ok(instructions) => budget.spend((instructions / 10).min(Budget::LARGEST_SLICE)),
                Err(error) => {
                    // The search for a suggestion can be as dear as a second slice.
                    budget.spend(Budget::LARGEST_SLICE);
                    budget.spend(Budget::LARGEST_SLICE);
                    scenario.map_count = 0;
                    self.stage = Stage::Failed(error);
                }
            }
        }
    }

    /// The thousandths of the file that have been read.
    pub fn progress(&self) -> u32 {
        match self.stage {
            Stage::Opening => 0,
            Stage::Done => 1000,
            _ => self.decoder.progress(),
        }
    }

    /// Does one slice of work, and returns its price in instructions.
    fn slice(
        &mut self,
        source: &mut dyn Source,
        scenario: &mut Scenario,
    ) -> Result<u32, ScenarioError> {
        match self.stage {
            Stage::Opening => {
                scenario.map_count = 0;
                scenario.town_names.clear();
                self.splitter.restart();
                (self.decoder.open(source)).map_err(|cause| Position::START.error(cause))?;
                self.stage = Stage::Splitting;
                Ok(FETCH_PRICE)
            }
            Stage::Tokenizing => {
                let form = self.element.read(&self.splitter.tag)?;
                self.builder.accept(form, &self.element, scenario)?;
                self.stage = Stage::Splitting;
                Ok(TAG_PRICE + TAG_BYTE_PRICE * self.splitter.tag.text.len() as u32)
            }
            _ if self.decoder.is_hungry() => {
                let fetched = self.decoder.fetch(source);
                let length = fetched.map_err(|cause| self.splitter.position.error(cause))?;
                Ok(FETCH_PRICE + length as u32)
            }
            _ if self.decoder.is_finished() => {
                self.splitter.finish()?;
                self.builder.finish(self.splitter.position, scenario)?;
                self.stage = Stage::Done;
                Ok(TAG_PRICE)
            }
            _ => self.split(),
        }
    }

    /// Feeds the splitter until it has a tag, the chunk runs out or the slice is spent.
    fn split(&mut self) -> Result<u32, ScenarioError> {
        let mut price = SPLITTING_PRICE;
        while price < SPLITTING_SLICE {
            let skimmed = self.splitter.skim(self.decoder.utf8_ahead());
            self.decoder.skip(skimmed.taken);
            price += SKIMMED_BYTE_PRICE * skimmed.examined as u32;
            if skimmed.has_tag {
                self.stage = Stage::Tokenizing;
                break;
            }
            if self.decoder.is_hungry() || self.decoder.is_finished() {
                break;
            }
            let Some(character) = self.decoder.character() else {
                return Err(self.splitter.position.error(Cause::NotText));
            };
            price += match (character.is_ascii(), self.decoder.is_wide()) {
                (true, false) => CHARACTER_PRICE,
                (true, true) => UTF16_CHARACTER_PRICE,
                (false, _) => NON_ASCII_CHARACTER_PRICE,
            };
            if self.splitter.push(character)? {
                self.stage = Stage::Tokenizing;
                break;
            }
        }
        Ok(price)
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

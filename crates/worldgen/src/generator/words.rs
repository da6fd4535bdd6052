//! Copies a scenario's words into the story of a world, and notes the parcels that it asks for.

use rules::{Cue, FullWorld, Passage, Role, TownId};

use super::Generator;
use crate::expedition::Wanted;
use crate::recipe::{Step, add_passage};
use crate::{Budget, Recipe, Scenario, ScenarioError, price};

impl Generator {
    /// Adds the words of the map in hand, and with the first map those of the whole scenario.
    pub(super) fn add_words(
        &mut self,
        scenario: &Scenario,
        recipe: &Recipe,
        world: &mut FullWorld,
        budget: &mut Budget,
    ) -> Result<(), ScenarioError> {
        let (script, map, story) = (&scenario.script, self.maps_done, &mut world.story);
        let mut add = |passage: Passage, position| {
            budget.spend_uncut(price::PASSAGE + passage.words.len() as u32 / price::COPIED_BYTES);
            let is_page = matches!(passage.cue.role, Role::Prologue | Role::Epilogue);
            match is_page || story.find(passage.cue).is_none() {
                true => add_passage(story, passage, position),
                false => Ok(()),
            }
        };
        for (passage, position) in script.passages().take_while(|_| map == 0) {
            if matches!(passage.cue.role, Role::Author | Role::Prologue | Role::Epilogue) {
                add(passage, position)?;
            }
        }
        self.written_parcels[map] = [None; _];
        // Where several steps speak for one town, the last has its way.
        for &(spot, entry) in self.landscaper.parts.iter().rev() {
            if let (Some(Step::Town(step)), Some(town)) =
                (recipe.step(entry), world.maps[map].town_at(spot))
            {
                let has_cargo = script.lines(step.lines).any(|it| it.0.cue.role == Role::Cargo);
                let (at, written) =
                    (recipe.position_of(entry), &mut self.written_parcels[map][town]);
                *written = match (*written, step.parcel) {
                    (None | Some((Wanted::Anything, _)), Some(kind)) => {
                        Some((kind.map_or(Wanted::Nothing, Wanted::Kind), at))
                    }
                    (None, None) if has_cargo => Some((Wanted::Anything, at)),
                    (later, _) => later,
                };
                let town = TownId { map: map as u8, town: town as u8 };
                for (passage, position) in script.lines(step.lines) {
                    add(Passage { cue: passage.cue.role.at(town), ..passage }, position)?;
                }
            }
        }
        for (number, &lines) in self.sites.lines.iter().enumerate() {
            for (passage, position) in script.lines(lines) {
                add(Passage { cue: Cue::outpost(map, number), ..passage }, position)?;
            }
        }
        Ok(())
    }
}

//! Checks the elements that arrange maps: `shuffle` and `fork`.

use rules::MAX_MAPS;

use super::Builder;
use crate::error::{Position, ScenarioError, ScenarioFault};
use crate::random::Span;
use crate::scenario::Scenario;
use crate::scenario::recipe_builder::END;
use crate::scenario::ring::Shuffle;
use crate::xml::Element;

/// The number that stands for `shuffle` in a scenario's identity.
const SHUFFLE: u8 = 19;

#[derive(Default)]
pub(super) struct OpenShuffle {
    /// The number in the file of its first map.
    first: usize,
    pick: Option<(Span<u16>, Position)>,
}

/// The maps that the file had before a `fork`, and the fewest and the most that a ring has of them.
#[derive(Clone, Copy)]
pub(super) struct OpenFork {
    first: usize,
    lengths: (usize, usize),
}

impl OpenFork {
    pub const NONE: Self = Self { first: 0, lengths: (0, 0) };
}

impl Builder {
    pub(super) fn begin_shuffle(
        &mut self,
        element: &Element,
        scenario: &Scenario,
    ) -> Result<(), ScenarioError> {
        let most = MAX_MAPS as u16;
        let pick = element.optional("pick", |it| Ok((it.small_span(most)?, it.position)))?;
        self.shuffle = Some(OpenShuffle { first: scenario.map_count, pick });
        self.identity.add(SHUFFLE);
        Ok(())
    }

    pub(super) fn end_shuffle(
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

    pub(super) fn begin_fork(
        &mut self,
        position: Position,
        scenario: &Scenario,
    ) -> Result<(), ScenarioError> {
        let first = scenario.map_count;
        self.fork = OpenFork { first, lengths: scenario.shuffles.ring_lengths(first) };
        let advice = match self.fork.lengths {
            _ if !scenario.rules.is_round => "<fork> needs rules=\"round\" on the <scenario>.",
            (0, _) => "The first map is home, and cannot be in a <fork>. Put a <map> before this.",
            _ => {
                self.identity.add("fork");
                return Ok(());
            }
        };
        Err(position.error(ScenarioFault::Inconsistent(advice)))
    }

    pub(super) fn end_fork(
        &mut self,
        position: Position,
        scenario: &mut Scenario,
    ) -> Result<(), ScenarioError> {
        let OpenFork { first, lengths } = self.fork;
        let (fewest, most) = scenario.shuffles.ring_lengths(scenario.map_count);
        let fault = match (fewest - lengths.0, most - lengths.1) {
            (_, 0) => ScenarioFault::Empty { element: "fork", needs: "a pair of maps" },
            (fewest, most) if fewest != most => ScenarioFault::Inconsistent(
                "A <fork> takes its maps in pairs, so a pick in it must be one number, not a range.",
            ),
            (_, count) if count % 2 == 1 => ScenarioFault::Inconsistent(
                "A <fork> takes its maps in pairs, north and south, but this one has an odd number.",
            ),
            _ => {
                (first..scenario.map_count).for_each(|map| scenario.forked |= 1 << map);
                self.identity.add(END);
                return Ok(());
            }
        };
        Err(position.error(fault))
    }
}

/// Refuses what stands at `position`, if the file's first `map_count` maps can make too long a ring.
pub(super) fn check_ring_length(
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

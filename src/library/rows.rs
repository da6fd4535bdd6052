//! The rows of the list of voyages. A pack has one, which stands for its first scenario.

use worldgen::BUILT_IN_SCENARIOS;

use super::list::{SHORT_HOP, STORY, ScenarioList};

/// The numbers of the built-in scenarios, in the order in which the player sees them. Within a group,
/// invented worlds come first, by length.
const BUILT_IN_ROWS: [usize; BUILT_IN_SCENARIOS.len()] = [4, 5, 6, SHORT_HOP, 0, 2, 3, 7];

impl ScenarioList {
    pub fn row_count(&self) -> usize {
        self.first_loose_row() + self.len() - self.first_loose()
    }

    /// The list's groups, each with its first row.
    pub fn groups(&self) -> [(&'static str, usize); 5] {
        let stories = self.story_rows();
        [
            ("Stories", 0),
            ("With parcels", stories),
            ("Letters only", stories + 3),
            ("Puzzles", stories + 7),
            ("Your own", self.first_own_row()),
        ]
    }

    /// The number of the scenario on which the list opens.
    pub fn first_choice(&self) -> usize {
        if self.own_pack.is_some() { self.bundled().start } else { BUILT_IN_ROWS[0] }
    }

    /// The number of the scenario that is shown in `row`.
    pub fn number_in_row(&self, row: usize) -> usize {
        if let Some(loose) = row.checked_sub(self.first_loose_row()) {
            self.first_loose() + loose
        } else if let Some(pack) = row.checked_sub(self.first_own_row()) {
            self.first_file() + self.walk.packs[pack].start
        } else if let Some(built_in) = row.checked_sub(self.story_rows()) {
            BUILT_IN_ROWS[built_in]
        } else if row + 1 == self.story_rows() {
            STORY.start
        } else {
            self.bundled().start
        }
    }

    /// The row in which scenario number `index` is shown, or its pack.
    pub fn row_of(&self, index: usize) -> usize {
        if let Some(loose) = index.checked_sub(self.first_loose()) {
            self.first_loose_row() + loose
        } else if let Some(file) = index.checked_sub(self.first_file()) {
            self.first_own_row() + self.walk.packs.partition_point(|pack| pack.end <= file)
        } else if let Some(row) = BUILT_IN_ROWS.iter().position(|&number| number == index) {
            self.story_rows() + row
        } else if STORY.contains(&index) {
            self.story_rows() - 1
        } else {
            0
        }
    }

    /// The number of the first file that is in no pack.
    pub fn first_loose(&self) -> usize {
        self.first_file() + self.walk.packs.last().map_or(0, |pack| pack.end)
    }

    const fn story_rows(&self) -> usize {
        1 + self.own_pack.is_some() as usize
    }

    const fn first_own_row(&self) -> usize {
        self.story_rows() + BUILT_IN_ROWS.len()
    }

    const fn first_loose_row(&self) -> usize {
        self.first_own_row() + self.walk.packs.len()
    }
}

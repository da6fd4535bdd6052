//! Everything that outlives a screen.

mod flights;
mod puzzle;
mod round;
mod saving;
mod shelf;
mod stamps;
mod voyage;

use gfx::globe::Globe;
use gfx::terrain::WindLines;
use rules::{FullWorld, Grade, Licence, Map, Rival, Story, Track, Voyage, day_spelt_by};
use worldgen::Landscaper;

use crate::Clock;
use crate::flight::Flight;
use crate::library::headings::Headings;
use crate::library::list::{ScenarioChoice, ScenarioList};
use crate::library::maker::WorldMaker;
use crate::play::{Flying, PuzzleView, Review, Solving, Talk};
use crate::profile::{FeatProgress, Profile, Stamps};
use crate::save::Store;
use crate::ui::speech::SpeechCard;
use crate::world_code::WorldCode;
pub use flights::Origin;
use saving::Unsaved;
use shelf::Shelf;

/// Choices that a shell makes for the player before the game starts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Launch {
    /// The scenario that the list opens on.
    pub scenario: Option<ScenarioChoice>,
    /// The seed of the first new voyage, in place of the clock's seconds.
    pub seed: Option<u32>,
    /// The licence of every new round, whether or not it has been earned.
    pub licence: Option<Licence>,
}

/// What a shell has the game open on.
#[derive(Clone, Copy)]
pub enum Invitation {
    World(WorldCode),
    /// The scenario of the [`Launch`]: its world of this seed, or with none its pack.
    Chosen(Option<u32>),
    /// The flight in `other_flight`, to be raced or watched as the player chooses.
    Race,
    /// That flight, to be watched at once.
    Watch,
}

/// The game's large state. Screens are small, and borrow this.
pub struct State {
    pub store: Store,
    pub profile: Profile,
    /// The world of the voyage or round in hand, which has no maps before the first.
    pub world: FullWorld,
    pub voyage: Voyage,
    /// Whether `voyage` is unfinished, and so can be continued.
    pub under_way: bool,
    /// Whether it is a daily voyage.
    pub daily: bool,
    /// How near it has come to the stamps that take several steps.
    feats: FeatProgress,
    shelf: Shelf,
    pub flight: Flying,
    /// The puzzle that is being played, or was last.
    pub puzzle: Solving,
    pub puzzle_view: PuzzleView,
    pub review: Review,
    /// The pages that are left of a prologue or an epilogue.
    pub telling: Talk,
    /// Where a file's words wait while its saved puzzle is unpacked.
    fresh_story: Story,
    /// The player's flight that is being looked back at or shared.
    pub own_flight: Flight,
    /// The flight that was last read from a link or a file.
    pub other_flight: Flight,
    /// Who is to be raced in the world just made. Any but par flew `other_flight`.
    pub rival: Option<Rival>,
    /// Par's route, once a voyage has ended.
    pub par_track: Track,
    /// Whether that voyage beat an earlier one in the same world.
    pub new_best: bool,
    /// The licence that it earned.
    pub new_licence: Option<Licence>,
    /// The stamps earned since the launch that the album has not yet shown.
    pub unseen_stamps: Stamps,
    pub scenarios: ScenarioList,
    pub headings: Headings,
    pub maker: WorldMaker,
    /// The Atlas's half-made map, and what makes it.
    pub sketch: Map,
    /// The winds that it shows.
    pub wind_lines: WindLines,
    pub landscaper: Landscaper,
    pub globe: Globe,
    pub launch: Launch,
    /// What to offer in place of the title, until it has been.
    pub invitation: Option<Invitation>,
    /// Whether the player's scenarios are the drafts of an editor, and no folder can be opened.
    pub has_editor: bool,
    last_seed: Option<u32>,
    /// The revision of the puzzle's steps that the profile has.
    noted_puzzle: u32,
    unsaved: Unsaved,
}

impl State {
    pub const fn new() -> Self {
        Self {
            store: Store::new(),
            profile: Profile::new(),
            world: FullWorld::new(),
            voyage: Voyage::new(),
            under_way: false,
            daily: false,
            feats: FeatProgress::UNSEEN,
            shelf: Shelf::new(),
            flight: Flying::new(),
            puzzle: Solving::new(),
            puzzle_view: PuzzleView::new(),
            review: Review::new(),
            telling: Talk::new(SpeechCard::IN_THEATRE),
            fresh_story: Story::new(),
            own_flight: Flight::new(),
            other_flight: Flight::new(),
            rival: None,
            par_track: Track::EMPTY,
            new_best: false,
            new_licence: None,
            unseen_stamps: Stamps::NONE,
            scenarios: ScenarioList::new(),
            headings: Headings::new(),
            maker: WorldMaker::new(),
            sketch: Map::new(),
            wind_lines: WindLines::new(),
            landscaper: Landscaper::new(),
            globe: Globe::new(),
            launch: Launch { scenario: None, seed: None, licence: None },
            invitation: None,
            has_editor: false,
            last_seed: None,
            noted_puzzle: 0,
            unsaved: Unsaved::NOTHING,
        }
    }

    /// The seed for a new endless puzzle of a `grade`, which spells no date.
    pub fn next_seed_at(&mut self, grade: Grade, clock: Clock) -> u32 {
        loop {
            let seed = self.next_seed(clock);
            if Grade::of(seed) == grade && day_spelt_by(seed).is_none() {
                return seed;
            }
        }
    }

    /// The seed for a new voyage: the clock's seconds, but never the same twice running.
    pub fn next_seed(&mut self, clock: Clock) -> u32 {
        let from_clock = match self.last_seed {
            Some(last)
                if (clock.seconds..=clock.seconds.saturating_add(100_000)).contains(&last) =>
            {
                last.wrapping_add(1)
            }
            _ => clock.seconds,
        };
        *self.last_seed.insert(self.launch.seed.take().unwrap_or(from_clock))
    }
}

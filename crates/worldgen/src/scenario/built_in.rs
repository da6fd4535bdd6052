//! The scenario files that ship inside the game.

/// The text of a file in `assets`, which is where the build script found it.
macro_rules! asset {
    ($path:literal) => {
        include_str!(concat!("../../", env!("WORLDGEN_ASSETS"), "/", $path))
    };
}

/// A scenario that ships with the game. It is read by the same code as a player's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltIn {
    /// What `--scenario` calls it.
    pub key: &'static str,
    /// The name in its file, for menus that have not read it yet.
    pub title: &'static str,
    /// The file.
    pub xml: &'static str,
}

/// The built-in scenarios, with the default first. Each keeps its place for good.
pub const BUILT_IN_SCENARIOS: &[BuiltIn] = &[
    BuiltIn { key: "eighty-days", title: "Eighty days", xml: asset!("scenarios/eighty-days.xml") },
    BuiltIn { key: "short-hop", title: "Short hop", xml: asset!("scenarios/short-hop.xml") },
    BuiltIn { key: "grand-tour", title: "Grand tour", xml: asset!("scenarios/grand-tour.xml") },
    BuiltIn { key: "earth", title: "Earth", xml: asset!("scenarios/earth.xml") },
    BuiltIn { key: "expedition", title: "Expedition", xml: asset!("scenarios/expedition.xml") },
    BuiltIn {
        key: "earth-expedition",
        title: "Earth expedition",
        xml: asset!("scenarios/earth-expedition.xml"),
    },
    BuiltIn { key: "round", title: "The Round", xml: asset!("scenarios/round.xml") },
    BuiltIn {
        key: "daily-puzzle",
        title: "Daily puzzle",
        xml: asset!("scenarios/daily-puzzle.xml"),
    },
];

/// What the game's own story is called.
pub const STORY_TITLE: &str = "Return to Sender";

/// That story, which is a pack. Each episode keeps its place for good.
pub const EPISODES: &[BuiltIn] = &[
    BuiltIn { key: "story-1", title: "Address Eaten", xml: asset!("story/1.xml") },
    BuiltIn { key: "story-2", title: "The Finest Officer", xml: asset!("story/2.xml") },
    BuiltIn { key: "story-3", title: "Behind Bars", xml: asset!("story/3.xml") },
    BuiltIn { key: "story-4", title: "Half a World Away", xml: asset!("story/4.xml") },
    BuiltIn { key: "story-5", title: "By Hand", xml: asset!("story/5.xml") },
];

/// The built-in scenarios, and then the story's episodes.
pub fn built_ins() -> impl Iterator<Item = &'static BuiltIn> + Clone {
    BUILT_IN_SCENARIOS.iter().chain(EPISODES)
}

/// The one of the [`built_ins`] with this `number`.
pub fn built_in(number: usize) -> Option<&'static BuiltIn> {
    built_ins().nth(number)
}

/// The commented example that the game writes into the player's folder on first launch.
pub const EXAMPLE_XML: &str = asset!("scenarios/example.xml");

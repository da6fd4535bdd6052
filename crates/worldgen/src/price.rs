//! What each slice of work costs, in a [`Budget`](crate::Budget)'s units.
//!
//! A price is about what the dearer cases of its slice take, and the bench shows whether frames
//! then keep to their limit. Each step of a recipe gives its price for a tile in its own file.

/// Opening a file, or reading a part of it.
pub const FILE_CALL: u32 = 1_000;
/// Decoding a byte of text that is all ASCII, and of any other text.
pub const ASCII_BYTE: u32 = 1;
pub const UNICODE_BYTE: u32 = 6;
/// Finding a token of any kind, besides its bytes.
pub const TOKEN: u32 = 60;
/// Reading a byte of a tag, and storing what it means. This is priced at over twice its instructions, as
/// the code does not fit the device's instruction cache.
pub const TAG_BYTE: u32 = 36;
/// Storing a symbol of a drawing.
pub const SYMBOL: u32 = 20;
/// Stepping over a byte of white space or of a comment.
pub const IGNORED_BYTE: u32 = 2;

/// Finding a built-in scenario's map or definition, and reading its tag.
pub const LOAN: u32 = 2_500;

/// Comparing an address with one town's name, which may be long and all but the same.
pub const ADDRESSED_NAME: u32 = 32;

/// Starting a step, or placing one of its stamps.
pub const STEP: u32 = 40;
/// Entering or leaving a `repeat`, `oneof` or `group`.
pub const BLOCK: u32 = 60;
/// A run of tiles in a sweep, besides the tiles.
pub const RUN: u32 = 5;
/// One pass over a whole flight map, such as copying it or setting its winds.
pub const MAP_PASS: u32 = 900;

/// Writing one tile's wind from a drawing.
pub const DRAWN_WIND: u32 = 17;
/// Working out a named pattern of wind.
pub const PATTERN: u32 = 4_000;

/// Placing one patch of weather.
pub const PATCH: u32 = 400;

/// Starting a flood, and reading its result.
pub const FLOOD: u32 = 200;
/// Spreading a search over the map by one step.
pub const LEVEL: u32 = 68;
/// Weighing the turns of one column's winds.
pub const COLUMN: u32 = 600;
/// Following par from one state.
pub const WAYPOINT: u32 = 50;
/// Ordering a map's towns, for each set of errands.
pub const TOWN_SET: u32 = 48;
/// Trying the orders of a map's towns that start at one of them, for each set of them.
pub const TOWN_ORDER: u32 = 24;
/// One step of a tour. With the flood that it follows, its code does not fit the cache.
pub const TOUR_STEP: u32 = 155;
/// Looking up a name that the scenario gives.
pub const NAME: u32 = 400;
/// Trying every height from one state of a puzzle.
pub const PUZZLE_STATE: u32 = 45;
/// Going on from a state whose moves are known. Both are priced below their instructions, as the
/// search fits the cache.
pub const KNOWN_STATE: u32 = 12;
/// Finding the best routes on from one set of a puzzle's towns.
pub const ROUTES: u32 = 300;
/// Weighing a try at an endless puzzle from one of its towns, and a step with one height held.
pub const JUDGEMENT: u32 = 2_000;
pub const HELD_STEP: u32 = 30;
/// One step of a flight with a parcel.
pub const TRIAL_STEP: u32 = 205;
/// Following a packet down, and weighing the site where it lands.
pub const SITE: u32 = 80;
/// Trying every height from one state, in the search for where packets can come down.
pub const REACHED_STATE: u32 = 70;
/// Copying a passage into a world's story, and how many of its bytes one more unit copies.
pub const PASSAGE: u32 = 200;
pub const COPIED_BYTES: u32 = 8;

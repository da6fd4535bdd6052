//! The words that names are made of.

/// The first parts of names. None begins another, and no world uses one twice.
///
/// A stem has at most six letters and a town's ending at most five.
pub(super) const STEMS: [&str; 128] = [
    "Acorn", "Alder", "Amber", "Apple", "Aspen", "Badger", "Barley", "Beacon", "Bell", "Birch",
    "Bobbin", "Briar", "Button", "Candle", "Cedar", "Cherry", "Cinder", "Clover", "Cobble",
    "Copper", "Crow", "Curlew", "Daisy", "Damson", "Dapple", "Dove", "Drift", "Dusk", "Eider",
    "Elder", "Elm", "Ember", "Even", "Fable", "Fallow", "Fern", "Fiddle", "Finch", "Flint", "Fox",
    "Gale", "Gannet", "Glim", "Goose", "Gorse", "Gull", "Hare", "Hazel", "Heron", "Holly", "Honey",
    "Idle", "Ink", "Iron", "Ivy", "Jay", "Jet", "Jumble", "Keel", "Kettle", "King", "Kite", "Lark",
    "Laurel", "Linden", "Linnet", "Lupin", "Mallow", "Maple", "Marl", "Merry", "Mist", "Moon",
    "Moss", "Nettle", "Nimble", "North", "Nutmeg", "Oak", "Oat", "Olive", "Otter", "Owl", "Pebble",
    "Pepper", "Pipit", "Plover", "Plum", "Poppy", "Puffin", "Quail", "Quill", "Quince", "Raven",
    "Reed", "Robin", "Rose", "Rowan", "Russet", "Sage", "Salt", "Silver", "Sloe", "Sorrel", "Star",
    "Swan", "Tansy", "Teal", "Tern", "Thorn", "Thyme", "Tinker", "Tumble", "Umber", "Upper",
    "Velvet", "Vetch", "Vine", "Wander", "Wheat", "Willow", "Winter", "Wool", "Wren", "Yarrow",
    "Yew", "Yonder", "Zephyr",
];

/// Endings for towns, by what lies beside them.
pub(super) mod town {
    pub const RIVER: &[&str] = &["ford", "brook", "mill", "beck", " Lock", " Weir", "mere"];
    pub const HILLS: &[&str] = &["crag", "fell", " Tor", "ridge", " Edge", "cliff"];
    pub const SHORE: &[&str] = &["haven", "port", " Bay", " Cove", " Quay", "wick", "holm"];
    pub const DESERT: &[&str] = &["well", " Dune", " Rest", "stone", " Halt"];
    pub const WOODS: &[&str] = &["wood", "holt", "hurst", "glade", "grove", "den"];
    pub const PLAIN: &[&str] = &["ton", "field", "bury", "by", "stead", "stow", "ham"];
}

/// What goes before and after the stem in a map's name, by what the map is mostly made of.
pub(super) mod map {
    pub type Forms = &'static [(&'static str, &'static str)];

    pub const VOLCANO: Forms = &[("Mount ", ""), ("The ", " Furnace"), ("", " Caldera")];
    pub const ATOLL: Forms = &[("", " Atoll"), ("", " Lagoon"), ("The ", " Reefs")];
    pub const TUNDRA: Forms = &[("The ", " Snows"), ("The ", " Tundra"), ("The ", " Icefields")];
    pub const LAKES: Forms = &[("The ", " Waters"), ("The ", " Meres"), ("The ", " Lakelands")];
    pub const HIGHLANDS: Forms = &[("The ", " Highlands"), ("The ", " Peaks"), ("", " Heights")];
    pub const ISLES: Forms = &[("The ", " Isles"), ("The ", " Skerries"), ("The ", " Keys")];
    pub const SANDS: Forms = &[("The ", " Sands"), ("The ", " Dunes"), ("The ", " Desert")];
    pub const JUNGLE: Forms = &[("The ", " Jungle"), ("The ", " Wilds"), ("The ", " Tangle")];
    pub const FOREST: Forms = &[("", " Forest"), ("The ", " Woods"), ("The ", " Weald")];
    pub const STRAITS: Forms = &[("The ", " Straits"), ("", " Sound"), ("The ", " Narrows")];
    pub const VALLEY: Forms = &[("", " Vale"), ("", " Valley"), ("The ", " Meadows")];
    pub const COAST: Forms = &[("The ", " Coast"), ("The ", " Downs"), ("Greater ", "")];
}

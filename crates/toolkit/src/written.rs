//! A story's words, the parcels and the outposts, as a scenario spells them. What is empty is unsaid.

use rules::{Cue, Face, FullWorld, Passage, Role, TownId};

/// The elements that hold pages, in the order of telling.
pub const PROLOGUE: &str = "prologue";
pub const EPILOGUE: &str = "epilogue";

/// A prologue or an epilogue.
pub struct Page {
    /// [`PROLOGUE`] or [`EPILOGUE`].
    pub element: &'static str,
    /// Its place among those, from 1. One that was given no number has 0.
    pub number: u32,
    pub who: String,
    pub face: String,
    /// A new line starts a new page.
    pub words: String,
}

/// What a scenario says of a town, besides its place, its name and its letter.
#[derive(Default)]
pub struct TownPart {
    pub parcel: String,
    pub cargo: String,
    pub who: String,
    pub face: String,
    pub says: String,
    pub thanks: String,
}

/// An outpost on a map of any size.
pub struct Site {
    pub x: usize,
    pub y: usize,
    /// Unless this is given, it suits the ground.
    pub kind: String,
    pub name: String,
    pub says: String,
}

impl Page {
    /// The prologues of `world`, and then its epilogues.
    pub fn all_of(world: &FullWorld) -> Vec<Self> {
        let pages = |(role, element)| {
            let passages = world.story.passages().filter(move |it| it.cue.role == role);
            (1..).zip(passages).map(move |(number, it)| {
                let (who, words) = (it.who.into(), it.words.into());
                Self { element, number, who, face: face_name(it), words }
            })
        };
        [(Role::Prologue, PROLOGUE), (Role::Epilogue, EPILOGUE)]
            .into_iter()
            .flat_map(pages)
            .collect()
    }

    /// Its element and its number, such as `prologue 2`.
    pub fn label(&self) -> String {
        match self.number {
            0 => self.element.into(),
            number => format!("{} {number}", self.element),
        }
    }

    /// The names and the values of its element's attributes.
    pub fn attributes(&self) -> [(&'static str, &str); 2] {
        [("who", &self.who), ("face", &self.face)]
    }
}

impl TownPart {
    pub fn of(world: &FullWorld, town: TownId) -> Self {
        let words = |role: Role| world.story.words(role.at(town)).unwrap_or_default().to_owned();
        let (host, cargo) = (world.story.find(Role::Host.at(town)), words(Role::Cargo));
        let parcel = match world.town(town).and_then(|town| town.parcel) {
            Some(parcel) => parcel.kind.name(),
            // No parcel could arrive from a town that names one and has none, whatever the seed.
            None if world.rules.has_parcels && cargo.is_empty() => "none",
            None => "",
        };
        Self {
            parcel: parcel.into(),
            cargo,
            who: host.map_or("", |host| host.who).into(),
            face: host.map(face_name).unwrap_or_default(),
            says: words(Role::Says),
            thanks: words(Role::Thanks),
        }
    }

    /// Has the `value` of each attribute's name.
    pub fn from_fn(value: impl Fn(&str) -> String) -> Self {
        let [parcel, cargo, who, face, says, thanks] = Self::NAMES.map(value);
        Self { parcel, cargo, who, face, says, thanks }
    }

    /// The names of a town's attributes that these are.
    pub const NAMES: [&str; 6] = ["parcel", "cargo", "who", "face", "says", "thanks"];

    /// The name and the value of each that is said.
    pub fn attributes(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let Self { parcel, cargo, who, face, says, thanks } = self;
        let values = [parcel, cargo, who, face, says, thanks].map(String::as_str);
        Self::NAMES.into_iter().zip(values).filter(|(_, value)| !value.is_empty())
    }
}

impl Site {
    /// The outposts of map number `map` of `world`.
    pub fn all_of(world: &FullWorld, map: usize) -> Vec<Self> {
        let site = |(number, outpost): (usize, &rules::Outpost)| {
            let cue = Cue::outpost(map, number);
            Self {
                x: outpost.spot.x(),
                y: outpost.spot.y(),
                kind: outpost.written_kind.map_or("", |kind| kind.name()).into(),
                name: world.story.who(cue).unwrap_or_default().into(),
                says: world.story.words(cue).unwrap_or_default().into(),
            }
        };
        world.maps[map].outposts.iter().enumerate().map(site).collect()
    }
}

fn face_name(passage: Passage) -> String {
    passage.face.map_or("", Face::name).into()
}

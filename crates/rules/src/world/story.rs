//! The words that a scenario gives to a world. No rule reads them.

use core::ops::Range;

use crate::TownId;

/// The most bytes that a scenario's words may have.
pub const MAX_STORY_BYTES: usize = 16 * 1024;
/// The most passages that they may be in.
pub const MAX_PASSAGES: usize = 500;
/// The room that is kept besides for the note of an [episode](Role::Episode).
const NOTE_BYTES: usize = 256;

/// A list of passages, with their text end to end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
    text: heapless::String<{ Story::MOST_TEXT }, u16>,
    entries: heapless::Vec<Entry, { MAX_PASSAGES + 1 }, u16>,
}

/// Some words, and who says them. Whatever is not written is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passage<'a> {
    /// Where it belongs.
    pub cue: Cue,
    /// The speaker's name.
    pub who: &'a str,
    /// The speaker's portrait.
    pub face: Option<Face>,
    /// What is said. A new line starts a new page.
    pub words: &'a str,
}

/// Where a passage belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    /// What it is for.
    pub role: Role,
    /// The number of the map of its town or outpost, or else 0.
    pub map: u8,
    /// The number of that town or outpost, or else 0.
    pub number: u8,
}

/// What a passage is for. A role's number is stored in saves, so it never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// `who` wrote the scenario.
    Author = 0,
    /// It is told before setting off. There may be several.
    Prologue = 1,
    /// It is told after coming home. There may be several.
    Epilogue = 2,
    /// `who` and `face` meet the balloon at a town.
    Host = 3,
    /// It is said at a town's first landing.
    Says = 4,
    /// It is said when a town's mail arrives.
    Thanks = 5,
    /// It names a town's parcel.
    Cargo = 6,
    /// `who` names an outpost, and it is said when a packet reaches that.
    Outpost = 7,
    /// It is the game's own note of which episode of a pack this is, if more follow.
    Episode = 8,
    /// It is that note, if none does.
    LastEpisode = 9,
}

/// One of the game's portraits. Its number is stored in saves, so it never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face(u8);

/// A [`Story`] has no room for more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoryFull;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Entry {
    cue: Cue,
    face: Option<Face>,
    /// Where its name stands in the text. Its words follow, up to `end`.
    who: Range<u16>,
    end: u16,
}

impl Story {
    /// The most bytes of text that one can hold.
    pub const MOST_TEXT: usize = MAX_STORY_BYTES + NOTE_BYTES;

    /// A story with nothing to tell.
    pub const fn new() -> Self {
        Self { text: heapless::String::new(), entries: heapless::Vec::new() }
    }

    /// How many passages it has.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// How many bytes of text they have.
    pub fn text_bytes(&self) -> usize {
        self.text.len()
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The passage with this `number`, in the order in which they were added.
    pub fn get(&self, number: usize) -> Option<Passage<'_>> {
        self.entries.get(number).map(|entry| self.passage(entry))
    }

    /// Every passage, in that order.
    pub fn passages(&self) -> impl Iterator<Item = Passage<'_>> + Clone {
        self.entries.iter().map(|entry| self.passage(entry))
    }

    /// The numbers of the passages for `cue`.
    pub fn numbers(&self, cue: impl Into<Cue>) -> impl Iterator<Item = usize> {
        let cue = cue.into();
        self.entries.iter().enumerate().filter(move |(_, it)| it.cue == cue).map(|it| it.0)
    }

    /// The first passage for `cue`.
    pub fn find(&self, cue: impl Into<Cue>) -> Option<Passage<'_>> {
        self.get(self.numbers(cue).next()?)
    }

    /// The words of that passage, if it has any.
    pub fn words(&self, cue: impl Into<Cue>) -> Option<&str> {
        self.find(cue).map(|it| it.words).filter(|words| !words.is_empty())
    }

    /// The name in that passage, if it has one.
    pub fn who(&self, cue: impl Into<Cue>) -> Option<&str> {
        self.find(cue).map(|it| it.who).filter(|who| !who.is_empty())
    }

    /// Whether another episode of a pack comes after its world.
    pub fn has_sequel(&self) -> bool {
        self.find(Role::Episode).is_some()
    }

    /// Adds a `passage`, if there is room for the whole of it.
    pub fn add(&mut self, passage: Passage) -> Result<(), StoryFull> {
        let Passage { cue, who, face, words } = passage;
        let spare = usize::from(matches!(cue.role, Role::Episode | Role::LastEpisode));
        let (start, end) = (self.text.len(), self.text.len() + who.len() + words.len());
        if end > MAX_STORY_BYTES + spare * NOTE_BYTES || self.len() >= MAX_PASSAGES + spare {
            return Err(StoryFull);
        }
        let _ = self.text.push_str(who).and(self.text.push_str(words));
        let who = start as u16..(start + who.len()) as u16;
        self.entries.push(Entry { cue, face, who, end: end as u16 }).map_err(|_| StoryFull)
    }

    /// Adds a `character` to the words of the last passage.
    pub fn push_character(&mut self, character: char) -> Result<(), StoryFull> {
        let end = self.text.len() + character.len_utf8();
        let last = self.entries.last_mut().filter(|_| end <= MAX_STORY_BYTES).ok_or(StoryFull)?;
        last.end = end as u16;
        self.text.push(character).map_err(|_| StoryFull)
    }

    /// Takes the last character from those words, if they have one.
    pub fn pop_character(&mut self) -> Option<char> {
        let last = self.entries.last_mut().filter(|last| last.end > last.who.end)?;
        let character = self.text.pop();
        last.end = self.text.len() as u16;
        character
    }

    /// Keeps only the first so many passages.
    pub fn truncate(&mut self, count: usize) {
        self.entries.truncate(count);
        self.text.truncate(self.entries.last().map_or(0, |last| last.end.into()));
    }

    fn passage(&self, Entry { cue, face, who, end }: &Entry) -> Passage<'_> {
        let text = |start: u16, end: u16| &self.text[start.into()..end.into()];
        Passage {
            cue: *cue,
            face: *face,
            who: text(who.start, who.end),
            words: text(who.end, *end),
        }
    }
}

impl Default for Story {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Passage<'a> {
    /// These `words`, with no speaker.
    pub fn new(cue: impl Into<Cue>, words: &'a str) -> Self {
        Self { cue: cue.into(), who: "", face: None, words }
    }
}

impl Role {
    /// Every role, in the order of their numbers.
    pub const ALL: [Self; 10] = [
        Self::Author,
        Self::Prologue,
        Self::Epilogue,
        Self::Host,
        Self::Says,
        Self::Thanks,
        Self::Cargo,
        Self::Outpost,
        Self::Episode,
        Self::LastEpisode,
    ];

    /// The cue for this role at a `town`.
    pub const fn at(self, town: TownId) -> Cue {
        Cue { role: self, map: town.map, number: town.town }
    }
}

impl Cue {
    /// That of the outpost with this `number` on map number `map`.
    pub const fn outpost(map: usize, number: usize) -> Self {
        Self { role: Role::Outpost, map: map as u8, number: number as u8 }
    }
}

impl From<Role> for Cue {
    fn from(role: Role) -> Self {
        Self { role, map: 0, number: 0 }
    }
}

impl Face {
    /// What a scenario calls each, in the order of their numbers.
    pub const NAMES: [&str; 16] = [
        "keeper",
        "beekeeper",
        "pip",
        "admiral",
        "goat",
        "postmistress",
        "baker",
        "astronomer",
        "diver",
        "poet",
        "duchess",
        "cat",
        "inventor",
        "gran",
        "explorer",
        "nobody",
    ];

    /// Every portrait, in that order.
    pub const ALL: [Self; Self::NAMES.len()] = {
        let (mut all, mut number) = ([Self(0); _], 0);
        while number < all.len() {
            all[number] = Self(number as u8);
            number += 1;
        }
        all
    };

    /// Its place in that order.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// What a scenario calls it.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }
}

//! Who says the words of a story.

use gfx::{Canvas, Ink, Point, art, rect};
use rules::{Face, FullWorld, OutpostKind, Passage, Role, Story, TownId};
use xxhash_rust::xxh32::xxh32;

use super::people::PEOPLE;

/// The cell of an outpost that is cheering.
const CHEERING: usize = 3;

/// A name and a portrait.
#[derive(Clone, Copy)]
pub struct Speaker<'a> {
    pub name: &'a str,
    pub portrait: Portrait,
}

#[derive(Clone, Copy)]
pub enum Portrait {
    Face(Face),
    Outpost(OutpostKind),
}

impl<'a> Speaker<'a> {
    /// The outpost whose `passage` this is.
    pub fn at_outpost(Passage { cue, who, .. }: Passage<'a>, world: &FullWorld) -> Option<Self> {
        let map = world.maps.get(usize::from(cue.map))?;
        let kind = map.outposts.get(usize::from(cue.number))?.kind(map);
        let name = if who.is_empty() { nameless(kind) } else { who };
        let face = known_face(name, &world.story);
        Some(Self { name, portrait: face.map_or(Portrait::Outpost(kind), Portrait::Face) })
    }

    /// Whoever the scenario has meet the balloon at `town`.
    pub fn host(town: TownId, world: &'a FullWorld) -> Option<Self> {
        Self::named_in(world.story.find(Role::Host.at(town))?, &world.story)
    }

    /// One of the game's own people.
    pub fn person(face: Face) -> Self {
        Self { name: PEOPLE[face.index()].name, portrait: Portrait::Face(face) }
    }

    /// Draws the portrait, with its corner `at` a point.
    pub fn draw(self, canvas: &mut Canvas, at: Point) {
        match self.portrait {
            Portrait::Face(face) => canvas.image(&art::FACE[face.index()], at),
            Portrait::Outpost(kind) => {
                let frame = rect(at.x, at.y, art::FACE[0].width(), art::FACE[0].height());
                canvas.round_rect(frame, 3, Ink::Black);
                let sky = if kind == OutpostKind::Ship { Ink::Black } else { Ink::White };
                canvas.fill(frame.inflate(-2, -2), sky);
                canvas.image_centred(&art::OUTPOST[kind as usize][CHEERING], frame.center());
            }
        }
    }

    /// Whoever a passage names, by name or by face.
    pub fn named_in(Passage { who, face, .. }: Passage<'a>, story: &Story) -> Option<Self> {
        if who.is_empty() {
            return face.map(Self::person);
        }
        let face = face.or_else(|| known_face(who, story)).unwrap_or_else(|| strangers_face(who));
        Some(Self { name: who, portrait: Portrait::Face(face) })
    }
}

/// The face that `story` gives to `name` anywhere, or else that of the game's person of that name.
fn known_face(name: &str, story: &Story) -> Option<Face> {
    let is_same = |other: &str| other.eq_ignore_ascii_case(name);
    let written = story.passages().find_map(|it| it.face.filter(|_| is_same(it.who)));
    written.or_else(|| Face::ALL.into_iter().find(|&face| is_same(PEOPLE[face.index()].name)))
}

/// A grown person's face, which is the same in every scenario that has the `name`.
fn strangers_face(name: &str) -> Face {
    let faces = || Face::ALL.into_iter().filter(|it| !["goat", "cat", "pip"].contains(&it.name()));
    faces().nth(xxh32(name.as_bytes(), 0) as usize % faces().count()).unwrap_or(Face::ALL[0])
}

const fn nameless(kind: OutpostKind) -> &'static str {
    match kind {
        OutpostKind::Lighthouse => "The lighthouse",
        OutpostKind::Ship => "The ship",
        OutpostKind::Hut => "The hut",
    }
}

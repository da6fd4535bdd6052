//! Chooses who gets each piece of mail, and what they say.
//!
//! The choice follows from the world's seed and the sender alone, so nothing is saved. The world's
//! letters are dealt round a shuffled company, and each person takes their lines in turn. Anyone
//! whose face a story has borrowed stays away.

use rules::{Face, FullWorld, MAX_MAPS, MAX_TOWNS, ParcelKind, Passage, Role, TownId};
use xxhash_rust::xxh32::xxh32;

use super::people::{LETTER_LINES, PEOPLE};
use super::speaker::{Portrait, Speaker};

/// What someone of a story's own says of mail for which no thanks are written.
const PLAIN_THANKS: [&str; 3] = [
    "Thank you. I had been waiting for that.",
    "For me? Thank you.",
    "Thank you. It has come a long way.",
];

// Nobody runs out of lines, even in the largest world.
const _: () = assert!(MAX_MAPS * MAX_TOWNS <= PEOPLE.len() * LETTER_LINES);

/// A face and a line from whoever gets a delivery.
#[derive(Clone, Copy)]
pub struct Greeting<'a> {
    pub speaker: Speaker<'a>,
    pub line: &'static str,
}

impl<'a> Greeting<'a> {
    /// For what was sent `from` a town and is delivered at `town`, where a story may have a host.
    pub fn for_delivery(world: &'a FullWorld, from: TownId, is_parcel: bool, town: TownId) -> Self {
        let letter = letter_number(world, from);
        match Speaker::host(town, world) {
            Some(Speaker { name, portrait: Portrait::Face(face) })
                if name == PEOPLE[face.index()].name =>
            {
                Self::saying(face.index(), PEOPLE[face.index()].letters[letter % LETTER_LINES])
            }
            Some(speaker) => Self { speaker, line: PLAIN_THANKS[letter % PLAIN_THANKS.len()] },
            None if is_parcel && world.story.find(Role::Cargo.at(from)).is_none() => {
                Self::for_parcel(world, from)
            }
            None => Self::for_letter(world, from),
        }
    }

    /// For the letter that was sent `from` a town.
    pub fn for_letter(world: &FullWorld, from: TownId) -> Self {
        let cast = world
            .story
            .passages()
            .filter_map(|it| it.face)
            .fold(0_u16, |cast, face| cast | 1 << face.index());
        let letter = letter_number(world, from);
        let is_free = |&letter: &usize| cast >> addressee(world.seed, letter) & 1 == 0;
        Self::dealt(world.seed, (letter..letter + PEOPLE.len()).find(is_free).unwrap_or(letter))
    }

    /// Whoever meets a balloon that brings nothing to `town`: the first to whom mail is sent there.
    pub fn at(world: &FullWorld, town: TownId) -> Self {
        let sender = world.towns().find(|(_, sender)| sender.letter_to == town);
        Self::for_letter(world, sender.map_or(town, |(id, _)| id))
    }

    /// For the parcel that was sent `from` a town. It goes to whoever would have had the letter.
    fn for_parcel(world: &FullWorld, from: TownId) -> Self {
        let usual = Self::for_letter(world, from);
        let letter = letter_number(world, from);
        if usual.speaker.name != PEOPLE[addressee(world.seed, letter)].name {
            return usual;
        }
        let kinds = world.towns().map(|(_, town)| town.parcel.map(|parcel| parcel.kind));
        Self::dealt_parcel(world.seed, letter, kinds)
    }

    /// `kinds` is what may be sent in place of each letter. A person has one line for each kind,
    /// which goes to the first that they might get.
    fn dealt_parcel(
        seed: u32,
        letter: usize,
        mut kinds: impl Iterator<Item = Option<ParcelKind>> + Clone,
    ) -> Self {
        let person = addressee(seed, letter);
        let mut theirs =
            kinds.clone().take(letter).skip(letter % PEOPLE.len()).step_by(PEOPLE.len());
        let kind = kinds.nth(letter).flatten().filter(|&kind| !theirs.any(|it| it == Some(kind)));
        match PEOPLE[person].parcels.iter().find(|&&(about, _)| Some(about) == kind) {
            Some((_, line)) => Self::saying(person, line),
            None => Self::dealt(seed, letter),
        }
    }

    fn dealt(seed: u32, letter: usize) -> Self {
        let person = addressee(seed, letter);
        let order = shuffled::<LETTER_LINES>(xxh32(PEOPLE[person].name.as_bytes(), seed));
        let line = order[letter / PEOPLE.len() % LETTER_LINES];
        Self::saying(person, PEOPLE[person].letters[usize::from(line)])
    }

    fn saying(person: usize, line: &'static str) -> Self {
        Self { speaker: Speaker::person(Face::ALL[person]), line }
    }
}

/// Whoever says `passage` when the balloon's last call was at `town`. A page may have no one.
pub fn speaker_of<'a>(
    passage: Passage<'a>,
    town: TownId,
    world: &'a FullWorld,
) -> Option<Speaker<'a>> {
    let (cue, host) = (passage.cue, |town| Speaker::host(town, world));
    match cue.role {
        Role::Says => host(town).or_else(|| Some(Greeting::at(world, town).speaker)),
        Role::Thanks => {
            let sender = TownId { map: cue.map, town: cue.number };
            let dealt = || Some(Greeting::for_letter(world, sender).speaker);
            host(town).or_else(|| host(sender)).or_else(dealt)
        }
        Role::Outpost => Speaker::at_outpost(passage, world),
        _ => Speaker::named_in(passage, &world.story),
    }
}

/// Counts through the world without gaps, so that a face returns only after all the others.
fn letter_number(world: &FullWorld, from: TownId) -> usize {
    let earlier = world.maps.iter().take(from.map.into());
    earlier.map(|map| map.towns.len()).sum::<usize>() + usize::from(from.town)
}

fn addressee(seed: u32, letter: usize) -> usize {
    shuffled::<{ PEOPLE.len() }>(seed)[letter % PEOPLE.len()].into()
}

/// The numbers below `COUNT`, in an order that `seed` picks.
fn shuffled<const COUNT: usize>(seed: u32) -> [u8; COUNT] {
    let mut order = [0; COUNT];
    for next in 0..COUNT {
        order[next] = next as u8;
        order.swap(next, xxh32(&[next as u8], seed) as usize % (next + 1));
    }
    order
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::vec::Vec;

    use gfx::Font;
    use worldgen::{Scenario, Use};

    use super::*;
    use crate::ui::speech::SpeechCard;

    const SPEECH_WIDTH: i32 = SpeechCard::IN_FLIGHT.width();

    fn every_line() -> impl Iterator<Item = &'static str> {
        PEOPLE.iter().flat_map(|person| {
            person.letters.into_iter().chain(person.parcels.iter().map(|it| it.1))
        })
    }

    #[test]
    fn everyone_has_a_full_set_of_lines_of_their_own() {
        for person in &PEOPLE {
            // A kind that one of them speaks of, all do.
            let kinds = |person: &crate::ui::people::Person| {
                Vec::from_iter(person.parcels.iter().map(|it| it.0))
            };
            assert_eq!(kinds(person), kinds(&PEOPLE[0]), "{}", person.name);
        }
        assert_eq!(every_line().collect::<BTreeSet<_>>().len(), every_line().count());
    }

    #[test]
    fn every_name_and_line_fits_the_card() {
        assert!(PEOPLE.iter().all(|person| Font::Body.width(person.name) <= SPEECH_WIDTH - 58));
        let fits = |line: &str| {
            line.chars().all(Font::has_glyph) && Font::Small.wrap(line, SPEECH_WIDTH).count() <= 2
        };
        assert_eq!(every_line().filter(|line| !fits(line)).collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn no_line_is_repeated_in_the_largest_world() {
        for seed in (0..200).chain([u32::MAX]) {
            let letters = 0..MAX_MAPS * MAX_TOWNS;
            let lines = letters.clone().map(|letter| Greeting::dealt(seed, letter).line);
            assert_eq!(lines.collect::<BTreeSet<_>>().len(), letters.len(), "seed {seed}");
        }
    }

    #[test]
    fn no_line_is_repeated_whichever_parcels_are_taken() {
        let towns = "<town/>".repeat(MAX_TOWNS);
        let maps = std::format!("<map><clear/><river/>{towns}<country/></map>").repeat(MAX_MAPS);
        let xml = std::format!("<scenario rules='expedition' days='999'>{maps}</scenario>");
        let scenario = Scenario::parse(xml.as_bytes(), Use::Flying).unwrap();
        for seed in 1..=3 {
            let world = FullWorld::generate(&scenario, seed).unwrap();
            let (mut heard, mut about_parcels) = (BTreeSet::new(), 0);
            for number in 0..world.town_count() {
                let from =
                    TownId { map: (number / MAX_TOWNS) as u8, town: (number % MAX_TOWNS) as u8 };
                let letter = Greeting::for_letter(&world, from);
                let parcel = Greeting::for_parcel(&world, from);
                assert!(heard.insert(letter.line) && letter.speaker.name == parcel.speaker.name);
                if parcel.line != letter.line {
                    let kind = world.town(from).unwrap().parcel.unwrap().kind;
                    let person =
                        PEOPLE.iter().find(|person| person.name == parcel.speaker.name).unwrap();
                    assert!(person.parcels.contains(&(kind, parcel.line)));
                    assert!(heard.insert(parcel.line), "{}", parcel.line);
                    about_parcels += 1;
                }
            }
            assert!(heard.len() == 96 + about_parcels && about_parcels >= 16, "{about_parcels}");
        }
    }

    #[test]
    fn voyages_with_neighbouring_seeds_hear_different_lines() {
        let heard = |seed| (0..32).map(move |letter| Greeting::dealt(seed, letter).line);
        for seed in 0..20 {
            let again = heard(seed + 1).filter(|line| heard(seed).any(|old| old == *line));
            assert!(again.count() < 16, "seed {seed}");
        }
        assert!((0..20).flat_map(heard).collect::<BTreeSet<_>>().len() >= 140);
    }
}

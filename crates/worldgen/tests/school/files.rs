//! The files fit the game's screens and its binary, and bring nothing in before its chapter.

use rules::{MAP_HEIGHT, Rules, Spot, TileSet, Weather};
use worldgen::Review;

use crate::chapters::first_puzzle_about;
use crate::puzzles::{PUZZLES, Puzzle, generate, parse};
use crate::removal::Removal;

const LONGEST_TITLE: usize = 18;
const LONGEST_HINT: usize = 60;
const LONGEST_TOWN_NAME: usize = 11;
const MOST_BYTES: usize = 40_000;

#[test]
fn each_is_a_puzzle_that_earns_no_warning() {
    for Puzzle { file, xml, .. } in &*PUZZLES {
        assert_eq!(generate(xml).rules, Rules::PUZZLE, "{file}");
        let review = Review::of_worlds(&parse(xml), |letter| letter.is_ascii());
        assert_eq!(review.warnings(), [], "{file}");
    }
}

#[test]
fn each_is_named_for_its_number_and_title_and_has_words_that_fit() {
    for Puzzle { number, file, xml, .. } in &*PUZZLES {
        let scenario = parse(xml);
        let (title, hint) = (scenario.name(), scenario.about());
        assert_eq!(*file, format!("{number:02}-{}.xml", title.to_lowercase().replace(' ', "-")));
        assert!(title.len() <= LONGEST_TITLE, "{file}");
        assert!((1..=LONGEST_HINT).contains(&hint.len()), "{file}");
    }
}

#[test]
fn together_they_are_small() {
    let bytes: usize = PUZZLES.iter().map(|puzzle| puzzle.xml.len()).sum();
    assert!(bytes < MOST_BYTES, "{bytes} bytes");
}

#[test]
fn towns_have_short_names_and_stand_apart_and_in_view() {
    for Puzzle { file, course, .. } in &*PUZZLES {
        for (index, town) in course.map.towns.iter().enumerate() {
            let (name, spot) = (&town.name, town.spot);
            assert!(name.len() <= LONGEST_TOWN_NAME, "{file}: {name}");
            assert!((2..MAP_HEIGHT - 1).contains(&spot.y()), "{file}: {name}");
            for other in &course.map.towns[..index] {
                let gap = spot.x().abs_diff(other.spot.x()).max(spot.y().abs_diff(other.spot.y()));
                assert!(gap >= 3, "{file}: {name} and {}", other.name);
            }
        }
    }
}

#[test]
fn any_two_grounds_differ_in_a_third_of_their_tiles() {
    for (index, a) in PUZZLES.iter().enumerate() {
        for b in &PUZZLES[..index] {
            let differs = |&spot: &Spot| a.course.map.tile(spot) != b.course.map.tile(spot);
            let (different, all) = (Spot::all().filter(differs).count(), Spot::all().count());
            assert!(3 * different >= all, "{} and {}: {different} tiles", a.file, b.file);
        }
    }
}

#[test]
fn no_hazard_comes_before_its_chapter() {
    for Puzzle { number, file, course, .. } in &*PUZZLES {
        let hazards = [
            (Removal::FuelLimit, course.tank < 80),
            (Removal::HighGround, course.map.no_low != TileSet::EMPTY),
            (Removal::Storms, *course.map.sky.tiles(Weather::Storm) != TileSet::EMPTY),
            (Removal::Thermals, *course.map.sky.tiles(Weather::Thermal) != TileSet::EMPTY),
        ];
        for (hazard, is_present) in hazards {
            assert!(!is_present || *number >= first_puzzle_about(hazard), "{file}: {hazard:?}");
        }
    }
}

//! The puzzles need thought, need their chapter's idea, and get harder.

use crate::puzzles::{PUZZLES, Puzzle, by_chapter, generate, mean};

#[test]
fn the_solver_and_the_generator_agree_on_par() {
    for Puzzle { file, xml, par, .. } in &*PUZZLES {
        assert_eq!(generate(xml).par.settings.len(), *par, "{file}");
    }
}

#[test]
fn holding_one_setting_solves_the_first_and_none_beyond_the_third() {
    assert!(PUZZLES[0].is_solved_by_holding);
    for puzzle in &PUZZLES[3..] {
        assert!(!puzzle.is_solved_by_holding, "{}", puzzle.file);
    }
}

#[test]
fn heading_for_the_nearest_town_misses_par_in_the_later_half() {
    for Puzzle { file, par, greedy, .. } in &PUZZLES[PUZZLES.len() / 2..] {
        assert!(greedy.iter().flatten().all(|steps| steps > par), "{file}: {greedy:?}");
    }
}

#[test]
fn taking_a_chapters_idea_away_changes_par() {
    for Puzzle { file, par, without, .. } in &*PUZZLES {
        for (removal, steps) in without {
            assert_ne!(*steps, Some(*par), "{file} without {removal:?}");
        }
    }
}

#[test]
fn par_and_difficulty_rise_within_each_chapter_and_from_one_to_the_next() {
    let measures: [fn(&Puzzle) -> usize; 2] = [|it| it.par, |it| it.difficulty];
    for measure in measures {
        let means = Vec::from_iter(by_chapter().map(|chapter| mean(chapter, measure)));
        assert!(means.is_sorted_by(|a, b| a < b), "{means:?}");
        for chapter in by_chapter() {
            let values = Vec::from_iter(chapter.iter().map(measure));
            assert!(values.is_sorted_by(|a, b| a < b), "from {}: {values:?}", chapter[0].file);
        }
    }
}

//! The tables in `docs/contributing/school.md` are what the solver finds.

use std::fs;

use crate::chapters::CHAPTERS;
use crate::puzzles::{PUZZLES, Puzzle, by_chapter, in_repository, mean, parse};

#[test]
fn the_manual_has_the_table_of_chapters() {
    let rows = CHAPTERS.iter().zip(by_chapter()).map(|(chapter, puzzles)| {
        row(&[
            chapter.title.into(),
            format!("{} to {}", puzzles[0].number, puzzles[puzzles.len() - 1].number),
            format!("{:.2}", mean(puzzles, |it| it.par)),
            format!("{:.2}", mean(puzzles, |it| it.difficulty)),
        ])
    });
    assert_in_manual(
        "| Chapter | Puzzles | Mean par | Mean difficulty |\n|---|---|---:|---:|\n",
        rows,
    );
}

#[test]
fn the_manual_has_the_table_of_puzzles() {
    let head = "| | Title | Towns | Tank | Par | Difficulty | Holding solves it | Greedy | Par without the idea |\n\
                |---:|---|---:|---:|---:|---:|---|---|---|\n";
    assert_in_manual(head, PUZZLES.iter().map(puzzle_row));
}

fn puzzle_row(puzzle: &Puzzle) -> String {
    let steps = |steps: Option<usize>| steps.map_or("none".into(), |steps| steps.to_string());
    let without = puzzle.without.iter().map(|&(it, par)| format!("{}: {}", it.label(), steps(par)));
    row(&[
        puzzle.number.to_string(),
        parse(&puzzle.xml).name().into(),
        puzzle.course.map.towns.len().to_string(),
        puzzle.course.tank.to_string(),
        puzzle.par.to_string(),
        puzzle.difficulty.to_string(),
        if puzzle.is_solved_by_holding { "Yes" } else { "No" }.into(),
        puzzle.greedy.map(steps).join(", "),
        Vec::from_iter(without).join(". "),
    ])
}

fn row(cells: &[String]) -> String {
    format!("| {} |\n", cells.join(" | "))
}

/// The table must be a whole paragraph, so that the manual can have no row more.
fn assert_in_manual(head: &str, rows: impl Iterator<Item = String>) {
    let table = head.to_owned() + &String::from_iter(rows);
    let manual = fs::read_to_string(in_repository("docs/contributing/school.md")).unwrap();
    let is_there = manual.split("\n\n").any(|paragraph| paragraph.trim() == table.trim());
    assert!(is_there, "docs/contributing/school.md should have this table:\n\n{table}");
}

//! Prints what the solver finds, under `--nocapture`, and checks the figures that the docs quote.
//!
//! Par is in steps, and "none" means that there is no way to finish. The other columns are:
//!
//! - Difficulty: the odds against guessing par, in bits. The guesser keeps its setting on four steps
//!   in five, so keeping it adds 0.3 and changing it 3.3. Other routes as short as par lower it.
//! - Holding solves it: whether one setting finishes, alone or with Low chosen over each new town.
//! - Greedy: the steps of a pilot who flies perfect legs, always to the nearest town left: nearest
//!   by steps of flight, by Manhattan distance, and in a straight line.
//! - Par without the idea: par after each of the chapter's removals.

use std::fs;

use crate::chapters::CHAPTERS;
use crate::puzzles::{PUZZLES, Puzzle, by_chapter, in_repository, mean, parse};

const PAGE: &str = "docs/contributing/balance.md";

#[test]
fn the_docs_give_the_range_of_par_and_difficulty() {
    print_tables();
    let range = |measure: fn(&Puzzle) -> usize| {
        let values = || PUZZLES.iter().map(measure);
        format!("from {} to {}", values().min().unwrap(), values().max().unwrap())
    };
    let (par, difficulty) = (range(|it| it.par), range(|it| it.difficulty));
    let sentence = format!("Par runs {par} steps, and difficulty {difficulty} bits.");
    let page = fs::read_to_string(in_repository(PAGE)).unwrap();
    assert!(page.contains(&sentence), "{PAGE} should say: {sentence}");
}

fn print_tables() {
    println!("| Chapter | Puzzles | Mean par | Mean difficulty |\n|---|---|---:|---:|");
    for (chapter, puzzles) in CHAPTERS.iter().zip(by_chapter()) {
        let (first, last) = (puzzles[0].number, puzzles[puzzles.len() - 1].number);
        let (par, difficulty) = (mean(puzzles, |it| it.par), mean(puzzles, |it| it.difficulty));
        println!("| {} | {first} to {last} | {par:.2} | {difficulty:.2} |", chapter.title);
    }
    println!(
        "\n| | Title | Towns | Tank | Par | Difficulty | Holding solves it | Greedy | Par without the idea |\n\
         |---:|---|---:|---:|---:|---:|---|---|---|"
    );
    for puzzle in &*PUZZLES {
        println!("| {} |", cells(puzzle).join(" | "));
    }
}

fn cells(puzzle: &Puzzle) -> [String; 9] {
    let steps = |steps: Option<usize>| steps.map_or("none".into(), |steps| steps.to_string());
    let without = puzzle.without.iter().map(|&(it, par)| format!("{}: {}", it.label(), steps(par)));
    [
        puzzle.number.to_string(),
        parse(&puzzle.xml).name().into(),
        puzzle.course.map.towns.len().to_string(),
        puzzle.course.tank.to_string(),
        puzzle.par.to_string(),
        puzzle.difficulty.to_string(),
        if puzzle.is_solved_by_holding { "Yes" } else { "No" }.into(),
        puzzle.greedy.map(steps).join(", "),
        Vec::from_iter(without).join(". "),
    ]
}

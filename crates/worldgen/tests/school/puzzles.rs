//! Reads the school's folder, and measures each puzzle once for all the tests.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use rules::FullWorld;
use worldgen::{Scenario, Use};

use crate::chapters::{self, CHAPTERS};
use crate::course::Course;
use crate::greedy::{Greedy, Nearest};
use crate::habits::is_solved_by_holding;
use crate::removal::Removal;
use crate::solver::solve;

/// Every puzzle, in the order of play.
pub static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let folder = fs::read_dir(in_repository("assets/puzzles")).unwrap();
    let mut paths = Vec::from_iter(folder.map(|entry| entry.unwrap().path()));
    paths.sort();
    assert_eq!(paths.len(), CHAPTERS.len() * chapters::LENGTH);
    let removals = CHAPTERS.iter().flat_map(|chapter| chapter.removals);
    let numbered = (1..).zip(paths).zip(removals);
    numbered.map(|((number, path), removals)| Puzzle::measure(number, &path, removals)).collect()
});

/// One file, and what the solver makes of it. Steps of `None` mean that there is no way.
pub struct Puzzle {
    /// Its place in the order of play, from 1.
    pub number: usize,
    pub file: String,
    pub xml: String,
    pub course: Course,
    pub par: usize,
    /// The guesser flies par once in 2 to this power tries, rounded.
    pub difficulty: usize,
    pub is_solved_by_holding: bool,
    /// The greedy pilot's steps under each of [`Nearest::ALL`].
    pub greedy: [Option<usize>; 3],
    /// Par after each of its chapter's removals.
    pub without: Vec<(Removal, Option<usize>)>,
}

impl Puzzle {
    fn measure(number: usize, path: &Path, removals: &[Removal]) -> Self {
        let xml = fs::read_to_string(path).unwrap();
        let course = Course::of(&generate(&xml));
        let best = solve(&course).unwrap_or_else(|| panic!("{path:?} has no solution"));
        let greedy = Greedy::new(&course);
        let without =
            |&removal: &Removal| (removal, solve(&removal.apply(&xml)).map(|it| it.steps));
        Self {
            number,
            file: path.file_name().unwrap().to_string_lossy().into(),
            par: best.steps,
            difficulty: -best.chance.log2().round() as usize,
            is_solved_by_holding: is_solved_by_holding(&course),
            greedy: Nearest::ALL.map(|nearest| greedy.steps(nearest)),
            without: removals.iter().map(without).collect(),
            xml,
            course,
        }
    }
}

/// The puzzles of each chapter.
pub fn by_chapter() -> impl Iterator<Item = &'static [Puzzle]> {
    PUZZLES.chunks(chapters::LENGTH)
}

/// The mean of `measure` over `puzzles`.
pub fn mean(puzzles: &[Puzzle], measure: fn(&Puzzle) -> usize) -> f64 {
    puzzles.iter().map(measure).sum::<usize>() as f64 / puzzles.len() as f64
}

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub fn parse(xml: &str) -> Scenario {
    Scenario::parse(xml.as_bytes(), Use::Flying).unwrap_or_else(|error| panic!("{error}\n{xml}"))
}

pub fn generate(xml: &str) -> FullWorld {
    FullWorld::generate(&parse(xml), 1).unwrap_or_else(|error| panic!("{error}\n{xml}"))
}

//! The puzzles in `assets/puzzles` and the endless ones, judged by a solver of their own.

mod balloon;
mod chapters;
mod course;
mod endless;
mod files;
mod greedy;
mod gyres;
mod habits;
mod manual;
mod puzzles;
mod quality;
mod removal;
mod solver;

//! The saves, on storage that loses power, fails and lies.

mod album;
mod damage;
mod disk;
mod expedition;
mod failures;
mod forgery;
mod largest;
mod logbook;
mod power;
mod puzzles;
mod resume;
mod round;
mod round_trip;
mod samples;
mod session;
mod version_1;
mod version_2;
mod version_3;
mod whole_game;

//! The saves, on storage that loses power, fails and lies.

mod album;
mod damage;
mod disk;
mod expedition;
mod failures;
mod forgery;
mod full_session;
mod logbook;
mod power;
mod resume;
mod round_trip;
mod samples;
mod session;
mod version_1;
mod version_2;
mod whole_game;

//! The cases that fly a flight again: to race it, to watch it, or to look back at it.

use anyhow::{Result, ensure};
use westerlies::{Autopilot, Buttons as B, Scene};

use super::Bench;
use crate::{Disk, fixtures};

/// 8 February 2040, in days from the start of 2000. Its puzzle takes the most work to set of any in
/// twenty years, as the run in `docs/contributing/balance.md` shows.
const SLOWEST_DAY: u32 = 14_648;
const SECONDS_PER_DAY: u32 = 24 * 60 * 60;

impl Bench {
    /// Opens the slowest daily puzzle by way of the calendar, asks for a hint, solves it, looks back
    /// and shares it.
    pub fn daily_puzzle(&mut self) -> Result<()> {
        let mut twin =
            self.launch("Daily puzzle", Disk::default(), SLOWEST_DAY * SECONDS_PER_DAY)?;
        self.wait(&mut twin, 10)?;
        let to_calendar = [B::B, B::UP, B::UP, B::A, B::UP, B::A, B::UP, B::DOWN];
        self.press(&mut twin, &[&to_calendar[..], &[B::A; 3]].concat(), 4)?;
        self.press(&mut twin, &[B::RIGHT, B::A, B::DOWN], 4)?;
        self.press(&mut twin, &[B::A], 60)?;
        ensure!(twin.host.game.attempt().is_some_and(|it| it.is_hinted), "no hint was given");
        self.fly(&mut twin, Autopilot::new(), |_, _, _| Ok(false))?;
        self.press(&mut twin, &[B::DOWN], 4)?;
        self.case.flies_again = true;
        self.press(&mut twin, &[B::A], 4)?;
        self.crank(&mut twin, 30, 60)?;
        self.press(&mut twin, &[B::UP, B::B, B::DOWN, B::A], 4)?;
        self.finish(&twin, Scene::Share)
    }

    /// Opens a friend's flight that is nearly as long as any can be, watches it, and races it.
    pub fn longest_flight(&mut self) -> Result<()> {
        let mut twin = self.launch("the longest flight", fixtures::longest_flight(), 1)?;
        self.case.flies_again = true;
        self.wait(&mut twin, 10)?;
        let to_flights = [B::B, B::UP, B::A, B::UP, B::UP, B::UP, B::A];
        self.press(&mut twin, &[&to_flights[..], &[B::A, B::DOWN, B::A]].concat(), 4)?;
        self.finish(&twin, Scene::Review)?;
        self.press(&mut twin, &[B::DOWN; 3], 20)?;
        self.press(&mut twin, &[B::B, B::A, B::A, B::A], 30)?;
        self.finish(&twin, Scene::Flight)
    }
}

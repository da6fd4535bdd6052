//! The cases that go through lists and menus.

use anyhow::Result;
use westerlies::{Buttons as B, Scene};

use super::Bench;
use crate::fixtures;

/// Long enough for the most files to be listed and sorted.
const LISTING_FRAMES: usize = 120;
/// The row of *More* in the title's menu while a voyage is under way, and the rows that it opens.
const MORE: usize = 5;
const MORE_ITEMS: usize = 7;
/// The calls that a monkey makes from each of them.
const MONKEY_CALLS: usize = 1200;

impl Bench {
    /// With a crowded folder and the largest voyage under way, goes a few screens into each item
    /// of the title's menu, and hands over to a monkey.
    pub fn every_menu(&mut self) -> Result<()> {
        let disk = fixtures::crowded_voyage();
        for item in 0..MORE + MORE_ITEMS {
            let mut twin = self.launch("a monkey in a crowded folder", disk.clone(), 1)?;
            self.wait(&mut twin, 10)?;
            self.press(&mut twin, &[B::DOWN].repeat(item.min(MORE)), 4)?;
            if let Some(row) = item.checked_sub(MORE) {
                self.press(&mut twin, &[B::A], 4)?;
                self.press(&mut twin, &[B::DOWN].repeat(row), 4)?;
            }
            self.press(&mut twin, &[B::A; 3], 4)?;
            self.finish_with_monkey(&mut twin, 256 + item as u64, MONKEY_CALLS)?;
        }
        Ok(())
    }

    /// Lists the most files, with the longest names, and finds a logbook's world in the last.
    pub fn fullest_folder(&mut self) -> Result<()> {
        let mut twin = self.launch("the most files", fixtures::fullest_folder(255), 1)?;
        self.wait(&mut twin, 10)?;
        // Into the list and round its end; back to the title; and into the logbook's one entry.
        let buttons = [B::DOWN, B::A, B::UP, B::UP, B::B, B::UP, B::UP, B::A, B::A, B::A];
        self.press(&mut twin, &buttons, LISTING_FRAMES)?;
        self.finish(&twin, Scene::WorldReady)
    }

    /// Goes through a list of every heavy and every broken scenario, and of the wordiest, twice.
    pub fn hard_headings(&mut self) -> Result<()> {
        let mut twin = self.launch("a list of hard headings", fixtures::hard_headings(), 1)?;
        self.wait(&mut twin, 10)?;
        self.press(&mut twin, &[B::B, B::DOWN, B::A], 10)?;
        for pause in [1, 6] {
            for _ in 0..50 {
                self.press(&mut twin, &[B::UP], pause)?;
                self.pause_and_resume(&mut twin)?;
            }
        }
        self.finish(&twin, Scene::Picker)
    }

    /// Cranks the Atlas of a slow scenario both ways, fast and slowly.
    pub fn slow_atlas(&mut self) -> Result<()> {
        let (disk, _) = fixtures::only_scenario(fixtures::slow_scenario(3));
        let mut twin = self.launch("a slow Atlas", disk, 1)?;
        self.wait(&mut twin, 10)?;
        self.press(
            &mut twin,
            &[B::B, B::UP, B::A, B::UP, B::UP, B::A, B::UP, B::UP, B::UP, B::A, B::A],
            4,
        )?;
        [0, 1, 30, -30].into_iter().try_for_each(|degrees| self.crank(&mut twin, degrees, 80))?;
        self.finish(&twin, Scene::Atlas)
    }
}

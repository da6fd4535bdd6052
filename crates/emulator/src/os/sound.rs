//! Samples and their players. Nothing is heard: the model notes what would be.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};

use super::Os;
use crate::guest::{Address, Guest};

/// Sounds go by their file's name, without its folder or extension.
#[derive(Default)]
pub struct Sound {
    /// The sounds started in the latest frame, and not stopped since.
    pub started: Vec<String>,
    pub looping: BTreeSet<String>,
    samples: BTreeMap<Address, String>,
    players: BTreeMap<Address, Option<String>>,
}

impl Sound {
    fn player(&mut self, handle: Address) -> Result<&mut Option<String>> {
        self.players.get_mut(&handle).with_context(|| format!("{handle:#x} is not a sample player"))
    }

    fn sample_in(&mut self, player: Address) -> Result<String> {
        self.player(player)?.clone().context("the player has no sample")
    }
}

impl Os {
    pub(super) fn load_sample(&mut self, guest: &mut dyn Guest, path: Address) -> Result<Address> {
        let path = String::from_utf8(guest.read_string(path)?)?;
        if !self.bundle.contains_key(&format!("{path}.pda")) {
            return Ok(0);
        }
        let (handle, name) = (self.new_handle(), path.rsplit('/').next().unwrap_or_default());
        self.sound.samples.insert(handle, name.into());
        Ok(handle)
    }

    pub(super) fn new_player(&mut self, _: &mut dyn Guest) -> Result<Address> {
        let handle = self.new_handle();
        self.sound.players.insert(handle, None);
        Ok(handle)
    }

    pub(super) fn set_sample(
        &mut self,
        _: &mut dyn Guest,
        player: Address,
        sample: Address,
    ) -> Result<()> {
        let name = self.sound.samples.get(&sample).cloned();
        *self.sound.player(player)? =
            Some(name.with_context(|| format!("{sample:#x} is not a sample"))?);
        Ok(())
    }

    pub(super) fn play(
        &mut self,
        _: &mut dyn Guest,
        player: Address,
        repeats: i32,
        rate: f32,
    ) -> Result<i32> {
        let name = self.sound.sample_in(player)?;
        ensure!(
            rate == 1.0 && (0..=1).contains(&repeats),
            "only playing once or for ever, at rate 1, is modelled"
        );
        if repeats == 0 {
            self.sound.looping.insert(name);
        } else {
            self.sound.started.push(name);
        }
        Ok(1)
    }

    pub(super) fn stop(&mut self, _: &mut dyn Guest, player: Address) -> Result<()> {
        let name = self.sound.sample_in(player)?;
        self.sound.started.retain(|started| *started != name);
        self.sound.looping.remove(&name);
        Ok(())
    }
}

//! Samples, streams and their players. Nothing is heard: the model notes what would be.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::Os;
use super::guest::{Address, Guest};

/// What a file player reads before it returns: a quarter of a second, at 22,050 Hz.
const STREAM_BUFFER: u64 = 11_025;

/// Sounds go by their file's name, without its folder or extension.
#[derive(Default)]
pub struct Sound {
    /// The sounds started in the latest frame, and not stopped since.
    pub started: Vec<String>,
    pub looping: BTreeSet<String>,
    samples: BTreeMap<Address, String>,
    players: BTreeMap<Address, Option<String>>,
    streams: BTreeMap<Address, Stream>,
}

/// A file player.
#[derive(Default)]
struct Stream {
    name: Option<String>,
    /// Whether it has been played since it was last paused or stopped. Only a stop rewinds it.
    is_playing: bool,
    /// What it was last set to.
    volume: Option<f32>,
}

impl Sound {
    /// The volume of the stream called `name`, if one has been set.
    pub fn volume(&self, name: &str) -> Option<f32> {
        self.streams.values().find(|stream| stream.name.as_deref() == Some(name))?.volume
    }

    fn player(&mut self, handle: Address) -> Result<&mut Option<String>> {
        self.players.get_mut(&handle).with_context(|| format!("{handle:#x} is not a sample player"))
    }

    fn sample_in(&mut self, player: Address) -> Result<String> {
        self.player(player)?.clone().context("the player has no sample")
    }

    fn stream(&mut self, handle: Address) -> Result<&mut Stream> {
        self.streams.get_mut(&handle).with_context(|| format!("{handle:#x} is not a file player"))
    }

    fn start(&mut self, name: String, repeats: i32) -> Result<i32> {
        match repeats {
            0 => _ = self.looping.insert(name),
            1 => self.started.push(name),
            _ => bail!("only playing once or for ever is modelled"),
        }
        Ok(1)
    }

    fn silence(&mut self, name: &str) {
        self.started.retain(|started| started != name);
        self.looping.remove(name);
    }
}

impl Os {
    pub(super) fn load_sample(&mut self, guest: &mut dyn Guest, path: Address) -> Result<Address> {
        let path = String::from_utf8(guest.read_string(path)?)?;
        let Some(file) = self.bundle.get(&format!("{path}.pda")) else {
            return Ok(0);
        };
        self.disk.bytes_read += file.len() as u64;
        let handle = self.new_handle();
        self.sound.samples.insert(handle, stem(&path));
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
        ensure!(rate == 1.0, "only playing at rate 1 is modelled");
        self.sound.start(name, repeats)
    }

    pub(super) fn stop(&mut self, _: &mut dyn Guest, player: Address) -> Result<()> {
        self.sound.sample_in(player).map(|name| self.sound.silence(&name))
    }

    pub(super) fn new_stream(&mut self, _: &mut dyn Guest) -> Result<Address> {
        let handle = self.new_handle();
        self.sound.streams.insert(handle, Stream::default());
        Ok(handle)
    }

    pub(super) fn free_stream(&mut self, guest: &mut dyn Guest, player: Address) -> Result<()> {
        self.stop_stream(guest, player)?;
        self.sound.streams.remove(&player);
        Ok(())
    }

    /// Unlike a sample's, this path has its extension.
    pub(super) fn load_stream(
        &mut self,
        guest: &mut dyn Guest,
        player: Address,
        path: Address,
    ) -> Result<i32> {
        let path = String::from_utf8(guest.read_string(path)?)?;
        let name = self.bundle.contains_key(&path).then(|| stem(&path));
        let is_there = name.is_some();
        *self.sound.stream(player)? = Stream { name, ..Stream::default() };
        self.disk.bytes_read += STREAM_BUFFER;
        Ok(is_there.into())
    }

    pub(super) fn play_stream(
        &mut self,
        _: &mut dyn Guest,
        player: Address,
        repeats: i32,
    ) -> Result<i32> {
        let stream = self.sound.stream(player)?;
        let name = stream.name.clone().context("the player has no file")?;
        let was_playing = std::mem::replace(&mut stream.is_playing, true);
        ensure!(!was_playing, "{name} was neither paused nor rewound");
        self.disk.bytes_read += STREAM_BUFFER;
        self.sound.start(name, repeats)
    }

    /// The model has no place in a file to keep, so this differs from a stop only in being stricter.
    pub(super) fn pause_stream(&mut self, guest: &mut dyn Guest, player: Address) -> Result<()> {
        ensure!(self.sound.stream(player)?.is_playing, "the stream to pause is not playing");
        self.stop_stream(guest, player)
    }

    pub(super) fn set_stream_volume(
        &mut self,
        _: &mut dyn Guest,
        player: Address,
        left: f32,
        right: f32,
    ) -> Result<()> {
        ensure!((0.0..=1.0).contains(&left), "a volume of {left} is not from 0 to 1");
        ensure!(left == right, "panning is not modelled");
        self.sound.stream(player)?.volume = Some(left);
        Ok(())
    }

    pub(super) fn set_stop_on_underrun(
        &mut self,
        _: &mut dyn Guest,
        player: Address,
        stops: i32,
    ) -> Result<()> {
        ensure!(stops == 0, "a stream that stops when it is starved is not modelled");
        self.sound.stream(player).map(drop)
    }

    pub(super) fn stop_stream(&mut self, _: &mut dyn Guest, player: Address) -> Result<()> {
        let stream = self.sound.stream(player)?;
        stream.is_playing = false;
        if let Some(name) = stream.name.clone() {
            self.sound.silence(&name);
        }
        Ok(())
    }
}

fn stem(path: &str) -> String {
    Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into()
}

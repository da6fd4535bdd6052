//! The built game and the host's game, side by side.
//!
//! The host's game can be asked what it is showing and can be flown by the autopilot, which the
//! built one cannot. As long as the two agree on everything observable, its answers hold for both.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use gfx::{Frame, ROW_WORDS};
use westerlies::headless::Headless;
use westerlies::{Autopilot, Input, MenuItem, Playback, Scene, SystemEvent};

use crate::{Bundle, Console, Cost, Disk, Event, LoadedGame, Settings, fixtures};

/// More frames than the autopilot needs for the longest voyage.
const MOST_PILOT_FRAMES: usize = 100_000;

/// Two copies of the game that get the same input and must give the same output.
pub struct Twin<G> {
    /// The game from the bundle.
    pub console: Console<G>,
    /// The game on the host.
    pub host: Headless,
    frames: u64,
}

/// One call into the game: a frame or an event.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    /// The scene before the call.
    pub scene: Scene,
    /// Whether it was a frame, rather than an event or the choice of a menu item.
    pub is_frame: bool,
    /// What the call took.
    pub cost: Cost,
}

impl<G: LoadedGame> Twin<G> {
    /// Launches both games, with the clock standing at `seconds` and the same files.
    pub fn launch(guest: G, bundle: &Bundle, disk: Disk, seconds: u32) -> Result<Self> {
        let mut host = Headless::new(seconds);
        host.platform.storage = fixtures::storage_from(&disk);
        let pack = bundle.files.iter().filter(|(path, _)| path.starts_with("pack/"));
        host.platform.storage.bundle =
            pack.map(|(path, bytes)| (path.clone(), bytes.clone())).collect();
        let settings = Settings { clock: host.platform.clock, ..Settings::default() };
        let console = Console::launch(guest, bundle.files.clone(), disk, settings)?;
        Ok(Self { console, host, frames: 0 })
    }

    /// What the player is looking at.
    pub fn scene(&self) -> Scene {
        self.host.game.scene()
    }

    /// Runs one frame.
    pub fn step(&mut self, input: Input) -> Result<Call> {
        self.frames += 1;
        // The OS reports every new press, not only the quick ones. The host's game is not told of
        // those, as a recording does not tell it, and must come to the same thing.
        let call = self.both(|console| console.update(input), |host| _ = host.step(input))?;
        Ok(Call { is_frame: true, ..call })
    }

    /// Runs frames with no input.
    pub fn wait(&mut self, frames: usize) -> Result<Vec<Call>> {
        (0..frames).map(|_| self.step(Input::default())).collect()
    }

    /// Sends an event.
    pub fn send(&mut self, event: Event) -> Result<Call> {
        let known = match event {
            Event::LOCK => Some(SystemEvent::Lock),
            Event::UNLOCK => Some(SystemEvent::Unlock),
            Event::MIRROR_STARTED => Some(SystemEvent::MirrorStarted),
            Event::MIRROR_ENDED => Some(SystemEvent::MirrorEnded),
            Event::PAUSE => Some(SystemEvent::Pause),
            Event::RESUME => Some(SystemEvent::Resume),
            Event::TERMINATE => Some(SystemEvent::Terminate),
            Event::LOW_POWER => Some(SystemEvent::LowPower),
            _ => None,
        };
        let call = self.both(
            |console| console.send(event),
            |host| known.into_iter().for_each(|event| host.send(event)),
        )?;
        let built = self.console.os.graphics.menu_picture(&self.console.guest)?;
        let agree = match (built, &self.host.platform.pause_picture) {
            (Some(built), Some(host)) => first_difference(&*built, host).is_none(),
            (built, host) => built.is_none() && host.is_none(),
        };
        ensure!(agree, "the pause pictures differ");
        Ok(call)
    }

    /// Chooses an item in the system menu.
    pub fn choose(&mut self, item: MenuItem) -> Result<Call> {
        self.both(
            |console| console.choose(item.title().to_bytes()),
            |host| host.send(SystemEvent::Menu(item)),
        )
    }

    /// Lets `pilot` fly until it stops, or until `is_done` says so after a frame.
    pub fn fly(
        &mut self,
        pilot: &mut Autopilot,
        mut is_done: impl FnMut(&mut Self, Call) -> Result<bool>,
    ) -> Result<()> {
        for _ in 0..MOST_PILOT_FRAMES {
            let Some(input) = pilot.input(&self.host.game) else {
                return Ok(());
            };
            let call = self.step(input)?;
            if is_done(self, call)? {
                return Ok(());
            }
        }
        anyhow::bail!("the autopilot is stuck in {:?}", self.scene())
    }

    fn both(
        &mut self,
        built: impl FnOnce(&mut Console<G>) -> Result<Cost>,
        host: impl FnOnce(&mut Headless),
    ) -> Result<Call> {
        let (scene, settings) = (self.scene(), self.console.os.settings);
        self.host.platform.clock = settings.clock;
        self.host.platform.reduce_flashing = settings.reduce_flashing;
        // The host goes first, because its panics say where and why.
        host(&mut self.host);
        let cost = built(&mut self.console).and_then(|cost| self.compare(cost).map(|()| cost));
        let cost = cost.with_context(|| format!("at frame {}, in {scene:?}", self.frames))?;
        Ok(Call { scene, is_frame: false, cost })
    }

    fn compare(&self, cost: Cost) -> Result<()> {
        let (os, platform) = (&self.console.os, &self.host.platform);
        if os.graphics.is_showing_game() {
            let row = first_difference(&*os.graphics.screen, &self.host.screen);
            ensure!(
                row.is_none(),
                "the screens differ from row {}; is dist/ up to date?",
                row.unwrap_or(0)
            );
        }
        let mut sounds = Vec::new();
        for sound in &platform.sounds {
            // A stream that is started twice in a frame is noted once.
            sounds.retain(|&it| it != sound.file_stem() || sound.playback() == Playback::InMemory);
            sounds.push(sound.file_stem());
        }
        let built = &os.sound.started;
        ensure!(*built == sounds, "it played {built:?}, and the host {sounds:?}");
        let ambience = platform.ambience.map(|ambience| ambience.file_stem());
        let music = platform.music.map(|(mood, volume)| (mood.file_stem(), volume));
        let loops = BTreeSet::from_iter(ambience.into_iter().chain(music.map(|(stem, _)| stem)));
        ensure!(
            os.sound.looping.iter().eq(loops.iter().copied()),
            "it loops {:?}, and the host {loops:?}",
            os.sound.looping
        );
        if let Some((stem, volume)) = music {
            let built = os.sound.volume(stem);
            let agree = built == Some(f32::from(volume) / 100.0);
            ensure!(agree, "its music is at {built:?}, and the host's at {volume}%");
        }
        ensure!(os.system.is_kept_awake == platform.awake, "the auto-lock differs");
        if cost.file_operations > 0 {
            let built = os.disk.files.iter().map(|(path, bytes)| (path.as_slice(), bytes));
            let host = platform.storage.files.iter().map(|(path, bytes)| (path.as_bytes(), bytes));
            // The host has no shared folder.
            let is_own = |(path, _): &(&[u8], _)| !path.starts_with(b"/");
            ensure!(built.filter(is_own).eq(host.filter(is_own)), "the data folders differ");
        }
        Ok(())
    }
}

/// The first row in which two pictures differ.
fn first_difference(built: &[impl AsRef<[u8]>], host: &Frame) -> Option<usize> {
    let differ = |(bytes, words): (_, &[u32; ROW_WORDS])| {
        !words.map(u32::to_ne_bytes).as_flattened().starts_with(AsRef::as_ref(bytes))
    };
    built.iter().zip(&host.rows).position(differ)
}

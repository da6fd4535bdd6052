//! The game with no window, disk or speaker, for tools and tests.

use alloc::borrow::ToOwned;
use alloc::boxed::Box;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;

use gfx::{Frame, RowSet};

use crate::{
    Ambience, Clock, Game, Input, Mood, NameVisitor, Platform, Sound, Storage, StorageError,
    SystemEvent,
};

/// A game on a machine that lives in memory.
pub struct Headless {
    /// The game.
    pub game: Box<Game>,
    /// The machine.
    pub platform: MemoryPlatform,
    /// What a player would see: only the rows that the game marks reach it.
    pub screen: Box<Frame>,
    /// What the game has drawn.
    pub frame: Box<Frame>,
}

/// A platform that remembers what it was asked to do.
#[derive(Default)]
pub struct MemoryPlatform {
    /// The data folder.
    pub storage: MemoryStorage,
    /// The time, which stands still unless it is set.
    pub clock: Clock,
    /// The system's Reduce Flashing setting.
    pub reduce_flashing: bool,
    /// Whether the game is holding off the auto-lock.
    pub awake: bool,
    /// The sounds started in the latest frame.
    pub sounds: Vec<Sound>,
    /// The loop that is playing.
    pub ambience: Option<Ambience>,
    /// The music that is playing, and its volume from 1 to 100.
    pub music: Option<(Mood, u8)>,
    /// The picture beside the system menu.
    pub pause_picture: Option<Box<Frame>>,
    /// The site's address, in place of any that the game was built with.
    pub site: Option<String>,
    /// What is on the clipboard, if the machine has one.
    pub clipboard: Option<String>,
}

/// A data folder in memory.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage {
    /// Each file's contents, by path.
    pub files: BTreeMap<String, Vec<u8>>,
    /// The same for the game's bundle.
    pub bundle: BTreeMap<String, Vec<u8>>,
    /// While this is set, every operation fails.
    pub broken: bool,
}

impl Headless {
    /// A first launch, with the clock standing at `clock_seconds` since 2000 in UTC.
    pub fn new(clock_seconds: u32) -> Self {
        let clock = Clock { seconds: clock_seconds, utc_offset: 0 };
        Self {
            game: Box::default(),
            platform: MemoryPlatform { clock, ..MemoryPlatform::default() },
            screen: Box::new(Frame::BLACK),
            frame: Box::new(Frame::BLACK),
        }
    }

    /// Runs one frame and returns the rows that it marked.
    pub fn step(&mut self, input: Input) -> RowSet {
        self.platform.sounds.clear();
        let marked = self.game.update(input, &mut self.platform, &mut self.frame);
        for rows in marked.runs() {
            self.screen.rows[rows.clone()].copy_from_slice(&self.frame.rows[rows]);
        }
        marked
    }

    /// Sends a system event.
    pub fn send(&mut self, event: SystemEvent) {
        self.game.handle(event, &mut self.platform);
    }
}

impl Platform for MemoryPlatform {
    fn storage(&mut self) -> &mut dyn Storage {
        &mut self.storage
    }

    fn clock(&mut self) -> Clock {
        self.clock
    }

    fn frame_microseconds(&mut self) -> u32 {
        0
    }

    fn reduce_flashing(&mut self) -> bool {
        self.reduce_flashing
    }

    fn keep_awake(&mut self, awake: bool) {
        self.awake = awake;
    }

    fn play(&mut self, sound: Sound) {
        self.sounds.push(sound);
    }

    fn stop(&mut self, sound: Sound) {
        self.sounds.retain(|&started| started != sound);
    }

    fn set_ambience(&mut self, ambience: Option<Ambience>) {
        self.ambience = ambience;
    }

    fn set_music(&mut self, mood: Mood, volume: u8) {
        self.music = (volume > 0).then_some((mood, volume));
    }

    fn shared_folder(&self) -> Option<&'static str> {
        None
    }

    fn site(&self) -> Option<&str> {
        self.site.as_deref().or(crate::SITE)
    }

    fn can_copy(&self) -> bool {
        self.clipboard.is_some()
    }

    fn copy(&mut self, text: &str) -> bool {
        self.clipboard.as_mut().map(|clipboard| text.clone_into(clipboard)).is_some()
    }

    fn set_pause_picture(&mut self, picture: Option<&Frame>) {
        self.pause_picture = picture.cloned().map(Box::new);
    }
}

impl MemoryStorage {
    fn working_files(&mut self) -> Result<&mut BTreeMap<String, Vec<u8>>, StorageError> {
        if self.broken { Err(StorageError::Failed) } else { Ok(&mut self.files) }
    }
}

impl Storage for MemoryStorage {
    fn size(&mut self, path: &str) -> Result<usize, StorageError> {
        self.working_files()?.get(path).map(Vec::len).ok_or(StorageError::NotFound)
    }

    fn read(
        &mut self,
        path: &str,
        offset: usize,
        buffer: &mut [u8],
    ) -> Result<usize, StorageError> {
        read(self.working_files()?.get(path), offset, buffer)
    }

    fn read_bundled(
        &mut self,
        path: &str,
        offset: usize,
        buffer: &mut [u8],
    ) -> Result<usize, StorageError> {
        read(self.bundle.get(path), offset, buffer)
    }

    fn write(&mut self, path: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.working_files()?.insert(path.into(), bytes.into());
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError> {
        let bytes = self.working_files()?.remove(from).ok_or(StorageError::NotFound)?;
        self.write(to, &bytes)
    }

    /// A folder here is only the start of its files' paths, so there is nothing to make.
    fn make_folder(&mut self, _: &str) -> Result<(), StorageError> {
        self.working_files().map(drop)
    }

    fn list(&mut self, folder: &str, visit: NameVisitor) -> Result<(), StorageError> {
        let prefix = if folder.is_empty() { String::new() } else { [folder, "/"].concat() };
        let inside = self.working_files()?.keys().filter_map(|path| path.strip_prefix(&prefix));
        let names: BTreeSet<_> =
            inside.filter_map(|path| path.split_inclusive('/').next()).collect();
        let _ = names.into_iter().try_for_each(|name| visit(name.as_bytes()));
        Ok(())
    }
}

fn read(file: Option<&Vec<u8>>, offset: usize, buffer: &mut [u8]) -> Result<usize, StorageError> {
    let rest = file.ok_or(StorageError::NotFound)?.get(offset..).unwrap_or_default();
    let count = rest.len().min(buffer.len());
    buffer[..count].copy_from_slice(&rest[..count]);
    Ok(count)
}

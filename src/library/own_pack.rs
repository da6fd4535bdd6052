//! The pack that makes a bundle a game of its own.
//!
//! `pack/contents.txt` has the game's name on its first line. Each further line has a scenario's size
//! in bytes, a space and the name of its file. The scenarios are `pack/1.xml` and so on. So the game
//! need only open and read, which is all that the OS promises for a bundle's files.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use worldgen::{Source, Unreadable};

use crate::Storage;

/// The most scenarios in a bundle.
pub const MOST_BUNDLED: usize = 100;
const CONTENTS: &str = "pack/contents.txt";
/// As much of a name as is kept.
const NAME_BYTES: usize = 64;
/// Room for the longest contents.
const CONTENTS_BYTES: usize = (MOST_BUNDLED + 1) * (NAME_BYTES + "65536 \n".len());

/// What a bundle's pack holds.
pub struct OwnPack {
    pub name: String,
    /// The name and the size of each file.
    pub files: Vec<(String, usize)>,
}

/// One of its scenarios.
pub struct BundledFile<'a> {
    storage: &'a mut dyn Storage,
    path: heapless::String<24>,
    size: usize,
}

/// The files that give a bundle the pack called `name`, by their paths in it. Each of the
/// `scenarios` is a file's name and its bytes. They are in order, and at most [`MOST_BUNDLED`].
pub fn bundled_files(name: &str, scenarios: &[(&str, &[u8])]) -> Vec<(String, Vec<u8>)> {
    let line = |name: &str| {
        name[..name.floor_char_boundary(NAME_BYTES)].replace(char::is_control, " ") + "\n"
    };
    let (mut contents, mut files) = (line(name), Vec::new());
    for (number, &(name, bytes)) in scenarios.iter().enumerate() {
        contents += &format!("{} {}", bytes.len(), line(name));
        files.push((path(number).as_str().into(), bytes.into()));
    }
    files.push((CONTENTS.into(), contents.into()));
    files
}

impl OwnPack {
    /// The pack in the game's bundle, if it has one.
    pub fn load(storage: &mut dyn Storage) -> Option<Self> {
        let mut contents = vec![0; CONTENTS_BYTES];
        let length = storage.read_bundled(CONTENTS, 0, &mut contents).ok()?;
        let mut lines = str::from_utf8(&contents[..length]).ok()?.lines();
        let name = lines.next()?.into();
        let file = |line: &str| {
            let (size, name) = line.split_once(' ')?;
            Some((name.into(), size.parse().ok()?))
        };
        let files: Vec<_> = lines.take(MOST_BUNDLED).map(file).collect::<Option<_>>()?;
        (!files.is_empty()).then_some(Self { name, files })
    }

    /// The scenario with this `number`, from 0.
    pub fn file<'a>(&self, number: usize, storage: &'a mut dyn Storage) -> BundledFile<'a> {
        BundledFile { storage, path: path(number), size: self.files[number].1 }
    }
}

impl Source for BundledFile<'_> {
    fn size(&mut self) -> Result<usize, Unreadable> {
        Ok(self.size)
    }

    fn read(&mut self, offset: usize, buffer: &mut [u8]) -> Result<usize, Unreadable> {
        self.storage.read_bundled(&self.path, offset, buffer).map_err(|_| Unreadable)
    }
}

fn path(number: usize) -> heapless::String<24> {
    heapless::format!("pack/{}.xml", number + 1).unwrap_or_default()
}

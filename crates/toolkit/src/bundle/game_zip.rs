//! Finds Westerlies in a zip, however that was packed.

use std::io::{Cursor, Read};

use flate2::read::ZlibDecoder;
use pdx::Files;
use westerlies::pack;
use zip::ZipArchive;

use super::error::{BundleError, MOST_MEGABYTES};
use super::title::ID_PREFIX;

const INFO: &str = "pdxinfo";
const PROGRAM: &str = "pdex.bin";
/// What comes before the zlib stream in a program.
const PROGRAM_HEADER_BYTES: usize = 48;
/// All the memory that a Playdate has.
const MOST_PROGRAM_BYTES: u64 = 16 << 20;
/// Far longer than any path in the game, with the folders that a player may have put round it.
const MOST_PATH_BYTES: usize = 1024;

/// A build of Westerlies that can open on a pack.
pub struct Game {
    pub files: Files,
    /// Where the launcher's pictures are.
    pub launcher_folder: String,
}

impl Game {
    /// Takes the bundle from any folder of `zip`, without what file managers leave about.
    pub fn unzip(zip: &[u8]) -> Result<Self, BundleError> {
        let all = unpack(zip)?;
        let root_of = |(path, bytes): (&String, &Vec<u8>)| {
            let root = path.strip_suffix(INFO).filter(|it| it.is_empty() || it.ends_with('/'))?;
            value(bytes, "bundleID")?.starts_with(ID_PREFIX).then(|| root.to_owned())
        };
        let root = all.iter().find_map(root_of).ok_or(BundleError::NotWesterlies)?;
        let within = |(path, bytes): (String, _)| Some((path.strip_prefix(&root)?.into(), bytes));
        let files: Files = all.into_iter().filter_map(within).collect();

        let info = |key| value(&files[INFO], key).unwrap_or_default().to_owned();
        let damaged = |path: &str| BundleError::Damaged(path.into());
        let program = files.get(PROGRAM).and_then(|file| inflate_program(file));
        if !opens_packs(&program.ok_or_else(|| damaged(PROGRAM))?) {
            return Err(BundleError::TooOld(info("version")));
        }
        let launcher_folder = info("imagePath");
        let icon = format!("{launcher_folder}/icon.pdi");
        if !files.contains_key(&icon) {
            return Err(damaged(&icon));
        }
        Ok(Self { files, launcher_folder })
    }

    /// Gives some keys of `pdxinfo` new values, each of one line, and keeps its other lines.
    pub fn set_info(&mut self, values: &[(&str, &str)]) {
        let kept = pairs(&self.files[INFO]).filter(|old| values.iter().all(|new| new.0 != old.0));
        let lines = values.iter().copied().chain(kept).map(|(key, it)| format!("{key}={it}\n"));
        self.files.insert(INFO.into(), String::from_iter(lines).into());
    }
}

/// Every file that is not hidden. The sizes that a zip declares are not trusted.
fn unpack(zip: &[u8]) -> Result<Files, BundleError> {
    let unreadable = |error: &dyn ToString| BundleError::NotAZip(error.to_string());
    let mut archive = ZipArchive::new(Cursor::new(zip)).map_err(|error| unreadable(&error))?;
    let (mut files, mut room) = (Files::new(), MOST_MEGABYTES << 20);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|error| unreadable(&error))?;
        // Some of Windows' tools write its own separator.
        let path = entry.name().replace('\\', "/");
        let parts = Vec::from_iter(path.split('/').filter(|part| !["", "."].contains(part)));
        let escapes = path.starts_with('/') || parts.contains(&"..") || entry.is_symlink();
        let has_drive = parts.first().is_some_and(|first| first.ends_with(':'));
        if escapes || has_drive || path.contains(char::is_control) || path.len() > MOST_PATH_BYTES {
            return Err(BundleError::UnsafePath(path.chars().take(100).collect()));
        }
        if entry.is_dir() || parts.iter().any(|&part| pack::is_hidden(part) || part == "__MACOSX") {
            continue;
        }
        let mut bytes = Vec::new();
        let size = entry.take(room + 1).read_to_end(&mut bytes).map_err(|it| unreadable(&it))?;
        room = room.checked_sub(size as u64).ok_or(BundleError::TooLarge)?;
        files.insert(parts.join("/"), bytes);
    }
    Ok(files)
}

fn inflate_program(file: &[u8]) -> Option<Vec<u8>> {
    let stream = file.get(PROGRAM_HEADER_BYTES..).filter(|_| file.starts_with(b"Playdate PDX"))?;
    let mut program = Vec::new();
    ZlibDecoder::new(stream).take(MOST_PROGRAM_BYTES).read_to_end(&mut program).ok()?;
    Some(program)
}

/// Whether `program` names the one file that every pack has. A version's number cannot tell, since
/// it stays the same between releases.
fn opens_packs(program: &[u8]) -> bool {
    let names = |path: &str| program.windows(path.len()).any(|bytes| bytes == path.as_bytes());
    pack::bundled_files("", &[]).iter().all(|(path, _)| names(path))
}

fn value<'a>(info: &'a [u8], key: &str) -> Option<&'a str> {
    pairs(info).find(|pair| pair.0 == key).map(|pair| pair.1)
}

fn pairs(info: &[u8]) -> impl Iterator<Item = (&str, &str)> {
    str::from_utf8(info).unwrap_or_default().lines().filter_map(|line| line.split_once('='))
}

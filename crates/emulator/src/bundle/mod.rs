//! Unpacks the shipped zip, and checks it as sideloading and the launcher would.

pub mod formats;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::os::BundleFiles;

/// A `.pdx` whose files are all well formed.
pub struct Bundle {
    /// The files, by their paths within the bundle.
    pub files: BundleFiles,
}

impl Bundle {
    /// Opens the zip that `cargo xtask build` wrote last.
    pub fn shipped() -> Result<Self> {
        Self::from_zip(&read_shipped("Westerlies.pdx.zip")?)
    }

    /// The contents of one file.
    pub fn file(&self, path: &str) -> Result<&[u8]> {
        self.files.get(path).map(Vec::as_slice).with_context(|| format!("the bundle has no {path}"))
    }

    /// Opens any zip.
    pub fn from_zip(zip: &[u8]) -> Result<Self> {
        let bundle = Self { files: unzip(zip)?.into() };
        for (path, bytes) in bundle.files.iter() {
            let checked = match path.rsplit_once('.') {
                Some((_, "pdi")) => formats::check_picture(bytes).map(drop),
                Some((_, "pda")) => formats::check_audio(bytes),
                Some((_, "bin")) => formats::Program::decode(bytes).map(drop),
                Some((stem, "txt")) => bundle.check_animation(stem, bytes),
                _ => Ok(()),
            };
            checked.with_context(|| path.clone())?;
        }
        bundle.check_launcher()?;
        Ok(bundle)
    }

    fn check_launcher(&self) -> Result<()> {
        let text = str::from_utf8(self.file("pdxinfo")?)?;
        ensure!(!text.contains('\r'), "pdxinfo's lines must end in LF alone");
        let info: BTreeMap<_, _> = text.lines().filter_map(|line| line.split_once('=')).collect();
        let value = |key| info.get(key).with_context(|| format!("pdxinfo has no {key}"));
        for key in ["name", "bundleID", "version"] {
            ensure!(!value(key)?.is_empty(), "pdxinfo's {key} is empty");
        }
        for key in ["buildNumber", "pdxversion", "buildtime"] {
            value(key)?.parse::<u32>().with_context(|| format!("pdxinfo's {key}"))?;
        }
        self.file(&format!("{}.pda", value("launchSoundPath")?))?;
        let folder = format!("{}/", value("imagePath")?);
        for name in ["card", "icon", "launchImage"] {
            self.file(&format!("{folder}{name}.pdi"))?;
        }
        for (path, bytes) in self.files.iter() {
            let name = path.strip_prefix(&folder).and_then(|name| name.strip_suffix(".pdi"));
            if let Some(size) = name.and_then(launcher_picture_size) {
                let picture = formats::check_picture(bytes)?;
                ensure!(picture == size, "the launcher's {path} is {picture:?}, not {size:?}");
            }
        }
        Ok(())
    }

    /// In an `animation.txt`, every frame in a line such as `frames = 1, 2, 3x4` needs a picture.
    fn check_animation(&self, stem: &str, text: &[u8]) -> Result<()> {
        let Some(folder) = stem.strip_suffix("animation") else {
            return Ok(());
        };
        let settings = str::from_utf8(text)?.lines().filter_map(|line| line.split_once('='));
        let lists = settings.filter(|(key, _)| ["frames", "introFrames"].contains(&key.trim()));
        for frame in lists.flat_map(|(_, frames)| frames.split(',')) {
            let number = frame.split('x').next().unwrap_or_default().trim();
            self.file(&format!("{folder}{number}.pdi"))?;
        }
        Ok(())
    }
}

/// Reads a file that `cargo xtask build` wrote.
pub fn read_shipped(name: &str) -> Result<Vec<u8>> {
    let path: PathBuf = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../dist").join(name);
    std::fs::read(path).with_context(|| format!("cannot read dist/{name}; run `cargo xtask build`"))
}

/// The size that the launcher expects of a picture in its folder, if it would show that one.
fn launcher_picture_size(name: &str) -> Option<(u32, u32)> {
    match name.split('/').next()? {
        "card" | "card-highlighted" | "card-pressed" => Some((350, 155)),
        "icon" | "icon-highlighted" | "icon-pressed" => Some((32, 32)),
        "launchImage" | "launchImage-list" | "launchImages" | "wrapping-pattern" => {
            Some((400, 240))
        }
        _ => None,
    }
}

fn unzip(zip: &[u8]) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(zip))?;
    let root = archive.name_for_index(0).context("the zip is empty")?.to_owned();
    ensure!(
        root.ends_with(".pdx/") && !root.contains(' '),
        "the zip must open with a folder NAME.pdx, with no space"
    );
    let (mut files, mut folders) = (BTreeMap::new(), BTreeSet::from([String::new()]));
    for index in 1..archive.len() {
        let mut entry = archive.by_index(index)?;
        let name = entry.name().to_owned();
        let path = name.strip_prefix(&root).with_context(|| format!("{name} is outside {root}"))?;
        let path = path.trim_end_matches('/');
        let (folder, leaf) = path.rsplit_once('/').unwrap_or(("", path));
        ensure!(folders.contains(folder), "the zip has no entry for the folder of {name}");
        ensure!(!leaf.starts_with('.'), "{name} is a dotfile");
        if entry.is_dir() {
            folders.insert(path.into());
        } else {
            entry.read_to_end(files.entry(path.into()).or_default())?;
        }
    }
    Ok(files)
}

//! Checks the listed assets and converts them to the Playdate's formats.

use anyhow::{Context, Result, bail, ensure};

use super::Files;
use crate::formats::{audio, picture};
use crate::manifest::{Manifest, Metadata};
use crate::workspace;

/// The pictures without which the launcher shows a blank.
const REQUIRED_PICTURES: [&str; 3] = ["card", "icon", "launchImage"];

/// Reads the files that the manifest lists.
pub fn read(manifest: &Manifest) -> Result<Files> {
    let read = |path: &String| Ok((path.clone(), workspace::read(&workspace::root().join(path))?));
    let files = manifest.assets.iter().map(read).collect::<Result<_>>();
    files.context("an asset listed in Crank.toml")
}

/// Converts pictures and sounds, and passes other files through.
pub fn compile(metadata: &Metadata, sources: &Files) -> Result<Files> {
    let launcher = format!("{}/", metadata.image_path);
    let mut files = Files::new();
    for (path, bytes) in sources {
        let (name, compiled) = match path.rsplit_once('.') {
            Some((stem, "png")) => {
                (format!("{stem}.pdi"), picture(stem.strip_prefix(&launcher), bytes))
            }
            Some((stem, "wav")) => (format!("{stem}.pda"), audio::encode(bytes)),
            _ => (path.clone(), Ok(bytes.clone())),
        };
        files.insert(name, compiled.with_context(|| path.clone())?);
    }

    let pictures = REQUIRED_PICTURES.map(|name| format!("{launcher}{name}.png"));
    for path in pictures.into_iter().chain([format!("{}.wav", metadata.launch_sound_path)]) {
        ensure!(sources.contains_key(&path), "the launcher needs {path}; list it in Crank.toml");
    }
    Ok(files)
}

fn picture(launcher_name: Option<&str>, png: &[u8]) -> Result<Vec<u8>> {
    let picture = picture::from_png(png)?;
    if let Some(name) = launcher_name {
        let (width, height) = match name.split_once('/').map_or(name, |(folder, _)| folder) {
            "card" | "card-pressed" | "card-highlighted" => (350, 155),
            "icon" | "icon-pressed" | "icon-highlighted" => (32, 32),
            "launchImage" | "launchImage-list" | "launchImages" | "wrapping-pattern" => (400, 240),
            _ => bail!("the launcher has no picture by this name"),
        };
        let (real_width, real_height) = picture.size;
        ensure!(
            picture.size == (width, height),
            "it is {real_width}×{real_height}, and the launcher needs {width}×{height}"
        );
        let may_be_clear = !["launchImage", "launchImage-list"].contains(&name);
        ensure!(may_be_clear || picture.is_opaque(), "it must have no transparent pixel");
    }
    Ok(picture.encode()?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::picture::tests::png;

    /// The error from compiling the real assets with one launcher picture replaced or removed.
    fn error_with(name: &str, replacement: Option<Vec<u8>>) -> String {
        let manifest = Manifest::load().unwrap();
        let mut sources = read(&manifest).unwrap();
        let path = format!("assets/launcher/{name}");
        match replacement {
            Some(bytes) => sources.insert(path, bytes),
            None => sources.remove(&path),
        };
        format!("{:#}", compile(&manifest.metadata, &sources).unwrap_err())
    }

    #[test]
    fn a_bad_launcher_picture_is_named_with_its_fault() {
        let clear = png(&[" ".repeat(400).as_str(); 240]);
        for (name, bytes, cause) in [
            ("icon.png", png(&["#."]), "it is 2×1, and the launcher needs 32×32"),
            ("card-highlighted/1.png", png(&["#"]), "it is 1×1, and the launcher needs 350×155"),
            (
                "card.png",
                png(&["#+"]),
                "the pixel at (1, 0) is grey; use black, white or transparent",
            ),
            ("launchImage.png", clear.clone(), "it must have no transparent pixel"),
            ("launchImage-list.png", clear, "it must have no transparent pixel"),
            ("launchImage-list.png", png(&["#"]), "it is 1×1, and the launcher needs 400×240"),
            ("crad.png", png(&["#"]), "the launcher has no picture by this name"),
        ] {
            assert_eq!(error_with(name, Some(bytes)), format!("assets/launcher/{name}: {cause}"));
        }
    }

    #[test]
    fn the_list_view_may_have_its_own_launch_image() {
        picture(Some("launchImage-list"), &png(&["#".repeat(400).as_str(); 240])).unwrap();
    }

    #[test]
    fn a_missing_required_picture_is_named() {
        assert!(error_with("icon.png", None).contains("needs assets/launcher/icon.png"));
    }
}

//! `Crank.toml`: the bundle's metadata and its list of assets.

use std::fmt::Write;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::workspace;

/// The one target in `Crank.toml`.
#[derive(Debug, Deserialize)]
pub struct Manifest {
    /// Files that go into the bundle, where they keep their paths.
    pub assets: Vec<String>,
    /// What the launcher shows.
    pub metadata: Metadata,
}

/// The contents of `pdxinfo`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Metadata {
    /// The game's name, and so the bundle's.
    pub name: String,
    author: String,
    description: String,
    bundle_id: String,
    version: String,
    build_number: u32,
    /// The folder of launcher pictures.
    pub image_path: String,
    /// The sound that plays during the launch, without its extension.
    pub launch_sound_path: String,
}

impl Manifest {
    /// Reads the checkout's `Crank.toml`.
    pub fn load() -> Result<Self> {
        let text = String::from_utf8(workspace::read(&workspace::root().join("Crank.toml"))?)?;
        Self::parse(&text).context("Crank.toml")
    }

    /// Reads the text of a `Crank.toml`.
    pub fn parse(text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct File {
            target: [Manifest; 1],
        }
        let [manifest] = toml::from_str::<File>(text)?.target;
        for path in &manifest.assets {
            let is_plain = |part: &str| !part.is_empty() && !part.starts_with('.');
            ensure!(
                path.split('/').all(is_plain),
                "{path}: use a plain path from the root, with no dotfile"
            );
        }
        Ok(manifest)
    }
}

impl Metadata {
    /// The bundle folder's name. One with a space in it cannot be sideloaded.
    pub fn bundle_name(&self) -> String {
        format!("{}.pdx", self.name.replace(' ', ""))
    }

    /// The `pdxinfo` that a developer gives to `pdc`, which adds two lines of its own.
    pub fn pdxinfo(&self) -> Result<String> {
        let mut text = String::new();
        for (key, value) in [
            ("name", &self.name),
            ("author", &self.author),
            ("description", &self.description),
            ("bundleID", &self.bundle_id),
            ("version", &self.version),
            ("buildNumber", &self.build_number.to_string()),
            ("imagePath", &self.image_path),
            ("launchSoundPath", &self.launch_sound_path),
        ] {
            ensure!(!value.contains(['\n', '\r']), "Crank.toml: {key} must be one line");
            writeln!(text, "{key}={value}")?;
        }
        Ok(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SMALL: &str = r#"
        [[target]]
        assets = ["art/icon.png"]
        [target.metadata]
        name = "Two Words"
        author = "A"
        description = "D"
        bundle_id = "b.c"
        version = "1.2"
        build_number = 7
        image_path = "art"
        launch_sound_path = "hello"
    "#;

    #[test]
    fn crank_toml_lists_exactly_the_notice_the_launcher_art_and_the_sounds() {
        let mut found = vec!["NOTICE.txt".to_owned()];
        for folder in ["assets/launcher", "assets/sounds"] {
            let files = workspace::files_under(&workspace::root().join(folder)).unwrap();
            found.extend(files.iter().map(|file| format!("{folder}/{file}")));
        }
        let mut listed = Manifest::load().unwrap().assets;
        listed.sort();
        assert_eq!(listed, found, "Crank.toml (left) and the folders (right) disagree");
    }

    #[test]
    fn the_bundle_has_the_workspaces_version() {
        assert_eq!(Manifest::load().unwrap().metadata.version, env!("CARGO_PKG_VERSION"));
    }

    #[test]
    fn pdxinfo_uses_the_playdates_keys() {
        let metadata = Manifest::parse(SMALL).unwrap().metadata;
        assert_eq!(metadata.bundle_name(), "TwoWords.pdx");
        assert_eq!(
            metadata.pdxinfo().unwrap(),
            "name=Two Words\nauthor=A\ndescription=D\nbundleID=b.c\nversion=1.2\nbuildNumber=7\n\
             imagePath=art\nlaunchSoundPath=hello\n"
        );
    }

    #[test]
    fn mistakes_are_named() {
        for (right, wrong, cause) in [
            ("\"D\"", r#""D\nname=E""#, "description must be one line"),
            ("art/icon.png", "../icon.png", "plain path"),
            ("art/icon.png", "art/.DS_Store", "dotfile"),
            ("bundle_id", "bundle_ID", "unknown field `bundle_ID`"),
        ] {
            let manifest = Manifest::parse(&SMALL.replace(right, wrong));
            let error = manifest.and_then(|it| it.metadata.pdxinfo()).unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
        }
    }
}

//! Finds and reads the scenario that the user named.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use rules::FullWorld;
use westerlies::headless::Headless;
use westerlies::world_code::WorldCode;
use westerlies::{Autopilot, ScenarioChoice};
use worldgen::{BUILT_IN_SCENARIOS, Scenario, ScenarioError, Use, built_ins};

/// The folder in which the game looks for players' scenarios.
pub const SCENARIO_FOLDER: &str = "scenarios";
/// Far more than the scenario reader accepts, so that its error is the one that gives the limit.
const MOST_BYTES_READ: u64 = 1 << 20;
/// With its extension, this is the longest name that a file in the data folder can have.
const MOST_STEM_BYTES: usize = 255 - ".xml".len();

/// A scenario's bytes, not yet parsed.
pub struct ScenarioFile {
    /// The file, or a built-in scenario's key.
    path: PathBuf,
    source: Source,
    bytes: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    BuiltIn(usize),
    School,
    Disk,
}

/// A scenario that the game sees in its data folder, although it is not stored there.
pub struct VirtualFile {
    /// Its path within [`SCENARIO_FOLDER`].
    pub name: String,
    /// Its contents.
    pub bytes: Vec<u8>,
}

/// What is wrong with a scenario, in the form that editors can jump to.
#[derive(Debug)]
struct Fault(String);

impl ScenarioFile {
    /// The built-in scenario with this key or title, or else the file at this path.
    pub fn find(name: Option<&Path>) -> Result<Self> {
        let name = name.unwrap_or(Path::new(BUILT_IN_SCENARIOS[0].key));
        let is_called = |other: &str| name.as_os_str().eq_ignore_ascii_case(other);
        let found =
            built_ins().enumerate().find(|(_, it)| is_called(it.key) || is_called(it.title));
        if let Some((index, built_in)) = found {
            return Ok(Self {
                path: built_in.key.into(),
                source: Source::BuiltIn(index),
                bytes: built_in.xml.into(),
            });
        }
        if matches!(name.try_exists(), Ok(false)) {
            bail!(
                "there is no file or built-in scenario called `{}`; the built-in ones are {}",
                name.display(),
                Vec::from_iter(built_ins().map(|built_in| built_in.key)).join(", ")
            );
        }
        Self::read(name)
    }

    /// The file at `path`.
    pub fn read(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MOST_BYTES_READ).read_to_end(&mut bytes))
            .map_err(|error| unreadable(path, error))?;
        Ok(Self { path: path.to_owned(), source: Source::Disk, bytes })
    }

    /// The puzzle of the school that has this `code`, if one has.
    pub fn of_school(code: WorldCode) -> Option<Self> {
        let bytes = westerlies::lesson_for(code)?.into();
        Some(Self { path: "puzzle".into(), source: Source::School, bytes })
    }

    /// Where it is on disk, unless it is built in.
    pub fn path(&self) -> Option<&Path> {
        (self.source == Source::Disk).then_some(&self.path)
    }

    /// Its contents.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Parses it. A fault starts with its file, line and column.
    pub fn parse(&self, purpose: Use) -> Result<Scenario> {
        Scenario::parse(&self.bytes, purpose).map_err(|error| self.fault(&error, ""))
    }

    /// The world that `scenario`, which was parsed from this file, gives for `seed`.
    pub fn generate(&self, scenario: &Scenario, seed: u32) -> Result<FullWorld> {
        FullWorld::generate(scenario, seed)
            .map_err(|error| self.fault_in_seed(&error, scenario.seed_for(seed)))
    }

    /// An error of generation, with this file's name and the seed.
    pub fn fault_in_seed(&self, error: &ScenarioError, seed: u32) -> anyhow::Error {
        self.fault(error, &format!(" (seed {seed})"))
    }

    /// What selects this scenario in the game.
    pub fn choice(&self) -> ScenarioChoice {
        match self.source {
            Source::BuiltIn(index) => ScenarioChoice::BuiltIn(index),
            Source::School | Source::Disk => ScenarioChoice::File(self.listed_name()),
        }
    }

    /// The file that the game's storage must hold for [`Self::choice`] to work.
    pub fn virtual_file(&self) -> Option<VirtualFile> {
        matches!(self.source, Source::School | Source::Disk)
            .then(|| VirtualFile { name: self.listed_name(), bytes: self.bytes.clone() })
    }

    /// A first launch of the game, and an autopilot that will choose the world of `seed` in it.
    pub fn launch_headless(&self, seed: u32) -> (Headless, Autopilot) {
        let mut headless = Headless::new(seed);
        let file = self.virtual_file().map(|file| (file.path(), file.bytes));
        headless.platform.storage.files.extend(file);
        (headless, Autopilot::with_scenario(self.choice()))
    }

    /// The file's own name, changed only as far as it must be for the game to list it.
    fn listed_name(&self) -> String {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let stem = stem.trim_start_matches('.');
        let stem = &stem[..stem.floor_char_boundary(MOST_STEM_BYTES)];
        format!("{}.xml", if stem.is_empty() { "scenario" } else { stem })
    }

    fn fault(&self, error: &ScenarioError, note: &str) -> anyhow::Error {
        let (path, line, column) = (self.path.display(), error.line, error.column);
        let advice =
            if error.is_about_size() { " Other sizes are for --terrain-only." } else { "" };
        fault(format!("{path}:{line}:{column}: {error}{advice}{note}"))
    }
}

impl VirtualFile {
    /// Its path within the data folder.
    pub fn path(&self) -> String {
        format!("{SCENARIO_FOLDER}/{}", self.name)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Fault {}

/// An error whose `words` start with the file or the folder at fault.
pub fn fault(words: String) -> anyhow::Error {
    Fault(words).into()
}

/// Says that the file or the folder at `path` cannot be read.
pub fn unreadable(path: &Path, cause: impl fmt::Display) -> anyhow::Error {
    fault(format!("{}: cannot be read: {cause}", path.display()))
}

/// The line that tells the user of any error. A scenario's fault starts with its place.
pub fn describe(error: &anyhow::Error) -> String {
    match error.downcast_ref::<Fault>() {
        Some(fault) => fault.to_string(),
        None => format!("error: {error:#}"),
    }
}

/// What a scenario must be fit for, given the `--terrain-only` flag.
pub fn purpose(terrain_only: bool) -> Use {
    if terrain_only { Use::TerrainOnly } else { Use::Flying }
}

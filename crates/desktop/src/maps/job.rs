//! Generates each seed's world in turn and hands it to the toolkit, with a progress bar.

use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use indicatif::ProgressBar;
use toolkit::Ring;
use toolkit::export::tmx;
use toolkit::map_pictures::{ContactSheet, FormingAnimation, FormingError, ring_picture};
use toolkit::picture::Picture;
use worldgen::{Layer, Scenario, Use};

use super::options::MapsOptions;
use crate::output::{self, Output, STANDARD_OUTPUT};
use crate::scenario::{self, ScenarioFile};
use crate::terminal;

/// The worlds that were asked for.
pub struct Job {
    file: ScenarioFile,
    scenario: Scenario,
    seeds: RangeInclusive<u32>,
    purpose: Use,
    winds: Option<Layer>,
}

impl Job {
    /// Reads `file`, for the seeds from `first_seed` on.
    pub fn new(options: &MapsOptions, file: ScenarioFile, first_seed: u32) -> Result<Self> {
        let purpose = scenario::purpose(options.terrain_only);
        Ok(Self {
            seeds: options.seeds_from(first_seed)?,
            scenario: file.parse(purpose)?,
            file,
            purpose,
            winds: options.winds.map(Layer::from),
        })
    }

    /// One world as its ring, or several as a contact sheet.
    pub fn picture(&self) -> Result<Picture> {
        let bar = self.progress_bar();
        let ring = |seed| {
            bar.inc(1);
            self.ring(seed)
        };
        let (first, count) = (ring(*self.seeds.start())?, self.count());
        if count == 1 {
            return Ok(ring_picture(&first, self.winds));
        }
        let mut sheet = ContactSheet::new(&first, count, self.winds).map_err(|error| {
            anyhow!(
                "a picture of {count} worlds would be too large; use a --count of at most {}, or \
                 --format json",
                error.most
            )
        })?;
        for seed in self.seeds.clone().skip(1) {
            sheet.add(&ring(seed)?);
        }
        Ok(sheet.finish())
    }

    /// Writes a GIF of every map forming.
    pub fn write_animation(&self, out: &Path) -> Result<()> {
        let mut animation =
            FormingAnimation::new(Output::create(out)?, &self.scenario, self.purpose, self.winds)?;
        for seed in self.progress_bar().wrap_iter(self.seeds.clone()) {
            animation.add(&self.ring(seed)?).map_err(|error| match error {
                FormingError::Scenario(error) => self.file.fault_in_seed(&error, seed),
                // `main` must see the `io::Error` itself to recognise a closed pipe.
                FormingError::Write(error) => error.into(),
                other => other.into(),
            })?;
        }
        animation.finish()?.finish()
    }

    /// Writes one world after another to the same place.
    pub fn write_each(
        &self,
        out: &Path,
        write: impl Fn(&Ring, &mut Output) -> io::Result<()>,
    ) -> Result<()> {
        let mut output = Output::create(out)?;
        // Worlds that scroll past on the terminal are their own sign of progress.
        let is_on_terminal = out == Path::new(STANDARD_OUTPUT) && io::stdout().is_terminal();
        let bar = match is_on_terminal {
            true => ProgressBar::hidden(),
            false => self.progress_bar(),
        };
        for seed in bar.wrap_iter(self.seeds.clone()) {
            write(&self.ring(seed)?, &mut output)?;
        }
        output.finish()
    }

    /// Writes a file for each world, and their one tileset.
    pub fn write_tiled_maps(&self, out: &Path) -> Result<()> {
        ensure!(
            out != Path::new(STANDARD_OUTPUT),
            "tmx needs a file for --out, because its tileset goes beside it"
        );
        let tileset = out.with_file_name(tmx::TILESET_FILE);
        output::ensure_distinct([out, &tileset], self.file.path())?;
        let bar = self.progress_bar();
        for seed in bar.wrap_iter(self.seeds.clone()) {
            let mut path = out.to_owned();
            if self.count() > 1 {
                let mut name = out.file_stem().unwrap_or_default().to_owned();
                name.push(format!("-{seed}.tmx"));
                path.set_file_name(name);
                output::ensure_distinct([path.as_path(), &tileset], self.file.path())?;
            }
            let mut output = Output::create(&path)?;
            tmx::write(&self.ring(seed)?, self.winds, &mut output)?;
            bar.suspend(|| output.finish())?;
        }
        Output::create(&tileset)?.finish_with_png(&tmx::tileset())
    }

    fn ring(&self, seed: u32) -> Result<Ring> {
        Ok(match self.purpose {
            Use::Flying => Ring::from_world(self.file.generate(&self.scenario, seed)?),
            Use::TerrainOnly => Ring::generate_terrain(&self.scenario, seed),
        })
    }

    fn count(&self) -> u32 {
        self.seeds.end() - self.seeds.start() + 1
    }

    fn progress_bar(&self) -> ProgressBar {
        terminal::progress_bar(self.count())
    }
}

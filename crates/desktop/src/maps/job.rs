//! Generates each seed's world in turn and hands it to the toolkit, with a progress bar.

use std::cell::OnceCell;
use std::fs;
use std::io::{self, IsTerminal, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use gfx::Font;
use indicatif::ProgressBar;
use rules::{FullWorld, Layer, Licence};
use toolkit::export::{tmx, xml};
use toolkit::map_pictures::{
    ContactSheet, FormingAnimation, FormingError, TerrainStyle, TooLarge, TooManyWorlds,
    ring_picture,
};
use toolkit::picture::Picture;
use toolkit::{LongWait, Ring};
use worldgen::{Review, Scenario, ScenarioError, Use};

use super::options::MapsOptions;
use crate::output::{self, Output, STANDARD_OUTPUT};
use crate::scenario::{self, ScenarioFile};
use crate::{check, flags, terminal};

/// The worlds that were asked for.
pub struct Job {
    file: ScenarioFile,
    scenario: Scenario,
    seeds: RangeInclusive<u32>,
    purpose: Use,
    winds: Option<Layer>,
    style: TerrainStyle,
    licence: Licence,
    /// The first seed whose terrain had too few sites for its towns, and why.
    shortfall: OnceCell<(u32, ScenarioError)>,
}

impl Job {
    /// Reads `file`, for the seeds from `first_seed` on.
    pub fn new(options: &MapsOptions, file: ScenarioFile, first_seed: u32) -> Result<Self> {
        let purpose = scenario::purpose(options.terrain_only);
        let (seeds, scenario) = (options.seeds_from(first_seed)?, file.parse(purpose)?);
        flags::check_licence(options.licence.is_some(), scenario.rules())?;
        Ok(Self {
            seeds,
            scenario,
            licence: options.licence.unwrap_or(Licence::FIRST),
            file,
            purpose,
            winds: options.winds.map(Layer::from),
            style: options.style(),
            shortfall: OnceCell::new(),
        })
    }

    /// The seed of the first world.
    pub fn first_seed(&self) -> u32 {
        *self.different_seeds().start()
    }

    /// One world as its ring, or several as a contact sheet.
    pub fn picture(&self) -> Result<Picture> {
        let bar = self.progress_bar();
        let ring = |seed| {
            bar.inc(1);
            self.ring(seed)
        };
        let (first, count) = (ring(self.first_seed())?, self.count());
        if self.different_seeds().nth(1).is_none() {
            return ring_picture(&first, self.winds, self.style).map_err(too_large);
        }
        let too_many = |TooManyWorlds { most }| {
            let advice = match (most, self.style.scale) {
                (0, _) => "a smaller --scale".to_owned(),
                (_, Some(_)) => format!("a --count of at most {most}, or a smaller --scale"),
                (_, None) => format!("a --count of at most {most}, or --format json"),
            };
            anyhow!("a picture of {count} worlds would be too large; use {advice}")
        };
        let mut sheet =
            ContactSheet::new(&first, count, self.winds, self.style).map_err(too_many)?;
        for seed in self.seeds.clone().skip(1) {
            sheet.add(&ring(seed)?).map_err(too_many)?;
        }
        Ok(sheet.finish())
    }

    /// Writes a GIF of every map forming.
    pub fn write_animation(&self, out: &Path) -> Result<()> {
        let explain = |error, seed| match error {
            FormingError::Scenario(error) => self.file.fault_in_seed(&error, seed),
            FormingError::TooLarge(error) => too_large(error),
            // `main` must see the `io::Error` itself to recognise a closed pipe.
            FormingError::Write(error) => error.into(),
        };
        let output = Output::create(out)?;
        let mut animation =
            FormingAnimation::new(output, &self.scenario, self.purpose, self.winds, self.style)
                .map_err(|error| explain(error, self.first_seed()))?;
        for seed in self.progress_bar().wrap_iter(self.different_seeds()) {
            animation.add(&self.ring(seed)?).map_err(|error| explain(error, seed))?;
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

    /// Writes a file for each world, and the pictures of their tilesets.
    pub fn write_tiled_maps(&self, out: &Path) -> Result<()> {
        ensure!(
            out != Path::new(STANDARD_OUTPUT),
            "tmx needs a file for --out, because its tileset goes beside it"
        );
        let tilesets = tmx::Tileset::all(self.scenario.own_tiles());
        let pictures = Vec::from_iter(tilesets.iter().map(|it| out.with_file_name(it.file_name())));
        let paths = [out].into_iter().chain(pictures.iter().map(PathBuf::as_path));
        output::ensure_distinct(paths, self.file.path())?;
        self.write_files(out, "tmx", &pictures, |ring, output| {
            tmx::write(ring, self.winds, output)
        })?;
        for (tileset, path) in tilesets.iter().zip(&pictures) {
            let mut png = Vec::new();
            tileset.picture().write_png(&mut png)?;
            if path.is_file() && !fs::read(path).is_ok_and(|there| there == png) {
                let path = path.display();
                terminal::say(format!(
                    "Kept {path}, which differs. Remove it to get the game's tiles."
                ));
                continue;
            }
            let mut output = Output::create(path)?;
            output.write_all(&png)?;
            output.finish()?;
        }
        Ok(())
    }

    /// Prints what `check` would warn of in these worlds, unless the scenario is built in.
    pub fn say_warnings(&self) {
        let Some(path) = self.file.path() else { return };
        let (scenario, seeds) = (&self.scenario, self.seeds.clone());
        match self.purpose {
            Use::Flying => {
                let review = Review::of_seeds(scenario, Font::has_glyph, seeds.clone());
                check::say_warnings(
                    path,
                    &review,
                    LongWait::among(scenario, self.file.bytes(), seeds),
                );
            }
            Use::TerrainOnly => {
                check::say_warnings(path, &Review::of_text(scenario, Font::has_glyph), None);
                if let Some((seed, cause @ ScenarioError { line, column, .. })) =
                    self.shortfall.get()
                {
                    let path = path.display();
                    terminal::say(format!(
                        "{path}:{line}:{column}: warning: {cause} (seed {seed})"
                    ));
                }
            }
        }
    }

    /// Writes a scenario of drawings for each world.
    pub fn write_scenarios(&self, out: &Path) -> Result<()> {
        ensure!(
            self.count() == 1 || out != Path::new(STANDARD_OUTPUT),
            "a scenario holds one world, so xml with --count needs a file or folder for --out"
        );
        self.write_files(out, "xml", &[], xml::write)
    }

    /// Writes one world to `out`, or several to files whose names add the seed to it. None of them
    /// may be a file `beside`.
    fn write_files(
        &self,
        out: &Path,
        extension: &str,
        beside: &[PathBuf],
        write: impl Fn(&Ring, &mut Output) -> io::Result<()>,
    ) -> Result<()> {
        let bar = self.progress_bar();
        for seed in bar.wrap_iter(self.different_seeds()) {
            let mut path = out.to_owned();
            if self.count() > 1 {
                let mut name = out.file_stem().unwrap_or_default().to_owned();
                name.push(format!("-{seed}.{extension}"));
                path.set_file_name(name);
                let paths = [&path].into_iter().chain(beside).map(PathBuf::as_path);
                output::ensure_distinct(paths, self.file.path())?;
            }
            let mut output = Output::create(&path)?;
            write(&self.ring(seed)?, &mut output)?;
            bar.suspend(|| output.finish())?;
        }
        Ok(())
    }

    fn ring(&self, seed: u32) -> Result<Ring> {
        let ring = match self.purpose {
            Use::Flying => Ring::from_world(FullWorld {
                licence: self.licence,
                ..self.file.generate(&self.scenario, seed)?
            }),
            Use::TerrainOnly => Ring::generate_terrain(&self.scenario, seed),
        };
        if let Some(cause) = ring.shortfall() {
            self.shortfall.get_or_init(|| (self.scenario.seed_for(seed), cause.clone()));
        }
        Ok(ring.with_headings(&self.scenario))
    }

    /// The seeds that were asked for, or only its own if the scenario has one.
    fn different_seeds(&self) -> RangeInclusive<u32> {
        self.scenario.seed().map_or(self.seeds.clone(), |only| only..=only)
    }

    fn count(&self) -> u32 {
        self.seeds.end() - self.seeds.start() + 1
    }

    fn progress_bar(&self) -> ProgressBar {
        terminal::progress_bar(self.count())
    }
}

fn too_large(error: TooLarge) -> anyhow::Error {
    anyhow!("{error}; use a smaller --scale")
}

//! `westerlies maps`: generates worlds and writes them in one of five formats.

mod atlas;
mod field;
mod forming;
mod game_art;
mod json;
mod name_tags;
mod options;
mod ring;
mod sheet;
mod text;
mod tmx;
mod watch;

use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use worldgen::{Layer, Scenario, World};

use self::options::Format;
pub use self::options::MapsOptions;
use self::ring::Ring;
use crate::output::{self, Output, STANDARD_OUTPUT};
use crate::picture::Picture;
use crate::scenario::{self, ScenarioFile};
use crate::terminal;

/// The worlds that were asked for.
struct Job {
    file: ScenarioFile,
    scenario: Scenario,
    seeds: RangeInclusive<u32>,
    terrain_only: bool,
    winds: Option<Layer>,
}

/// Does what the options say.
pub fn run(options: &MapsOptions) -> Result<()> {
    let format = options.format()?;
    let out = options.destination(format);
    let file = ScenarioFile::find(options.scenario.as_deref())?;
    output::ensure_distinct([out.as_path()], file.path())?;
    ensure!(
        format != Format::Json || options.winds.is_none(),
        "--winds does not combine with json, which always holds all three layers"
    );
    if options.watch {
        ensure!(format == Format::Png, "--watch draws only the png format");
        let path = (file.path()).context("--watch needs a file, not a built-in scenario")?;
        options.seeds_from(options.seed)?;
        return watch::run(options, path, options.out.is_some().then_some(&out));
    }

    let job = Job::new(options, file, options.seed)?;
    match format {
        Format::Png => {
            let output = Output::create(&out)?;
            job.picture()?.save(output)
        }
        Format::Gif => forming::write(&job, Output::create(&out)?),
        Format::Text if job.terrain_only || job.winds.is_some() => {
            job.stream(&out, |seed, to| Ok(text::write_maps(&job.ring(seed)?, job.winds, to)?))
        }
        Format::Text => job.stream(&out, |seed, to| Ok(text::write_world(&job.world(seed)?, to)?)),
        Format::Json => job.stream(&out, |seed, to| Ok(json::write(&job.ring(seed)?, to)?)),
        Format::Tmx => job.write_tiled_maps(&out),
    }
}

/// The picture of one world's ring, with its names.
pub fn ring_picture(world: &World) -> Picture {
    sheet::ring_picture(&Ring::of_world(world), None)
}

impl Job {
    fn new(options: &MapsOptions, file: ScenarioFile, first_seed: u32) -> Result<Self> {
        Ok(Self {
            seeds: options.seeds_from(first_seed)?,
            scenario: file.parse(scenario::purpose(options.terrain_only))?,
            file,
            terrain_only: options.terrain_only,
            winds: options.winds.map(Layer::from),
        })
    }

    fn ring(&self, seed: u32) -> Result<Ring> {
        if self.terrain_only {
            return Ok(Ring::of_terrain(&self.scenario, seed));
        }
        Ok(Ring::of_world(&self.world(seed)?))
    }

    fn world(&self, seed: u32) -> Result<World> {
        self.file.generate(&self.scenario, seed)
    }

    fn progress_bar(&self) -> ProgressBar {
        terminal::progress_bar(self.seeds.end() - self.seeds.start() + 1)
    }

    fn picture(&self) -> Result<Picture> {
        let bar = self.progress_bar();
        sheet::picture(self.seeds.clone(), self.winds, |seed| {
            bar.inc(1);
            self.ring(seed)
        })
    }

    /// Writes one world after another to the same place.
    fn stream(&self, out: &Path, write: impl Fn(u32, &mut Output) -> Result<()>) -> Result<()> {
        let mut output = Output::create(out)?;
        // Worlds that scroll past on the terminal are their own sign of progress.
        let is_on_terminal = out == Path::new(STANDARD_OUTPUT) && io::stdout().is_terminal();
        let bar = match is_on_terminal {
            true => ProgressBar::hidden(),
            false => self.progress_bar(),
        };
        for seed in bar.wrap_iter(self.seeds.clone()) {
            write(seed, &mut output)?;
        }
        output.finish()
    }

    /// Writes a file for each world, and their one tileset.
    fn write_tiled_maps(&self, out: &Path) -> Result<()> {
        ensure!(
            out != Path::new(STANDARD_OUTPUT),
            "tmx needs a file for --out, because its tileset goes beside it"
        );
        let tileset = out.with_file_name(tmx::TILESET_FILE);
        output::ensure_distinct([out, &tileset], self.file.path())?;
        let bar = self.progress_bar();
        for seed in bar.wrap_iter(self.seeds.clone()) {
            let mut path = out.to_owned();
            if self.seeds.start() != self.seeds.end() {
                let mut name = out.file_stem().unwrap_or_default().to_owned();
                name.push(format!("-{seed}.tmx"));
                path.set_file_name(name);
            }
            let mut output = Output::create(&path)?;
            tmx::write(&self.ring(seed)?, self.winds, &mut output)?;
            bar.suspend(|| output.finish())?;
        }
        tmx::tileset().save(Output::create(&tileset)?)
    }
}

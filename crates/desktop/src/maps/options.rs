//! The flags of `westerlies maps`, and the seeds, format and destination that they imply.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf, is_separator};

use anyhow::{Context, Result, bail};
use clap::{Args, ValueEnum};
use rules::{Layer, Licence};
use toolkit::map_pictures::TerrainStyle;
use westerlies::world_code::WorldCode;

use crate::flags::{CODE_HELP, LICENCE_HELP, SCENARIO_HELP, parse_count, parse_licence};
use crate::output::{DEFAULT_FOLDER, STANDARD_OUTPUT};

#[derive(Args)]
#[command(after_help = "\
Examples:
  westerlies maps --seed 7 --out ring.png
  westerlies maps --count 12 --out sheet.png
  westerlies maps --winds mid --out gyres.png
  westerlies maps --out forming.gif
  westerlies maps --scenario short-hop --seed 7 --out mine.xml
  westerlies maps --count 1000 --format json > worlds.jsonl
  westerlies maps --scenario continent.xml --terrain-only --watch
  westerlies maps --scenario board.xml --terrain-only --grid --scale 40")]
#[command(allow_negative_numbers = true)]
pub struct MapsOptions {
    #[arg(long, value_name = "S", help = SCENARIO_HELP)]
    pub scenario: Option<PathBuf>,
    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    #[arg(long, conflicts_with = "seed", help = CODE_HELP)]
    pub code: Option<WorldCode>,
    /// How many seeds to generate, counting up from the first
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = parse_count)]
    pub count: u32,
    #[arg(long, value_name = "N", value_parser = parse_licence, help = LICENCE_HELP)]
    #[arg(conflicts_with = "terrain_only")]
    pub licence: Option<Licence>,
    /// Stop after the recipe: any size up to 512x512, with no sea border or towns required, and no
    /// winds or weather
    #[arg(long)]
    pub terrain_only: bool,
    /// Pixels to a tile, in a png or gif of terrain [default: what suits the page]
    #[arg(long, value_name = "N", value_parser = parse_scale, requires = "terrain_only")]
    scale: Option<NonZeroUsize>,
    /// Draw terrain as a board to count by: square tiles, lines between them, and their numbers
    #[arg(long, requires = "terrain_only")]
    grid: bool,
    /// What to write [default: the extension of --out, or else png]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Show one layer's winds
    #[arg(long, value_name = "LAYER", ignore_case = true)]
    #[arg(conflicts_with = "terrain_only")]
    pub winds: Option<LayerName>,
    /// Show the picture in a window, and redraw it whenever the scenario file is saved
    #[arg(long, requires = "scenario")]
    pub watch: bool,
    /// A file, a folder, or - for standard output [default: - for text, json and xml, or else dist/]
    #[arg(long, value_name = "PATH")]
    pub out: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Png,
    Gif,
    Text,
    Json,
    Tmx,
    Xml,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LayerName {
    Low,
    Mid,
    High,
}

impl MapsOptions {
    /// The seed of `--code`, or else `--seed`.
    pub fn first_seed(&self) -> u32 {
        self.code.map_or(self.seed, WorldCode::seed)
    }

    /// The `--count` seeds that start at `first`.
    pub fn seeds_from(&self, first: u32) -> Result<RangeInclusive<u32>> {
        let count = self.count;
        let last = first.checked_add(count - 1).with_context(|| {
            let most = u32::MAX;
            format!("--seed {first} with --count {count} runs past the last seed, {most}")
        })?;
        Ok(first..=last)
    }

    /// How `--scale` and `--grid` ask for terrain to be drawn.
    pub fn style(&self) -> TerrainStyle {
        TerrainStyle { scale: self.scale, has_grid: self.grid }
    }

    /// The format that was named, or else the one that `--out` implies.
    pub fn format(&self) -> Result<Format> {
        if let Some(format) = self.format {
            return Ok(format);
        }
        let Some(out) = self.out.as_deref().filter(|out| !is_folder(out)) else {
            return Ok(Format::Png);
        };
        let extension = out.extension().unwrap_or_default().to_string_lossy();
        Ok(match extension.to_lowercase().as_str() {
            "png" => Format::Png,
            "gif" => Format::Gif,
            "txt" | "text" => Format::Text,
            "json" | "jsonl" => Format::Json,
            "tmx" => Format::Tmx,
            "xml" => Format::Xml,
            _ => bail!(
                "the name `{}` implies no format; add --format png, gif, text, json, tmx or xml",
                out.display()
            ),
        })
    }

    /// The file to write, or `-` for standard output.
    pub fn destination(&self, format: Format) -> PathBuf {
        let name = match format {
            Format::Png => "maps.png",
            Format::Gif => "maps.gif",
            Format::Text => "maps.txt",
            Format::Json => "maps.jsonl",
            Format::Tmx => "maps.tmx",
            Format::Xml => "maps.xml",
        };
        match (&self.out, format) {
            (Some(folder), _) if is_folder(folder) => folder.join(name),
            (Some(file), _) => file.clone(),
            (None, Format::Text | Format::Json | Format::Xml) => STANDARD_OUTPUT.into(),
            (None, _) => Path::new(DEFAULT_FOLDER).join(name),
        }
    }
}

impl From<LayerName> for Layer {
    fn from(name: LayerName) -> Self {
        Self::ALL[name as usize]
    }
}

fn parse_scale(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "expected a whole number of pixels to a tile, from 1 up")
}

fn is_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(is_separator)
}

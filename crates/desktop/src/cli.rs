//! The command line. The comments on these types are the text of `--help`.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use worldgen::Layer;

use crate::{play, terminal};

const SCENARIO_HELP: &str =
    "A scenario file, or eighty-days (the default), short-hop or grand-tour";
/// The typeface's licence asks for its notice in every copy of the program.
const VERSION_AND_NOTICE: &str =
    concat!(env!("CARGO_PKG_VERSION"), "\n\n", include_str!("../../../NOTICE.txt"))
        .trim_ascii_end();

/// Fly a mail balloon east round a generated world, or make maps for it.
///
/// With no command, plays in a window. With no display, the autopilot flies a voyage and leaves
/// dist/voyage.gif and dist/ring.png.
#[derive(Parser)]
#[command(name = "westerlies", version, args_conflicts_with_subcommands = true)]
#[command(long_version = VERSION_AND_NOTICE, after_help = guide())]
pub struct CommandLine {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayOptions,
}

#[derive(Subcommand)]
pub enum Command {
    /// Generate worlds as pictures, text, JSON or Tiled maps
    Maps(MapsOptions),
    /// Report the faults in scenario files
    Check(CheckOptions),
    /// Fly par by autopilot, from first launch to the result screen
    Fly(FlyOptions),
    /// Measure how hard a scenario is, by flying bots round it
    Bots(BotsOptions),
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct PlayOptions {
    #[arg(long, value_name = "S", help = SCENARIO_HELP)]
    pub scenario: Option<PathBuf>,
    /// The seed of the first new voyage [default: the clock]
    #[arg(long, value_name = "N")]
    pub seed: Option<u32>,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  westerlies maps --seed 7 --out ring.png
  westerlies maps --count 12 --out sheet.png
  westerlies maps --winds mid --out gyres.png
  westerlies maps --out forming.gif
  westerlies maps --count 1000 --format json > worlds.jsonl
  westerlies maps --scenario continent.xml --terrain-only --watch")]
#[command(allow_negative_numbers = true)]
pub struct MapsOptions {
    #[arg(long, value_name = "S", help = SCENARIO_HELP)]
    pub scenario: Option<PathBuf>,
    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u32,
    /// How many seeds to generate, counting up from the first
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = count)]
    pub count: u32,
    /// Stop after the recipe: any size up to 512x512, with no sea border, towns or winds required
    #[arg(long)]
    pub terrain_only: bool,
    /// What to write [default: the extension of --out, or else png]
    #[arg(long, ignore_case = true)]
    pub format: Option<Format>,
    /// Show one layer's winds
    #[arg(long, value_name = "LAYER", ignore_case = true)]
    #[arg(conflicts_with = "terrain_only")]
    pub winds: Option<LayerName>,
    /// Show the picture in a window, and redraw it whenever the scenario file is saved
    #[arg(long, requires = "scenario")]
    pub watch: bool,
    /// A file, a folder, or - for standard output [default: - for text and json, or else dist/]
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
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LayerName {
    Low,
    Mid,
    High,
}

#[derive(Args)]
#[command(after_help = "\
A fault is printed as file:line:column: message, and the exit status is 1.

Example:
  westerlies check scenarios/*.xml")]
pub struct CheckOptions {
    /// Apply the looser limits of `maps --terrain-only`
    #[arg(long)]
    pub terrain_only: bool,
    /// The scenario files
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  westerlies fly --seed 7 --inputs voyage.txt --last-frame result.png
  westerlies fly --gif clip.gif --gif-start 10 --gif-length 20 --gif-scale 2")]
#[command(allow_negative_numbers = true)]
pub struct FlyOptions {
    #[arg(long, value_name = "S", help = SCENARIO_HELP)]
    pub scenario: Option<PathBuf>,
    /// The world's seed, which is also the time on the clock
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u32,
    /// Write every frame's input as a recording
    #[arg(long, value_name = "FILE")]
    pub inputs: Option<PathBuf>,
    /// Write the last screen, 400x240 in black and white
    #[arg(long, value_name = "PNG")]
    pub last_frame: Option<PathBuf>,
    /// Write the voyage as an animation
    #[arg(long, value_name = "FILE")]
    pub gif: Option<PathBuf>,
    /// Start the animation this long after launch
    #[arg(long, value_name = "SECONDS", default_value_t = 0, requires = "gif")]
    pub gif_start: u32,
    /// End the animation after this long [default: at the result screen]
    #[arg(long, value_name = "SECONDS", requires = "gif", value_parser = count)]
    pub gif_length: Option<u32>,
    /// Enlarge the animation, from 1 to 8 times
    #[arg(long, value_name = "TIMES", default_value_t = 1, requires = "gif")]
    #[arg(value_parser = value_parser!(u8).range(1..=8))]
    pub gif_scale: u8,
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  westerlies bots
  westerlies bots --scenario my-world.xml --count 100")]
#[command(allow_negative_numbers = true)]
pub struct BotsOptions {
    #[arg(long, value_name = "S", help = SCENARIO_HELP)]
    pub scenario: Option<PathBuf>,
    /// How many worlds to fly, from seed 1 up
    #[arg(long, value_name = "K", default_value_t = 1000, value_parser = count)]
    pub count: u32,
}

impl From<LayerName> for Layer {
    fn from(name: LayerName) -> Self {
        Self::ALL[name as usize]
    }
}

/// The end of the main help. It names the data folder, since that is where scenarios go.
fn guide() -> String {
    let folder = match play::users_folder() {
        Ok(folder) => terminal::printable(folder.display()),
        Err(_) => "none".to_owned(),
    };
    format!(
        "\
Keys:
  Up, Down or wheel  Height          X      A: confirm; hold to hurry
  Right              Hold to hurry   Z      B: go back; hold for the wind chart
  Esc                Menu

Examples:
  westerlies
  westerlies --scenario short-hop --seed 7
  westerlies maps --scenario my-world.xml --watch
  westerlies check my-world.xml
  westerlies fly --gif voyage.gif

Environment:
  WESTERLIES_DATA               The folder for saves and scenarios [now: {folder}]
  WESTERLIES_REDUCE_FLASHING=1  The Playdate's Reduce Flashing setting"
    )
}

/// Reads a number of things, of which there must be some.
fn count(text: &str) -> Result<u32, String> {
    (text.parse().ok().filter(|&count| count > 0))
        .ok_or_else(|| format!("it must be a whole number from 1 to {}", u32::MAX))
}

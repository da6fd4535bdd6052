//! The command line, assembled from each command's options.
//!
//! The doc comments on these types, and on the options, are the text of `--help`.

use clap::{Parser, Subcommand};

use crate::bots::BotsOptions;
use crate::bundle::BundleOptions;
use crate::check::CheckOptions;
use crate::fly::FlyOptions;
use crate::import::ImportOptions;
use crate::maps::MapsOptions;
use crate::play::{self, PlayOptions};
use crate::replay::ReplayOptions;

/// The typefaces' licences ask for their notices in every copy of the program.
const VERSION_AND_NOTICE: &str =
    concat!(env!("CARGO_PKG_VERSION"), "\n\n", include_str!("../../../NOTICE.txt"))
        .trim_ascii_end();

/// Fly a mail balloon east round a generated world, or make maps for it.
///
/// With no command, plays in a window. With no display, the autopilot flies a voyage and leaves
/// dist/voyage.gif and dist/ring.png.
#[derive(Parser)]
#[command(name = "westerlies", version, args_conflicts_with_subcommands = true)]
#[command(long_version = VERSION_AND_NOTICE, after_help = help_footer())]
pub struct CommandLine {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayOptions,
}

#[derive(Subcommand)]
pub enum Command {
    /// Generate worlds as pictures, text, JSON, Tiled maps or scenarios
    Maps(MapsOptions),
    /// Turn a map that was edited in Tiled into a scenario
    Import(ImportOptions),
    /// Report the faults in scenario files, or in a folder of them
    Check(CheckOptions),
    /// Make a Playdate game of your own from a folder of scenarios
    Bundle(BundleOptions),
    /// Fly par by autopilot, from first launch to the result screen
    Fly(FlyOptions),
    /// Fly a flight again from its file, line or link, and print its result
    Replay(ReplayOptions),
    /// Measure how hard a scenario is, by flying bots round it
    Bots(BotsOptions),
}

/// The end of the main help. It names the data folder, since that is where scenarios go.
fn help_footer() -> String {
    let folder = match play::users_folder() {
        Ok(folder) => toolkit::printable(folder.display()),
        Err(_) => "none".to_owned(),
    };
    format!(
        "\
Keys:
  Up, Down or wheel  Height          X      A: confirm; hold to hurry
  Right              Hold to hurry   Z      B: go back; the wind chart
  Left               Drop a packet   Esc    Menu
  In a round, Right uses a fitting, and Left opens a town's workshop.
  In a puzzle, Right steps, Left undoes, and X opens its menu.

Examples:
  westerlies
  westerlies --scenario expedition --seed 7
  westerlies --race friend.flight
  westerlies maps --scenario my-world.xml --watch
  westerlies check my-world.xml
  westerlies fly --gif voyage.gif

Environment:
  WESTERLIES_DATA               The folder for saves and scenarios [now: {folder}]
  WESTERLIES_REDUCE_FLASHING=1  The Playdate's Reduce Flashing setting"
    )
}

//! `westerlies bundle`: makes a Playdate game of one's own from a pack.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::Args;
use gfx::Font;
use toolkit::LongWait;
use toolkit::bundle::{self, BundleError, PackFile};

use crate::output::{self, Output, STANDARD_OUTPUT};
use crate::scenario::{self, ScenarioFile};
use crate::{check, input, pack, play, terminal};

const ENDING: &str = ".pdx.zip";

#[derive(Args)]
#[command(after_help = "\
The game has its own name, card and saves, and opens on the pack. A pack with a fault is refused,
as `check` would report it. Bundle under the same name again to update a game and keep its saves.

Example:
  westerlies bundle odyssey --game Westerlies.pdx.zip --out \"The Odyssey.pdx.zip\"")]
pub struct BundleOptions {
    /// The pack: a folder of scenarios, which are played in the order of their names
    folder: PathBuf,
    /// Westerlies.pdx.zip, from a release or from `cargo xtask build`
    #[arg(long, value_name = "ZIP")]
    game: PathBuf,
    /// The zip to write, whose name is the game's [default: the folder's name, with .pdx.zip]
    #[arg(long, value_name = "NAME.pdx.zip")]
    out: Option<PathBuf>,
}

/// Writes the game, unless anything is wrong.
pub fn run(options: &BundleOptions) -> Result<()> {
    let BundleOptions { folder, game, out } = options;
    let read = |member: pack::Member| {
        Ok(PackFile { name: member.name, bytes: ScenarioFile::read(&member.path)?.bytes().into() })
    };
    let files = pack::members(folder)?.into_iter().map(read).collect::<Result<Vec<_>>>()?;
    let out = out.clone().unwrap_or_else(|| (pack::name(folder) + ENDING).into());
    let name = if out == Path::new(STANDARD_OUTPUT) { pack::name(folder) } else { name_of(&out)? };
    output::ensure_distinct([out.as_path()], Some(game))?;
    let game_zip =
        input::read(game).with_context(|| format!("{}: cannot be read", game.display()))?;

    let now = play::now().seconds;
    let zip = bundle::write_reviewed(&name, &files, &game_zip, now, |file, scenario, review| {
        let wait = LongWait::find(scenario, &file.bytes);
        check::say_warnings(&folder.join(&file.name), review, wait);
    });
    let zip = zip.map_err(|error| match error {
        BundleError::Fault { file, error, seed } => {
            let file = folder.join(file).display().to_string();
            scenario::fault(BundleError::Fault { file, error, seed }.to_string())
        }
        _ if error.is_about_the_zip() => anyhow!("{}: {error}", game.display()),
        _ => error.into(),
    })?;
    // An accent that macOS keeps apart from its letter takes no room, and is put back on it.
    let is_lacking = |it: char| !Font::has_glyph(it) && Font::Body.width(&it.to_string()) > 0;
    if let Some(letter) = name.chars().find(|&letter| is_lacking(letter)) {
        terminal::say(format_args!(
            "warning: the game's typeface has no `{letter}`, so the card cannot show it as it is"
        ));
    }
    let mut output = Output::create(&out)?;
    output.write_all(&zip)?;
    output.finish()
}

/// The name of the game that is written to `out`.
fn name_of(out: &Path) -> Result<String> {
    let file = out.file_name().unwrap_or_default().to_string_lossy();
    let parts = file.split_at_checked(file.len().saturating_sub(ENDING.len()));
    let (name, _) =
        parts.filter(|(_, end)| end.eq_ignore_ascii_case(ENDING)).with_context(|| {
            format!("--out must be the game's name and then {ENDING}, not `{}`", out.display())
        })?;
    Ok(name.into())
}

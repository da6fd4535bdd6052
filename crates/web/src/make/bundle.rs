//! A pack as a Playdate game of its own.

use serde::Serialize;
use toolkit::bundle::{self, BundleError, PackFile};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::world::Problem;
use crate::data::{NamedFile, playdate_seconds};

/// The new game's zip, or the fault in one of the pack's files that kept it from being made.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Bundled {
    Game(NamedFile),
    Fault { file: String, problem: Problem },
}

/// Makes the game called `name` from a pack's `files` and the zip of the `game` itself.
#[wasm_bindgen(js_name = makeGame)]
pub fn make_game(
    name: &str,
    files: Vec<Ts<NamedFile>>,
    game: Ts<NamedFile>,
    unix_seconds: f64,
) -> Result<Ts<Bundled>, JsError> {
    let file =
        |it: &Ts<NamedFile>| it.to_rust().map(|it| PackFile { name: it.name, bytes: it.bytes });
    let (files, game) = (files.iter().map(file).collect::<Result<Vec<_>, _>>()?, game.to_rust()?);
    let bundled = match bundle::write(name, &files, &game.bytes, playdate_seconds(unix_seconds)) {
        Ok(bytes) => Bundled::Game(NamedFile { name: format!("{name}.pdx.zip"), bytes }),
        Err(BundleError::Fault { file, error, seed }) => {
            let in_seed = seed.map(|seed| Problem::in_seed(&error, seed));
            Bundled::Fault { file, problem: in_seed.unwrap_or_else(|| (*error).into()) }
        }
        Err(error) if error.is_about_the_zip() => {
            return Err(JsError::new(&format!("{} will not do: {error}.", game.name)));
        }
        Err(error) => return Err(JsError::new(&format!("No game was made: {error}."))),
    };
    Ok(bundled.into_ts()?)
}

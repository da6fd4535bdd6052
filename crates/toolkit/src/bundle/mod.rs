//! Makes a Playdate game of one's own from a pack and the game's zip.

mod card;
mod error;
mod game_zip;
mod title;

use gfx::Font;
use westerlies::pack::{self, MOST_BUNDLED};
use worldgen::{Review, Scenario, Use};

pub use error::BundleError;
use game_zip::Game;
use title::Title;

use crate::printable::is_unprintable;

/// The launcher's pictures of Westerlies' own card, for which it falls back on the plain one.
const OTHER_CARDS: [&str; 3] = ["card-highlighted/", "card-pressed.", "launchImages/"];

/// One scenario of a pack.
#[derive(Clone, Debug)]
pub struct PackFile {
    /// Its path within the pack, with `/` after each folder.
    pub name: String,
    /// Its contents.
    pub bytes: Vec<u8>,
}

/// The zip of a game called `name`, which has saves of its own and opens on `files`.
///
/// `game_zip` holds Westerlies, or a game that was made from it here. The time becomes the build
/// number, since a Playdate installs a game again only if that has risen.
pub fn write(
    name: &str,
    files: &[PackFile],
    game_zip: &[u8],
    seconds_since_2000: u32,
) -> Result<Vec<u8>, BundleError> {
    write_reviewed(name, files, game_zip, seconds_since_2000, |_, _, _| {})
}

/// As [`write()`], and shows each sound file with its review to `on_review`, for its warnings.
pub fn write_reviewed(
    name: &str,
    files: &[PackFile],
    game_zip: &[u8],
    seconds_since_2000: u32,
    mut on_review: impl FnMut(&PackFile, &Scenario, &Review),
) -> Result<Vec<u8>, BundleError> {
    // What can fail at once comes before the slow part.
    let title = Title::new(name)?;
    match files.len() {
        0 => return Err(BundleError::EmptyPack),
        count if count > MOST_BUNDLED => return Err(BundleError::TooManyFiles(count)),
        _ => {}
    }
    let mut game = Game::unzip(game_zip)?;

    let mut files = Vec::from_iter(files);
    files.sort_by(|one, other| pack::order(&one.name, &other.name));
    let authors = files.iter().map(|file| review(file, &mut on_review));
    let author = authors.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().next();

    let card = card::draw(title.name(), author.as_deref()).ok_or(BundleError::CrowdedCard)?;
    let launcher = format!("{}/", game.launcher_folder);
    game.files.retain(|path, _| {
        let picture = path.strip_prefix(&launcher).unwrap_or_default();
        !path.starts_with("pack/") && !OTHER_CARDS.iter().any(|card| picture.starts_with(card))
    });
    game.files.insert(format!("{launcher}card.pdi"), card::encode(&card)?);

    let scenarios = Vec::from_iter(files.iter().map(|file| (&*file.name, &*file.bytes)));
    game.files.extend(pack::bundled_files(title.name(), &scenarios));

    let description = match files.len() {
        1 => "A game made with Westerlies".to_owned(),
        count => format!("A game in {count} episodes, made with Westerlies"),
    };
    let time = seconds_since_2000.to_string();
    game.set_info(&[
        ("name", title.name()),
        ("author", author.as_deref().unwrap_or("Anonymous")),
        ("description", &description),
        ("bundleID", &title.bundle_id()),
        ("buildNumber", &time),
        ("buildtime", &time),
    ]);
    Ok(pdx::zip(&title.folder(), &game.files)?)
}

/// Finds any fault in `file` or in its worlds, and returns its author as one line.
fn review(
    file: &PackFile,
    on_review: &mut impl FnMut(&PackFile, &Scenario, &Review),
) -> Result<Option<String>, BundleError> {
    let fault =
        |error, seed| BundleError::Fault { file: file.name.clone(), error: Box::new(error), seed };
    let scenario = Scenario::parse(&file.bytes, Use::Flying).map_err(|it| fault(it, None))?;
    let review = Review::of_worlds(&scenario, Font::has_glyph);
    if let Some((seed, error)) = review.failure() {
        return Err(fault(error.clone(), Some(seed)));
    }
    on_review(file, &scenario, &review);
    let author =
        title::single_spaced(&scenario.author().unwrap_or("").replace(is_unprintable, " "));
    Ok(Some(author).filter(|author| !author.is_empty()))
}

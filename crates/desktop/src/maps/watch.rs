//! `westerlies maps --watch`: a window that follows a scenario file as it is edited.

use std::mem;
use std::path::Path;

use anyhow::{Context, Result};
use gfx::Font;
use toolkit::map_pictures::PAPER;
use toolkit::picture::{Colour, Picture};
use westerlies::FRAME_RATE;

use super::job::Job;
use super::options::MapsOptions;
use crate::output::Output;
use crate::scenario::{self, ScenarioFile};
use crate::terminal;
use crate::window::{Display, Key, Window};

const FRAMES_BETWEEN_POLLS: u32 = FRAME_RATE / 6;
const LARGEST_WINDOW: (usize, usize) = (1400, 900);
const SMALLEST_WINDOW: (usize, usize) = (680, 400);
const BANNER_COLOUR: Colour = Colour::from_rgb(0xa8_2318);
const BANNER_MARGIN: usize = 12;
const BANNER_LINE_HEIGHT: usize = 24;

/// What a file holds, or why it cannot be read.
type Contents = Result<Vec<u8>, String>;

/// A picture, and the size of window that suits it.
struct Page {
    picture: Picture,
    size: (usize, usize),
}

/// Decides when a file has changed. It compares contents and opens the file by name each time,
/// so it does not matter how an editor saves, or how coarse the disk's clock is.
struct ChangeDetector {
    drawn: Contents,
    last_seen: Contents,
}

/// Shows the picture for the file at `path` until the window closes, and writes it to `out` too.
pub fn run(options: &MapsOptions, path: &Path, out: Option<&Path>) -> Result<()> {
    let changes = ChangeDetector::new(contents(path));
    let mut last_good = None;
    let mut redraw = |seed| match draw(options, path, seed, out) {
        Ok(picture) => {
            Page { size: window_size(&picture), picture: last_good.insert(picture).clone() }
        }
        Err(error) => {
            let message = scenario::describe(&error);
            terminal::say(&message);
            let picture = with_banner(last_good.as_ref(), &toolkit::printable(message));
            Page { size: (picture.width(), picture.height()), picture }
        }
    };
    let first = redraw(options.first_seed());

    let name = toolkit::printable(path.file_name().unwrap_or_default().display());
    let title = format!("Westerlies: {name} (Left and Right change the seed)");
    let display = Display::connect().context("--watch needs a display")?;
    display.open_window(&title, first.size, 1, |window| {
        watch(window, options, path, changes, first, redraw);
        Ok(())
    })
}

/// Shows `first`, and then what `redraw` makes of the seed whenever that or the file changes.
fn watch(
    window: &mut Window,
    options: &MapsOptions,
    path: &Path,
    mut changes: ChangeDetector,
    first: Page,
    mut redraw: impl FnMut(u32) -> Page,
) {
    let mut size = first.size;
    window.show(first.picture);
    let mut seed = options.first_seed();
    let mut frames_since_poll = 0;
    while let Some(activity) = window.next_frame() {
        let old_seed = seed;
        for (key, _) in activity.keys.into_iter().filter(|&(_, is_down)| is_down) {
            let last_start = u32::MAX - (options.count - 1);
            match key {
                Key::Left => seed = seed.saturating_sub(options.count),
                Key::Right => seed = seed.saturating_add(options.count).min(last_start),
                Key::Escape => return,
                _ => {}
            }
        }
        frames_since_poll = (frames_since_poll + 1) % FRAMES_BETWEEN_POLLS;
        let is_stale = seed != old_seed || (frames_since_poll == 0 && changes.poll(contents(path)));
        if is_stale {
            let page = redraw(seed);
            // While the maps need the same room, a size that the user chose stays.
            if mem::replace(&mut size, page.size) != page.size {
                window.resize(size);
            }
            window.show(page.picture);
        }
    }
}

impl ChangeDetector {
    fn new(contents: Contents) -> Self {
        Self { drawn: contents.clone(), last_seen: contents }
    }

    /// Whether to draw again. A change must be seen twice running, because in the middle of a
    /// save the file may be missing or half written.
    fn poll(&mut self, contents: Contents) -> bool {
        let has_settled = contents == self.last_seen && contents != self.drawn;
        if has_settled {
            self.drawn = contents.clone();
        }
        self.last_seen = contents;
        has_settled
    }
}

fn contents(path: &Path) -> Contents {
    let file = ScenarioFile::read(path).map_err(|error| error.to_string())?;
    Ok(file.bytes().to_owned())
}

fn draw(options: &MapsOptions, path: &Path, seed: u32, out: Option<&Path>) -> Result<Picture> {
    let job = Job::new(options, ScenarioFile::read(path)?, seed)?;
    let picture = job.picture()?;
    let seed = job.first_seed();
    terminal::say(format_args!("Drew {} from seed {seed}", path.display()));
    if let Some(out) = out {
        Output::create(out)?.finish_with_png(&picture)?;
    }
    Ok(picture)
}

/// `message` across the top of a faded copy of the last good picture.
fn with_banner(behind: Option<&Picture>, message: &str) -> Picture {
    let blank = Picture::filled(1, 1, PAPER);
    // Sizing the picture first keeps the words from being shrunk along with it.
    let behind = at_window_size(behind.unwrap_or(&blank));
    let mut picture =
        Picture::from_fn(behind.width(), behind.height(), |x, y| behind.row(y)[x].mix(PAPER, 0.6));
    let room = picture.width() - 2 * BANNER_MARGIN;
    let lines: Vec<&str> = Font::Body.wrap(message, room as i32).collect();
    let bottom = 2 * BANNER_MARGIN + lines.len() * BANNER_LINE_HEIGHT;
    picture.fill(0..picture.width(), 0..bottom, BANNER_COLOUR);
    for (index, line) in lines.into_iter().enumerate() {
        let corner = (BANNER_MARGIN, BANNER_MARGIN + index * BANNER_LINE_HEIGHT);
        picture.write(Font::Body, line, corner, room, Colour::WHITE);
    }
    picture
}

fn window_size(picture: &Picture) -> (usize, usize) {
    let sized = at_window_size(picture);
    (sized.width(), sized.height())
}

/// `picture` shrunk, doubled or padded to a size that suits a window.
fn at_window_size(picture: &Picture) -> Picture {
    let divisor = |scale: usize| {
        let across = (picture.width() * scale).div_ceil(LARGEST_WINDOW.0);
        across.max((picture.height() * scale).div_ceil(LARGEST_WINDOW.1))
    };
    let scaled = match divisor(2) {
        1 => picture.enlarged(2),
        _ => picture.shrunk(divisor(1)),
    };
    let (width, height) = SMALLEST_WINDOW;
    let mut padded = Picture::filled(scaled.width().max(width), scaled.height().max(height), PAPER);
    padded.paste(&scaled, 0, 0);
    padded
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Which polls at a file that first held "old" lead to a redraw. "-" is a missing file.
    fn redraws(polls: &[&str]) -> Vec<usize> {
        let contents = |text: &str| match text {
            "-" => Err("missing".to_owned()),
            _ => Ok(text.as_bytes().to_owned()),
        };
        let mut changes = ChangeDetector::new(contents("old"));
        (0..polls.len()).filter(|&poll| changes.poll(contents(polls[poll]))).collect()
    }

    #[test]
    fn a_save_is_drawn_once_and_its_passing_states_never() {
        assert_eq!(redraws(&["old", "old", "old"]), [0_usize; 0]);
        assert_eq!(redraws(&["old", "-", "ne", "new", "new", "new"]), [4]);
        assert_eq!(redraws(&["-", "old", "old"]), [0_usize; 0]);
    }

    #[test]
    fn a_file_that_stays_away_is_reported_and_its_return_is_drawn() {
        assert_eq!(redraws(&["-", "-", "-", "old", "old"]), [1, 4]);
    }
}

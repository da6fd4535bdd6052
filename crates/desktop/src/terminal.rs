//! Messages and progress bars on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use toolkit::printable;

/// Prints one line on standard error. Names in it cannot control the terminal or start a new line.
pub fn say(message: impl Display) {
    // There is nowhere left to report that standard error has closed.
    let _ = writeln!(io::stderr(), "{}", printable(message));
}

/// A bar that counts worlds. It shows only on a terminal, and leaves no trace when dropped.
pub fn progress_bar(worlds: u32) -> ProgressBar {
    if worlds < 2 {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("[{bar:40}] {pos}/{len} worlds, {eta} left")
        .expect("the template is well formed")
        .progress_chars("=> ");
    ProgressBar::new(worlds.into()).with_style(style).with_finish(ProgressFinish::AndClear)
}

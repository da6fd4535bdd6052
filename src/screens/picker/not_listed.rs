//! The words that tell a player which files are not on the list, and why.

use core::fmt::{self, Formatter};

use gfx::Font;

use crate::library::omissions::{Omissions, Reason};
use crate::library::paths::LONGEST_PATH;
use crate::library::walk::{MOST_DEPTH, MOST_FILES, MOST_FOLDERS};
use crate::ui::{self, Text, text};

/// The widest that a path may be, which leaves room on its line for how many more there are.
const PATH_WIDTH: i32 = 210;

/// Two short lines for the list itself, if anything is missing from it.
pub fn warning(omissions: &Omissions) -> Option<Text> {
    if omissions.everything {
        Some(text!("The scenarios folder could not be read."))
    } else if has_reasons(omissions) {
        Some(text!("Some files are not listed.  ← See why"))
    } else {
        omissions.too_many_files.then(|| text!("Only {MOST_FILES} of your files are listed."))
    }
}

/// Whether there is more to tell than the [`warning`] has room for.
pub fn has_reasons(omissions: &Omissions) -> bool {
    omissions.too_many_folders || omissions.by_reason().next().is_some()
}

/// Writes two lines for each reason.
pub fn write_reasons(omissions: &Omissions, out: &mut Formatter) -> fmt::Result {
    match (omissions.too_many_files, omissions.too_many_folders) {
        (true, true) => writeln!(out, "Only {MOST_FILES} files and {MOST_FOLDERS} folders fit.")?,
        (true, false) => writeln!(out, "Only {MOST_FILES} files are listed.")?,
        (false, true) => writeln!(out, "Only {MOST_FOLDERS} folders are searched.")?,
        (false, false) => {}
    }
    for (reason, omitted) in omissions.by_reason() {
        out.write_str(&ui::short_path(Font::Body, &omitted.example, PATH_WIDTH))?;
        if omitted.count > 1 {
            write!(out, " and {} more", omitted.count - 1)?;
        }
        match reason {
            Reason::OtherEnding => writeln!(out, ":\nA scenario's name must end in .xml."),
            Reason::TooDeep => writeln!(out, ":\nFolders may go only {MOST_DEPTH} deep."),
            Reason::PathTooLong => writeln!(out, ":\nA path may have only {LONGEST_PATH} bytes."),
            Reason::Unreadable => writeln!(out, ":\nThe folder could not be read."),
        }?;
    }
    Ok(())
}

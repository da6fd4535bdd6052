//! Reads a file that is not a scenario, up to a limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Far more than any map that a scenario could hold, or than the game's zip.
const MOST_MEGABYTES: u64 = 64;

/// The whole of the file at `path`.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let (mut bytes, most) = (Vec::new(), MOST_MEGABYTES << 20);
    if File::open(path)?.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
        return Err(io::Error::other(format!("it is over the limit of {MOST_MEGABYTES} MB")));
    }
    Ok(bytes)
}

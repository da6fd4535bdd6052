//! The zip that is sideloaded.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

/// Files by their path in the bundle.
pub type Files = BTreeMap<String, Vec<u8>>;

/// One folder with an entry for every folder in it, as sideloading needs, and with no dates.
pub fn zip(name: &str, files: &Files) -> io::Result<Vec<u8>> {
    let options = SimpleFileOptions::default().last_modified_time(zip::DateTime::default());
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let mut folders = BTreeSet::new();
    for (path, bytes) in files {
        let path = format!("{name}/{path}");
        for (end, _) in path.match_indices('/') {
            if folders.insert(path[..end].to_owned()) {
                archive.add_directory(&path[..end], options)?;
            }
        }
        archive.start_file(&path, options)?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_zip_is_one_folder_with_an_entry_for_each_folder() {
        let files = ["pdxinfo", "a/b/1.pdi", "a/b/2.pdi"].map(|path| (path.into(), vec![1]));
        let archive = zip::ZipArchive::new(Cursor::new(zip("G.pdx", &files.into()).unwrap()));
        let names = ["", "a/", "a/b/", "a/b/1.pdi", "a/b/2.pdi", "pdxinfo"];
        let expected = names.map(|name| format!("G.pdx/{name}"));
        assert_eq!(archive.unwrap().file_names().collect::<Vec<_>>(), expected);
    }
}

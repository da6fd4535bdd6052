//! Copies the album to the folder where launchers and trophy cases look for achievements.
//!
//! The copy is never read back into the game, so nothing that goes wrong here reaches the player.

mod json;
mod picture;

use core::fmt::Arguments;

use crate::profile::{Album, Stamps};
use crate::ui::format;
use crate::{Storage, StorageError};
use picture::{FOLDER, Picture};

const FILE: &str = "Achievements.json";
/// Room for a list of twice as many stamps as there are.
const FILE_BYTES: usize = 24 * 1024;

/// Brings the shared copy up to date, a frame's work at a time.
pub struct Exporter {
    /// The stamps that the copy has, or is being given.
    stamps: Stamps,
    next: Job,
    /// A file as it should be, and as it is.
    files: [[u8; FILE_BYTES]; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Job {
    Nothing,
    Compare,
    MakeFolders,
    /// The picture of this number. The list comes last, so that it never names a missing one.
    Picture(usize),
    List,
    /// One failure is the last until the next launch: a disk in trouble is left to the saves.
    GivenUp,
}

impl Exporter {
    /// It starts with no stamps, so an album that could not be read never empties the copy.
    pub const fn new() -> Self {
        Self { stamps: Stamps::NONE, next: Job::Nothing, files: [[0; _]; _] }
    }

    /// Does the next job, if there is one, under the `shared` folder.
    // Inlined, its paths would stay on the stack in every frame.
    #[inline(never)]
    pub fn advance(&mut self, album: &Album, storage: &mut dyn Storage, shared: &str) {
        if self.stamps != album.earned() && self.next != Job::GivenUp {
            (self.stamps, self.next) = (album.earned(), Job::Compare);
        }
        self.next = self.work(album, storage, shared).unwrap_or(Job::GivenUp);
    }

    fn work(
        &mut self,
        album: &Album,
        storage: &mut dyn Storage,
        shared: &str,
    ) -> Result<Job, StorageError> {
        let path = |end: Arguments| {
            format::<160>(format_args!("{shared}/Achievements/{}{end}", json::GAME_ID))
        };
        let [room, spare] = &mut self.files;
        Ok(match self.next {
            Job::Nothing | Job::GivenUp => self.next,
            Job::Compare => {
                let list = json::write(album, room).ok_or(StorageError::Failed)?;
                let is_there = holds(storage, &path(format_args!("/{FILE}")), list, spare);
                if is_there { Job::Nothing } else { Job::MakeFolders }
            }
            Job::MakeFolders => {
                let deepest = path(format_args!("/{FOLDER}"));
                let above = deepest.match_indices('/').filter(|&(end, _)| end >= shared.len());
                for end in above.map(|(end, _)| end).chain([deepest.len()]) {
                    storage.make_folder(&deepest[..end])?;
                }
                Job::Picture(0)
            }
            Job::Picture(number) => {
                let Some(picture) = Picture::all().nth(number) else { return Ok(Job::List) };
                let path = match (picture.is_in_folder(), picture.file_name()) {
                    (true, name) => path(format_args!("/{FOLDER}/{name}")),
                    (false, name) => path(format_args!("/{name}")),
                };
                let file = picture.write(room).ok_or(StorageError::Failed)?;
                if !holds(storage, &path, file, spare) {
                    storage.write(&path, file)?;
                }
                Job::Picture(number + 1)
            }
            Job::List => {
                let list = json::write(album, room).ok_or(StorageError::Failed)?;
                storage.write(&path(format_args!("/{FILE}")), list)?;
                Job::Nothing
            }
        })
    }
}

/// Whether the file at `path` can be read into `room`, and is just these `bytes`.
fn holds(storage: &mut dyn Storage, path: &str, bytes: &[u8], room: &mut [u8]) -> bool {
    storage.read(path, 0, room).is_ok_and(|length| room.get(..length) == Some(bytes))
}

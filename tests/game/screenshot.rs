//! Compares screens with the pictures in `tests/screens`.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use gfx::{Frame, HEIGHT, WIDTH};

use crate::player::Player;

/// The screens that one test has looked at. It fails when dropped if any of them differed, so
/// that one run writes all the new pictures.
#[derive(Default)]
pub struct Album {
    differing: Vec<PathBuf>,
}

impl Album {
    pub fn check(&mut self, name: &str, player: &Player) {
        self.check_frame(name, &player.machine.screen);
    }

    /// Writes `NAME.new.png` if `frame` is not what `NAME.png` shows.
    pub fn check_frame(&mut self, name: &str, frame: &Frame) {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/screens").join(name);
        let bytes_of =
            |row: &[u32; 13]| row.map(u32::to_ne_bytes).into_iter().flatten().take(WIDTH / 8);
        let pixels: Vec<u8> = frame.rows.iter().flat_map(bytes_of).collect();
        if read(&path.with_extension("png")).as_ref() != Some(&pixels) {
            let new = path.with_extension("new.png");
            write(&new, &pixels);
            self.differing.push(new);
        }
    }
}

impl Drop for Album {
    fn drop(&mut self) {
        assert!(
            self.differing.is_empty() || std::thread::panicking(),
            "these screens changed; look at each, and if it is right, drop `.new` from its name: {:#?}",
            self.differing
        );
    }
}

fn read(path: &Path) -> Option<Vec<u8>> {
    let mut reader = png::Decoder::new(Cursor::new(fs::read(path).ok()?)).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    reader.next_frame(&mut pixels).ok()?;
    Some(pixels)
}

fn write(path: &Path, pixels: &[u8]) {
    let mut encoder =
        png::Encoder::new(fs::File::create(path).unwrap(), WIDTH as u32, HEIGHT as u32);
    encoder.set_depth(png::BitDepth::One);
    encoder.write_header().unwrap().write_image_data(pixels).unwrap();
}

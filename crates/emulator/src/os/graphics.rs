//! The frame buffer, the screen and the pause picture.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use gfx::{HEIGHT, RowSet, WIDTH};

use super::guest::{Address, Guest};
use super::{GARBAGE, Os};

const STRIDE: usize = 52;
const FRAME_SIZE: usize = STRIDE * HEIGHT;
/// The bytes that the two frames take in the arena.
pub const ROOM: usize = 2 * FRAME_SIZE;
/// What the screen shows while the OS has it.
const OS_PICTURE: Picture = [[0x3c; WIDTH / 8]; HEIGHT];

/// The visible bytes of each row of the screen.
pub type Picture = [[u8; WIDTH / 8]; HEIGHT];

pub struct Graphics {
    pub screen: Box<Picture>,
    /// Whether the game has replaced the launch image yet.
    has_shown: bool,
    pub refresh_rate: Option<f32>,
    /// The frame moves between two places, so a pointer to it is good for one update only.
    frame: Address,
    last_frame: Address,
    marked: RowSet,
    bitmaps: BTreeMap<Address, Bitmap>,
    menu_image: Option<Bitmap>,
}

#[derive(Clone, Copy)]
struct Bitmap {
    width: usize,
    height: usize,
    stride: usize,
    pixels: Address,
}

impl Graphics {
    pub fn new(guest: &mut dyn Guest, room: Address) -> Result<Self> {
        guest.write(room, &[GARBAGE; ROOM])?;
        Ok(Self {
            screen: Box::new(OS_PICTURE),
            has_shown: false,
            refresh_rate: None,
            frame: room,
            last_frame: room + FRAME_SIZE,
            marked: RowSet::EMPTY,
            bitmaps: BTreeMap::new(),
            menu_image: None,
        })
    }

    /// Lets the menu or the lock screen draw over the game.
    pub fn cover(&mut self) {
        *self.screen = OS_PICTURE;
    }

    /// Whether the screen holds the game's picture rather than the OS's.
    pub fn is_showing_game(&self) -> bool {
        *self.screen != OS_PICTURE
    }

    /// Sends the marked rows to the screen if the update asked for that, and returns how many.
    pub fn end_frame(&mut self, guest: &mut dyn Guest, wants_display: bool) -> Result<usize> {
        let marked = std::mem::take(&mut self.marked);
        ensure!(
            wants_display == (marked != RowSet::EMPTY),
            "the update marked {} rows and returned {}",
            marked.count(),
            i32::from(wants_display)
        );
        let is_untouched = guest.read_bytes(self.last_frame, FRAME_SIZE)? == [GARBAGE; FRAME_SIZE];
        ensure!(is_untouched, "the game drew through the last update's frame pointer");

        let frame = guest.read_bytes(self.frame, FRAME_SIZE)?;
        let row = |y: usize| &frame[y * STRIDE..][..WIDTH / 8];
        for y in marked.runs().flatten() {
            self.screen[y].copy_from_slice(row(y));
        }
        self.has_shown |= wants_display;
        let stale = (0..HEIGHT).find(|&y| self.has_shown && self.screen[y] != row(y));
        ensure!(
            stale.is_none(),
            "row {} is stale: it differs from the frame and was not marked",
            stale.unwrap_or(0)
        );

        guest.write(self.last_frame, &frame)?;
        guest.write(self.frame, &[GARBAGE; FRAME_SIZE])?;
        std::mem::swap(&mut self.frame, &mut self.last_frame);
        Ok(marked.count())
    }

    /// The picture beside the system menu, as it is in the game's bitmap now.
    pub fn menu_picture(&self, guest: &dyn Guest) -> Result<Option<Box<Picture>>> {
        let Some(bitmap) = self.menu_image else {
            return Ok(None);
        };
        let mut picture = Box::new(OS_PICTURE);
        for (y, row) in picture.iter_mut().enumerate() {
            guest.read(bitmap.pixels + y * bitmap.stride, row)?;
        }
        Ok(Some(picture))
    }

    fn bitmap(&self, handle: Address) -> Result<Bitmap> {
        self.bitmaps.get(&handle).copied().with_context(|| format!("{handle:#x} is not a bitmap"))
    }
}

impl Os {
    pub(super) fn set_refresh_rate(&mut self, _: &mut dyn Guest, rate: f32) -> Result<()> {
        ensure!(rate > 0.0 && rate <= 50.0, "the screen cannot refresh {rate} times a second");
        self.graphics.refresh_rate = Some(rate);
        Ok(())
    }

    pub(super) fn get_frame(&mut self, _: &mut dyn Guest) -> Result<Address> {
        Ok(self.graphics.frame)
    }

    pub(super) fn mark_updated_rows(
        &mut self,
        _: &mut dyn Guest,
        first: i32,
        last: i32,
    ) -> Result<()> {
        ensure!(
            0 <= first && first <= last && last < HEIGHT as i32,
            "rows {first} to {last} are not on the screen"
        );
        self.graphics.marked.insert(first as usize, last as usize + 1);
        Ok(())
    }

    pub(super) fn new_bitmap(
        &mut self,
        guest: &mut dyn Guest,
        width: i32,
        height: i32,
        colour: usize,
    ) -> Result<Address> {
        ensure!(width > 0 && height > 0, "a bitmap cannot be {width} by {height}");
        ensure!(colour <= 1, "only black and white bitmaps are modelled");
        let (width, height) = (width as usize, height as usize);
        // No stride is promised, so this is neither the tightest nor the frame's.
        let stride = width.div_ceil(64) * 8;
        let pixels = self.heap.allocate(guest, stride * height)?;
        guest.write(pixels, &vec![0xff * colour as u8; stride * height])?;
        let handle = self.new_handle();
        self.graphics.bitmaps.insert(handle, Bitmap { width, height, stride, pixels });
        Ok(handle)
    }

    #[expect(clippy::too_many_arguments, reason = "the OS's function has this many")]
    pub(super) fn get_bitmap_data(
        &mut self,
        guest: &mut dyn Guest,
        bitmap: Address,
        width: Address,
        height: Address,
        stride: Address,
        mask: Address,
        pixels: Address,
    ) -> Result<()> {
        let (bitmap, word) = (self.graphics.bitmap(bitmap)?, guest.word_size());
        guest.put(width, bitmap.width, 4)?;
        guest.put(height, bitmap.height, 4)?;
        guest.put(stride, bitmap.stride, 4)?;
        guest.put(mask, 0, word)?;
        guest.put(pixels, bitmap.pixels, word)
    }

    pub(super) fn set_menu_image(
        &mut self,
        _: &mut dyn Guest,
        bitmap: Address,
        offset: i32,
    ) -> Result<()> {
        let bitmap = (bitmap != 0).then(|| self.graphics.bitmap(bitmap)).transpose()?;
        let fits = bitmap.is_none_or(|bitmap| (bitmap.width, bitmap.height) == (WIDTH, HEIGHT));
        ensure!(fits, "the menu image must be the size of the screen");
        ensure!((0..=200).contains(&offset), "the menu image cannot move {offset} pixels");
        self.graphics.menu_image = bitmap;
        Ok(())
    }
}

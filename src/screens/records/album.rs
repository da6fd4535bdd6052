//! The stamp album: a page of stamps on the left, and on the right the one under the cursor.

use euclid::vec2;
use gfx::art::{ALBUM_MOUNT_LARGE, VIGNETTE};
use gfx::{Canvas, Ink, Point, Rect, Vignette, art, point, rect};

use crate::profile::{PATTERNS, Stamp, Stamps};
use crate::screens::title::Item;
use crate::screens::{Next, Title};
use crate::state::State;
use crate::ui::{self, Context, Pen, text};
use crate::world_code::Date;
use crate::{Clock, Sound};

const COLUMNS: usize = 4;
const STAMPS_ON_A_PAGE: usize = 12;
const PAGES: [&str; Stamp::ALL.len() / STAMPS_ON_A_PAGE] =
    ["Fair winds", "Far horizons", "Special delivery", "Airmanship", "The Round"];
/// The middle of a page's first stamp, and the way to the next column and row.
const FIRST_STAMP: Point = point(38, 85);
const PITCH: Point = point(44, 47);
/// The black card on which they are mounted.
const STOCK_CARD: Rect = rect(12, 59, 184, 146);
const RIGHT_PAGE: Rect = rect(210, 40, 172, 165);
const LARGE_STAMP: Point = point(340, 83);

/// The screen.
pub struct AlbumScreen {
    cursor: usize,
    utc_offset: i32,
    /// Those that were earned since it was last open.
    unseen: Stamps,
}

impl AlbumScreen {
    /// Opens on the first stamp that the player has not seen here.
    pub fn open(state: &mut State, context: &mut Context) -> Self {
        let unseen = core::mem::replace(&mut state.unseen_stamps, Stamps::NONE);
        if unseen != Stamps::NONE {
            // Those from an old logbook would otherwise be new at every launch.
            state.request_profile_save();
        }
        let cursor = unseen.min().map_or(0, |stamp| stamp as usize);
        Self { cursor, utc_offset: context.platform.clock().utc_offset, unseen }
    }

    pub fn update(&mut self, state: &State, context: &mut Context) -> Next {
        if context.backed_out() {
            return Title::back_from(Item::Album, state);
        }
        let controls = context.controls;
        let (across, columns) = (controls.horizontal(), COLUMNS as i32);
        // A step off the side of a page turns it, and keeps to the row.
        let turn = ((self.cursor % COLUMNS) as i32 + across).div_euclid(columns);
        let moves = across
            + turn * (STAMPS_ON_A_PAGE as i32 - columns)
            + controls.vertical() * columns
            + controls.notches;
        self.cursor = (self.cursor as i32 + moves).rem_euclid(Stamp::ALL.len() as i32) as usize;
        if moves != 0 {
            context.play(Sound::MenuMove);
        }
        Next::redraw_if(moves != 0)
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        let album = &state.profile.album;
        ui::menu_page_on(canvas, &art::LOGBOOK, "Stamp album", "Ⓑ Back");
        let page = self.cursor / STAMPS_ON_A_PAGE;
        let note = match PATTERNS.get(album.patterns()).filter(|_| page + 1 == PAGES.len()) {
            Some((name, stamps)) => {
                text!("{} more here for the {name} envelope", stamps - album.round_stamps())
            }
            None => text!("{} of {} stamps", album.earned().len(), Stamp::ALL.len()),
        };
        ui::footnote(canvas, &note);
        Pen::SMALL.left(canvas, PAGES[page], 19, 55);
        ui::pips(canvas, point(161, 50), PAGES.len(), page);
        let stamps = &Stamp::ALL[page * STAMPS_ON_A_PAGE..][..STAMPS_ON_A_PAGE];
        let centre = |stamp: Stamp| {
            let place = stamp as usize % STAMPS_ON_A_PAGE;
            let (column, row) = ((place % COLUMNS) as i32, (place / COLUMNS) as i32);
            FIRST_STAMP + vec2(column * PITCH.x, row * PITCH.y)
        };
        let chosen = Stamp::ALL[self.cursor];
        let draw_place = |canvas: &mut Canvas, stamp, ink| match album.earned_at(stamp) {
            Some(_) => ui::album_stamp(canvas, stamp, centre(stamp)),
            None => ui::album_gap(canvas, &text!("{}", stamp as usize + 1), centre(stamp), ink),
        };
        canvas.round_rect(STOCK_CARD, 3, Ink::Black);
        stamps.iter().for_each(|&stamp| draw_place(canvas, stamp, Ink::White));
        let lifted = Rect::new(centre(chosen), centre(chosen)).inflate(25, 25);
        canvas.round_rect(lifted.inflate(2, 2), 6, Ink::Black);
        canvas.round_rect(lifted, 4, Ink::White);
        draw_place(canvas, chosen, Ink::Black);
        self.draw_chosen(canvas, chosen, album.earned_at(chosen));
    }

    fn draw_chosen(&self, canvas: &mut Canvas, stamp: Stamp, earned_at: Option<u32>) {
        let corner = LARGE_STAMP - vec2(1, 1) * Vignette::SIDE;
        let left = RIGHT_PAGE.min.x;
        if let Some(seconds) = earned_at {
            let date = Date::local(Clock { seconds, utc_offset: self.utc_offset });
            // The postmark's waves would cross the gutter.
            let whole = canvas.clip();
            canvas.set_clip(RIGHT_PAGE);
            ui::postmark(canvas, date, point(left - 24, 50));
            canvas.set_clip(whole);
            canvas.image_centred(&ALBUM_MOUNT_LARGE, LARGE_STAMP);
            canvas.vignette_doubled(&VIGNETTE.as_flattened()[stamp as usize], corner);
        } else {
            let blank = rect(corner.x, corner.y, 2 * Vignette::SIDE, 2 * Vignette::SIDE);
            canvas.image_centred(&ALBUM_MOUNT_LARGE, LARGE_STAMP);
            canvas.fill_pattern(blank, &[0x77, 0xff, 0xdd, 0xff, 0x77, 0xff, 0xdd, 0xff]);
            canvas.disc(LARGE_STAMP, 15, Ink::White);
            Pen::LARGE.centred(canvas, "?", LARGE_STAMP.x + 1, LARGE_STAMP.y + 9);
            Pen::SMALL.within(80).paragraph(canvas, "Still to collect", left + 14, 78, 2);
        }
        Pen::BODY.within(RIGHT_PAGE.width()).left(canvas, stamp.name(), left, 143);
        if self.unseen.has(stamp) {
            Pen::SMALL.left(canvas, "New!", left, 55);
        }
        Pen::SMALL.within(RIGHT_PAGE.width()).paragraph(canvas, stamp.hint(), left, 163, 3);
    }
}

#[cfg(test)]
mod tests {
    use gfx::Font;

    use super::*;

    #[test]
    fn every_stamp_has_a_picture_of_its_own_and_words_that_fit() {
        assert_eq!(
            [VIGNETTE.as_flattened().len(), PAGES.len() * STAMPS_ON_A_PAGE],
            [Stamp::ALL.len(); 2]
        );
        for &stamp in Stamp::ALL {
            let (earlier, rest) = VIGNETTE.as_flattened().split_at(stamp as usize);
            assert!(earlier.iter().all(|other| other.0 != rest[0].0), "{stamp:?}");
            assert!(Font::Body.width(stamp.name()) <= RIGHT_PAGE.width(), "{stamp:?}");
            assert!(Font::Small.wrap(stamp.hint(), RIGHT_PAGE.width()).count() <= 3, "{stamp:?}");
        }
    }
}

//! How to fly: a few pages that explain every mark, drawn with the flight's own pictures.

mod pages;
mod pictures;

use gfx::{Canvas, point};

use super::title::Item;
use super::{Next, Title};
use crate::Sound;
use crate::state::State;
use crate::ui::{self, Context, Pen, text};
use pages::PAGES;

const ROW_HEIGHT: i32 = 44;
const TEXT_WIDTH: i32 = 302;

/// The screen.
pub struct HowToFly {
    page: usize,
}

impl HowToFly {
    pub const fn new() -> Self {
        Self { page: 0 }
    }

    pub fn update(&mut self, state: &State, context: &mut Context) -> Next {
        let onward = context.confirmed();
        if context.backed_out() || onward && self.is_last() {
            return Title::back_from(Item::HowToFly, state);
        }
        let turns = context.controls.horizontal() + context.controls.notches + i32::from(onward);
        let page = self.page.saturating_add_signed(turns as isize).min(PAGES.len() - 1);
        let turned = core::mem::replace(&mut self.page, page) != page;
        if turned && !onward {
            context.play(Sound::MenuMove);
        }
        Next::redraw_if(turned)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (heading, rows) = PAGES[self.page];
        ui::menu_page(canvas, heading, if self.is_last() { "Ⓐ Done" } else { "Ⓑ Back    Ⓐ Next" });
        ui::footnote(canvas, &text!("← {} of {} →", self.page + 1, PAGES.len()));
        for ((picture, words), top) in rows.into_iter().zip((38..).step_by(ROW_HEIGHT as usize)) {
            picture(canvas, point(46, top + ROW_HEIGHT / 2));
            Pen::SMALL.within(TEXT_WIDTH).paragraph(canvas, words, 92, top + 19, 2);
        }
    }

    const fn is_last(&self) -> bool {
        self.page + 1 == PAGES.len()
    }
}

#[cfg(test)]
mod tests {
    use gfx::Font;

    use super::*;

    #[test]
    fn no_row_is_cut_short() {
        for (_, words) in PAGES.iter().flat_map(|(_, rows)| rows) {
            assert!(Font::Small.wrap(words, TEXT_WIDTH).count() <= 2, "{words}");
        }
    }
}

//! Sprites over a backdrop, redrawn only where something changed.

use core::ops::Range;

use euclid::vec2;
use gfx::terrain::NorthMargin;
use gfx::{Canvas, Frame, Rect, SCREEN, rect};

use crate::play::marks::MAP_AREA;
use crate::play::marks::sprite::Sprite;

/// The slots for sprites, from back to front.
pub mod slot {
    use rules::{FLOAT_STEPS, MAX_OUTPOSTS, MAX_TOWNS};

    use super::Range;
    use crate::play::forecast::plan::MOST_STEPS;
    use crate::play::marks::notes::MOST_NOTES;

    pub const CLOUD: usize = 0;
    /// Where a packet would come down, or the address of what is on offer.
    pub const TARGET: usize = 1;
    /// The tiles that the packet would pass.
    pub const DOTS: Range<usize> = after(0..2, FLOAT_STEPS);
    pub const MAIL: Range<usize> = after(DOTS, MAX_TOWNS);
    /// A tile for each step and for the end, and a ring for every other step at most.
    pub const PLAN: Range<usize> = after(MAIL, MOST_STEPS + 1 + MOST_STEPS / 2);
    pub const TRAILS: Range<usize> = after(PLAN, 32);
    pub const TOWNS: Range<usize> = after(TRAILS, MAX_TOWNS);
    pub const OUTPOSTS: Range<usize> = after(TOWNS, MAX_OUTPOSTS);
    /// A mark for each step, for each map that is left, and for the end.
    pub const TURNS: Range<usize> = after(OUTPOSTS, MOST_STEPS + 5);
    /// Where the routes would spoil a parcel, or pass a place to drop from.
    pub const NOTES: Range<usize> = after(TURNS, MOST_NOTES);
    pub const SHADOW: usize = NOTES.end;
    pub const TUG: usize = SHADOW + 1;
    pub const BALLOON: usize = TUG + 1;
    pub const LETTER: usize = BALLOON + 1;
    pub const FLAME: usize = LETTER + 1;
    pub const EFFECT: usize = FLAME + 1;
    /// The mark of a drop that is worth making, which the balloon must not hide.
    pub const CUE: usize = EFFECT + 1;
    /// For each packet, its parachute and its shadow, or else its remains and up to three figures.
    pub const FALLS: Range<usize> = after(CUE..CUE + 1, 4 * MAX_OUTPOSTS);
    pub const COUNT: usize = FALLS.end;

    const fn after(slots: Range<usize>, count: usize) -> Range<usize> {
        slots.end..slots.end + count
    }

    /// The towns and the outposts.
    pub const BUILDINGS: Range<usize> = TOWNS.start..OUTPOSTS.end;
    /// Those whose sprites keep to one place, and mean something there.
    pub const FIXTURES: Range<usize> = MAIL.start..NOTES.end;
}

/// The sprites on show, and the areas in which the screen no longer matches them.
pub struct Compositor {
    sprites: [Option<Sprite>; slot::COUNT],
    /// The slots in use, from back to front, each with the area that its sprite paints.
    in_use: heapless::Vec<(u8, Rect), { slot::COUNT }, u8>,
    /// Where words are drawn, and the area of that which shows in front of every sprite.
    pub text: Frame,
    text_area: Rect,
    /// The rows by which the backdrop and the sprites, but not the words, stand down the screen.
    lowered: i32,
    /// What shows in those rows.
    pub north_margin: NorthMargin,
    damage: heapless::Vec<Rect, 24, u8>,
}

impl Compositor {
    pub const fn new() -> Self {
        Self {
            sprites: [None; slot::COUNT],
            in_use: heapless::Vec::new(),
            text: Frame::BLACK,
            text_area: rect(0, 0, 0, 0),
            lowered: 0,
            north_margin: NorthMargin::new(),
            damage: heapless::Vec::new(),
        }
    }

    /// Takes everything off, and has the whole map redrawn.
    pub fn reset(&mut self) {
        self.sprites.fill(None);
        self.in_use.clear();
        self.text_area = Rect::zero();
        self.damage_all();
    }

    /// Has the whole map redrawn.
    pub fn damage_all(&mut self) {
        self.damage.clear();
        self.damage.extend([MAP_AREA]);
    }

    /// Stands the map this many `rows` down the screen.
    pub fn lower(&mut self, rows: i32) {
        if core::mem::replace(&mut self.lowered, rows) != rows {
            self.damage_all();
        }
    }

    /// The place on the map that is under `area` of the screen.
    pub fn under(&self, area: Rect) -> Rect {
        area.translate(vec2(0, -self.lowered))
    }

    /// Puts a sprite in a slot, or empties it.
    pub fn show(&mut self, slot: usize, sprite: Option<Sprite>) {
        if self.sprites[slot] == sprite {
            return;
        }
        self.sprites[slot] = sprite;
        let position = self.in_use.partition_point(|&(other, _)| usize::from(other) < slot);
        let old = self
            .in_use
            .get(position)
            .filter(|(other, _)| usize::from(*other) == slot)
            .map(|&(_, area)| area);
        let new = sprite.map(|sprite| sprite.bounds());
        match (old, new) {
            (Some(_), Some(area)) => self.in_use[position].1 = area,
            (Some(_), None) => drop(self.in_use.remove(position)),
            // There is room for every slot.
            (None, Some(area)) => drop(self.in_use.insert(position, (slot as u8, area))),
            (None, None) => {}
        }
        old.into_iter().chain(new).for_each(|area| self.damage(area));
    }

    /// Fills a run of slots, and empties those that are left over.
    pub fn show_all(&mut self, slots: Range<usize>, sprites: impl IntoIterator<Item = Sprite>) {
        let mut sprites = sprites.into_iter();
        for slot in slots {
            match sprites.next() {
                None if self.sprites[slot].is_none() => break,
                sprite => self.show(slot, sprite),
            }
        }
    }

    /// The slots in use, each with the area that its sprite paints.
    pub fn in_use(&self) -> impl Iterator<Item = (usize, Rect)> {
        self.in_use.iter().map(|&(slot, bounds)| (slot.into(), bounds))
    }

    /// The part of the map that the words hide.
    pub fn under_text(&self) -> Rect {
        self.under(self.text_area)
    }

    /// Shows `area` of the text in place of the last, even if it is the same area.
    pub fn set_text_area(&mut self, area: Rect) {
        let old = core::mem::replace(&mut self.text_area, area);
        self.damage(self.under(old));
        self.damage(self.under(area));
    }

    /// Has `area` of the map redrawn.
    pub fn damage(&mut self, area: Rect) {
        let Some(area) = area.translate(vec2(0, self.lowered)).intersection(&MAP_AREA) else {
            return;
        };
        // Two areas are joined when that redraws no more than they would apart.
        let full = self.damage.is_full();
        let joins =
            |other: &&mut Rect| full || other.union(&area).area() <= other.area() + area.area();
        match self.damage.iter_mut().find(joins) {
            Some(other) => *other = other.union(&area),
            None => self.damage.extend([area]),
        }
    }

    /// Redraws the damaged areas from `backdrop`, the sprites and the text.
    pub fn render(&mut self, canvas: &mut Canvas, backdrop: &Frame) {
        for area in &self.damage {
            canvas.set_clip(*area);
            if area.min.y < self.lowered {
                self.north_margin.paint(canvas, rect(0, 0, MAP_AREA.width(), self.lowered));
            }
            canvas.copy_lowered(backdrop, *area, self.lowered as usize);
            let ground = self.under(*area);
            for (slot, _) in self.in_use.iter().filter(|(_, bounds)| bounds.intersects(&ground)) {
                if let Some(sprite) = self.sprites[usize::from(*slot)] {
                    sprite.moved(vec2(0, self.lowered)).draw(canvas);
                }
            }
            if self.text_area.intersects(area) {
                canvas.copy(&self.text, self.text_area);
            }
        }
        self.damage.clear();
        canvas.set_clip(SCREEN);
    }
}

#[cfg(test)]
mod tests {
    use alloc::boxed::Box;

    use gfx::{Ink, art, point};

    use super::*;

    #[test]
    fn redrawing_the_damage_equals_redrawing_everything() {
        let mut backdrop = Box::new(Frame::BLACK);
        Canvas::new(&mut backdrop).copy(&art::TITLE, SCREEN);
        let (mut patched, mut whole) = (Box::new(Frame::BLACK), Box::new(Frame::BLACK));
        let mut compositor = Compositor::new();
        Canvas::new(&mut compositor.text).disc(point(160, 120), 90, Ink::White);
        compositor.reset();
        let mut random = oorandom::Rand32::new(1);
        let mut below = |bound: usize| random.rand_range(0..bound as u32) as usize;
        for round in 0..300 {
            for _ in 0..below(40) {
                let at = point(below(380) as i32 - 30, below(300) as i32 - 30);
                let sprite =
                    art::BALLOON.as_flattened().get(below(20)).map(|image| Sprite::new(image, at));
                compositor.show(below(slot::COUNT), sprite);
            }
            if round % 7 == 0 {
                let [x, y, height] = [200, 200, 40].map(|bound| below(bound) as i32);
                compositor.set_text_area(rect(x, y, 100, height));
            }
            let lowered = round / 20 % 3 * 6;
            compositor.lower(lowered);
            compositor.render(&mut Canvas::new(&mut patched), &backdrop);

            let canvas = &mut Canvas::new(&mut whole);
            canvas.set_clip(MAP_AREA);
            canvas.fill(MAP_AREA, Ink::Black);
            canvas.copy_lowered(&backdrop, MAP_AREA, lowered as usize);
            let sprites = compositor.sprites.iter().flatten();
            sprites.for_each(|sprite| sprite.moved(vec2(0, lowered)).draw(canvas));
            canvas.copy(&compositor.text, compositor.text_area);
            assert!(patched == whole, "round {round}");
        }
    }
}

//! Sprites over a backdrop, redrawn only where something changed.

use core::ops::Range;

use crate::Frame;
use crate::draw::{Canvas, Image, Point, Rect, SCREEN, rect};

/// The part of the screen that shows the map.
pub const MAP_AREA: Rect = rect(0, 0, 320, 240);

/// The slots for sprites, from back to front.
pub mod slot {
    use super::Range;

    pub const STREAKS: Range<usize> = 0..17;
    pub const CLOUD: usize = 17;
    pub const FLAGS: Range<usize> = 18..24;
    pub const MAIL: Range<usize> = 24..30;
    pub const SHADOW: usize = 30;
    pub const TUG: usize = 31;
    pub const BALLOON: usize = 32;
    pub const FLAME: usize = 33;
    pub const TOWNS: Range<usize> = 34..40;
    pub const TRAIL: Range<usize> = 40..43;
    pub const EFFECT: usize = 43;
    pub const COUNT: usize = 44;

    /// Whether a slot's sprite keeps to one place, and means something there.
    pub fn is_fixture(slot: usize) -> bool {
        [FLAGS, MAIL, TOWNS, TRAIL].iter().any(|slots| slots.contains(&slot))
    }
}

/// A picture at a place.
#[derive(Clone, Copy)]
pub struct Sprite {
    image: &'static Image,
    pub at: Point,
}

/// The sprites on show, and the areas in which the screen no longer matches them.
pub struct Compositor {
    sprites: [Option<Sprite>; slot::COUNT],
    /// The slots in use, from back to front, each with the area that its sprite paints.
    in_use: heapless::Vec<(u8, Rect), { slot::COUNT }, u8>,
    /// Where words are drawn, and the area of that which shows in front of every sprite.
    pub text: Frame,
    text_area: Rect,
    damage: heapless::Vec<Rect, 24, u8>,
}

impl Sprite {
    /// `image` with its top left corner at `at`.
    pub const fn new(image: &'static Image, at: Point) -> Self {
        Self { image, at }
    }

    /// `image` with its middle at `centre`.
    pub const fn centred(image: &'static Image, centre: Point) -> Self {
        Self::new(image, Point::new(centre.x - image.width() / 2, centre.y - image.height() / 2))
    }

    pub const fn bounds(&self) -> Rect {
        self.image.bounds(self.at)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.image(self.image, self.at);
    }
}

impl PartialEq for Sprite {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self.image, other.image) && self.at == other.at
    }
}

impl Compositor {
    pub const fn new() -> Self {
        Self {
            sprites: [None; slot::COUNT],
            in_use: heapless::Vec::new(),
            text: Frame::BLACK,
            text_area: rect(0, 0, 0, 0),
            damage: heapless::Vec::new(),
        }
    }

    /// Takes everything off, and has the whole map redrawn.
    pub fn reset(&mut self) {
        self.sprites.fill(None);
        self.in_use.clear();
        self.text_area = Rect::zero();
        self.damage.clear();
        self.damage(MAP_AREA);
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
    pub fn show_all(
        &mut self,
        slots: Range<usize>,
        mut sprites: impl Iterator<Item = Option<Sprite>>,
    ) {
        slots.for_each(|slot| self.show(slot, sprites.next().flatten()));
    }

    /// The slots in use, each with the area that its sprite paints.
    pub fn in_use(&self) -> impl Iterator<Item = (usize, Rect)> {
        self.in_use.iter().map(|&(slot, bounds)| (slot.into(), bounds))
    }

    pub const fn text_area(&self) -> Rect {
        self.text_area
    }

    /// Shows `area` of the text in place of the last, even if it is the same area.
    pub fn set_text_area(&mut self, area: Rect) {
        let old = core::mem::replace(&mut self.text_area, area);
        self.damage(old);
        self.damage(area);
    }

    /// Has `area` redrawn.
    pub fn damage(&mut self, area: Rect) {
        let Some(area) = area.intersection(&MAP_AREA) else {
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

    /// Draws the sprites in `slots` straight on `canvas`, `dx` pixels further right.
    pub fn draw_sprites(&self, canvas: &mut Canvas, slots: Range<usize>, dx: i32) {
        for sprite in self.sprites[slots].iter().flatten() {
            canvas.image(sprite.image, Point::new(sprite.at.x + dx, sprite.at.y));
        }
    }

    /// Redraws the damaged areas from `backdrop`, the sprites and the text.
    pub fn render(&mut self, canvas: &mut Canvas, backdrop: &Frame) {
        for area in &self.damage {
            canvas.set_clip(*area);
            canvas.copy(backdrop, *area);
            for (slot, _) in self.in_use.iter().filter(|(_, bounds)| bounds.intersects(area)) {
                self.sprites[usize::from(*slot)].inspect(|sprite| sprite.draw(canvas));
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

    use super::*;
    use crate::draw::{Ink, art, point};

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
                let sprite = art::BALLOON.get(below(20)).map(|image| Sprite::new(image, at));
                compositor.show(below(slot::COUNT), sprite);
            }
            if round % 7 == 0 {
                let [x, y, height] = [200, 200, 40].map(|bound| below(bound) as i32);
                compositor.set_text_area(rect(x, y, 100, height));
            }
            compositor.render(&mut Canvas::new(&mut patched), &backdrop);

            let canvas = &mut Canvas::new(&mut whole);
            canvas.set_clip(MAP_AREA);
            canvas.copy(&backdrop, MAP_AREA);
            compositor.sprites.iter().flatten().for_each(|sprite| sprite.draw(canvas));
            canvas.copy(&compositor.text, compositor.text_area);
            assert!(patched == whole, "round {round}");
        }
    }
}

//! The panel beside the map: calendar, winds, fuel and mail.

use worldgen::{Layer, Move, World};

use crate::Frame;
use crate::draw::{Canvas, Font, Image, Ink, Rect, SCREEN, art, point, rect};
use crate::flight::animation::Animation;
use crate::flight::chart::Grip;
use crate::flight::lever::NOTCH_DEGREES;
use crate::flight::readout::{LOW_FUEL, Pace, Readout};
use crate::flight::{FlightState, VoyageData};
use crate::ui::{self, Pen, text};
use crate::voyage::Place;

/// The strip in which the lever's pointer moves.
const GUTTER: Rect = rect(320, 0, 7, 240);
const FACE: Rect = rect(327, 0, 73, 240);
const LEFT: i32 = FACE.min.x;
const RIGHT: i32 = FACE.max.x - 2;
const MIDDLE: i32 = 361;
const BOXES_TOP: i32 = 51;
const BOX_PITCH: i32 = 42;

/// What the panel last showed.
pub struct Panel {
    /// Where the face is drawn whole, so that only the rows that differ need be sent.
    page: Frame,
    face: Option<Face>,
    pointer: Option<i32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Face {
    readout: Readout,
    setting: Layer,
    landed: bool,
    /// The number of the map on the chart, while that is open.
    chart: Option<usize>,
    /// Whether the chart needs a press to close it.
    pinned: bool,
}

impl Panel {
    pub const fn new() -> Self {
        Self { page: Frame::BLACK, face: None, pointer: None }
    }

    /// Draws whatever has changed, or everything if `afresh`.
    pub fn draw(
        &mut self,
        state: &FlightState,
        data: &VoyageData,
        canvas: &mut Canvas,
        afresh: bool,
    ) {
        if afresh {
            (self.face, self.pointer) = (None, None);
        }
        let lever = state.chart.map_or(state.lever, |chart| chart.lever);
        let face = Face {
            readout: state.readout,
            setting: lever.setting,
            landed: matches!(state.animation, Animation::Waiting(_) | Animation::Lifting),
            chart: state.chart.map(|chart| chart.map),
            pinned: state.chart.is_some_and(|chart| chart.grip == Grip::Pinned),
        };
        if self.face != Some(face) {
            self.face = Some(face);
            face.draw(&mut Canvas::new(&mut self.page), data);
            canvas.set_clip(FACE);
            canvas.present(&self.page);
            canvas.set_clip(SCREEN);
        }
        let y = box_of(Layer::Low).center().y - lever.angle * BOX_PITCH / NOTCH_DEGREES;
        match self.pointer.replace(y) {
            Some(old) if old == y => return,
            Some(old) => canvas.fill(rect(GUTTER.min.x + 1, old - 5, 6, 11), Ink::White),
            None => {
                canvas.fill(GUTTER, Ink::White);
                canvas.fill(rect(GUTTER.min.x, 0, 1, 240), Ink::Black);
            }
        }
        (0..5).for_each(|step| {
            canvas.fill(rect(GUTTER.min.x + 1 + step, y - 5 + step, 1, 11 - 2 * step), Ink::Black)
        });
    }
}

impl Face {
    fn draw(&self, canvas: &mut Canvas, data: &VoyageData) {
        let world = data.world;
        canvas.fill(FACE, Ink::White);
        let place = self.readout.place;
        let step = data.voyage.move_from(world, place, self.landed, self.setting);
        let next = matches!(step, Move::Ride { .. }).then(|| place.after(step));
        for layer in Layer::ALL {
            let ink = self.draw_box(canvas, layer);
            match self.chart.filter(|&map| map != place.map_index(world)) {
                None => self.draw_winds(canvas, world, layer, ink, [Some(place), next]),
                Some(map) => {
                    let words =
                        if data.voyage.chart.knows_any(map, layer) { "known" } else { "unseen" };
                    Pen::SMALL.inked(ink).left(canvas, words, LEFT + 7, box_of(layer).min.y + 32);
                }
            }
        }
        match self.chart {
            None => {
                self.draw_calendar(canvas, world);
                draw_ring(canvas, world.maps.len() + 1, place.leg.into(), true);
                self.draw_stores(canvas, world);
            }
            Some(map) => {
                Pen::BODY.centred(canvas, "Chart", MIDDLE, 15);
                Pen::SMALL.centred(
                    canvas,
                    &text!("←{}/{}→", map + 1, world.maps.len()),
                    MIDDLE,
                    32,
                );
                draw_ring(canvas, world.maps.len(), map, false);
                for (line, baseline) in
                    Font::Small.wrap(&world.maps[map].name, RIGHT - LEFT).zip([190, 204, 218])
                {
                    Pen::SMALL.centred(canvas, line, MIDDLE, baseline);
                }
                if self.pinned {
                    Pen::SMALL.centred(canvas, "Ⓑ Close", MIDDLE, 236);
                }
            }
        }
    }

    fn draw_calendar(&self, canvas: &mut Canvas, world: &World) {
        let day = self.readout.day.min(9_999);
        let candidates = [
            text!("Day {day}/{}", world.deadline_days),
            text!("{day}/{}", world.deadline_days),
            text!("Day {day}"),
            text!("{day}"),
        ];
        let skipped = if self.readout.pace == Pace::Relaxed { 2 } else { 0 };
        if let Some(words) =
            candidates.iter().skip(skipped).find(|words| Font::Small.width(words) <= FACE.width())
        {
            Pen::SMALL.centred(canvas, words, MIDDLE + 2, 14);
        }
        let (words, alarming) = match self.readout.pace {
            Pace::Relaxed => (text!("No hurry"), false),
            Pace::Overdue => (text!("Overdue"), true),
            Pace::Days(0) => (text!("On time"), false),
            Pace::Days(days @ 1..) => (text!("{} spare", days.min(99)), false),
            Pace::Days(days) => (text!("{} behind", (-days).min(99)), true),
        };
        if alarming {
            canvas.round_rect(rect(LEFT, 19, RIGHT - LEFT + 1, 17), 3, Ink::Black);
        }
        Pen::SMALL.inked(if alarming { Ink::White } else { Ink::Black }).centred(
            canvas,
            &words,
            MIDDLE + 2,
            33,
        );
    }

    /// One layer's empty box. Returns the ink that shows on it.
    fn draw_box(&self, canvas: &mut Canvas, layer: Layer) -> Ink {
        let ink = ui::button(canvas, box_of(layer), layer == self.setting);
        Pen::SMALL.inked(ink).left(
            canvas,
            ui::layer_name(layer),
            LEFT + 7,
            box_of(layer).min.y + 15,
        );
        ink
    }

    /// One layer's wind on this tile and on the next.
    fn draw_winds(
        &self,
        canvas: &mut Canvas,
        world: &World,
        layer: Layer,
        ink: Ink,
        tiles: [Option<Place>; 2],
    ) {
        let area = box_of(layer);
        if tiles[0].is_some_and(|place| place.aloft.layer == layer) && !self.landed {
            // The box is the setting; this dot is where the balloon really is.
            canvas.disc(point(RIGHT - 12, area.min.y + 10), 3, ink);
        }
        let pictures: [(&[Image; 4], i32); 2] = [(&art::ARROW_BIG, 22), (&art::ARROW_SMALL, 52)];
        for (place, (arrows, x)) in tiles.into_iter().flatten().zip(pictures) {
            let can_land = place.aloft.layer != Layer::High && place.town(world).is_some();
            let image = match place.map(world).wind(layer, place.aloft.spot) {
                _ if layer == Layer::Low && can_land => &art::ICON_HOME,
                Some(wind) => &arrows[wind as usize],
                None => &art::NO_WIND,
            };
            canvas.stencil(
                image,
                point(LEFT + x - image.width() / 2, area.min.y + 28 - image.height() / 2),
                ink,
            );
        }
    }

    fn draw_stores(&self, canvas: &mut Canvas, world: &World) {
        let Readout { fuel, letters_here, letters_ahead, score, .. } = self.readout;
        canvas.stencil(&art::ICON_FUEL, point(LEFT, 183), Ink::Black);
        let gauge = rect(LEFT + 16, 183, RIGHT - LEFT - 16, 14);
        if fuel <= LOW_FUEL {
            canvas.round_rect(gauge.inflate(0, 1), 3, Ink::Black);
            Pen::SMALL.inked(Ink::White).centred(
                canvas,
                &text!("{fuel} left"),
                gauge.center().x,
                195,
            );
        } else {
            ui::gauge(canvas, gauge, fuel.into(), world.tank.into());
        }
        canvas.stencil(&art::ICON_LETTER, point(LEFT, 204), Ink::Black);
        Pen::BODY.left(canvas, &text!("{letters_here}"), LEFT + 17, 216);
        if letters_ahead > 0 {
            Pen::SMALL.right(canvas, &text!("{letters_ahead}→"), RIGHT, 216);
        }
        Pen::SMALL.left(canvas, if score < 1000 { "Score" } else { "Pts" }, LEFT, 234);
        Pen::SMALL.right(canvas, &text!("{score}"), RIGHT, 234);
    }
}

fn box_of(layer: Layer) -> Rect {
    rect(LEFT, BOXES_TOP + (2 - layer as i32) * BOX_PITCH, RIGHT - LEFT, BOX_PITCH - 2)
}

/// A pip for each of `count` maps. The current one is tall, and those `passed` are solid.
fn draw_ring(canvas: &mut Canvas, count: usize, current: usize, passed: bool) {
    let pitch = ((RIGHT - LEFT + 2) / count as i32).min(12);
    let left = MIDDLE + 2 - pitch * count as i32 / 2;
    for map in 0..count {
        let height = if map == current {
            8
        } else if passed && map < current {
            4
        } else {
            2
        };
        canvas
            .fill(rect(left + pitch * map as i32, 43 - height / 2, pitch - 2, height), Ink::Black);
    }
}

//! The wind chart: one layer of one map as lines, with a course and the balloon that flies it.

use euclid::default::Vector2D;
use euclid::vec2;
use gfx::terrain::{self, Style, WindLines};
use gfx::{Canvas, Frame, Ink, Rect, SCREEN, art, centre_of, rect};
use rules::{Accuracy, FullWorld, Layer, Place, Step, TileSet, Voyage, Weather};

use super::labels::Labels;
use crate::play::forecast::aim::{Aim, Prospect};
use crate::play::marks::notes::Notes;
use crate::play::marks::route::{Line, Route};
use crate::play::marks::sprite::Sprite;
use crate::play::marks::{MAP_AREA, drop};
use crate::play::readout::Marks;

/// The chart as it was last drawn.
pub struct ChartSheet {
    painted: Option<Sheet>,
    /// That sheet's lines, towns and words.
    backdrop: Frame,
    wind_lines: WindLines,
    labels: Labels,
    frames: u32,
    /// The dashes' frame, the course's revision, and the balloon's shift.
    drawn: (u32, u32, Vector2D<i32>),
}

/// What the chart is to show.
pub struct Contents<'a> {
    pub world: &'a FullWorld,
    /// There is none in a puzzle.
    pub voyage: Option<&'a Voyage>,
    /// Where a packet would fall from the balloon itself.
    pub aim: Option<&'a Aim>,
    pub sheet: Sheet,
    /// The tiles whose wind is known, unless all are.
    pub charted: Option<TileSet>,
    /// Whether it shows the winds, or only the land.
    pub has_lines: bool,
    /// Whether the dashes stand still.
    pub is_still: bool,
    /// The course, the setting before it, and a number that changes whenever it does.
    pub steps: &'a [Step],
    pub lever: Layer,
    pub revision: u32,
    pub balloon: Place,
    /// How far the balloon is from the middle of its tile.
    pub shift: Vector2D<i32>,
    pub ghost: Option<Place>,
}

/// All that the still part of the chart depends on, for as long as it is open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Sheet {
    pub map: usize,
    pub layer: Layer,
    pub towns: Towns,
    /// A line of help.
    pub hint: Option<&'static str>,
}

/// How the towns are marked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Towns {
    Named(Marks),
    /// Names would hide winds that a puzzle needs. Those with a bit here are dark.
    Unnamed(u8),
}

impl ChartSheet {
    pub const fn new() -> Self {
        let labels = Labels::clear_of(rect(0, 0, 0, 0));
        Self {
            painted: None,
            backdrop: Frame::BLACK,
            wind_lines: WindLines::new(),
            labels,
            frames: 0,
            drawn: (0, 0, vec2(0, 0)),
        }
    }

    /// Has it painted afresh.
    pub const fn forget(&mut self) {
        self.painted = None;
    }

    /// Draws the whole chart if any of it has changed.
    pub fn draw(&mut self, canvas: &mut Canvas, contents: &Contents) {
        let is_new = self.painted.replace(contents.sheet) != Some(contents.sheet);
        if is_new {
            self.paint(contents);
            self.label(contents);
        } else if contents.has_lines && !contents.is_still {
            self.frames = self.frames.wrapping_add(1);
        }
        let wanted = (self.frames / 2, contents.revision, contents.shift);
        if core::mem::replace(&mut self.drawn, wanted) == wanted && !is_new {
            return;
        }
        canvas.set_clip(MAP_AREA);
        canvas.copy(&self.backdrop, MAP_AREA);
        if contents.has_lines {
            self.wind_lines.draw_dashes(canvas, wanted.0);
        }
        self.labels.areas.iter().for_each(|&area| canvas.copy(&self.backdrop, area));
        self.draw_course(canvas, contents);
        canvas.set_clip(SCREEN);
    }

    fn paint(&mut self, contents: &Contents) {
        let canvas = &mut Canvas::new(&mut self.backdrop);
        let Contents { world, sheet, .. } = *contents;
        let (map, sky) = (&world.maps[sheet.map], &world.maps[sheet.map].sky);
        if contents.has_lines {
            self.wind_lines.trace(map, sheet.layer, contents.charted);
            self.wind_lines.paint(canvas, map, sheet.layer);
        } else {
            terrain::paint(canvas, map, sky, Style::Scenery, sheet.map == 0);
        }
    }

    fn label(&mut self, contents: &Contents) {
        let canvas = &mut Canvas::new(&mut self.backdrop);
        let Contents { world, sheet, balloon, .. } = *contents;
        let here = balloon.map_index(world) == sheet.map;
        self.labels =
            Labels::clear_of(if here { marker(balloon, false).bounds() } else { Rect::zero() });
        let map = &world.maps[sheet.map];
        match sheet.towns {
            Towns::Named(marks) => {
                self.labels.write_towns(canvas, map, sheet.map == 0, 0);
                if let Some(voyage) = contents.voyage {
                    self.labels.write_outposts(canvas, sheet.map, world, voyage);
                }
                self.labels.write_names(canvas, map, marks);
            }
            Towns::Unnamed(dark) => self.labels.write_towns(canvas, map, true, dark),
        }
        if let Some(words) = sheet.hint {
            self.labels.write_hint(canvas, words);
        }
        if let Some(mut charted) = contents.charted {
            // The word must hide no weather either.
            Weather::kinds().for_each(|kind| charted |= map.sky.tiles(kind));
            self.labels.write_uncharted(canvas, charted);
        }
    }

    /// The course is solid here, to stand out from the lines. It runs over the names, but under the towns.
    fn draw_course(&self, canvas: &mut Canvas, contents: &Contents) {
        let Contents { world, sheet: Sheet { map, .. }, steps, .. } = *contents;
        let route = Route::new(world, map, Line::Plan);
        route.pieces(steps, None).for_each(|sprite| sprite.inked(Ink::White).draw(canvas));
        let plaques = self
            .labels
            .areas
            .iter()
            .take(world.maps[map].towns.len() + world.maps[map].outposts.len());
        plaques.for_each(|&area| canvas.copy(&self.backdrop, area));
        route.turns(steps, contents.lever).for_each(|sprite| sprite.draw(canvas));
        if let Some(voyage) = contents.voyage {
            draw_notes(canvas, route, voyage, contents);
        }
        let ghost = contents.ghost.map(|place| (place, true));
        for (place, is_ghost) in [(contents.balloon, false)].into_iter().chain(ghost) {
            if place.map_index(world) == map {
                let marker = marker(place, is_ghost).moved(contents.shift);
                marker.draw(canvas);
                let letter =
                    Sprite::new(&art::HEIGHT[place.aloft.layer as usize], marker.at + vec2(8, 5));
                letter.inked(if is_ghost { Ink::White } else { Ink::Black }).draw(canvas);
            }
        }
    }
}

/// Marks what the course would spoil, and where a packet would fall from the end of it.
fn draw_notes(canvas: &mut Canvas, route: Route, voyage: &Voyage, contents: &Contents) {
    let end = contents.steps.last().map_or(voyage.balloon, |step| step.to);
    let mut notes = Notes::on_chart(route, voyage, end.place);
    notes.add(contents.steps);
    notes.sprites().for_each(|sprite| sprite.draw(canvas));
    let is_aloft_here = !end.is_landed && end.place.map_index(route.world) == route.map;
    let aim = match contents.steps {
        [] => contents.aim.cloned(),
        _ => Aim::from(end.place, route.world, voyage),
    };
    if let Some(aim) = aim.filter(|_| is_aloft_here) {
        drop::dots(&aim).for_each(|sprite| sprite.draw(canvas));
        // Corners that frame nothing would be lost among the lines.
        if matches!(aim.prospect, Prospect::Sure(Accuracy::Miss | Accuracy::Near)) {
            let (centre, packet) = (centre_of(aim.spot()), &art::PACKET);
            canvas.round_rect(Rect::new(centre, centre).inflate(10, 10), 2, Ink::White);
            canvas.stencil(packet, packet.corner(centre), Ink::Black);
        }
        drop::mark(&aim, false).draw(canvas);
    }
}

fn marker(place: Place, is_ghost: bool) -> Sprite {
    Sprite::centred(&art::CHART_BALLOON[usize::from(is_ghost)], centre_of(place.aloft.spot))
}

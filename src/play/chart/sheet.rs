//! The wind chart: one layer of one map as lines, with a course and the balloon that flies it.

use euclid::default::Vector2D;
use euclid::vec2;
use gfx::terrain::{self, Lens, Style, WindLines};
use gfx::{Canvas, Frame, Ink, MAP_AREA, Rect, art, centre_of};
use rules::{Accuracy, Balloon, FullWorld, Layer, Place, Spot, Step, TileSet, Voyage, Weather};

use super::labels;
use crate::play::STEP_FRAMES;
use crate::play::forecast::aim::Aim;
use crate::play::marks::notes::Notes;
use crate::play::marks::route::{Line, Route};
use crate::play::marks::{around, drop, front, ghost};
use crate::play::readout::Marks;

/// The chart as it was last drawn.
pub struct ChartSheet {
    painted: Option<Sheet>,
    /// That sheet's lines on white, or its land and names.
    backdrop: Frame,
    wind_lines: WindLines,
    uncharted: Option<Rect>,
    /// The marks along the course, and the revision that they are for.
    notes: (Notes, Option<u32>),
    frames: u32,
    /// Whether the backdrop has been painted and has yet to be shown.
    is_unshown: bool,
    /// The dashes' frame, the course's revision, the balloon's shift, any ghost, and the length of the help.
    drawn: (u32, u32, Vector2D<i32>, Option<Place>, Option<usize>),
}

/// What the chart is to show.
pub struct Contents<'a> {
    pub world: &'a FullWorld,
    /// There is none in a puzzle.
    pub voyage: Option<&'a Voyage>,
    /// Where a packet would fall from the balloon itself.
    pub aim: Option<&'a Aim>,
    pub sheet: Sheet,
    /// A line of help. Any two that can be shown with one revision differ in length.
    pub help: Option<&'a str>,
    /// The tiles whose wind is known, unless all are.
    pub charted: Option<TileSet>,
    /// Whether the dashes stand still.
    pub is_still: bool,
    /// The course, the setting before it, and a number that changes whenever it does.
    pub steps: &'a [Step],
    pub lever: Layer,
    pub revision: u32,
    /// The step that would be wound next.
    pub next: Option<Step>,
    pub balloon: Place,
    /// How far the balloon is from the middle of its tile.
    pub shift: Vector2D<i32>,
    /// Where the plan ends.
    pub marker: Option<Place>,
    /// Where a rival is, on this map.
    pub ghost: Option<Place>,
}

/// All that the still part of the chart depends on, for as long as it is open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Sheet {
    pub map: usize,
    /// Whose winds it shows. With none, it shows the land and the towns' names.
    pub layer: Option<Layer>,
    pub marks: Marks,
}

impl ChartSheet {
    pub const fn new() -> Self {
        Self {
            painted: None,
            backdrop: Frame::BLACK,
            wind_lines: WindLines::new(),
            uncharted: None,
            notes: (Notes::new(0, Spot::ORIGIN), None),
            frames: 0,
            is_unshown: false,
            drawn: (0, 0, vec2(0, 0), None, None),
        }
    }

    /// Has it painted afresh.
    pub const fn forget(&mut self) {
        self.painted = None;
    }

    /// Draws the whole chart if any of it has changed. Whatever `beneath`
    /// draws lies under the towns and the balloons.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        contents: &Contents,
        beneath: impl Fn(&mut Canvas),
    ) {
        let Contents { world, sheet, steps, .. } = *contents;
        let (before, was_unshown) =
            (self.painted.replace(sheet), core::mem::take(&mut self.is_unshown));
        let is_new = before != Some(sheet) || was_unshown;
        if before != Some(sheet) {
            self.paint(contents);
            // Painting is a frame's work, so the last sheet stays up for one more.
            self.is_unshown = before.is_some() && !was_unshown;
            if self.is_unshown {
                return;
            }
        } else if sheet.layer.is_some() && !contents.is_still {
            self.frames = self.frames.wrapping_add(1);
        }
        let wanted = (
            self.frames / 2,
            contents.revision,
            contents.shift,
            contents.ghost,
            contents.help.map(str::len),
        );
        if core::mem::replace(&mut self.drawn, wanted) == wanted && !is_new {
            return;
        }
        let (map, route) =
            (&world.maps[sheet.map], Route { world, map: sheet.map, lens: Lens::WHOLE });
        canvas.within(MAP_AREA, |canvas| {
            canvas.copy(&self.backdrop, MAP_AREA);
            if sheet.layer.is_some() {
                self.wind_lines.draw_dashes(canvas, wanted.0);
                terrain::invert_water(canvas, map);
            }
            if let Some(voyage) = contents.voyage {
                draw_round(canvas, voyage, contents);
            }
            Line::BOLDEST.draw(canvas, route.legs(steps));
            route.legs(steps).for_each(|[_, to]| canvas.fill(around(to, 1), Ink::White));
            self.uncharted.inspect(|&area| labels::draw_uncharted(canvas, area));
            route.draw_landings(canvas, steps, true);
            beneath(canvas);
            labels::draw_towns(canvas, map, sheet.map == 0, sheet.marks);
            if let Some(voyage) = contents.voyage {
                labels::draw_outposts(canvas, sheet.map, world, voyage);
            }
            if let Some(words) = contents.help {
                labels::draw_help(canvas, words, map, centre_of(contents.balloon.aloft.spot));
            }
            route.draw_turns(canvas, steps, contents.lever);
            if let Some(voyage) = contents.voyage {
                self.draw_notes(canvas, voyage, contents);
            }
            contents.ghost.inspect(|&place| ghost::draw_on_chart(canvas, place));
            draw_balloons(canvas, route, contents);
        });
    }

    fn paint(&mut self, contents: &Contents) {
        let canvas = &mut Canvas::new(&mut self.backdrop);
        let Contents { world, sheet, balloon, .. } = *contents;
        let map = &world.maps[sheet.map];
        (self.uncharted, self.notes.1) = (None, None);
        let Some(layer) = sheet.layer else {
            terrain::paint(canvas, map, &map.sky, Style::Scenery, sheet.map == 0);
            let is_here = balloon.map_index(world) == sheet.map;
            return labels::draw_names(canvas, map, is_here.then(|| centre_of(balloon.aloft.spot)));
        };
        self.wind_lines.trace(map, layer, contents.charted);
        self.wind_lines.paint(canvas, map, layer);
        if let Some(mut charted) = contents.charted.filter(|&tiles| tiles != TileSet::FULL) {
            // The words must hide no weather either.
            Weather::kinds().for_each(|kind| charted |= map.sky.tiles(kind));
            self.uncharted = labels::room_for_uncharted(map, charted);
        }
    }

    /// Marks what the course would spoil, and where a packet would fall from the end of it.
    fn draw_notes(&mut self, canvas: &mut Canvas, voyage: &Voyage, contents: &Contents) {
        let Contents { world, sheet, steps, .. } = *contents;
        let end = steps.last().map_or(voyage.balloon, |step| step.to);
        let (notes, revision) = &mut self.notes;
        if revision.replace(contents.revision) != Some(contents.revision) {
            *notes = Notes::new(sheet.map, end.place.aloft.spot);
            notes.add_losses(steps, world);
            notes.add_hits(steps, world, voyage);
        }
        notes.draw_hits(canvas, Lens::WHOLE);
        notes.draw_losses(canvas, Lens::WHOLE);
        let is_aloft_here = !end.is_landed && end.place.map_index(world) == sheet.map;
        let aim = if steps.is_empty() {
            contents.aim.cloned()
        } else {
            Aim::from(end.place, world, voyage)
        };
        if let Some(aim) = aim.filter(|_| is_aloft_here) {
            drop::draw_way(canvas, &aim, Lens::WHOLE);
            // Corners that frame nothing would be lost among the lines.
            if aim.accuracy != Accuracy::Hit {
                let (centre, packet) = (centre_of(aim.spot()), &art::PACKET);
                canvas.round_rect(around(centre, 9), 2, Ink::White);
                canvas.stencil(packet, packet.corner(centre), Ink::Black);
            }
            drop::draw_mark(canvas, &aim, Lens::WHOLE, false);
        }
    }
}

/// A round's fork, its front as the balloon has it, and the line where the marker will.
fn draw_round(
    canvas: &mut Canvas,
    voyage: &Voyage,
    Contents { world, sheet, steps, .. }: &Contents,
) {
    let reach = |balloon: Balloon| {
        let front = world
            .front(balloon.place.leg)
            .filter(|_| balloon.place.map_index(world) == sheet.map)?;
        Some(front::reach(front, i32::from(balloon.steps_here) * STEP_FRAMES, Lens::WHOLE.scale))
    };
    if let Some(now) = reach(voyage.balloon) {
        front::draw(canvas, Lens::WHOLE, now, 0);
    }
    if let Some(then) = steps.last().and_then(|step| reach(step.to)) {
        front::draw_line(canvas, Lens::WHOLE, then);
    }
    if sheet.map > 0 || !voyage.balloon.place.is_homecoming(world) {
        front::draw_fork(canvas, world, sheet.map as u8, Lens::WHOLE, |_| {});
    }
}

/// The balloon and its marker wear their heights, and an arrowhead shows the step to come.
fn draw_balloons(canvas: &mut Canvas, route: Route, contents: &Contents) {
    if let Some((step, wind)) = contents.next.and_then(|step| step.wind.map(|wind| (step, wind))) {
        let ahead = Vector2D::from(wind.offset()) * 15 + contents.shift;
        route.mark(canvas, &art::ROUTE_HEAD[wind as usize], step.from.place, ahead);
    }
    if let Some(step) = contents.next.filter(|step| step.trick.is_some()) {
        route.mark_result(canvas, &step, true);
    }
    let marker = contents.marker.map(|place| (place, true));
    for (place, is_marker) in [(contents.balloon, false)].into_iter().chain(marker) {
        if place.map_index(route.world) == route.map {
            let marker = &art::CHART_BALLOON[usize::from(is_marker)];
            let corner = marker.corner(centre_of(place.aloft.spot)) + contents.shift;
            canvas.image(marker, corner);
            let ink = if is_marker { Ink::White } else { Ink::Black };
            canvas.image_in(&art::HEIGHT[place.aloft.layer as usize], corner + vec2(8, 5), ink);
        }
    }
}

//! The Atlas: the making of each map, a step at a time, forwards and backwards.
//!
//! Going back costs no memory: the recipe is run again from the start, up to the step wanted.

use gfx::terrain::{self, Lens, Style};
use gfx::{Canvas, Font, Ink, MAP_AREA, SCREEN, TILE, centre_of, point, rect};
use rules::{Layer, Sky, Spot, Tile};
use worldgen::{Budget, Status};

use super::generating::set_off;
use super::{Dial, Next, Picker, Purpose, Screen};
use crate::Sound;
use crate::library::maker::{FRAME_BUDGET, WorldMaker};
use crate::play::draw_fork;
use crate::state::State;
use crate::ui::{self, Context, Controls, Pen, text};

/// Greys for the height field, from low and dark to high and light.
const RELIEF: [[u8; 8]; 5] = [
    [0x88, 0x00, 0x22, 0x00, 0x88, 0x00, 0x22, 0x00],
    [0xaa, 0x00, 0xaa, 0x00, 0xaa, 0x00, 0xaa, 0x00],
    [0xaa, 0x55, 0xaa, 0x55, 0xaa, 0x55, 0xaa, 0x55],
    [0xaa, 0xff, 0xaa, 0xff, 0xaa, 0xff, 0xaa, 0xff],
    [0xee, 0xff, 0xff, 0xff, 0xbb, 0xff, 0xff, 0xff],
];
const MIDDLE: i32 = 361;
const PANEL_WIDTH: i32 = 76;
/// The work that a frame gives to the sketch, which is enough for all of an ordinary map.
const SKETCH_BUDGET: u32 = 2 * FRAME_BUDGET;
/// Frames for which the last page stays up before a card says that the next is on its way.
const PATIENT_FRAMES: u8 = 3;

/// The Atlas screen.
pub struct Atlas {
    page: Page,
    /// The frames that have gone on the sketch, until it is finished.
    sketching: Option<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Page {
    map: usize,
    /// How many of the steps that ran are shown. The three after the last are the winds.
    step: usize,
}

impl Atlas {
    /// Opens on the first step of the world just made.
    pub fn open(state: &mut State) -> Self {
        let page = Page { map: 0, step: 1 };
        page.start_sketch(state);
        Self { page, sketching: Some(0) }
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        if context.backed_out() {
            let maker = &state.maker;
            return Next::Go(match maker.scenario.seed() {
                Some(_) => Picker::showing(maker.source(), Purpose::Atlas, state),
                None => Screen::Dial(Dial::for_seed(maker.source(), maker.world.seed)),
            });
        }
        if context.confirmed() {
            return set_off(state, context, false);
        }
        let page = self.page.turned(&state.maker, &context.controls);
        if page != self.page {
            context.play(Sound::Click);
            self.turn_to(page, state);
        }
        let Some(frames) = self.sketching else {
            return Next::Stay;
        };
        let is_done = page.advance_sketch(state);
        self.sketching = (!is_done).then_some(frames.saturating_add(1));
        Next::redraw_if(is_done || frames >= PATIENT_FRAMES)
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        let (maker, Page { map, step }) = (&state.maker, self.page);
        let layer = self.page.layer(maker);
        if self.sketching.is_some() {
            canvas.fill_pattern(SCREEN, &RELIEF[1]);
            let (done, steps) =
                (state.landscaper.steps_done(), step.min(maker.generator.report(map).steps_run));
            let note = text!("Step {} of {steps}", steps.min(done + 1));
            ui::waiting_card(
                canvas,
                point(160, 120),
                "generating...",
                (1000 * done / steps.max(1)) as u32,
                &note,
            );
        } else if let Some(layer) = layer {
            let chart = &maker.world.maps[map];
            state.wind_lines.paint(canvas, chart, layer);
            canvas.within(MAP_AREA, |canvas| state.wind_lines.draw_dashes(canvas, 4));
            terrain::invert_water(canvas, chart);
            for (number, town) in chart.towns.iter().enumerate() {
                ui::plaque(
                    canvas,
                    terrain::town_image(chart, number, map == 0),
                    centre_of(town.spot),
                    false,
                );
            }
        } else {
            terrain::paint(canvas, &state.sketch, &Sky::CLEAR, Style::Scenery, map == 0);
            draw_relief(canvas, state);
        }
        if self.sketching.is_none() {
            canvas.within(MAP_AREA, |canvas| {
                draw_fork(canvas, &maker.world, map as u8, Lens::WHOLE, |_| {})
            });
        }
        self.draw_panel(state, canvas);
    }

    fn draw_panel(&self, state: &State, canvas: &mut Canvas) {
        let (maker, Page { map, step }) = (&state.maker, self.page);
        let caption = match self.page.layer(maker) {
            Some(layer) => text!("{} wind", ui::layer_name(layer)),
            // Which step comes next may be left to chance, so it is known only once it has run.
            None if self.sketching.is_some() => text!("…"),
            None => text!("{}", state.landscaper.last_step().unwrap_or_default()),
        };

        canvas.fill(rect(320, 0, 80, 240), Ink::White);
        canvas.fill(rect(320, 0, 1, 240), Ink::Black);
        let pen = Pen::SMALL.within(PANEL_WIDTH);
        pen.centred(canvas, "↑ Map ↓", MIDDLE, 16);
        Pen::BODY.centred(canvas, &text!("{} of {}", map + 1, maker.world.maps.len()), MIDDLE, 35);
        let name = maker.title(map).unwrap_or(&maker.world.maps[map].recipe_name);
        let way =
            maker.world.maps[map].terms.way.map(|way| ["North way", "South way"][way as usize]);
        for (line, baseline) in
            way.into_iter().chain(Font::Small.wrap(name, PANEL_WIDTH)).zip([53, 68, 83])
        {
            pen.centred(canvas, line, MIDDLE, baseline);
        }
        let steps = last_step(maker, map);
        pen.centred(canvas, "← Step →", MIDDLE, 108);
        if Font::Body.width(&text!("{steps} of {steps}")) <= PANEL_WIDTH {
            Pen::BODY.centred(canvas, &text!("{step} of {steps}"), MIDDLE, 127);
        } else {
            pen.centred(canvas, &text!("{step}/{steps}"), MIDDLE, 127);
        }
        ui::gauge(canvas, rect(324, 134, 74, 12), step as u32, steps as u32);
        let ink = ui::button(canvas, rect(322, 151, 78, 22), true);
        pen.inked(ink).centred(canvas, &caption, MIDDLE, 167);
        if let Some(front) = maker.world.front(map as u8) {
            pen.left(canvas, &text!("Need {}", maker.world.contract(map as u8)), 327, 188);
            pen.left(canvas, &text!("Front {}", front.start), 327, 203);
        }
        pen.left(canvas, "Ⓐ Fly it", 327, 220);
        pen.left(canvas, "Ⓑ Back", 327, 236);
    }

    /// Starts on the sketch of `page`. Going forwards on one map keeps the steps already run.
    fn turn_to(&mut self, page: Page, state: &mut State) {
        if page.map != self.page.map || !state.landscaper.extend_preview(page.step) {
            page.start_sketch(state);
        }
        self.page = page;
        self.sketching.get_or_insert(0);
    }
}

impl Page {
    fn start_sketch(self, state: &mut State) {
        let attempt = state.maker.generator.report(self.map).attempt;
        state.landscaper.start_preview(state.maker.world.seed, self.map, attempt, self.step);
    }

    /// Does a frame's share of the sketch, and tells whether it is finished.
    fn advance_sketch(self, state: &mut State) -> bool {
        let (maker, budget) = (&state.maker, &mut Budget::new(SKETCH_BUDGET));
        if let Some(layer) = self.layer(maker) {
            let world = &maker.world;
            state.wind_lines.trace(&world.maps[self.map], layer, None);
            return true;
        }
        state.landscaper.advance(&maker.scenario, &mut state.sketch, budget) != Ok(Status::Working)
    }

    /// The layer whose winds it shows, if it is past the recipe's end.
    fn layer(self, maker: &WorldMaker) -> Option<Layer> {
        let steps = maker.generator.report(self.map).steps_run;
        self.step.checked_sub(steps + 1).map(|layer| Layer::ALL[layer])
    }

    /// The page that the controls lead to. Turning past a map's end goes on to the next.
    fn turned(self, maker: &WorldMaker, controls: &Controls) -> Self {
        let maps = maker.world.maps.len();
        let neighbour = |offset: i32| (self.map as i32 + offset).rem_euclid(maps as i32) as usize;
        let step = self.step as i32 + controls.horizontal() + controls.notches;
        let (map, step) = match controls.vertical() {
            0 if step < 1 => (neighbour(-1), last_step(maker, neighbour(-1))),
            0 if step as usize > last_step(maker, self.map) => (neighbour(1), 1),
            0 => (self.map, step as usize),
            offset => (neighbour(offset), 1),
        };
        Self { map, step }
    }
}

fn last_step(maker: &WorldMaker, map: usize) -> usize {
    maker.generator.report(map).steps_run + Layer::ALL.len()
}

/// Shades ground that has been raised but has no tile yet.
fn draw_relief(canvas: &mut Canvas, state: &State) {
    for spot in Spot::all().filter(|&spot| state.sketch.tile(spot) == Tile::Blank) {
        let height = usize::from(state.landscaper.relief(spot));
        if height > 0 {
            canvas.fill_pattern(
                rect(spot.x() as i32 * TILE, spot.y() as i32 * TILE, TILE, TILE),
                &RELIEF[height * RELIEF.len() / 256],
            );
        }
    }
}

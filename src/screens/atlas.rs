//! The Atlas: the making of each map, a step at a time, forwards and backwards.
//!
//! Going back costs no memory: the recipe is run again from the start, up to the step wanted.

use gfx::terrain::{self, Style};
use gfx::{Canvas, Font, Ink, SCREEN, TILE, centre_of, point, rect};
use worldgen::{Budget, Layer, Sky, Spot, Status, Tile};

use super::generating::set_off;
use super::{Dial, Next, Picker, Purpose, Screen};
use crate::Sound;
use crate::library::maker::{FRAME_BUDGET, WorldMaker};
use crate::state::State;
use crate::ui::{self, Context, Controls, Pen, Wait, text};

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

/// The Atlas screen.
pub struct Atlas {
    /// Where the controls have led.
    wanted: Page,
    /// What is sketched or shown. It catches up by skipping pages.
    page: Page,
    sketch: Sketch,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Page {
    map: usize,
    /// How many of the steps that ran are shown. The three after the last are the winds.
    step: usize,
}

/// How the page's sketch stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sketch {
    Running(Wait),
    /// Finished in this frame, which has nothing left for drawing.
    Finished,
    Shown,
}

impl Atlas {
    /// Opens on the first step of the world just made.
    pub fn open(state: &mut State) -> Self {
        let page = Page { map: 0, step: 1 };
        page.start_sketch(state);
        Self { wanted: page, page, sketch: Sketch::Running(Wait::new()) }
    }

    /// Whether this frame has gone on the sketch.
    pub fn is_sketching(&self) -> bool {
        match self.sketch {
            Sketch::Running(wait) => !wait.is_drawing(),
            sketch => sketch == Sketch::Finished,
        }
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        if context.backed_out() {
            let maker = &state.maker;
            return Next::Go(match maker.scenario.seed() {
                Some(_) => Screen::Picker(Picker::at(maker.source(), Purpose::Atlas)),
                None => Screen::Dial(Dial::for_seed(maker.source(), maker.world.seed)),
            });
        }
        if context.confirmed() {
            return set_off(state, context, false);
        }
        let wanted = self.wanted.turned(&state.maker, &context.controls);
        if core::mem::replace(&mut self.wanted, wanted) != wanted {
            context.play(Sound::Click);
        }
        match &mut self.sketch {
            Sketch::Shown if self.page == wanted => return Next::Stay,
            Sketch::Shown => {
                self.catch_up(state);
                self.sketch = Sketch::Running(Wait::new());
            }
            // A quick sketch is finished and shown first, but a slow one is given up.
            Sketch::Running(wait) => {
                if wait.tick() {
                    self.catch_up(state);
                    return Next::Redraw;
                }
            }
            Sketch::Finished => {
                self.sketch = Sketch::Shown;
                return Next::Redraw;
            }
        }
        let (maker, budget) = (&state.maker, &mut Budget::new(FRAME_BUDGET));
        if let Some(layer) = self.page.layer(maker) {
            let (world, map) = (&maker.world, self.page.map);
            state.streams.trace(&world.maps[map], &world.additions(map).sky, layer, None);
            self.sketch = Sketch::Finished;
        } else if state.landscaper.advance(&maker.scenario, &mut state.sketch, budget)
            != Ok(Status::Working)
        {
            self.sketch = Sketch::Finished;
        }
        Next::Stay
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        let (maker, Page { map, step }) = (&state.maker, self.page);
        let layer = self.page.layer(maker);
        if self.sketch != Sketch::Shown {
            canvas.fill_pattern(SCREEN, &RELIEF[1]);
            let (done, steps) =
                (state.landscaper.steps_done(), step.min(maker.generator.steps_run(map)));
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
            state.streams.paint(canvas, chart, layer);
            state.streams.draw_dashes(canvas, 4);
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
        let caption = match layer {
            Some(layer) => text!("{} wind", ui::layer_name(layer)),
            // Which step comes next may be left to chance, so it is known only once it has run.
            None if self.sketch != Sketch::Shown => text!("…"),
            None => text!("{}", state.landscaper.last_step().unwrap_or_default()),
        };

        canvas.fill(rect(320, 0, 80, 240), Ink::White);
        canvas.fill(rect(320, 0, 1, 240), Ink::Black);
        let pen = Pen::SMALL.within(PANEL_WIDTH);
        pen.centred(canvas, "↑ Map ↓", MIDDLE, 16);
        Pen::BODY.centred(canvas, &text!("{} of {}", map + 1, maker.world.maps.len()), MIDDLE, 35);
        let name = maker.title(map).unwrap_or(&maker.world.maps[map].recipe_name);
        for (line, baseline) in Font::Small.wrap(name, PANEL_WIDTH).zip([53, 68, 83]) {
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
        pen.left(canvas, "Ⓐ Fly it", 327, 212);
        pen.left(canvas, "Ⓑ Back", 327, 232);
    }

    /// Turns to the page that is wanted. Going forwards on one map keeps the steps already run.
    fn catch_up(&mut self, state: &mut State) {
        let before = core::mem::replace(&mut self.page, self.wanted);
        if before.map != self.page.map || !state.landscaper.extend_preview(self.page.step) {
            self.page.start_sketch(state);
        }
    }
}

impl Page {
    fn start_sketch(self, state: &mut State) {
        let attempt = state.maker.generator.report(self.map).attempt;
        state.landscaper.start_preview(state.maker.world.seed, self.map, attempt, self.step);
    }

    /// The layer whose winds it shows, if it is past the recipe's end.
    fn layer(self, maker: &WorldMaker) -> Option<Layer> {
        let steps = maker.generator.steps_run(self.map);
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
    maker.generator.steps_run(map) + Layer::ALL.len()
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

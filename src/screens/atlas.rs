//! The Atlas: the making of each map, a step at a time, forwards and backwards.
//!
//! Going back costs no memory: the recipe is run again from the start, up to the step wanted.

use worldgen::{Budget, Layer, MAP_HEIGHT, Spot, Status, Tile};

use super::generating::set_off;
use super::{Dial, Next, Screen};
use crate::Sound;
use crate::draw::terrain::{self, Style};
use crate::draw::{Canvas, Font, Ink, TILE, rect};
use crate::state::State;
use crate::ui::{self, Context, Pen, text};
use crate::worlds::maker::{FRAME_BUDGET, WorldMaker};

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
    map: usize,
    /// Steps of the recipe that are shown. The three after its last are the winds.
    step: usize,
    sketch: Sketch,
}

/// How the sketch stands to the step wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sketch {
    Running,
    /// Finished in this frame, which has nothing left for drawing.
    Finished,
    Shown,
}

impl Atlas {
    /// Opens on the first step of the world just made.
    pub fn open(state: &mut State) -> Self {
        Self::at(0, 1, state)
    }

    pub fn is_sketching(&self) -> bool {
        self.sketch != Sketch::Shown
    }

    pub fn update(&mut self, state: &mut State, context: &mut Context) -> Next {
        if context.backed_out() {
            let dial = Dial::for_seed(state.maker.source(), state.maker.world.seed);
            return Next::Go(Screen::Dial(dial));
        }
        if context.confirmed() {
            return set_off(state, context, false);
        }
        let (map, step) = self.wanted(&state.maker, context);
        if (map, step) != (self.map, self.step) {
            context.play(Sound::Click);
            *self = Self::at(map, step, state);
        }
        match self.sketch {
            Sketch::Running => {
                let budget = &mut Budget::new(FRAME_BUDGET);
                if state.landscaper.advance(&state.maker.scenario, &mut state.sketch, budget)
                    != Ok(Status::Working)
                {
                    self.sketch = Sketch::Finished;
                }
                Next::Stay
            }
            Sketch::Finished => {
                self.sketch = Sketch::Shown;
                Next::Redraw
            }
            Sketch::Shown => Next::Stay,
        }
    }

    pub fn draw(&self, state: &State, canvas: &mut Canvas) {
        let maker = &state.maker;
        let recipe = &maker.scenario.maps()[self.map];
        let layer = self.step.checked_sub(recipe.step_count() + 1).map(|layer| Layer::ALL[layer]);
        let (map, style) = match layer {
            Some(_) => (&maker.world.maps[self.map], Style::Chart),
            None => (&state.sketch, Style::Scenery),
        };
        (0..MAP_HEIGHT).for_each(|row| terrain::paint_row(canvas, map, row, style, self.map == 0));
        let caption = if let Some(layer) = layer {
            ui::wind_arrows(canvas, map, |spot| {
                map.wind(layer, spot).filter(|_| map.tile(spot) != Tile::Town)
            });
            text!("{} wind", ui::layer_name(layer))
        } else {
            draw_relief(canvas, state);
            text!("{}", recipe.step_name(self.step - 1))
        };

        canvas.fill(rect(320, 0, 80, 240), Ink::White);
        canvas.fill(rect(320, 0, 1, 240), Ink::Black);
        let pen = Pen::SMALL.within(PANEL_WIDTH);
        pen.centred(canvas, "↑ Map ↓", MIDDLE, 16);
        Pen::BODY.centred(
            canvas,
            &text!("{} of {}", self.map + 1, maker.world.maps.len()),
            MIDDLE,
            35,
        );
        for (line, baseline) in Font::Small.wrap(recipe.name(), PANEL_WIDTH).zip([53, 68, 83]) {
            pen.centred(canvas, line, MIDDLE, baseline);
        }
        let steps = last_step(maker, self.map);
        pen.centred(canvas, "← Step →", MIDDLE, 108);
        Pen::BODY.centred(canvas, &text!("{} of {steps}", self.step), MIDDLE, 127);
        ui::gauge(canvas, rect(324, 134, 74, 12), self.step as u32, steps as u32);
        let ink = ui::button(canvas, rect(322, 151, 78, 22), true);
        pen.inked(ink).centred(canvas, &caption, MIDDLE, 167);
        pen.left(canvas, "Ⓐ Fly it", 327, 212);
        pen.left(canvas, "Ⓑ Back", 327, 232);
    }

    fn at(map: usize, step: usize, state: &mut State) -> Self {
        let maker = &state.maker;
        let attempt = maker.generator.report(map).attempt;
        let steps = step.min(maker.scenario.maps()[map].step_count());
        state.landscaper.start_preview(maker.world.seed, map, attempt, steps);
        Self { map, step, sketch: Sketch::Running }
    }

    /// The map and step that the controls lead to. Turning past a map's end goes on to the next.
    fn wanted(&self, maker: &WorldMaker, context: &Context) -> (usize, usize) {
        let maps = maker.scenario.maps().len();
        let neighbour = |offset: i32| (self.map as i32 + offset).rem_euclid(maps as i32) as usize;
        let step = self.step as i32 + context.controls.horizontal() + context.controls.notches;
        match context.controls.vertical() {
            0 if step < 1 => (neighbour(-1), last_step(maker, neighbour(-1))),
            0 if step as usize > last_step(maker, self.map) => (neighbour(1), 1),
            0 => (self.map, step as usize),
            offset => (neighbour(offset), 1),
        }
    }
}

fn last_step(maker: &WorldMaker, map: usize) -> usize {
    maker.scenario.maps()[map].step_count() + Layer::ALL.len()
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

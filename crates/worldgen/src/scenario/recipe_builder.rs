//! Writes the steps of one map into its recipe, and keeps count of the limits.

use rules::{Grade, Rules, Tile, TileSet};

use super::drawing::Drawing;
use super::vocabulary::Kind;
use crate::error::{Position, ScenarioError, ScenarioFault};
use crate::identity::Identity;
use crate::own_tile::OwnTile;
use crate::random::Span;
use crate::recipe::{
    Block, Entry, MAX_ENTRIES, MAX_NESTING, MAX_STEPS_RUN, ReadContext, Recipe, SYMBOLS_PER_ENTRY,
    Size, Step, TownCensus,
};
use crate::xml::{Element, Value};

// The numbers that stand for blocks in a scenario's identity. The table of steps has the others.
const REPEAT: u8 = 13;
const ONE_OF: u8 = 14;
const GROUP: u8 = 15;
pub(super) const END: u8 = 16;

/// What is known of the recipe that is being read, besides its entries.
pub(super) struct RecipeBuilder {
    pub census: TownCensus,
    /// The most steps that can run, outside any open block.
    steps: u32,
    /// The open blocks, outermost first.
    blocks: heapless::Vec<OpenBlock, MAX_NESTING>,
    /// The open drawing, and the number of its entry.
    drawing: Option<(Drawing, usize)>,
}

struct OpenBlock {
    block: Block,
    entry: usize,
    /// The most steps that can run in one pass through it.
    steps: u32,
}

impl RecipeBuilder {
    pub const fn new(size: Size) -> Self {
        Self {
            census: TownCensus::new(size),
            steps: 0,
            blocks: heapless::Vec::new(),
            drawing: None,
        }
    }

    /// Empties `recipe`, which has its size, for the element at `position`.
    pub fn begin(&mut self, recipe: &mut Recipe, position: Position) {
        (recipe.position, recipe.has_winds, recipe.has_weather) = (position, false, false);
        (recipe.has_outposts, recipe.drawn_edge) = (false, TileSet::EMPTY);
        recipe.entries.clear();
        *self = Self::new(recipe.size);
    }

    /// Adds the step in this `row` of their table, and returns it.
    pub fn add_step(
        &mut self,
        row: u8,
        element: &Element,
        recipe: &mut Recipe,
        context: &mut ReadContext,
    ) -> Result<Step, ScenarioError> {
        let position = element.position;
        let step = Step::READERS[usize::from(row)](element, context)?;
        if let Step::Draw(draw) = step {
            self.drawing = Some((Drawing::new(draw), recipe.entries.len()));
        }
        push(recipe, Entry::Step(step), position)?;
        self.count(1, position)?;
        recipe.has_winds |= step.writes_winds();
        recipe.has_weather |= step.writes_weather();
        recipe.has_outposts |= matches!(step, Step::Outpost(_));
        self.census.count(position, self.is_certain(), |census| step.count_towns(census));
        Ok(step)
    }

    /// Adds one `character` of the open drawing.
    pub fn add_text(
        &mut self,
        character: char,
        position: Position,
        recipe: &mut Recipe,
        own_tiles: &[OwnTile],
        identity: &mut Identity,
    ) -> Result<(), ScenarioError> {
        let is_certain = self.is_certain();
        let Some((drawing, _)) = &mut self.drawing else {
            return Ok(());
        };
        if character == ' ' {
            return drawing.end_row();
        }
        let place = drawing.symbols() % SYMBOLS_PER_ENTRY;
        let (symbol, x, y) = drawing.add(character, position, recipe.size, own_tiles)?;
        if place == 0 {
            push(recipe, Entry::Symbols([0; _]), position)?;
        }
        if let Some((Entry::Symbols(symbols), _)) = recipe.entries.last_mut() {
            symbols[place] = symbol.number();
        }
        match symbol.tile() {
            Some(Tile::Town) => self.census.count(position, is_certain, |census| {
                census.may_place();
                census.place_at(x, y);
            }),
            Some(tile) => recipe.note_drawn(x.into(), y.into(), tile),
            None => {}
        }
        identity.add(symbol.number());
        Ok(())
    }

    /// Finishes the last step, which matters only to a drawing.
    pub fn end_step(
        &mut self,
        recipe: &mut Recipe,
        identity: &mut Identity,
    ) -> Result<(), ScenarioError> {
        let Some((mut drawing, entry)) = self.drawing.take() else {
            return Ok(());
        };
        drawing.end_row()?;
        let (own, position) = &mut recipe.entries[entry];
        if drawing.symbols() == 0 {
            return Err(
                position.error(ScenarioFault::Empty { element: "draw", needs: "rows of symbols" })
            );
        }
        *own = Entry::Step(Step::Draw(drawing.step));
        identity.add(!u32::from(drawing.step.width));
        Ok(())
    }

    /// Starts a block. The caller keeps to the limit on nesting.
    pub fn begin_block(
        &mut self,
        block: Block,
        position: Position,
        recipe: &mut Recipe,
        identity: &mut Identity,
    ) -> Result<(), ScenarioError> {
        self.blocks.extend([OpenBlock { block, entry: recipe.entries.len(), steps: 0 }]);
        match block {
            Block::Repeat(times) => identity.add(REPEAT).add(times),
            Block::OneOf => identity.add(ONE_OF),
            Block::Group => identity.add(GROUP),
            Block::Graded(grades) => identity.add(GROUP).add("grade").add(grades),
        };
        push(recipe, Entry::Block { block, end: 0 }, position)
    }

    pub fn end_block(
        &mut self,
        recipe: &mut Recipe,
        identity: &mut Identity,
    ) -> Result<(), ScenarioError> {
        let Some(OpenBlock { block, entry, steps }) = self.blocks.pop() else {
            return Ok(());
        };
        let (end, position) = (recipe.entries.len(), recipe.entries[entry].1);
        if block == Block::OneOf && end == entry + 1 {
            return Err(position
                .error(ScenarioFault::Empty { element: "oneof", needs: "steps to choose from" }));
        }
        recipe.entries[entry].0 = Entry::Block { block, end: end as u8 };
        identity.add(END);
        // An empty block takes time too, so it counts as a step.
        let passes = if let Block::Repeat(times) = block { times.high.max(1) } else { 1 };
        self.count(steps.max(1) * u32::from(passes), position)
    }

    /// Whether a step that is added now runs exactly once.
    fn is_certain(&self) -> bool {
        self.blocks.iter().all(|open| open.block == Block::Group)
    }

    /// Counts something at `position` for which so many `steps` can run.
    fn count(&mut self, steps: u32, position: Position) -> Result<(), ScenarioError> {
        let total = match self.blocks.last_mut() {
            Some(OpenBlock { block: Block::OneOf, steps: most, .. }) => {
                *most = steps.max(*most);
                *most
            }
            open => {
                let sum = open.map_or(&mut self.steps, |open| &mut open.steps);
                *sum += steps;
                *sum
            }
        };
        if total > MAX_STEPS_RUN {
            let what = "steps in a map, once its repeats are written out";
            return Err(position.too_many(MAX_STEPS_RUN as usize, what));
        }
        Ok(())
    }
}

/// The block that an `element` of this `kind` starts: a `repeat`, a `oneof` or a `group`.
pub(super) fn read_block(
    kind: Kind,
    element: &Element,
    rules: Rules,
) -> Result<Block, ScenarioError> {
    Ok(match kind {
        Kind::Repeat => Block::Repeat(element.require("times")?.small_span(MAX_STEPS_RUN as u16)?),
        Kind::OneOf => Block::OneOf,
        _ => element.optional("grade", |it| read_grades(it, rules))?.unwrap_or(Block::Group),
    })
}

fn read_grades(grades: Value, rules: Rules) -> Result<Block, ScenarioError> {
    if !rules.is_endless {
        let advice = "grade needs rules=\"endless\" on the <scenario>.";
        return Err(grades.position.error(ScenarioFault::Inconsistent(advice)));
    }
    let Span { low, high } = grades.span(1..=Grade::ALL.len() as u32)?;
    Ok(Block::Graded(Span::new(low as u8, high as u8)))
}

fn push(recipe: &mut Recipe, entry: Entry, position: Position) -> Result<(), ScenarioError> {
    let what = "steps in a map, with calls written out and every 36 drawn tiles as one";
    recipe.entries.push((entry, position)).map_err(|_| position.too_many(MAX_ENTRIES, what))
}

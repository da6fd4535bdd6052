//! Paints on a map by changing its drawings in the text of the scenario, and nothing else there.
//!
//! A stroke goes into the map's last drawing of that layer, if it would show there and disturb no
//! other tile. Otherwise it gets a new drawing, as the map's last step.

mod brush;
mod outline;
#[cfg(test)]
mod tests;

use std::fmt::{self, Write};
use std::ops::Range;

use rules::{Direction, MAP_HEIGHT, MAP_WIDTH, MAX_TOWNS, Tile};
use worldgen::{Cell, Recipe, Scenario, ScenarioError, Terrain, Use};

pub use self::brush::Brush;
use self::brush::{BrushLayer, Mark};
use self::outline::{MapOutline, StepOutline};

const INDENT: &str = "  ";

/// Some tiles of one map, to be painted alike.
pub struct Stroke {
    brush: Brush,
    map: usize,
    /// Each x and y in the map's own grid.
    tiles: Vec<(usize, usize)>,
}

/// Why a stroke was not painted. It displays as a sentence.
#[derive(Debug)]
pub enum PaintError {
    /// The scenario cannot be read as it is.
    Unreadable(ScenarioError),
    /// The stroke would take it past a limit.
    TooMuch(ScenarioError),
    /// The map cannot be found in the text.
    NoSuchMap,
    /// None of the tiles is on the map.
    OffTheMap,
    /// The tiles are all on the map's outer ring, which stays ocean.
    OuterRing,
    /// None of the tiles has a symbol for the eraser to take.
    NothingDrawn,
}

impl Stroke {
    /// A stroke on number `map` of [`Scenario::maps`]. Tiles where it cannot show are left out.
    pub fn new(brush: Brush, map: usize, tiles: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let most = if brush.is_single() { 1 } else { usize::MAX };
        Self { brush, map, tiles: tiles.into_iter().take(most).collect() }
    }

    /// The scenario `text`, with the stroke in it as it looks in the world of `seed`.
    ///
    /// The result can always be read, though it may have no world: painting one often passes
    /// through a map with no town, or a puzzle with no answer.
    pub fn paint(mut self, text: &str, seed: u32) -> Result<String, PaintError> {
        let scenario = read(text).map_err(PaintError::Unreadable)?;
        let recipe = scenario.maps().get(self.map).ok_or(PaintError::NoSuchMap)?;
        let outline = MapOutline::find(text, self.map).ok_or(PaintError::NoSuchMap)?;
        self.tiles.retain(|&(x, y)| x < recipe.width() && y < recipe.height());
        if self.tiles.is_empty() {
            return Err(PaintError::OffTheMap);
        }
        if self.brush.mark == Mark::Eraser {
            return self.erase(text, &outline);
        }
        if self.brush.layer == BrushLayer::Ground && is_flight_size(recipe) {
            self.tiles.retain(|&(x, y)| !recipe.floods(x, y));
            if self.tiles.is_empty() {
                return Err(PaintError::OuterRing);
            }
        }
        let in_place = self.in_last_drawing(text, &outline).filter(|painted| {
            self.brush.layer != BrushLayer::Ground
                || read(painted)
                    .is_ok_and(|after| self.is_all_that_changes(&scenario, &after, seed))
        });
        let painted = in_place.unwrap_or_else(|| self.in_new_drawing(text, &outline, recipe));
        read(&painted).map_err(PaintError::TooMuch)?;
        Ok(painted)
    }

    fn is_drawn_by(&self, step: &StepOutline) -> bool {
        step.name == "draw" && step.layer == self.brush.layer()
    }

    /// Takes the topmost symbol from each tile.
    fn erase(&self, text: &str, outline: &MapOutline) -> Result<String, PaintError> {
        let topmost = |&(x, y)| {
            let drawings = outline.steps.iter().rev().filter(|step| self.is_drawn_by(step));
            let mut symbols = drawings.filter_map(|drawing| drawing.symbol_at(x, y));
            symbols.find(|span| !matches!(&text[span.clone()], "?" | "#"))
        };
        let spans = Vec::from_iter(self.tiles.iter().filter_map(topmost));
        if spans.is_empty() {
            return Err(PaintError::NothingDrawn);
        }
        Ok(replace(text, &spans, self.brush.symbol()))
    }

    /// The text with the stroke in the last drawing of its layer, if that covers every tile.
    ///
    /// What later steps do to the ground is found by running them. Any later step that could
    /// touch the sky is taken to.
    fn in_last_drawing(&self, text: &str, outline: &MapOutline) -> Option<String> {
        let could_cover = |step: &StepOutline| match (self.brush.layer, step.name) {
            (BrushLayer::Ground, _) => false,
            (_, "wind") => step.layer == self.brush.layer(),
            (layer, "weather") => layer == BrushLayer::Weather,
            (_, name) => matches!(name, "call" | "repeat" | "oneof" | "group"),
        };
        let mut steps = outline.steps.iter().rev().take_while(|step| !could_cover(step));
        let drawing = steps.find(|step| self.is_drawn_by(step))?;
        let spans = self.tiles.iter().map(|&(x, y)| drawing.symbol_at(x, y));
        let spans = spans.collect::<Option<Vec<_>>>()?;
        let symbols = Vec::from_iter(drawing.rows.iter().flatten().map(|it| &text[it.clone()]));
        let is_town =
            |symbol: &str| symbol.starts_with(|it: char| it == '@' || it.is_ascii_digit());
        if self.brush.is_single() && is_town(&text[spans[0].clone()]) {
            return Some(text.to_owned());
        }
        Some(replace(text, &spans, self.symbol_among(&symbols)))
    }

    /// A new town is numbered after those among `symbols`, so that home stays where it is.
    fn symbol_among(&self, symbols: &[&str]) -> char {
        let last = symbols.iter().filter_map(|symbol| symbol.parse().ok()).max().unwrap_or(0);
        let can_number = self.brush.is_single() && last < MAX_TOWNS && !symbols.contains(&"@");
        if can_number { char::from(b'1' + last as u8) } else { self.brush.symbol() }
    }

    /// Whether the ground of `after` is that of `before` with the stroke on it.
    fn is_all_that_changes(&self, before: &Scenario, after: &Scenario, seed: u32) -> bool {
        let (mut wanted, width) = (self.ground(before, seed), before.maps()[self.map].width());
        for &(x, y) in &self.tiles {
            wanted[y * width + x] = match self.brush.mark {
                Mark::Arrow(way) => (Tile::Water, Some(way)),
                Mark::Tile(tile) => (tile, None),
                Mark::Weather(_) | Mark::Eraser => continue,
            };
        }
        wanted == self.ground(after, seed)
    }

    fn ground(&self, scenario: &Scenario, seed: u32) -> Vec<(Tile, Option<Direction>)> {
        let recipe = &scenario.maps()[self.map];
        let index = scenario.ring(seed).position(|other| std::ptr::eq(other, recipe));
        let mut cells = vec![Cell::BLANK; recipe.width() * recipe.height()];
        Terrain::new(recipe, scenario.seed_for(seed), index.unwrap_or(0), &mut cells).finish();
        cells.iter().map(|cell| (cell.tile(), cell.flow())).collect()
    }

    /// The text with one more drawing at the end of the map, indented as its other steps are.
    fn in_new_drawing(&self, text: &str, outline: &MapOutline, recipe: &Recipe) -> String {
        let outer = indent_at(text, outline.start.start).unwrap_or_default();
        let first_step = outline.steps.first().and_then(|step| indent_at(text, step.start));
        let inner = first_step.map_or_else(|| format!("{outer}{INDENT}"), str::to_owned);
        let drawing = self.drawing(recipe, &inner);
        match &outline.end {
            Some(end) => {
                let (before, after) = (text[..end.start].trim_end(), &text[end.start..]);
                format!("{before}\n{drawing}\n{outer}{after}")
            }
            None => {
                let tag = text[..outline.start.end - "/>".len()].trim_end();
                let name =
                    tag[outline.start.start + 1..].split_whitespace().next().unwrap_or("map");
                format!("{tag}>\n{drawing}\n{outer}</{name}>{}", &text[outline.start.end..])
            }
        }
    }

    /// A drawing of the whole map, which later strokes can share. Large terrain would not fit
    /// in a file, so there it is only as large as the stroke.
    fn drawing(&self, recipe: &Recipe, indent: &str) -> String {
        let extent = |along: fn(&(usize, usize)) -> usize| {
            let places = || self.tiles.iter().map(along);
            places().min().unwrap_or(0)..places().max().unwrap_or(0) + 1
        };
        let (columns, rows) = match is_flight_size(recipe) {
            true => (0..recipe.width(), 0..recipe.height()),
            false => (extent(|tile| tile.0), extent(|tile| tile.1)),
        };
        let mut drawing = format!("{indent}<draw");
        if self.brush.layer != BrushLayer::Ground {
            let _ = write!(drawing, r#" layer="{}""#, self.brush.layer());
        }
        if (columns.start, rows.start) != (0, 0) {
            let _ = write!(drawing, r#" x="{}" y="{}""#, columns.start, rows.start);
        }
        drawing.push('>');
        let [painted, blank] = [self.symbol_among(&[]), Tile::Blank.symbol()];
        for y in rows {
            let symbol = |x| if self.tiles.contains(&(x, y)) { painted } else { blank };
            let row = String::from_iter(columns.clone().map(symbol));
            let _ = write!(drawing, "\n{indent}{INDENT}{row}");
        }
        format!("{drawing}\n{indent}</draw>")
    }
}

impl fmt::Display for PaintError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unreadable(error) => {
                write!(formatter, "Mend line {} before you paint. {error}", error.line)
            }
            Self::TooMuch(error) => write!(formatter, "There is no room to paint that. {error}"),
            Self::NoSuchMap => formatter.write_str("That map cannot be found in the text."),
            Self::OffTheMap => formatter.write_str(
                "That is the ocean round this map. Raise its width or height to paint there.",
            ),
            Self::OuterRing => formatter
                .write_str(r#"The outer ring stays ocean, unless the map has edge="land"."#),
            Self::NothingDrawn => {
                formatter.write_str("Nothing is drawn there. The eraser takes only drawn tiles.")
            }
        }
    }
}

impl std::error::Error for PaintError {}

/// Reads `text` by the looser limits, under which a map needs no town.
fn read(text: &str) -> Result<Box<Scenario>, ScenarioError> {
    Scenario::parse(text.as_bytes(), Use::TerrainOnly).map(Box::new)
}

fn is_flight_size(recipe: &Recipe) -> bool {
    recipe.width() <= MAP_WIDTH && recipe.height() <= MAP_HEIGHT
}

/// `text` with `symbol` in place of each of `spans`.
fn replace(text: &str, spans: &[Range<usize>], symbol: char) -> String {
    let edit = |(offset, character)| match spans.iter().find(|span| span.contains(&offset)) {
        Some(span) => (span.start == offset).then_some(symbol),
        None => Some(character),
    };
    text.char_indices().filter_map(edit).collect()
}

/// The spaces before `offset`, if it has nothing else before it on its line.
fn indent_at(text: &str, offset: usize) -> Option<&str> {
    text[..offset].rsplit('\n').next().filter(|before| before.trim().is_empty())
}

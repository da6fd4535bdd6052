//! Paints on a map by changing its drawings in the text of the scenario, and nothing else there.
//!
//! A stroke goes into the map's last drawing of that layer, if it would show there and disturb no
//! other tile. Otherwise it gets a new drawing, as the map's last step, or is refused if even that
//! would change more than was painted. Outposts are elements of their own, which `outposts` edits.

mod brush;
mod ground;
mod outline;
mod outpost_tags;
mod outposts;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::fmt::{self, Write};
use std::ops::Range;

use rules::{MAP_HEIGHT, MAP_WIDTH, MAX_TOWNS, Tile};
use worldgen::{Recipe, Scenario, ScenarioError, Use};

pub use self::brush::Brush;
use self::brush::{BrushLayer, Mark};
use self::ground::Ground;
use self::outline::{MapOutline, StepOutline};
pub use self::outposts::OutpostError;
use self::outposts::Outposts;
use crate::export::markup::escaped;

const INDENT: &str = "  ";

/// Some tiles of one map, to be painted alike.
pub struct Stroke<'a> {
    brush: Brush<'a>,
    map: usize,
    /// Each x and y in the map's own grid.
    tiles: BTreeSet<(usize, usize)>,
    /// The first of them and the last.
    ends: Option<[(usize, usize); 2]>,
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
    /// Later steps build on what would be erased.
    BuiltOn,
    /// The map would have this many towns, so its recipe would run again.
    TownCount(usize),
    /// Its recipe would succeed at another try, with other random numbers.
    AnotherTry,
    /// An outpost cannot be placed there, or would be spoilt.
    Outpost(OutpostError),
}

impl<'a> Stroke<'a> {
    /// A stroke on number `map` of [`Scenario::maps`]. Tiles where it cannot show are left out.
    pub fn new(
        brush: Brush<'a>,
        map: usize,
        tiles: impl IntoIterator<Item = (usize, usize)>,
    ) -> Self {
        let most = if brush.is_single() { 1 } else { usize::MAX };
        let tiles = Vec::from_iter(tiles.into_iter().take(most));
        let ends = tiles.first().zip(tiles.last()).map(|(&first, &last)| [first, last]);
        Self { brush, map, tiles: tiles.into_iter().collect(), ends }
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
        let is_eraser = self.brush.mark == Mark::Eraser;
        let outposts = || Outposts::of(text, &scenario, self.map, seed);
        if let Some([from, to]) = self.ends.filter(|_| self.brush.is_outpost()) {
            return outposts()?.place(from, to, &outline);
        }
        if is_eraser
            && self.brush.layer == BrushLayer::Ground
            && recipe.has_outposts()
            && let Ok(outposts) = outposts()
            && let Some(erased) = outposts.remove(&self.tiles)?
        {
            return Ok(erased);
        }
        if self.brush.layer == BrushLayer::Ground && is_flight_size(recipe) && !is_eraser {
            self.tiles.retain(|&(x, y)| !recipe.floods(x, y));
            if self.tiles.is_empty() {
                return Err(PaintError::OuterRing);
            }
        }
        let checked = |painted: String| {
            let after = read(&painted).map_err(PaintError::TooMuch)?;
            self.check(&scenario, &after, seed).map(|()| painted)
        };
        if is_eraser {
            return self.erase(text, &outline).and_then(checked);
        }
        let in_place = self.in_last_drawing(text, &outline).and_then(|it| checked(it).ok());
        let in_new_drawing = || with_last_step(text, &outline, |it| self.drawing(recipe, it));
        in_place.map_or_else(|| checked(in_new_drawing()), Ok)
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
        Ok(replace(text, &spans, &self.symbol_among(&[])))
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
        Some(replace(text, &spans, &self.symbol_among(&symbols)))
    }

    /// Its symbol as XML has it. A new town is numbered after those among `symbols`, so that home
    /// stays where it is.
    fn symbol_among(&self, symbols: &[&str]) -> String {
        let last = symbols.iter().filter_map(|symbol| symbol.parse().ok()).max().unwrap_or(0);
        let can_number = last < MAX_TOWNS && !symbols.contains(&"@");
        match self.brush.mark {
            Mark::Tile(Tile::Town) if can_number => (last + 1).to_string(),
            _ => escaped(&self.brush.symbol().to_string()),
        }
    }

    /// Checks that the ground of `after` is that of `before` with the stroke on it, and that home
    /// stays where it was. A map that no longer has a world is judged by the try that it had.
    fn check(&self, before: &Scenario, after: &Scenario, seed: u32) -> Result<(), PaintError> {
        let has_outposts = before.maps()[self.map].has_outposts();
        if self.brush.layer != BrushLayer::Ground {
            let attempt = |scenario| ground::attempt(scenario, self.map, seed);
            let is_remade = has_outposts && attempt(before) != attempt(after);
            return if is_remade { Err(OutpostError::Stranded.into()) } else { Ok(()) };
        }
        let attempt = ground::attempt(before, self.map, seed);
        let [mut wanted, made] =
            [before, after].map(|it| Ground::of(it, self.map, seed, attempt.unwrap_or(0)));
        for &(x, y) in &self.tiles {
            let at = y * before.maps()[self.map].width() + x;
            wanted.cells[at] = match self.brush.mark {
                Mark::Arrow(way) => (Tile::Water, Some(way), None),
                Mark::Tile(tile) => (tile, None, None),
                // A waterway may run on under it.
                Mark::Own(tile) => (
                    tile.like,
                    made.cells[at].1,
                    after.own_tiles().iter().position(|it| it == tile),
                ),
                Mark::Weather(_) | Mark::Outpost | Mark::Eraser => made.cells[at],
            };
        }
        let first_kept = wanted.towns.first().filter(|town| made.towns.contains(town));
        if wanted.cells != made.cells || first_kept.is_some_and(|&first| made.towns[0] != first) {
            return Err(PaintError::BuiltOn);
        }
        match attempt.zip(ground::attempt(after, self.map, seed)) {
            Some((old, new)) if old != new => Err(match made.town_count() {
                1..=MAX_TOWNS if has_outposts => OutpostError::Stranded.into(),
                1..=MAX_TOWNS => PaintError::AnotherTry,
                count => PaintError::TownCount(count),
            }),
            _ => Ok(()),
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
        let [painted, blank] = [self.symbol_among(&[]), Tile::Blank.symbol().into()];
        for y in rows {
            let symbol = |x| if self.tiles.contains(&(x, y)) { &*painted } else { &*blank };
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
            Self::BuiltOn => formatter.write_str(
                "Later steps build on that, so erasing it would move other tiles. Paint over it.",
            ),
            Self::TownCount(0) => formatter.write_str(
                "That leaves no world, since a map needs a town. Paint another town first.",
            ),
            Self::TownCount(_) => write!(
                formatter,
                "That leaves no world, since a map has at most {MAX_TOWNS} towns. Paint over one first.",
            ),
            Self::AnotherTry => formatter.write_str(
                "That would have the recipe make another map. Try another seed, or paint on the \
                 drawn XML from Download.",
            ),
            Self::Outpost(error) => error.fmt(formatter),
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

/// The text with one more step at the end of the map. `step` is given the indent of the others.
fn with_last_step(text: &str, outline: &MapOutline, step: impl FnOnce(&str) -> String) -> String {
    let outer = indent_at(text, outline.start.start).unwrap_or_default();
    let first_step = outline.steps.first().and_then(|step| indent_at(text, step.start));
    let inner = first_step.map_or_else(|| format!("{outer}{INDENT}"), str::to_owned);
    let step = step(&inner);
    match &outline.end {
        Some(end) => {
            let (before, after) = (text[..end.start].trim_end(), &text[end.start..]);
            format!("{before}\n{step}\n{outer}{after}")
        }
        None => {
            let tag = text[..outline.start.end - "/>".len()].trim_end();
            let name = tag[outline.start.start + 1..].split_whitespace().next().unwrap_or("map");
            format!("{tag}>\n{step}\n{outer}</{name}>{}", &text[outline.start.end..])
        }
    }
}

/// `text` with `symbol` in place of each of `spans`.
fn replace(text: &str, spans: &[Range<usize>], symbol: &str) -> String {
    let starts = BTreeSet::from_iter(spans.iter().map(|span| span.start));
    let covered = BTreeSet::from_iter(spans.iter().cloned().flatten());
    let edit = |(offset, character): (usize, char)| match covered.contains(&offset) {
        true => starts.contains(&offset).then_some(symbol),
        false => text.get(offset..offset + character.len_utf8()),
    };
    text.char_indices().filter_map(edit).collect()
}

/// The spaces before `offset`, if it has nothing else before it on its line.
fn indent_at(text: &str, offset: usize) -> Option<&str> {
    text[..offset].rsplit('\n').next().filter(|before| before.trim().is_empty())
}
